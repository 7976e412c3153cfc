package checkers

import (
	"errors"
	"fmt"
)

// flaw is what is wrong with one square of a position, in a form that a client can put in its own words.
type flaw struct {
	code   string
	square string
	error
}

func (f flaw) Unwrap() error { return f.error }

// flawAt cuts the square's name short, since it may be anything that was typed.
func flawAt(code, square string, err error) error {
	return flaw{code, fmt.Sprintf("%.12s", square), err}
}

// fenMistake refuses a field for an error of [Variant.ParseFEN].
func fenMistake(field string, err error) error {
	f, ok := errors.AsType[flaw](err)
	if !ok {
		return mistake(field, "fen_syntax", err.Error())
	}
	refusal := mistake(field, f.code, err.Error())
	refusal[0].Subject = f.square
	return refusal
}
