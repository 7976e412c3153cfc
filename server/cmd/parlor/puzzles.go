package main

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"parlor/pkg/checkers"
	"parlor/pkg/game"
	"parlor/server/position"
	"parlor/server/puzzle/stock"
)

func checkersPuzzlesCommand() *cobra.Command {
	var name string
	command := &cobra.Command{
		Use:     "puzzles",
		Short:   "List the shipped puzzles: a FEN, a tab, and the right first moves",
		Example: "  parlor checkers puzzles --variant international",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			variant, err := checkers.ParseVariant(name)
			if err != nil {
				return err
			}
			return listPuzzles(command, variant.Name(), finalFEN)
		},
	}
	addVariantFlag(command, &name)
	return command
}

func finalFEN(line position.Line) (string, error) {
	finder := position.Finder{FindGame: func(string) (game.Game, error) { return checkers.Game{}, nil }}
	found, err := finder.Find(line)
	if err != nil {
		return "", err
	}
	return checkers.HistoryOf(found.State).Position().FEN(), nil
}

func connectxPuzzlesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "puzzles",
		Short:   "List the shipped 7×6 puzzles: the moves so far, a tab, and the right columns",
		Example: "  parlor connectx puzzles | cut -f 1 | parlor connectx solve",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return listPuzzles(command, stock.ConnectFour, func(line position.Line) (string, error) {
				return strings.Join(line.Moves, ""), nil
			})
		},
	}
}

func listPuzzles(command *cobra.Command, name string, describe func(position.Line) (string, error)) error {
	set, _ := stock.FindSet(name) // every variant has a set
	puzzles, err := set.Puzzles()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(command.OutOrStdout())
	for _, p := range puzzles {
		start, err := describe(p.Line)
		if err != nil {
			return fmt.Errorf("puzzle %s: %w", p.ID, err)
		}
		fmt.Fprintf(out, "%s\t%s\n", start, strings.Join(p.FirstMoves(), " "))
	}
	return out.Flush()
}
