package match

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"parlor/pkg/game"
	"parlor/server/account"
)

// Kind says who plays a seat.
type Kind string

const (
	kindMe    Kind = "me"    // the host
	kindLocal Kind = "local" // someone at the host's screen
	kindOpen  Kind = "open"  // whoever joins
)

type seat struct {
	MatchID string
	Number  int
	Kind    Kind
	// Name is what the host typed for the seat, if anything.
	Name  string
	Color string
	// PlayerID is the account that acts for the seat.
	PlayerID account.ID
}

func (s seat) free() bool { return s.PlayerID == 0 }

// SeatRequest is one seat of a match that someone asks for.
type SeatRequest struct {
	Kind Kind   `json:"kind" validate:"required,oneof=me local open"`
	Name string `json:"name"`
}

// arrange checks the seats asked for and fills in their defaults.
func arrange(matchID string, host account.ID, asked []SeatRequest, plan game.Plan) ([]seat, error) {
	var mistakes game.Mistakes
	seats := make([]seat, len(asked))
	hostSeated := false
	for i, request := range asked {
		refuse := func(field, code, message string) {
			mistakes = append(mistakes, game.Mistake{Field: fmt.Sprintf("seats.%d.%s", i, field), Code: code, Message: message})
		}
		s := seat{MatchID: matchID, Number: i, Kind: request.Kind, Color: plan.Colors[i]}
		switch {
		case s.Kind == kindMe && hostSeated:
			refuse("kind", "invalid", "You can take only one seat. Make the others local.")
		case s.Kind == kindOpen && plan.HandedIn:
			refuse("kind", "invalid", "This game is played at one screen.")
		case s.Kind != kindMe && len(asked) == 1:
			refuse("kind", "invalid", "The only seat must be your own.")
		}
		hostSeated = hostSeated || s.Kind == kindMe
		// Whoever takes an open seat brings their own name.
		if s.Kind != kindOpen {
			s.PlayerID, s.Name = host, account.TidyName(request.Name)
		}
		switch {
		case utf8.RuneCountInString(s.Name) > account.MaxNameLength:
			refuse("name", "name_length", "Use at most 24 characters.")
		case strings.ContainsFunc(s.Name, func(r rune) bool { return !account.Visible(r) }):
			refuse("name", "name_characters", "Leave out invisible characters.")
		}
		seats[i] = s
	}
	if mistakes != nil {
		return nil, mistakes
	}
	return seats, nil
}

// seatsOf returns the numbers of the seats that an account acts for.
func (m *match) seatsOf(id account.ID) []int {
	var numbers []int
	for _, s := range m.seats {
		if s.PlayerID == id {
			numbers = append(numbers, s.Number)
		}
	}
	return numbers
}
