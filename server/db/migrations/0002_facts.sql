-- Days are counted in UTC from 1970.

-- Whoever inserts a day's row may make that day's ten requests to Wikipedia, and nobody else any.
CREATE TABLE fact_rounds (
    day         INTEGER PRIMARY KEY,
    quiet_until INTEGER NOT NULL -- from Retry-After, or 0
) STRICT;

CREATE TABLE fetched_facts (
    day   INTEGER NOT NULL REFERENCES fact_rounds ON DELETE CASCADE,
    place INTEGER NOT NULL, -- in the day's list
    title TEXT NOT NULL,
    text  TEXT NOT NULL,
    PRIMARY KEY (day, place)
) STRICT, WITHOUT ROWID;
