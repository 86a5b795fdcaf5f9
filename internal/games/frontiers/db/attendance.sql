-- name: ListNoShowsSince :many
SELECT m.phase_id, m.player_id, m.overridden_by, m.lost_tower, p.ends_at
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
WHERE m.community_id = $1 AND p.cancelled_at = 0 AND (m.mark <> '' OR m.attacked_at > 0 OR m.checked_in_at > 0)
GROUP BY m.player_id, m.mark;

-- name: SaveExclusion :exec
UPDATE frontiers_attendance SET overridden_by = $4, lost_tower = $5 WHERE community_id = $1 AND phase_id = $2 AND player_id = $3;

-- name: ListLiveSlotsOf :many
SELECT DISTINCT p.tournament_id, p.round, p.starts_at, p.ends_at, c.slot
FROM players u
JOIN frontiers_slot_choices c ON c.player_id = u.id
JOIN frontiers_phases p ON p.id = c.phase_id
WHERE u.community_id = @community_id AND u.user_id = @user_id AND p.starts_at <= @now AND p.ends_at > @ended_after;

-- name: ListTurnouts :many
SELECT t.name AS tournament, a.round, a.starts_at, u.name AS player, h.tower, COALESCE(c.slot, '') AS slot,
       COALESCE(m.mark, '') AS mark, COALESCE(m.attacked_at, 0) AS attacked_at,
       COALESCE(m.checked_in_at, 0) AS checked_in_at, COALESCE(w.answer, '') AS answer
FROM frontiers_assignments h
JOIN players u ON u.id = h.player_id
JOIN frontiers_phases d ON d.id = h.phase_id
JOIN frontiers_phases a ON a.tournament_id = d.tournament_id AND a.round = d.round AND a.kind = 'attack'
JOIN frontiers_tournaments t ON t.id = a.tournament_id
LEFT JOIN frontiers_slot_choices c ON c.phase_id = a.id AND c.player_id = u.id
LEFT JOIN frontiers_attendance m ON m.phase_id = a.id AND m.player_id = u.id
LEFT JOIN frontiers_answers w ON w.tournament_id = t.id AND w.round = a.round AND w.player_id = u.id
WHERE h.community_id = @community_id AND t.id = @tournament_id AND h.confirmed_at > 0 AND a.cancelled_at = 0
  AND (u.id = @player_id OR @player_id = '')
ORDER BY a.round, u.name, u.id;

-- name: ListSlotLeaders :many
SELECT slot, player_id, version, updated_by FROM frontiers_slot_leaders WHERE community_id = $1 AND phase_id = $2;

-- name: SaveSlotLeader :exec
INSERT INTO frontiers_slot_leaders (community_id, phase_id, slot, player_id, version, updated_by)
VALUES ($1, $2, $3, $4, 1, $5)
ON CONFLICT (phase_id, slot) DO UPDATE
SET player_id = excluded.player_id, version = frontiers_slot_leaders.version + 1, updated_by = excluded.updated_by;

-- name: DeleteSlotLeader :exec
DELETE FROM frontiers_slot_leaders WHERE community_id = $1 AND phase_id = $2 AND slot = $3;
