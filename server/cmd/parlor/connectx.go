package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"parlor/pkg/connectx/solver"
)

const (
	solveMegabytes = 128
	// maxSolveLine is far more than 42 moves and a score.
	maxSolveLine = 4096
)

func connectxCommand() *cobra.Command {
	return groupCommand("connectx", "Work with Connect-X positions", connectxSolveCommand(), connectxPuzzlesCommand())
}

func connectxSolveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve",
		Short: "Answer each line of 7×6 moves with `MOVES SCORE`",
		Long: "Answer each line of moves on the 7×6 board (columns from 1) with `MOVES SCORE`, using no book. The score\n" +
			"is exact and for the side to move: 0 for a draw, or else 22 less the winner's tokens, negative for a loss.\n" +
			"A score after the moves is ignored. A bad line gets its reason on stderr, and the exit status is then 1.",
		Example: "  echo 4455 | parlor connectx solve",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return solveLines(command) },
	}
}

func solveLines(command *cobra.Command) error {
	exact := solver.New(solveMegabytes)
	answer := func(words []string) (string, error) {
		position, err := parseSolveLine(words)
		if err != nil {
			return "", err
		}
		solution, err := exact.Solve(command.Context(), position)
		return fmt.Sprintf("%s %d", words[0], solution.Score), err
	}
	return answerer{maxLine: maxSolveLine, answer: answer}.run(command)
}

func parseSolveLine(words []string) (solver.Position, error) {
	if rest := strings.Join(words[1:], " "); rest != "" {
		if _, err := strconv.Atoi(rest); err != nil {
			return solver.Position{}, errors.New("write the moves with no spaces, and at most a score after them")
		}
	}
	return solver.Parse(words[0])
}
