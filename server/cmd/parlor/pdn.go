package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/pdn"
)

func checkersPDNCommand() *cobra.Command {
	var name string
	command := &cobra.Command{
		Use:   "pdn FILE",
		Short: "Check a file of games and write it as standard PDN",
		Long: "Check a file of games (- for standard input) and write it as PDN 3.0. Each game's GameType tag shows the " +
			"variant taken. A refused game gets one line on standard error, and the exit status is then 1.",
		Example: "  parlor checkers pdn club.pdn > clean.pdn",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) (err error) {
			var variant *checkers.Variant
			if name != "" {
				if variant, err = checkers.ParseVariant(name); err != nil {
					return err
				}
			}
			data, err := readPDN(args[0], command.InOrStdin())
			if err != nil {
				return err
			}
			return rewritePDN(command, data, variant)
		},
	}
	command.Flags().StringVar(&name, "variant", "", "the rules of games with no GameType tag (default: inferred)")
	return command
}

// readPDN stops just past the largest file allowed, which is enough to have it refused.
func readPDN(path string, input io.Reader) ([]byte, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		input = file
	}
	return io.ReadAll(io.LimitReader(input, pdn.MaxFileBytes+1))
}

// rewritePDN returns the last refusal for main to print, so that each gets exactly one line.
func rewritePDN(command *cobra.Command, data []byte, variant *checkers.Variant) error {
	out := bufio.NewWriter(command.OutOrStdout())
	var refused error
	empty := true
	for entry := range pdn.Read(data, variant) {
		empty = false
		if entry.Game != nil {
			if err := pdn.Write(out, entry.Game); err != nil {
				return err
			}
			continue
		}
		if refused != nil {
			command.PrintErrln("parlor:", refused)
		}
		refused = fmt.Errorf("game %d, %w [%s]", entry.Number, entry.Refusal, entry.Refusal.Cause)
	}
	if empty {
		return errors.New("the file holds no games")
	}
	return errors.Join(refused, out.Flush())
}
