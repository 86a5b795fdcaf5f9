-- name: ListAccounts :many
SELECT s.user_id FROM knight_seats s WHERE s.community_id = $1
UNION SELECT t.host_id FROM knight_tables t WHERE t.community_id = $1
UNION SELECT a.note_by FROM knight_actions a WHERE a.community_id = $1;

-- name: SeatsOf :many
SELECT s.table_id, t.number, s.hero FROM knight_seats s
JOIN knight_tables t ON t.community_id = s.community_id AND t.id = s.table_id
WHERE s.community_id = $1 AND s.user_id = $2 ORDER BY t.number, s.hero;

-- name: TablesHostedBy :many
SELECT number FROM knight_tables WHERE community_id = $1 AND host_id = $2 ORDER BY number;

-- name: ForgetHost :exec
UPDATE knight_tables SET host_id = '' WHERE community_id = $1 AND host_id = $2;

-- name: NotesBy :many
SELECT table_id, number, action FROM knight_actions WHERE community_id = $1 AND note_by = $2 ORDER BY table_id, number;

-- name: ReplaceNote :exec
UPDATE knight_actions SET action = $4, note_by = '' WHERE community_id = $1 AND table_id = $2 AND number = $3;

-- name: TablesIdleSince :many
SELECT id FROM knight_tables WHERE community_id = $1 AND updated_at < $2;

-- name: DeleteTable :exec
DELETE FROM knight_tables WHERE community_id = $1 AND id = $2;
