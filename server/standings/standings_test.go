package standings

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	a = iota
	b
	c
	d
	e
)

// event reads each round's games. "a>b", "a<b" and "a=b" are played, "a+b" is a's win by forfeit, "a-b" is forfeited
// by both, "a?b" is under way, and "a" is a bye.
func event(format Format, players int, rounds ...string) Event {
	results := map[byte]Result{'>': FirstWon, '<': SecondWon, '=': Drawn, '+': FirstWon, '-': BothLost, '?': Pending}
	ev := Event{Format: format, Scoring: Scoring{Win: 1, Draw: 0.5}, Players: players}
	for i, round := range rounds {
		for text := range strings.FieldsSeq(round) {
			g := Game{Round: i + 1, Players: [2]int{int(text[0] - 'a'), Nobody}}
			if len(text) > 1 {
				g.Players[1], g.Result, g.Forfeit = int(text[2]-'a'), results[text[1]], strings.ContainsAny(text, "+-")
			}
			ev.Games = append(ev.Games, g)
		}
	}
	return ev
}

func TestStandings(t *testing.T) {
	// A row is the player, place, points, Buchholz, Sonneborn-Berger and the direct games' points.
	for name, test := range map[string]struct {
		event Event
		want  []Row
	}{
		"nobody has joined": {event(Swiss, 0), []Row{}},
		"all share first place before any result": {
			event(Swiss, 3, "a?b"), []Row{{a, 1, 0, 0, 0, 0}, {b, 1, 0, 0, 0, 0}, {c, 1, 0, 0, 0, 0}},
		},
		"three who beat each other in a ring share a place": {
			event(RoundRobin, 4, "a>d b>c", "d>c a<b", "b<d c<a"),
			[]Row{{a, 1, 2, 0, 2, 1}, {b, 1, 2, 0, 2, 1}, {d, 1, 2, 0, 2, 1}, {c, 4, 0, 0, 0, 0}},
		},
		"the direct game comes first in a round robin, even a forfeited one": {
			event(RoundRobin, 4, "a>d b<c", "d+c a<b", "b>d c<a"),
			[]Row{{b, 1, 2, 0, 3, 1}, {a, 2, 2, 0, 2, 0}, {d, 3, 1, 0, 1, 1}, {c, 4, 1, 0, 2, 0}},
		},
		"Sonneborn-Berger decides when the direct game was drawn": {
			event(RoundRobin, 4, "a>d b>c", "d<c a=b", "b=d c=a"),
			// b beat c (1½) and drew with a (2) and d (½): 1½ + 1 + ¼. a beat d and drew with b and c: ½ + 1 + ¾.
			[]Row{{b, 1, 2, 0, 2.75, 0.5}, {a, 2, 2, 0, 2.25, 0.5}, {c, 3, 1.5, 0, 1.5, 0}, {d, 4, 0.5, 0, 1, 0}},
		},
		"a round robin's bye is worth nothing": {
			event(RoundRobin, 5, "b>e c>d a", "e<c a>b d"),
			[]Row{{c, 1, 2, 0, 0, 0}, {a, 2, 1, 0, 1, 1}, {b, 3, 1, 0, 0, 0}, {d, 4, 0, 0, 0, 0}, {e, 4, 0, 0, 0, 0}},
		},
		"Buchholz comes first in a Swiss, where a bye is a win against someone with one's own points": {
			event(Swiss, 5, "a>c d<b e", "e<a b=c d"),
			// e has 1 for the bye and 2 for a. d has 1½ for b and 1 for the bye.
			[]Row{{a, 1, 2, 1.5, 1.5, 0}, {b, 2, 1.5, 1.5, 1.25, 0}, {e, 3, 1, 3, 1, 0}, {d, 4, 1, 2.5, 1, 0}, {c, 5, 0.5, 3.5, 0.75, 0}},
		},
		"someone who left is worth a draw for each round since, and a latecomer's missed round is their own points": {
			event(Swiss, 5, "a>c b>d", "a>b e>c", "e=a c<b"),
			// d has no points and missed two rounds, so b counts 1 for d, 2½ for a and 0 for c. e counts 1½ + 0 + 2½.
			[]Row{{a, 1, 2.5, 3.5, 2.75, 0}, {b, 2, 2, 3.5, 1, 0}, {e, 3, 1.5, 4, 1.25, 0}, {c, 4, 0, 6, 0, 0}, {d, 5, 0, 2, 0, 0}},
		},
		"someone who sat out and came back is worth only their points": {
			event(Swiss, 4, "a>b c>d", "a>c", "d>a b<c"),
			[]Row{{a, 1, 2, 3, 2, 0}, {c, 2, 2, 3, 1, 0}, {d, 3, 1, 5, 2, 0}, {b, 4, 0, 4, 0, 0}},
		},
		"a Swiss forfeit is no game against the opponent": {
			event(Swiss, 4, "a+c b-d", "a>b c>d"),
			[]Row{{a, 1, 2, 2, 2, 0}, {c, 2, 1, 1, 0, 0}, {b, 3, 0, 2, 0, 0}, {d, 4, 0, 1, 0, 0}},
		},
		"a round is not missed while it is being played": {
			event(Swiss, 3, "a>b", "b?c"),
			[]Row{{a, 1, 1, 0, 0, 0}, {b, 2, 0, 1, 0, 0}, {c, 3, 0, 0, 0, 0}},
		},
		"while its round is being played, a bye puts nobody ahead of those with as many points": {
			event(Swiss, 3, "a>b", "a?c b"),
			[]Row{{a, 1, 1, 1, 1, 0}, {b, 2, 1, 2, 1, 0}, {c, 3, 0, 0, 0, 0}},
		},
		"an arena counts every game, and a forfeit for its point alone": {
			event(Arena, 3, "a>c c>b b+c c>a c?b"),
			[]Row{{c, 1, 2, 0, 2, 0}, {a, 2, 1, 0, 2, 0}, {b, 3, 1, 0, 0, 0}},
		},
		"the direct games do not count while some of the tied have met more often than others": {
			event(RoundRobin, 3, "a>b", "b>c", "c>a", "b-a"),
			[]Row{{a, 1, 1, 0, 1, 0}, {b, 1, 1, 0, 1, 0}, {c, 1, 1, 0, 1, 0}},
		},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, test.want, test.event.Standings()) })
	}
}

func TestInternationalScoringDoublesEveryFigureAndKeepsThePlaces(t *testing.T) {
	ev := event(Swiss, 5, "a>c b>d e", "a>b e=c", "e=a c<b")
	want := ev.Standings()
	for i, r := range want {
		want[i] = Row{r.Player, r.Place, 2 * r.Points, 2 * r.Buchholz, 2 * r.SonnebornBerger, 2 * r.Direct}
	}
	ev.Scoring = Scoring{Win: 2, Draw: 1}
	assert.Equal(t, want, ev.Standings())
}

func TestTheCrossTableShowsEachFinishedGameFromBothSides(t *testing.T) {
	assert.Equal(t, [][]Cell{
		{{Round: 1, Opponent: b, Points: 0.5, Played: true}, {Round: 2, Opponent: c, Side: 1}},
		{{Round: 1, Opponent: a, Side: 1, Points: 0.5, Played: true}},
		{{Round: 1, Opponent: Nobody, Points: 1}, {Round: 2, Opponent: a, Points: 1}},
	}, event(Swiss, 3, "a=b c", "c+a", "b?c").CrossTable())
}
