package engine

import (
	"cmp"
	"context"
	"slices"

	"parlor/pkg/connectx"
	"parlor/pkg/connectx/engine/internal/book"
	"parlor/pkg/connectx/solver"
	"parlor/pkg/game"
)

// longestLine is the most moves of a line that are shown.
const longestLine = 12

// linesByColumn holds the play that is expected from each first move.
type linesByColumn [maxColumns][]string

var _ game.Analyst = (*Engine)(nil)

// Analyse implements [game.Analyst]. In Connect Four, a short search gives way to the book and the solver.
// They count no nodes, so a question that limits those gets the search alone.
func (e *Engine) Analyse(ctx context.Context, state game.State, question game.Question, deepened func(game.Analysis)) game.Analysis {
	round := connectx.PositionOf(state)
	g := newGrid(round)
	choices := g.choices(g.look(0).open)
	lines, limit := min(max(question.Lines, 1), len(choices)), cmp.Or(question.Nodes, 1<<30)
	_, solvable := solver.From(round)
	if solvable = solvable && question.Nodes == 0; solvable {
		limit = glance.nodes
	}

	var analysis game.Analysis
	var expected linesByColumn
	report := func(depth int) {
		analysis = game.Analysis{Depth: depth}
		for _, c := range choices[:lines] {
			analysis.Lines = append(analysis.Lines, g.lineOf(c, expected[c.column]))
		}
		if deepened != nil {
			deepened(analysis)
		}
	}
	clear(e.table[:])
	s := search{grid: g, table: e.table}
	for depth := 1; depth <= min(deepest, g.empty) && s.scoreAll(choices, &expected, depth); depth++ {
		report(depth)
		if ctx.Err() != nil || allSettled(choices[:lines]) {
			break
		}
		s.done, s.limit = ctx.Done(), limit
	}
	if solvable && !allSettled(choices[:lines]) && e.solveAll(ctx, state, choices) {
		for _, c := range choices[:lines] {
			if c.exact {
				expected[c.column] = e.perfectLine(ctx, state, c.column)
			}
		}
		if allSettled(choices[:lines]) {
			analysis.Depth = g.empty
		}
		report(analysis.Depth)
	}
	return analysis
}

func (c choice) settled() bool { return c.exact || isProven(c.score) }

func allSettled(choices []choice) bool {
	return !slices.ContainsFunc(choices, func(c choice) bool { return !c.settled() })
}

func bestFirst(a, b choice) int { return cmp.Compare(b.score, a.score) }

// scoreAll gives every choice its own score and line, and sorts them. If it is stopped, it changes nothing and reports false.
func (s *search) scoreAll(choices []choice, expected *linesByColumn, depth int) bool {
	var found linesByColumn
	scored, wins := slices.Clone(choices), s.look(0).wins
	for i, c := range scored {
		scored[i].score, scored[i].exact = won-1, depth == s.empty
		if !wins.has(c.column) {
			scored[i].score = s.try(c.column, 0, depth, 1, -beyond, beyond)
		}
		found[c.column] = s.expected(c.column, 0, longestLine) // before the next search writes over the table
	}
	if s.stopped {
		return false
	}
	slices.SortStableFunc(scored, bestFirst)
	copy(choices, scored)
	*expected = found
	return true
}

// expected lists a player's move, and the replies that the search thinks best.
func (s *search) expected(column, player, most int) []string {
	moves := []string{move(column)}
	if most == 1 || s.look(player).wins.has(column) {
		return moves
	}
	s.drop(column, player)
	defer s.lift(column, player)
	next := s.after(player)
	o, slot := s.look(next), s.table.slot(s.key)
	var replies columns
	switch {
	case o.wins != 0:
		replies = o.wins
	case o.safe() == 0:
		replies = cmp.Or(o.blocks, o.open)
	case slot.key == s.key:
		replies = only(int(slot.column))
	default:
		replies = o.blocks
	}
	if replies == 0 {
		return moves
	}
	return append(moves, s.expected(s.choices(replies)[0].column, next, most-1)...)
}

// solveAll replaces the scores of as many choices as there is time to solve, and reports whether there were any.
func (e *Engine) solveAll(ctx context.Context, state game.State, choices []choice) (solved bool) {
	p, _ := solver.From(connectx.PositionOf(state))
	known, inBook := book.BuiltIn().Find(p)
	for i, c := range choices {
		exact, ok := c, false
		switch {
		case c.settled():
		case inBook && known.Column == c.column:
			exact, ok = e.solve(ctx, p)
		default:
			exact, ok = e.solveAfter(ctx, dropIn(state, c.column))
			// The reply's score is for the other side, and a move nearer the end.
			exact.column, exact.score = c.column, cmp.Compare(exact.score, 0)-exact.score
		}
		if ok {
			choices[i], solved = exact, true
		}
	}
	slices.SortStableFunc(choices, bestFirst)
	// No guess is better than the book's move, whatever their scores.
	if i := slices.IndexFunc(choices, func(c choice) bool { return inBook && c.column == known.Column }); i > 0 {
		best := choices[i]
		copy(choices[1:], choices[:i])
		choices[0] = best
	}
	return solved
}

// solveAfter is solve for a state of Connect Four. It fails if the round is over.
func (e *Engine) solveAfter(ctx context.Context, state game.State) (choice, bool) {
	if len(state.Legal()) == 0 {
		return choice{}, false
	}
	p, _ := solver.From(connectx.PositionOf(state))
	return e.solve(ctx, p)
}

// perfectLine lists a move, and as much of the perfect play after it as there is time to find.
func (e *Engine) perfectLine(ctx context.Context, state game.State, column int) (moves []string) {
	for next, ok := (choice{column: column}), true; ok && len(moves) < longestLine; next, ok = e.solveAfter(ctx, state) {
		moves, state = append(moves, move(next.column)), dropIn(state, next.column)
	}
	return moves
}

func dropIn(state game.State, column int) game.State {
	next, _ := state.Apply(game.Action{Type: game.Move, Move: move(column)}) // fails only for a full column
	return next
}

func (g *grid) lineOf(c choice, moves []string) game.Line {
	line := game.Line{Moves: moves, Score: c.score, Chances: guessedChances(c.score, clearLead)}
	// With more players, the search supposes that all the others are allies.
	if line.Proved = g.players == 2 && c.settled(); line.Proved && c.score != 0 {
		line.Chances, line.Plies = float64(cmp.Compare(c.score, 0)), won-max(c.score, -c.score)
	}
	return line
}
