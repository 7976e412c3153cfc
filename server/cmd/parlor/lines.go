package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
)

// answerer is a command that answers each line of its input before reading the next.
type answerer struct {
	maxLine int
	// answer gets a line's words, of which there is at least one. An error refuses only that line.
	answer func(words []string) (string, error)
	// refusal is printed in place of a refused line's answer, unless it is empty.
	refusal string
}

// run skips blank lines, and gives each refused line's reason on stderr. It fails at the end if there was any.
func (a answerer) run(command *cobra.Command) error {
	input, refused := bufio.NewReaderSize(command.InOrStdin(), a.maxLine), 0
	for number := 1; ; number++ {
		line, long, err := readLine(input)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("reading positions: %w", err)
		}
		var reply string
		if long {
			err = fmt.Errorf("too long, at %d bytes or more", a.maxLine)
		} else if words := strings.Fields(strings.TrimPrefix(line, "\ufeff")); len(words) > 0 {
			reply, err = a.answer(words)
		}
		if err != nil {
			command.PrintErrf("line %d: %v\n", number, err)
			reply = a.refusal
			refused++
		}
		if reply == "" {
			continue
		}
		if _, err := fmt.Fprintln(command.OutOrStdout(), reply); err != nil {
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
