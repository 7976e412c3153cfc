package solver

import (
	"context"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/pkg/connectx"
)

func parse(t testing.TB, moves string) Position {
	p, err := Parse(moves)
	require.NoError(t, err)
	return p
}

// The counts are OEIS A212693.
func TestPositionsAreCountedAsPublished(t *testing.T) {
	layer := map[Position]bool{{}: true}
	for moves, want := range []int{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275} {
		require.Len(t, layer, want, "after %d moves", moves)
		next := map[Position]bool{}
		for p := range layer {
			for open := p.playable(); open != 0 && !p.other().hasRun(); open &= open - 1 {
				next[p.play(open.first())] = true
			}
		}
		layer = next
	}
}

func TestALastMoveThatWinsIsFound(t *testing.T) {
	for _, moves := range []string{"211131416572345677654327654322345677654321", "76654554144", "112244553", "1212121"} {
		last := len(moves) - 1
		p := parse(t, moves[:last])
		solution, err := New(1).Solve(t.Context(), p)
		require.NoError(t, err)
		assert.Equal(t, Solution{Score: 22 - (len(moves)+1)/2, Column: int(moves[last] - '1')}, solution, moves)
		assert.Equal(t, 1, p.MovesToEnd(solution.Score))
	}
}

// minimax knows nothing but the rules.
func minimax(p Position, known map[Position]int) int {
	best, ok := known[p]
	if ok || p.taken == board {
		return best
	}
	best = -unbounded
	for open := p.playable(); open != 0; open &= open - 1 {
		best = max(best, scoreOfMove(p, open.first(), known))
	}
	known[p] = best
	return best
}

func scoreOfMove(p Position, move cells, known map[Position]int) int {
	if mine := p.own | move; mine.hasRun() {
		return 22 - mine.count()
	}
	return -minimax(p.play(move), known)
}

// quiet plays random moves that neither win nor lose at once.
func quiet(rng *rand.Rand, tokens int) Position {
	var p Position
	for p.taken.count() < tokens {
		safe := p.safe(p.other().threats() &^ p.taken)
		if safe == 0 || p.wins() != 0 {
			p = Position{}
		} else if move := safe & inColumn(rng.IntN(Columns)); move != 0 {
			p = p.play(move)
		}
	}
	return p
}

func TestScoresAndMovesAgreeWithMinimax(t *testing.T) {
	s, rng := New(1), rand.New(rand.NewPCG(1, 1))
	for i := range 900 {
		p, known := quiet(rng, 28+i%15), map[Position]int{}
		solution, err := s.Solve(t.Context(), p)
		require.NoError(t, err)
		require.Equal(t, minimax(p, known), solution.Score, "%#v", p)
		if p.taken != board {
			require.NotZero(t, p.landing(solution.Column))
			require.Equal(t, solution.Score, scoreOfMove(p, p.landing(solution.Column), known), "%#v", p)
		}
	}
}

func TestTheEndComesWhenTheScoreSays(t *testing.T) {
	s, rng := New(1), rand.New(rand.NewPCG(2, 2))
	for i := range 40 {
		p := quiet(rng, 14+i%4)
		first, err := s.Solve(t.Context(), p)
		require.NoError(t, err)
		want := area - p.taken.count()
		if first.Score != 0 {
			want = p.MovesToEnd(first.Score)
		}
		moves := 0
		for score := first.Score; p.taken != board && !p.other().hasRun(); score, moves = -score, moves+1 {
			solution, err := s.Solve(t.Context(), p)
			require.NoError(t, err)
			require.Equal(t, score, solution.Score)
			p = p.play(p.landing(solution.Column))
		}
		assert.Equal(t, want, moves)
	}
}

// countdown is a context that ends after it has been asked some number of times.
type countdown struct {
	context.Context

	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnInterruptedSearchLeavesNothingFalseInTheTable(t *testing.T) {
	rng, interruptions := rand.New(rand.NewPCG(3, 3)), 0
	for range 20 {
		p, s := quiet(rng, 12), New(1)
		want, err := New(1).Solve(t.Context(), p)
		require.NoError(t, err)
		for checks := 1; ; checks++ {
			got, err := s.Solve(&countdown{t.Context(), checks}, p)
			if err == nil {
				assert.Equal(t, want.Score, got.Score)
				break
			}
			require.ErrorIs(t, err, context.Canceled)
			interruptions++
		}
	}
	assert.Greater(t, interruptions, 20)
}

func TestOnlyTheClassicGameWithTurnsTakenIsAccepted(t *testing.T) {
	round := func(rows int, order []int, seats ...int) connectx.Position {
		b := connectx.NewBoard(rows, Columns, Connect)
		for i, seat := range seats {
			b, _ = b.Drop(i/2, seat)
		}
		return connectx.Position{Rows: rows, Columns: Columns, Connect: Connect, Cells: b.Cells(), Order: order}
	}
	p, ok := From(round(6, []int{0, 1}, 1, 0, 1))
	assert.True(t, ok)
	assert.Equal(t, parse(t, "112"), p)
	for name, refused := range map[string]connectx.Position{
		"another board":          round(7, []int{0, 1}),
		"three players":          round(6, []int{0, 1, 2}),
		"a skipped turn":         round(6, []int{0, 1}, 0),
		"tokens of one who left": round(6, []int{0, 1}, 0, 2),
	} {
		_, ok := From(refused)
		assert.False(t, ok, name)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, tokens := range []int{8, 14} {
		b.Run(strconv.Itoa(tokens)+" tokens", func(b *testing.B) {
			s, rng := New(16), rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				_, err := s.Solve(b.Context(), quiet(rng, tokens))
				require.NoError(b, err)
			}
			b.ReportMetric(float64(s.Nodes())/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}
