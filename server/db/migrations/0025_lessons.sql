-- How each person has fared in each step of a lesson. The lessons themselves are shipped with the program.
CREATE TABLE lesson_steps (
    account_id  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    lesson      TEXT NOT NULL,
    step        TEXT NOT NULL,
    wrong_tries INTEGER NOT NULL, -- until it was first finished
    done_at     INTEGER, -- when it was first finished
    PRIMARY KEY (account_id, lesson, step)
) STRICT, WITHOUT ROWID;
