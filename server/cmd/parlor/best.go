package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine"
)

// maxBestLine holds a game of many thousands of moves.
const maxBestLine = 1 << 20

func checkersBestCommand() *cobra.Command {
	var variantName string
	var limit time.Duration
	command := &cobra.Command{
		Use:   "best",
		Short: "Answer each line of `FEN [move …]` with `MOVE SCORE`",
		Long: "Answer each line of `FEN [move …]` with `MOVE SCORE`. The score is for the side to move, in hundredths\n" +
			"of a man; a proved win is 30000 less its plies. A line that cannot be answered gets `none 0`, with the\n" +
			"reason on stderr, and the exit status is then 1.",
		Example: "  echo 'B:W21-32:B1-12 11-15' | parlor checkers best --time 1s",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			variant, err := checkers.ParseVariant(variantName)
			if err != nil {
				return err
			}
			if limit <= 0 {
				return errors.New("--time must be more than zero")
			}
			return answerPositions(command, variant, limit)
		},
	}
	addVariantFlag(command, &variantName)
	command.Flags().DurationVar(&limit, "time", 100*time.Millisecond, "how long to think about each line")
	return command
}

func answerPositions(command *cobra.Command, variant *checkers.Variant, limit time.Duration) error {
	thinker := engine.New()
	answer := func(words []string) (string, error) {
		history, err := unfinishedGame(variant, words[0], words[1:])
		if err != nil {
			return "", err
		}
		ctx, cancel := context.WithTimeout(command.Context(), limit)
		defer cancel()
		route, score := thinker.Best(ctx, history)
		return fmt.Sprintf("%s %d", variant.Notation(route), score), nil
	}
	// Every line gets an answer, or a program that waits for one would hang.
	return answerer{maxLine: maxBestLine, answer: answer, refusal: "none 0"}.run(command)
}

// unfinishedGame replays moves from a position. A game that could be called a
// draw is let through, since the caller's referee may count differently.
func unfinishedGame(variant *checkers.Variant, fen string, moves []string) (*checkers.History, error) {
	position, err := variant.ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	history := checkers.NewHistory(position)
	for _, move := range moves {
		route, err := history.Position().ParseMove(move)
		if err != nil {
			return nil, err
		}
		history = history.Play(route)
	}
	if !history.Position().CanMove() {
		return nil, errors.New("the side to move has no move")
	}
	return history, nil
}
