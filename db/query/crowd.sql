-- name: CrowdScores :many
SELECT score, sum(players)::bigint AS players FROM crowd_scores WHERE puzzle_id = $1
GROUP BY score HAVING sum(players) > 0 ORDER BY score;

-- name: CrowdLadders :many
-- The leaders of each shard are the candidates, and their counts are exact. So
-- the work is bounded however many different ladders have been played.
WITH candidates AS (
    SELECT DISTINCT leader.ladder_id, leader.words
    FROM generate_series(0, 15) AS shards (shard), LATERAL (
        SELECT l.ladder_id, l.words FROM crowd_ladders l
        WHERE l.puzzle_id = @puzzle_id AND l.shard = shards.shard ORDER BY l.players DESC LIMIT 12
    ) AS leader
)
SELECT candidates.words::text AS words, (
    SELECT sum(c.players) FROM crowd_ladders c WHERE c.puzzle_id = @puzzle_id AND c.ladder_id = candidates.ladder_id
)::bigint AS players
FROM candidates ORDER BY 2 DESC, length(candidates.words), 1;
