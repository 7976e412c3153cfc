-- The lessons and puzzles that leaders have set for their groups.
CREATE TABLE assignments (
    id       TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    kind     TEXT NOT NULL, -- lessons or puzzles
    items    TEXT NOT NULL, -- JSON: their ids
    puzzles  TEXT,          -- JSON: what the puzzles were picked by
    set_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX assignments_by_group ON assignments (group_id, set_at);

-- A checksum of the last wrong try's Idempotency-Key, so that sending it again counts once. It is 0 if there was none.
ALTER TABLE lesson_steps ADD COLUMN last_try INTEGER NOT NULL DEFAULT 0;
