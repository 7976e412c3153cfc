-- A file with no account has been deleted. Its rows are then swept a few at a
-- time, since one cascade over a large library would hold up every other write.
CREATE TABLE library_files (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER REFERENCES accounts ON DELETE SET NULL,
    name       TEXT NOT NULL,
    bytes      INTEGER NOT NULL,
    variant    TEXT NOT NULL,    -- empty to infer it
    status     TEXT NOT NULL,
    turn       INTEGER NOT NULL, -- its place in the queue of imports
    reading    INTEGER NOT NULL, -- goes up each time that it is queued, which ends an import under way
    bytes_read INTEGER NOT NULL,
    games      INTEGER NOT NULL,
    refused    INTEGER NOT NULL,
    variants   TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX library_files_by_account ON library_files (account_id, id);
CREATE INDEX library_files_by_status ON library_files (status, turn);

-- The file as it was sent, to be read again after a restart or under other rules.
CREATE TABLE library_chunks (
    file_id INTEGER NOT NULL REFERENCES library_files,
    number  INTEGER NOT NULL,
    data    BLOB NOT NULL,
    PRIMARY KEY (file_id, number)
) STRICT;

CREATE TABLE library_games (
    file_id  INTEGER NOT NULL REFERENCES library_files,
    number   INTEGER NOT NULL,
    white    TEXT NOT NULL,
    black    TEXT NOT NULL,
    event    TEXT NOT NULL,
    date     TEXT NOT NULL,
    result   TEXT NOT NULL,
    variant  TEXT NOT NULL,
    inferred BOOLEAN NOT NULL,
    plies    INTEGER NOT NULL,
    search   TEXT NOT NULL, -- the tags' values, without case or accents
    PRIMARY KEY (file_id, number)
) STRICT, WITHOUT ROWID;

-- Each game as standard PDN, kept apart so that a search does not read it.
CREATE TABLE library_texts (
    file_id INTEGER NOT NULL REFERENCES library_files,
    number  INTEGER NOT NULL,
    text    BLOB NOT NULL,
    PRIMARY KEY (file_id, number)
) STRICT;

CREATE TABLE library_refusals (
    file_id INTEGER NOT NULL REFERENCES library_files,
    number  INTEGER NOT NULL,
    line    INTEGER NOT NULL,
    move    TEXT NOT NULL,
    cause   TEXT NOT NULL,
    message TEXT NOT NULL,
    PRIMARY KEY (file_id, number)
) STRICT, WITHOUT ROWID;
