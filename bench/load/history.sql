-- Finished matches between the accounts that exist, as many as `wanted` says, over the last three years.
-- Account 1 is the host of one in `one_in`. Their logs of actions are left out, since no score is read from them.

CREATE TEMP TABLE played AS
WITH RECURSIVE
    -- Lehmer's generator. Each column has a multiplier of its own.
    dice (n, x, y, z) AS (
        SELECT 1, 12345, 67890, 13579
        UNION ALL
        SELECT n + 1, x * 48271 % 2147483647, y * 16807 % 2147483647, z * 69621 % 2147483647
        FROM dice WHERE n < (SELECT matches FROM wanted)
    ),
    hosted AS (
        SELECT *, iif(x % one_in = 0, 1, 1 + x / 20 % people) AS host, y % 10 AS kind, z % 20 AS luck
        FROM dice, wanted, (SELECT count(*) AS people FROM accounts)
    )
SELECT
    n, printf('%08x%08x', x, y) AS id, host,
    CASE WHEN kind < 5 THEN 'connectx' WHEN kind < 9 THEN 'checkers' ELSE 'plaque' END AS game,
    CASE WHEN kind < 5 THEN 'standard' WHEN kind < 9 THEN 'english' ELSE 'normal' END AS category,
    iif(kind < 8, 1 + (host + y / 10 % (people - 1)) % people, NULL) AS guest,
    iif(kind = 8, 1 + y / 10 % 6, 0) AS level,
    kind < 8 AND z / 20 % 5 > 0 AS rated,
    CASE WHEN kind = 9 THEN 0 WHEN luck > 0 THEN luck % 2 END AS winner,
    CASE WHEN kind = 9 THEN 'all_clean' WHEN luck > 0 THEN 'resigned' ELSE 'agreed' END AS reason,
    10 + z / 100 % 50 AS moves,
    20000 + z / 100 % 400000 AS duration,
    (unixepoch() - (matches - n) * 3 * 365 * 86400 / matches) * 1000 AS at
FROM hosted;

INSERT INTO matches (
    id, game, options, seed, category, unranked, handed_in, rated, public, clock_seconds, increment,
    host_id, created_at, opened_at, winner, reason
)
SELECT
    id, game,
    CASE game
        WHEN 'connectx' THEN '{"rows":6,"columns":7,"connect":4,"winsNeeded":1,"turnSeconds":0}'
        WHEN 'checkers' THEN '{"variant":"english"}'
        ELSE '{"pace":"normal"}'
    END,
    n, category, FALSE, game = 'plaque', rated, FALSE, 0, 0, host, at - duration, at - duration, winner, reason
FROM played ORDER BY id;

CREATE TEMP VIEW sides AS
SELECT played.*, seat, iif(seat = 0, host, guest) AS player, iif(seat = 0, guest, host) AS opponent
FROM played CROSS JOIN (SELECT 0 AS seat UNION ALL SELECT 1)
WHERE seat = 0 OR game != 'plaque';

INSERT INTO seats (match_id, number, kind, name, color, level, player_id)
SELECT
    id, seat, CASE WHEN seat = 0 THEN 'me' WHEN level > 0 THEN 'computer' ELSE 'open' END, '',
    CASE game WHEN 'connectx' THEN iif(seat, 'yellow', 'red') WHEN 'checkers' THEN iif(seat, 'white', 'black') ELSE 'pink' END,
    seat * level, coalesce(player, 0)
FROM sides ORDER BY id, seat;

INSERT INTO results (
    account_id, match_id, game, category, seat, outcome, reason, moves, level, duration_ms, unranked,
    opponent_id, rating, rating_change, finished_at
)
SELECT
    player, id, game, category, seat, CASE WHEN winner = seat THEN 'won' WHEN winner != seat THEN 'lost' ELSE 'drawn' END,
    reason, moves, level, duration, FALSE,
    opponent, iif(rated, 1100 + player * 37 % 800 + moves, NULL), iif(rated, coalesce(8 - 16 * (winner != seat), 0), NULL), at
FROM sides WHERE player IS NOT NULL;

INSERT INTO totals (account_id, game, category, won, drawn, lost, best_ms)
SELECT
    account_id, game, category, sum(outcome = 'won'), sum(outcome = 'drawn'), sum(outcome = 'lost'),
    iif(game = 'plaque', min(duration_ms), NULL)
FROM results GROUP BY account_id, game, category;

INSERT INTO teeth (account_id, game, teeth) SELECT account_id, game, 32 * won FROM totals WHERE game = 'plaque';

INSERT INTO computer_totals (account_id, game, level, played, won)
SELECT account_id, game, level, count(*), sum(outcome = 'won') FROM results WHERE level > 0 GROUP BY account_id, game, level;

INSERT INTO ratings (account_id, game, category, rating, deviation, volatility, games, played_at)
SELECT account_id, game, category, avg(rating), 60, 0.06, count(*), max(finished_at)
FROM results WHERE rating IS NOT NULL GROUP BY account_id, game, category;

INSERT INTO rivals (account_id, rival_id, played, won, drawn, lost)
SELECT account_id, opponent_id, count(*), sum(outcome = 'won'), sum(outcome = 'drawn'), sum(outcome = 'lost')
FROM results WHERE opponent_id IS NOT NULL GROUP BY account_id, opponent_id;

INSERT INTO visits (account_id, game, day, first_at, last_at)
SELECT account_id, game, finished_at / 86400000 AS day, MIN(finished_at), MAX(finished_at) FROM results
GROUP BY account_id, game, day;
