package audit

// tally counts a group of results by their outcome.
const tally = `
	COUNT(*) FILTER (WHERE outcome = 'won'), COUNT(*) FILTER (WHERE outcome = 'drawn'), COUNT(*) FILTER (WHERE outcome = 'lost')`

// oneFinishedMatch is the id of a match that has results, for a damage to fall on.
const oneFinishedMatch = `(SELECT MIN(match_id) FROM results)`

// Matches holds on a site where registered people have played each other, and no account has been deleted.
var Matches = []Rule{{
	Name:   "a log has no gaps",
	Query:  `SELECT match_id, MIN(version), MAX(version) FROM actions GROUP BY 1`,
	Equals: `SELECT match_id, 1, COUNT(*) FROM actions GROUP BY 1`,
	Damage: `DELETE FROM actions WHERE version = 1 AND match_id = ` + oneFinishedMatch,
}, {
	Name:   "a request is stored once",
	Query:  `SELECT match_id, actor_id, digest FROM actions WHERE digest <> 0`,
	Equals: `SELECT DISTINCT match_id, actor_id, digest FROM actions WHERE digest <> 0`,
	Damage: `UPDATE actions SET actor_id = 1, digest = 1 WHERE match_id = ` + oneFinishedMatch,
}, {
	Name:   "a seat is taken once",
	Query:  `SELECT match_id, number, player_id FROM seats WHERE kind = 'open' AND player_id <> 0`,
	Equals: `SELECT match_id, seat, actor_id FROM actions WHERE type = 'join'`,
	Damage: `UPDATE seats SET player_id = 0 WHERE match_id = (SELECT MIN(match_id) FROM actions WHERE type = 'join')`,
}, {
	Name:  "each player of a finished match has one result",
	Query: `SELECT match_id, account_id, reason, outcome = 'won' FROM results`,
	Equals: `
		SELECT id, player_id, reason, COALESCE(winner, -1) = number FROM matches JOIN seats ON match_id = id
		WHERE reason NOT IN ('', 'aborted')`,
	Damage: `DELETE FROM results WHERE id = (SELECT MIN(id) FROM results)`,
}, {
	Name:   "totals add up the results",
	Query:  `SELECT account_id, game, category, won, drawn, lost FROM totals`,
	Equals: `SELECT account_id, game, category, ` + tally + ` FROM results GROUP BY 1, 2, 3`,
	Damage: `UPDATE totals SET won = won + 1 WHERE account_id = (SELECT MIN(account_id) FROM totals)`,
}, {
	Name:   "rivals add up the results",
	Query:  `SELECT account_id, rival_id, played, won, drawn, lost FROM rivals`,
	Equals: `SELECT account_id, opponent_id, COUNT(*), ` + tally + ` FROM results WHERE opponent_id IS NOT NULL GROUP BY 1, 2`,
	Damage: `UPDATE rivals SET lost = lost + 1 WHERE account_id = (SELECT MIN(account_id) FROM rivals)`,
}, {
	// Two endings that both began from the same rating would break this.
	Name:   "a rating adds up its changes",
	Query:  `SELECT account_id, game, category, games, CAST(ROUND(rating) AS INTEGER) FROM ratings`,
	Equals: `SELECT account_id, game, category, COUNT(*), 1500 + SUM(rating_change) FROM results WHERE rating IS NOT NULL GROUP BY 1, 2, 3`,
	Damage: `UPDATE ratings SET rating = rating + 1 WHERE account_id = (SELECT MIN(account_id) FROM ratings)`,
}, {
	Name:   "notice numbers count the wins, with no gap",
	Query:  `SELECT MAX(number), MIN(number) + COUNT(*) - 1 FROM notices`,
	Equals: `SELECT COUNT(*), COUNT(*) FROM results WHERE outcome = 'won'`,
	Damage: `DELETE FROM notices WHERE number = (SELECT MAX(number) - 1 FROM notices)`,
}, {
	// Old notices are deleted, so there may be fewer.
	Name: "nobody has more notices than wins",
	Query: `
		SELECT account_id, game FROM notices n GROUP BY 1, 2
		HAVING COUNT(*) > (SELECT COUNT(*) FROM results WHERE account_id = n.account_id AND game = n.game AND outcome = 'won')`,
	Damage: `UPDATE notices SET account_id = 0 WHERE number = (SELECT MAX(number) FROM notices)`,
}, {
	Name:   "only unfinished matches are listed",
	Query:  `SELECT DISTINCT match_id FROM unfinished`,
	Equals: `SELECT id FROM matches WHERE reason = ''`,
	Damage: `INSERT INTO unfinished (account_id, match_id) SELECT account_id, match_id FROM results ORDER BY id LIMIT 1`,
}}

// OnePairing is a condition that a single pairing with a match meets, for a damage to fall on.
const OnePairing = `match_id = (SELECT MAX(match_id) FROM tournament_pairings)`

// Tournaments holds once every game of a Swiss or a round robin has been played out on the screens.
var Tournaments = []Rule{{
	Name: "a tournament's match has one pairing, with its players and its result",
	Query: `
		SELECT match_id, a.account_id, b.account_id, result, winner FROM tournament_pairings p
		JOIN tournament_players a ON a.tournament_id = p.tournament_id AND a.id = first_player
		JOIN tournament_players b ON b.tournament_id = p.tournament_id AND b.id = second_player`,
	Equals: `
		SELECT id, a.player_id, b.player_id, 'played', COALESCE(winner, -1) FROM matches
		JOIN seats a ON a.match_id = id AND a.number = 0 JOIN seats b ON b.match_id = id AND b.number = 1
		WHERE origin_kind = 'tournament'`,
	Damage: `UPDATE tournament_pairings SET result = '' WHERE ` + OnePairing,
}, {
	Name: "everyone is paired once in each round",
	Query: `
		SELECT tournament_id, round, first_player FROM tournament_pairings UNION ALL
		SELECT tournament_id, round, second_player FROM tournament_pairings WHERE second_player <> 0`,
	Equals: `SELECT DISTINCT tournament_id, round, p.id FROM tournament_pairings JOIN tournament_players p USING (tournament_id)`,
	Damage: `UPDATE tournament_pairings SET second_player = first_player WHERE ` + OnePairing,
}}
