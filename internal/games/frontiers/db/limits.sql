-- name: CountTournaments :one
SELECT COUNT(*) FROM frontiers_tournaments WHERE community_id = $1;
