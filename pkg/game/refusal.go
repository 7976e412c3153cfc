package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Illegal is an action that the rules refuse. Its text is safe to show.
type Illegal string

func (e Illegal) Error() string { return string(e) }

// Illegalf formats an [Illegal].
func Illegalf(format string, args ...any) error {
	return Illegal(fmt.Sprintf(format, args...))
}

// Mistake is one wrong field of a request.
type Mistake struct {
	// Field is a path in the request, such as "options.fen" or "seats".
	Field string
	// Code is stable, so that a client can put the message in its own words.
	Code    string
	Message string
	// Subject is the part of the value that is at fault, such as a square, if the code does not say it all.
	Subject string
}

// Mistakes is a refused request.
type Mistakes []Mistake

func (m Mistakes) Error() string {
	lines := make([]string, len(m))
	for i, mistake := range m {
		lines[i] = mistake.Field + ": " + mistake.Message
	}
	return strings.Join(lines, "; ")
}

// Decode reads the JSON object at field into v, which keeps its defaults for
// whatever is left out. An unknown or wrongly typed key gives [Mistakes].
func Decode(field string, raw json.RawMessage, v any) error {
	if len(raw) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(v)
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		path := strings.TrimSuffix(field+"."+wrong.Field, ".")
		return Mistakes{{Field: path, Code: "wrong_type", Message: "This cannot be a JSON " + wrong.Value + "."}}
	}
	return Mistakes{{Field: field, Code: "invalid", Message: strings.TrimPrefix(err.Error(), "json: ")}}
}
