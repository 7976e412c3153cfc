-- Times are milliseconds since 1970. "Site time" stands still while the site is down.

CREATE TABLE site (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    heartbeat INTEGER NOT NULL,
    downtime  INTEGER NOT NULL
) STRICT;
INSERT INTO site VALUES (1, 0, 0);

-- The servers that are running, where a site has several.
CREATE TABLE servers (
    name    TEXT PRIMARY KEY,
    seen_at INTEGER NOT NULL
) STRICT;

CREATE TABLE counters (
    name  TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Seats and logs outlive an account and keep its id, so an id is never given out twice.
CREATE TABLE accounts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    nickname      TEXT NOT NULL DEFAULT '', -- generated, and shown in kid mode
    password_hash TEXT NOT NULL,
    guest         BOOLEAN NOT NULL,
    kiosk         BOOLEAN NOT NULL DEFAULT FALSE, -- a guest for one sitting
    admin         BOOLEAN NOT NULL DEFAULT FALSE,
    disabled      BOOLEAN NOT NULL DEFAULT FALSE,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX accounts_by_nickname ON accounts (nickname);
CREATE INDEX guests ON accounts (id) WHERE guest;
CREATE INDEX admins ON accounts (id) WHERE admin;

-- A new link takes the place of the account's last one.
CREATE TABLE reset_links (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    token_hash BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE sessions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash BLOB NOT NULL UNIQUE,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    browser    TEXT NOT NULL DEFAULT '',
    system     TEXT NOT NULL DEFAULT '',
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_account ON sessions (account_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE recovery_codes (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    code_hash  BLOB NOT NULL,
    PRIMARY KEY (account_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
    id            TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    options       TEXT NOT NULL,
    seed          INTEGER NOT NULL,
    category      TEXT NOT NULL,
    unranked      BOOLEAN NOT NULL,
    handed_in     BOOLEAN NOT NULL,
    rated         BOOLEAN NOT NULL,
    public        BOOLEAN NOT NULL,
    clock_seconds INTEGER NOT NULL, -- 0 for no clocks
    increment     INTEGER NOT NULL,
    host_id       INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    opened_at     INTEGER NOT NULL, -- the same moment in site time
    version       INTEGER NOT NULL,
    active_at     INTEGER NOT NULL, -- site time of the last action
    due_at        INTEGER,          -- site time at which the server must act
    winner        INTEGER,
    reason        TEXT NOT NULL     -- empty until the match is finished
) STRICT, WITHOUT ROWID;
CREATE INDEX matches_by_due ON matches (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE seats (
    match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    name      TEXT NOT NULL,
    color     TEXT NOT NULL,
    level     INTEGER NOT NULL, -- 0 for a person
    player_id INTEGER NOT NULL, -- 0 for a computer, and until someone joins
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id);

-- This primary key settles every race within a match.
CREATE TABLE actions (
    match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    version   INTEGER NOT NULL,
    type      TEXT NOT NULL,
    seat      INTEGER NOT NULL,
    move      TEXT NOT NULL,
    data      TEXT NOT NULL,
    actor_id  INTEGER NOT NULL, -- 0 for the server
    digest    INTEGER NOT NULL, -- of the request, to recognise a retry
    wall_time INTEGER NOT NULL,
    site_time INTEGER NOT NULL,
    PRIMARY KEY (match_id, version)
) STRICT, WITHOUT ROWID;

CREATE TABLE unfinished (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (account_id, match_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX unfinished_by_match ON unfinished (match_id);

CREATE TABLE lobby (
    match_id   TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    game       TEXT NOT NULL,
    category   TEXT NOT NULL,
    host_id    INTEGER NOT NULL,
    pairable   BOOLEAN NOT NULL, -- a quick match may take its seat
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX lobby_by_age ON lobby (created_at);

CREATE TABLE results (
    id            INTEGER PRIMARY KEY,
    account_id    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    match_id      TEXT NOT NULL,
    game          TEXT NOT NULL,
    category      TEXT NOT NULL,
    seat          INTEGER NOT NULL,
    outcome       TEXT NOT NULL,
    reason        TEXT NOT NULL,
    moves         INTEGER NOT NULL,
    tally         TEXT,    -- JSON: a score for each seat
    level         INTEGER NOT NULL DEFAULT 0, -- of the strongest computer at the table
    duration_ms   INTEGER NOT NULL,
    unranked      BOOLEAN NOT NULL,
    opponent_id   INTEGER, -- in a match between two accounts; it outlives the opponent
    rating        INTEGER, -- after a rated match
    rating_change INTEGER,
    finished_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX results_by_account ON results (account_id, id);
CREATE INDEX results_by_kind ON results (account_id, game, outcome, (rating IS NOT NULL), id);
CREATE INDEX results_by_opponent ON results (account_id, opponent_id, id) WHERE opponent_id IS NOT NULL;
CREATE INDEX results_by_rating ON results (account_id, game, category, id, rating, finished_at) WHERE rating IS NOT NULL;

CREATE TABLE totals (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    category   TEXT NOT NULL,
    won        INTEGER NOT NULL,
    drawn      INTEGER NOT NULL,
    lost       INTEGER NOT NULL,
    teeth      INTEGER NOT NULL,
    best_ms    INTEGER, -- in a game against the clock
    PRIMARY KEY (account_id, game, category)
) STRICT, WITHOUT ROWID;
CREATE INDEX totals_by_time ON totals (game, category, best_ms, account_id) WHERE best_ms IS NOT NULL;

-- Glicko-2, as it stood after the account's last rated match.
CREATE TABLE ratings (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    category   TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    played_at  INTEGER NOT NULL,
    PRIMARY KEY (account_id, game, category)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (game, category, rating DESC, account_id);

-- Each side of a pair has its own row, which outlives the other's account.
CREATE TABLE rivals (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    rival_id   INTEGER NOT NULL,
    played     INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    drawn      INTEGER NOT NULL,
    lost       INTEGER NOT NULL,
    PRIMARY KEY (account_id, rival_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX rivals_by_played ON rivals (account_id, played DESC, rival_id);

-- The first and last time that an account played in each UTC day. A day in any
-- time zone is the end of one such day and the start of the next, so these are enough.
CREATE TABLE visits (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    day        INTEGER NOT NULL,
    first_at   INTEGER NOT NULL,
    last_at    INTEGER NOT NULL,
    PRIMARY KEY (account_id, game, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE notices (
    number     INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL,
    game       TEXT NOT NULL,
    color      TEXT NOT NULL,
    teeth      INTEGER NOT NULL -- the site's total after this win
) STRICT;
