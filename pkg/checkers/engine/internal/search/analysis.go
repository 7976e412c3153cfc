package search

import (
	"context"
	"math"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/endgame"
	"parlor/pkg/game"
)

// longestLine is the most plies of a line that are shown.
const longestLine = 16

// Analyse implements [game.Analyst].
func (e *Engine) Analyse(ctx context.Context, state game.State, question game.Question, deepened func(game.Analysis)) game.Analysis {
	h, s := checkers.HistoryOf(state), &e.search
	e.prepare(ctx, h, Limits{Nodes: question.Nodes})
	list := candidates(h.Position(), 0, nil)
	lines := min(max(question.Lines, 1), len(list))
	// With no time for the first ply, the answer is any moves.
	var analysis game.Analysis
	for _, c := range list[:lines] {
		analysis.Lines = append(analysis.Lines, game.Line{Moves: []string{h.Position().Variant().Notation(c.route)}})
	}
	for depth := range s.deepen(h.Position(), list, lines) {
		analysis = game.Analysis{Depth: depth}
		for _, c := range list[:lines] {
			analysis.Lines = append(analysis.Lines, s.lineOf(h, c))
		}
		if deepened != nil {
			deepened(analysis)
		}
	}
	return analysis
}

func (s *search) lineOf(h *checkers.History, c candidate) game.Line {
	line := game.Line{Score: s.hundredths(c.score)}
	line.Chances = Chances(h.Position().Variant(), line.Score)
	next := h.Play(c.route)
	switch size := max(c.score, -c.score); {
	case size > proved:
		line.Chances, line.Proved, line.Plies = math.Copysign(1, line.Chances), true, win-size
	case size > known:
		line.Chances, line.Proved, line.Plies = math.Copysign(1, line.Chances), true, (likelyWin-size)/likelyPly
	case next.Ending().IsDraw() || s.inTable(next.Position()):
		line.Score, line.Chances, line.Proved = 0, 0, true
	}
	for ok := true; ok && len(line.Moves) < longestLine; next, ok = s.expected(next) {
		line.Moves = append(line.Moves, h.Position().Variant().Notation(next.Last()))
	}
	return line
}

// expected plays the move that the last search, or the endgame table, thinks best, if there is one.
func (s *search) expected(h *checkers.History) (*checkers.History, bool) {
	if h.Ending() != "" {
		return nil, false
	}
	p := h.Position()
	moves, index := p.AppendMoves(nil), int(s.table.find(hash(p)).move)
	if len(moves) == 1 {
		index = 0
	}
	isBest := func(m checkers.Move) bool { return index < len(moves) && m == moves[index] }
	if s.inTable(p) {
		outcome := s.endings.Probe(p)
		isBest = func(m checkers.Move) bool { return outcome != endgame.Draw && s.endings.Probe(p.Play(m)) == outcome-1 }
	}
	for _, route := range p.Routes() {
		if isBest(route.Move) {
			return h.Play(route), true
		}
	}
	return nil, false
}
