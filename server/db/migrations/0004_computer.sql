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
