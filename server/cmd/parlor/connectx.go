package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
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
	command := &cobra.Command{
		Use:   "connectx",
		Short: "Work with Connect-X positions",
		// Only a command that runs has its arguments checked for a mistyped name.
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(&cobra.Command{
		Use:   "solve",
		Short: "Answer each line of 7×6 moves with `MOVES SCORE`",
		Long: "Answer each line of moves on the 7×6 board (columns from 1) with `MOVES SCORE`, using no book. The score\n" +
			"is exact and for the side to move: 0 for a draw, or else 22 less the winner's tokens, negative for a loss.\n" +
			"A score after the moves is ignored. A bad line gets its reason on stderr, and the exit status is then 1.",
		Example: "  echo 4455 | parlor connectx solve",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return solveLines(command) },
	})
	return command
}

func solveLines(command *cobra.Command) error {
	exact, refused := solver.New(solveMegabytes), 0
	input := bufio.NewReaderSize(command.InOrStdin(), maxSolveLine)
	for number := 1; ; number++ {
		line, long, err := readLine(input)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("reading positions: %w", err)
		}
		fields := strings.Fields(strings.TrimPrefix(line, "\ufeff"))
		if len(fields) == 0 && !long {
			continue
		}
		position, err := parseSolveLine(fields, long)
		if err != nil {
			command.PrintErrf("line %d: %v\n", number, err)
			refused++
			continue
		}
		solution, err := exact.Solve(command.Context(), position)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(command.OutOrStdout(), fields[0], solution.Score); err != nil {
			return err
		}
	}
	if refused > 0 {
		return fmt.Errorf("%d of the lines could not be answered", refused)
	}
	return nil
}

// readLine skips the rest of a line that is too long for the reader's buffer.
func readLine(input *bufio.Reader) (line string, long bool, err error) {
	start, long, err := input.ReadLine()
	line = string(start)
	for more := long; more && err == nil; {
		if _, more, err = input.ReadLine(); errors.Is(err, io.EOF) {
			return line, long, nil
		}
	}
	return line, long, err
}

func parseSolveLine(fields []string, long bool) (solver.Position, error) {
	if long {
		return solver.Position{}, fmt.Errorf("too long, at %d bytes or more", maxSolveLine)
	}
	if rest := strings.Join(fields[1:], " "); rest != "" {
		if _, err := strconv.Atoi(rest); err != nil {
			return solver.Position{}, errors.New("write the moves with no spaces, and at most a score after them")
		}
	}
	return solver.Parse(fields[0])
}
