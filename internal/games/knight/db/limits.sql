-- name: CountOpenTables :one
SELECT COUNT(*) FROM knight_tables WHERE community_id = $1 AND host_id = $2 AND NOT closed;
