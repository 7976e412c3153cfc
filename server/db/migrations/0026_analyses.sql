-- The analyses that people have saved. The tree is JSON, and the columns before it are what a list shows.
CREATE TABLE analyses (
    id         TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    version    INTEGER NOT NULL,
    game       TEXT NOT NULL,
    title      TEXT NOT NULL,
    moves      INTEGER NOT NULL,
    token      TEXT UNIQUE, -- the secret part of its link, while it is shared
    saved_ms   INTEGER NOT NULL,
    bytes      INTEGER NOT NULL, -- what it counts for in the site's limits
    tree       TEXT NOT NULL
) STRICT;
CREATE INDEX analyses_by_account ON analyses (account_id, bytes);
