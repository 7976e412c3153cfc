-- The computer's levels that each person has beaten in each game.
CREATE TABLE rungs (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    level      INTEGER NOT NULL,
    beaten_at  INTEGER NOT NULL, -- for the first time
    PRIMARY KEY (account_id, game, level)
) STRICT, WITHOUT ROWID;

-- Earlier wins count too. The category "custom" is Connect-X on another board, or for more than two.
INSERT INTO rungs (account_id, game, level, beaten_at)
SELECT account_id, game, level, MIN(finished_at) FROM results
WHERE level > 0 AND outcome = 'won' AND NOT unranked AND category <> 'custom'
GROUP BY account_id, game, level;

-- The stickers that each person has been shown.
CREATE TABLE stickers (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    sticker    TEXT NOT NULL,
    seen_at    INTEGER NOT NULL,
    PRIMARY KEY (account_id, sticker)
) STRICT, WITHOUT ROWID;
