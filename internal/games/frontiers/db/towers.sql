-- name: SetLockedAt :exec
UPDATE frontiers_phases SET locked_at = $3, version = version + 1, updated_at = $4, updated_by = $5
WHERE community_id = $1 AND id = $2;

-- name: ListLastTowers :many
-- The towers of the latest earlier Defence in a channel in which anybody had one.
SELECT a.player_id, a.tower, a.pinned FROM frontiers_assignments a
WHERE a.community_id = @community_id AND a.phase_id = (
    SELECT p.id FROM frontiers_phases p JOIN frontiers_tournaments t ON t.id = p.tournament_id
    WHERE p.community_id = @community_id AND p.starts_at < @before AND p.cancelled_at = 0
      AND (t.id = @tournament_id OR t.published_at > 0 AND t.channel_id = @channel_id)
      AND EXISTS (SELECT 1 FROM frontiers_assignments held WHERE held.phase_id = p.id AND held.tower <> '')
    ORDER BY p.starts_at DESC, p.id LIMIT 1
);
