package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strings"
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
	command.Flags().StringVar(&variantName, "variant", checkers.English.Name(), "the rules")
	command.Flags().DurationVar(&limit, "time", 100*time.Millisecond, "how long to think about each line")
	return command
}

func answerPositions(command *cobra.Command, variant *checkers.Variant, limit time.Duration) error {
	thinker, refused := engine.New(), 0
	lines := bufio.NewScanner(command.InOrStdin())
	lines.Buffer(nil, maxBestLine)
	for number := 1; lines.Scan(); number++ {
		fields := strings.Fields(lines.Text())
		if len(fields) == 0 {
			continue
		}
		// Every line gets an answer, or a program that waits for one would hang.
		move, score := "none", 0
		if history, err := unfinishedGame(variant, fields[0], fields[1:]); err != nil {
			command.PrintErrf("line %d: %v\n", number, err)
			refused++
		} else {
			ctx, cancel := context.WithTimeout(command.Context(), limit)
			result := thinker.Search(ctx, history, engine.Limits{}, nil)
			cancel()
			move, score = variant.Notation(result.Route), result.Score
		}
		if _, err := fmt.Fprintln(command.OutOrStdout(), move, score); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading positions: %w", err)
	}
	if refused > 0 {
		return fmt.Errorf("%d of the lines could not be answered", refused)
	}
	return nil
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
