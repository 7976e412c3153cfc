package bot

import (
	"context"
	"time"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fairplay"
)

const (
	hintBudget   = 600 * time.Millisecond
	hintPatience = 8 * time.Second
)

// Hint is a good move in one version of a match.
type Hint struct {
	Version int    `json:"version"`
	Move    string `json:"move"`
	Reason  string `json:"reason,omitempty"`
}

// Hint advises an account on its turn in an unrated match.
func (b *Bot) Hint(ctx context.Context, matchID string, asker account.ID) (Hint, error) {
	t, err := b.Referee.FindTable(ctx, matchID, asker)
	if err == nil {
		err = t.CheckHint(asker)
	}
	if err != nil {
		return Hint{}, err
	}
	if !b.Plays(t.Game) {
		return Hint{}, game.Illegal("This game has no hints.")
	}
	if err := b.FairPlay.Check(ctx, fairplay.Question{Asker: asker, Game: t.Game, About: t.State, Except: t.ID}); err != nil {
		return Hint{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, hintPatience)
	defer cancel()
	advice, err := b.advise(ctx, job{urgency: forHint, owner: asker, game: t.Game, budget: hintBudget}, t.State)
	if ctx.Err() != nil {
		return Hint{}, errBusy
	}
	return Hint{Version: t.Version, Move: advice.Move, Reason: advice.Reason}, err
}

func (b *Bot) advise(ctx context.Context, j job, state game.State) (game.Advice, error) {
	var advice game.Advice
	j.think = func(ctx context.Context, engine game.Engine) { advice = engine.Advise(ctx, state) }
	if err := b.pool.do(ctx, j); err != nil {
		return game.Advice{}, err
	}
	return advice, nil
}
