-- name: DailyPairsBetween :many
-- DailyPairsBetween lists the pairs of some dates, on every track of every dictionary.
SELECT p.from_word, p.to_word FROM dictionaries d, unnest(@tracks::text[]) AS tracks (name), LATERAL (
    SELECT from_word, to_word FROM puzzles
    WHERE kind = 'daily' AND dictionary = d.slug AND track = tracks.name AND date BETWEEN @first::date AND @last::date
    -- The offset keeps the plan on the index of dailies, however many there have been.
    OFFSET 0
) p;
