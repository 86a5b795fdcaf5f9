-- name: ListNoShowsSince :many
SELECT m.phase_id, m.player_id, m.overridden_by, p.ends_at
FROM frontiers_attendance m JOIN frontiers_phases p ON p.id = m.phase_id
WHERE m.community_id = $1 AND m.mark = 'no_show' AND p.cancelled_at = 0 AND p.ends_at >= $2
ORDER BY p.ends_at, p.id;

-- name: ListDefencesSince :many
SELECT p.tournament_id, p.round, p.starts_at, t.published_at
FROM frontiers_phases p JOIN frontiers_tournaments t ON t.id = p.tournament_id
WHERE p.community_id = $1 AND p.kind = 'defence' AND p.cancelled_at = 0 AND p.starts_at >= $2
ORDER BY p.starts_at, p.id;

-- name: CountMarks :many
SELECT m.player_id, m.mark, COUNT(*) AS times
FROM frontiers_attendance m JOIN frontiers_phases p ON p.id = m.phase_id
WHERE m.community_id = $1 AND p.cancelled_at = 0 AND (m.mark <> '' OR m.attacked_at > 0)
GROUP BY m.player_id, m.mark;
