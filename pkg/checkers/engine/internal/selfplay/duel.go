package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"

	"parlor/pkg/checkers"
	"parlor/pkg/checkers/engine/internal/search"
)

// duel plays each opening from both sides. With a gain, it is a sequential test, and ends once the answer is clear.
func duel(v *checkers.Variant, a, b string, games int, gain float64, rng *rand.Rand) error {
	challenger, err := program(a)
	if err != nil {
		return err
	}
	holder, err := program(b)
	if err != nil {
		return err
	}
	var t tally
	for t.games() < games && math.Abs(t.evidence(gain)) < enoughEvidence {
		t.playPair(opening(v, rng), challenger, holder, true)
		fmt.Fprintf(os.Stderr, "A: %v\r", t)
	}
	verdict := ""
	if evidence := t.evidence(gain); evidence >= enoughEvidence {
		verdict = ": better"
	} else if evidence <= -enoughEvidence {
		verdict = ": no better"
	}
	fmt.Printf("A: %v%s\n", t, verdict)
	return nil
}

// program starts a command, which ends when this process closes its input by ending.
func program(command string) (player, error) {
	process := exec.Command("sh", "-c", command) //nolint:gosec // Running the developer's own command is the purpose.
	process.Stderr = os.Stderr
	ask, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	answers := bufio.NewScanner(out)
	return func(h *checkers.History) (checkers.Route, int) {
		fmt.Fprintln(ask, question(h))
		answers.Scan()
		var move string
		var score int
		_, unread := fmt.Sscan(answers.Text(), &move, &score)
		route, illegal := h.Position().ParseMove(move)
		if err := errors.Join(unread, illegal); err != nil {
			log.Fatalf("%s answered %q to %s: %v", command, answers.Text(), question(h), err)
		}
		return route, score
	}, process.Start()
}

// question gives the last position in which no count towards a draw had begun, and the moves since.
func question(h *checkers.History) string {
	var words []string
	for ; h.Previous() != nil && h.DrawCount() != (checkers.DrawCount{}); h = h.Previous() {
		words = append(words, h.Position().Variant().Notation(h.Last()))
	}
	words = append(words, h.Position().FEN())
	slices.Reverse(words)
	return strings.Join(words, " ")
}

// answer plays the engine's part in a duel.
func answer(v *checkers.Variant, nodes int, in io.Reader, out io.Writer) error {
	think, questions := searcher(search.Limits{Nodes: nodes, Remembers: true}, nil), bufio.NewScanner(in)
	for questions.Scan() {
		fen, moves, _ := strings.Cut(questions.Text(), " ")
		p, err := v.ParseFEN(fen)
		if err != nil {
			return err
		}
		h := checkers.NewHistory(p)
		for move := range strings.FieldsSeq(moves) {
			route, err := h.Position().ParseMove(move)
			if err != nil {
				return err
			}
			h = h.Play(route)
		}
		route, score := think(h)
		fmt.Fprintln(out, v.Notation(route), score)
	}
	return questions.Err()
}
