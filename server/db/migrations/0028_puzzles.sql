-- How each person has fared with each shipped puzzle that they have tried.
CREATE TABLE puzzle_records (
    account_id    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    puzzle        TEXT NOT NULL,
    set_name      TEXT NOT NULL,
    wrong         TEXT NOT NULL,    -- JSON: the different wrong tries until it was first solved
    helped        BOOLEAN NOT NULL, -- a hint or the solution was asked for until then
    rating_change INTEGER NOT NULL, -- what the first try did
    tried_at      INTEGER NOT NULL, -- when it was last tried
    came_back     BOOLEAN NOT NULL, -- it has been tried again when it was due
    solved_at     INTEGER,          -- when it was first played to its end
    due_at        INTEGER,          -- when it comes back, until it is solved with no miss
    PRIMARY KEY (account_id, puzzle)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_ratings (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    set_name   TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    rated_at   INTEGER NOT NULL,
    PRIMARY KEY (account_id, set_name)
) STRICT, WITHOUT ROWID;

-- The positions in which a person went wrong in a reviewed game.
CREATE TABLE puzzle_mistakes (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    puzzle     TEXT NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,
    played     TEXT NOT NULL,
    noted_at   INTEGER NOT NULL,
    due_at     INTEGER, -- null once it is put right, or found to make no puzzle
    PRIMARY KEY (account_id, puzzle)
) STRICT;

-- What the computer worked out for a mistake or a library's problem. The key is a digest of the moves, and names nobody.
CREATE TABLE puzzle_solutions (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    key      TEXT NOT NULL UNIQUE,
    solution TEXT NOT NULL
) STRICT;
