package main

import (
	"sync"

	"parlor/bench/audit"
)

// ledger is what the servers have acknowledged, as the rows that the database must hold. Read it only once they are all in.
type ledger struct {
	mu                                               sync.Mutex
	actions, matches, tournaments, boards, standings []string
}

func (l *ledger) note(rows *[]string, values ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	*rows = append(*rows, audit.Row(values...))
}

// rules hold exactly, since every request is sent until it is answered, and every game is played out.
func (l *ledger) rules() []audit.Rule {
	return []audit.Rule{{
		Name: "the logs hold every acknowledged action, and no other", Rows: l.actions,
		Query:  `SELECT match_id, version, actor_id, type, move FROM actions`,
		Damage: `UPDATE actions SET move = '0' WHERE version = 2 AND match_id = (SELECT MIN(id) FROM matches)`,
	}, {
		Name: "every match was made once, and has the winner that the rules give", Rows: l.matches,
		Query:  `SELECT id, COALESCE(winner, -1) FROM matches`,
		Damage: `UPDATE matches SET winner = NULL WHERE id = (SELECT MIN(id) FROM matches WHERE winner IS NOT NULL)`,
	}, {
		Name: "every tournament was made once, and finished with all who joined", Rows: l.tournaments,
		Query:  `SELECT t.id, state, round, COUNT(*) FROM tournaments t JOIN tournament_players ON tournament_id = t.id GROUP BY 1, 2, 3`,
		Damage: `UPDATE tournaments SET state = 'between' WHERE id = (SELECT MIN(id) FROM tournaments)`,
	}, {
		Name: "the pairings are those that were shown", Rows: l.boards,
		Query:  `SELECT tournament_id, round, first_player, second_player, match_id FROM tournament_pairings`,
		Damage: `UPDATE tournament_pairings SET round = 0 WHERE ` + audit.OnePairing,
	}, {
		Name: "the standings that were shown add up the pairings", Rows: l.standings,
		Query: `
			SELECT tournament_id, player, SUM(CASE
				WHEN second_player = 0 THEN CASE format WHEN 'swiss' THEN 2 ELSE 0 END
				WHEN winner = side THEN 2 WHEN winner = -1 THEN 1 ELSE 0 END)
			FROM (
				SELECT *, first_player AS player, 0 AS side FROM tournament_pairings UNION ALL
				SELECT *, second_player, 1 FROM tournament_pairings WHERE second_player <> 0
			) AS sides JOIN tournaments t ON t.id = tournament_id GROUP BY 1, 2`,
		Damage: `UPDATE tournament_pairings SET winner = (winner + 1) % 2 WHERE ` + audit.OnePairing,
	}}
}
