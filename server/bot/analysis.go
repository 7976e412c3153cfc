package bot

import (
	"context"
	"time"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fairplay"
	"parlor/server/position"
)

const (
	analysisLines    = 3
	analysisPatience = 10 * time.Second
	// An analysis thinks only this long when a move or a hint is waiting.
	analysisBeforeMoves = 20 * time.Millisecond
	// It shares this with the reviews and other analyses that are waiting.
	analysisAmongOthers = 400 * time.Millisecond
)

// efforts holds the budget of each effort, from 1. A page asks for one after another, so that its answer deepens
// while someone is looking and costs nothing once they have moved on.
var efforts = [...]time.Duration{100 * time.Millisecond, 300 * time.Millisecond, 700 * time.Millisecond, 1500 * time.Millisecond, 4 * time.Second}

// Evaluation is an engine's best lines, best first. Their worth is for seat 0.
type Evaluation struct {
	Depth int             `json:"depth"`
	Lines []evaluatedLine `json:"lines"`
}

// evaluatedLine is [game.Line] in the API.
type evaluatedLine struct {
	Moves   []string `json:"moves"`
	Score   int      `json:"score"`
	Chances float64  `json:"chances"`
	Proved  bool     `json:"proved"`
	Plies   int      `json:"plies"`
}

// Analyse thinks about a position with an effort from 1 to 5. The asker is 0 for someone with no login.
func (b *Bot) Analyse(ctx context.Context, p position.Position, effort int, asker account.ID) (Evaluation, error) {
	switch {
	case !b.Plays(p.Game):
		return Evaluation{}, errNoAnalysis
	case len(p.State.Legal()) == 0:
		return Evaluation{}, game.Illegal("The game is over in this position.")
	}
	// The lines show the best replies, so they also tell of the positions that come next.
	around := append(position.Next(p.State), p.Earlier...)
	if err := b.FairPlay.Check(ctx, fairplay.Question{Asker: asker, Game: p.Game, About: p.State, Around: around}); err != nil {
		return Evaluation{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, analysisPatience)
	defer cancel()
	j := job{urgency: forAnalysis, owner: asker, game: p.Game, budget: efforts[effort-1]}
	found, err := b.pool.analyse(ctx, j, p.State, game.Question{Lines: analysisLines})
	switch {
	case ctx.Err() != nil:
		return Evaluation{}, errBusy
	case err != nil:
		return Evaluation{}, err
	}
	return evaluationOf(found, p.State.Turn()), nil
}

// analyse puts a question to the engine of a job's game.
func (p *pool) analyse(ctx context.Context, j job, state game.State, question game.Question) (game.Analysis, error) {
	var found game.Analysis
	j.think = func(ctx context.Context, engine game.Engine) {
		if analyst, ok := engine.(game.Analyst); ok {
			found = analyst.Analyse(ctx, state, question, nil)
		}
	}
	if err := p.do(ctx, j); err != nil {
		return game.Analysis{}, err
	}
	if found.Lines == nil {
		return game.Analysis{}, errNoAnalysis
	}
	return found, nil
}

var errNoAnalysis error = game.Illegal("The computer does not analyse this game.")

func evaluationOf(found game.Analysis, turn int) Evaluation {
	shown := Evaluation{Depth: found.Depth}
	for _, line := range found.Lines {
		if turn != 0 {
			line.Score, line.Chances = -line.Score, 0-line.Chances // a plain minus would make a negative zero
		}
		shown.Lines = append(shown.Lines, evaluatedLine(line))
	}
	return shown
}
