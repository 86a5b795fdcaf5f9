-- name: InMaintenance :one
SELECT EXISTS (SELECT 1 FROM maintenance);

-- name: StartMaintenance :exec
INSERT INTO maintenance (scope) VALUES ('everywhere') ON CONFLICT (scope) DO NOTHING;

-- name: EndMaintenance :exec
DELETE FROM maintenance;

-- name: ListCommunities :many
SELECT id FROM communities ORDER BY id;
