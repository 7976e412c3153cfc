CREATE TABLE computer_totals (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    level      INTEGER NOT NULL,
    played     INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    PRIMARY KEY (account_id, game, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE reviews (
    id    INTEGER PRIMARY KEY,
    key   TEXT NOT NULL UNIQUE, -- a hash of the game's options and moves
    steps TEXT NOT NULL
) STRICT;

-- A review under way. Its server renews the row with its progress.
CREATE TABLE review_claims (
    token      TEXT PRIMARY KEY,
    key        TEXT NOT NULL UNIQUE,
    owner_id   INTEGER NOT NULL,
    steps      TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
