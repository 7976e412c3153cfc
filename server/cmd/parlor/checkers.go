package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"parlor/pkg/checkers"
)

// maxPerftDepth is far beyond what finishes in an ordinary position.
const maxPerftDepth = 64

func checkersCommand() *cobra.Command {
	return groupCommand("checkers", "Work with checkers positions",
		checkersMovesCommand(), checkersPerftCommand(), checkersPDNCommand(), checkersBestCommand(), checkersPuzzlesCommand())
}

func checkersMovesCommand() *cobra.Command {
	var flags positionFlags
	command := &cobra.Command{
		Use:     "moves",
		Short:   "List the legal moves, with the full path of each capture",
		Example: "  parlor checkers moves --fen B:W6,7,14,15:B2",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			position, err := flags.position()
			if err != nil {
				return err
			}
			for _, route := range position.Routes() {
				if _, err := fmt.Fprintln(command.OutOrStdout(), position.Variant().Notation(route)); err != nil {
					return err
				}
			}
			return nil
		},
	}
	flags.addTo(command)
	return command
}

func checkersPerftCommand() *cobra.Command {
	var flags positionFlags
	command := &cobra.Command{
		Use:     "perft DEPTH",
		Short:   "Count the sequences of DEPTH moves",
		Long:    "Count the sequences of DEPTH moves. Routes with the same start, end and captured pieces count once.",
		Example: "  parlor checkers perft 9 --variant international",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			depth, err := strconv.Atoi(args[0])
			if err != nil || depth < 0 || depth > maxPerftDepth {
				return fmt.Errorf("the depth must be a whole number from 0 to %d, not %q", maxPerftDepth, args[0])
			}
			position, err := flags.position()
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), position.Perft(depth))
			return err
		},
	}
	flags.addTo(command)
	return command
}

func addVariantFlag(command *cobra.Command, name *string) {
	var names []string
	for _, variant := range checkers.Variants() {
		names = append(names, variant.Name())
	}
	command.Flags().StringVar(name, "variant", checkers.English.Name(), "the rules: "+strings.Join(names, ", "))
}

// positionFlags chooses the position that a command works on.
type positionFlags struct{ variant, fen string }

func (f *positionFlags) addTo(command *cobra.Command) {
	addVariantFlag(command, &f.variant)
	command.Flags().StringVar(&f.fen, "fen", "", "the position, if not the opening one")
}

func (f *positionFlags) position() (checkers.Position, error) {
	variant, err := checkers.ParseVariant(f.variant)
	if err != nil {
		return checkers.Position{}, err
	}
	if f.fen == "" {
		return variant.Start(), nil
	}
	position, err := variant.ParseFEN(f.fen)
	if err != nil {
		return checkers.Position{}, fmt.Errorf("--fen: %w", err)
	}
	return position, nil
}
