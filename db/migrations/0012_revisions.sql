-- +goose Up

-- When admins last changed each thing, on one count for the whole site.
CREATE TABLE revisions (
    -- A hash of the guard.Subject, which may name a player who later leaves.
    subject  uuid PRIMARY KEY,
    revision integer NOT NULL,
    -- The change, as audit_log tells it.
    entry    bigint
);
CREATE INDEX revisions_in_order ON revisions (revision);

-- A revision that a client already holds stays good.
INSERT INTO revisions (subject, revision)
SELECT md5('draft ' || d.slug)::uuid, d.version + coalesce(f.changes, 0)
FROM dictionaries d LEFT JOIN drafts f ON f.dictionary = d.slug;

-- amends is the version that the snapshot was made from, by adding to it or by
-- setting its tiers. It is 0 for a list that stands alone.
ALTER TABLE drafts DROP changes, ADD amends integer NOT NULL DEFAULT 0;
UPDATE drafts f SET amends = d.version FROM dictionaries d
WHERE d.slug = f.dictionary AND f.snapshot IS NOT NULL AND NOT EXISTS (
    SELECT FROM audit_log l
    WHERE starts_with(l.detail, 'Imported a list into ' || d.slug || ' (replace)') AND NOT EXISTS (
        SELECT FROM audit_log later WHERE later.id > l.id AND (
            later.detail = 'Discarded the draft of ' || d.slug || '.'
            OR later.detail ~ ('^Published version [0-9,]+ of ' || d.slug || ': (?!Version)'))));

-- A granted request is out of the queue, and waits for its draft to be published.
ALTER TABLE word_requests ADD granted boolean NOT NULL DEFAULT false;

ALTER TABLE puzzles ADD by_hand boolean NOT NULL DEFAULT false;
UPDATE puzzles p SET by_hand = true FROM audit_log l
WHERE p.kind = 'daily' AND p.opened_at IS NULL AND l.action = 'replace'
  AND l.detail = format('Set the %s puzzle of %s for %s (%s → %s).', p.track, p.dictionary, to_char(p.date, 'YYYY-MM-DD'), p.from_word, p.to_word);
