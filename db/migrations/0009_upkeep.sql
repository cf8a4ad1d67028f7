-- +goose Up

-- Guests who have left nothing behind. Every table that refers to a player has
-- a line here, which a test checks; a bare token does not count.
CREATE VIEW unused_guests AS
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
  AND NOT EXISTS (SELECT FROM room_removals WHERE player_id = p.id);

-- It keeps the search for them away from everyone who plays the daily game.
CREATE INDEX players_never_ranked ON players (created_at) WHERE NOT has_ranked;
