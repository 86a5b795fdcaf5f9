-- name: ChartArchives :many
SELECT c.id FROM castlists c
LEFT JOIN castlist_ceremonies s ON s.community_id = c.community_id AND s.id = c.id
WHERE c.community_id = $1 AND c.season = $2 AND c.kind = 'archive'
ORDER BY s.number IS NULL, s.number, c.created_at;
