-- These run on PostgreSQL alone, and on its clock, since the replicas' clocks may differ.

-- name: Claim :execrows
INSERT INTO leases (name, holder, expires_at)
VALUES (@name, @holder, (extract(epoch FROM now()) * 1000)::bigint + @millis::bigint)
ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
WHERE leases.holder = excluded.holder OR leases.expires_at < extract(epoch FROM now()) * 1000;

-- name: DeleteExpired :exec
DELETE FROM leases WHERE expires_at < extract(epoch FROM now()) * 1000;

-- name: CountReplicas :one
SELECT count(*) FROM leases WHERE name = holder;

-- name: Resign :exec
DELETE FROM leases WHERE holder = $1;
