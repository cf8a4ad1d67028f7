-- +goose Up

-- Who made a custom puzzle. The puzzle outlasts its maker, since others play it.
CREATE TABLE made_puzzles (
    puzzle_id text PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX made_puzzles_by_player ON made_puzzles (player_id);

CREATE OR REPLACE VIEW unused_guests AS
SELECT p.id, p.created_at FROM players p
WHERE NOT p.has_ranked AND NOT p.admin
  AND NOT EXISTS (SELECT FROM attempts WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM accounts WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM tokens JOIN api_tokens USING (hash) WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM group_members WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM word_requests WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM audit_log WHERE admin_id = p.id)
  AND NOT EXISTS (SELECT FROM rooms WHERE host_id = p.id)
  AND NOT EXISTS (SELECT FROM room_seats WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM room_removals WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM made_puzzles WHERE player_id = p.id);
