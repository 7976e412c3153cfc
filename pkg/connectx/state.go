package connectx

import (
	"slices"
	"strconv"
	"time"

	"parlor/pkg/game"
)

type phase string

const (
	playing   phase = "playing"
	roundOver phase = "round_over"
	paused    phase = "paused"
	over      phase = "over"
)

// missesToPause is how many turns running every player must miss for the match to pause.
const missesToPause = 2

// state is a match at one moment. It is passed by value, and holds arrays
// rather than slices, so that changing a copy leaves the original alone.
type state struct {
	options options
	seats   int
	left    [maxSeats]bool
	wins    [maxSeats]int

	phase phase
	round int
	board Board
	// next is the seat on turn, or the one that will be after a pause.
	next int
	// last is the cell of the round's last token.
	last *int
	// line holds the cells that won the round.
	line []int
	// missed counts the turns that each seat has missed running.
	missed [maxSeats]int
	// skipped is the seat whose turn has just run out.
	skipped *int
}

var _ interface {
	game.State
	game.Timed
	game.Leavable
	game.Tallied
	game.Placed
} = state{}

func (s state) Turn() int {
	if s.phase != playing {
		return game.Nobody
	}
	return s.next
}

func (s state) Legal() []string {
	if s.phase != playing {
		return nil
	}
	legal := make([]string, 0, s.options.Columns)
	for column := range s.options.Columns {
		if s.board.HasRoom(column) {
			legal = append(legal, strconv.Itoa(column+1))
		}
	}
	return legal
}

func (s state) TurnLimit() time.Duration {
	if s.phase != playing {
		return 0
	}
	return time.Duration(s.options.TurnSeconds) * time.Second
}

func (s state) Tally() []int { return s.wins[:s.seats] }

func (s state) Pieces() (tokens []game.Piece) {
	for cell, seat := range s.board.Cells() {
		if seat != Empty {
			tokens = append(tokens, game.Piece{Cell: cell, Seat: seat})
		}
	}
	return tokens
}

// Without leaves the seat's tokens on the board and skips it from now on.
func (s state) Without(seat int) game.State {
	s.left[seat] = true
	if s.next == seat {
		s.next, s.skipped = s.seatFrom(seat), nil
	}
	return s.pauseIfIdle()
}

func (s state) Outcome() *game.Outcome {
	switch {
	case s.phase != over:
		return nil
	case s.line == nil:
		return &game.Outcome{Winner: game.Nobody, Reason: "board_full"}
	}
	return &game.Outcome{Winner: *s.roundWinner(), Reason: "rounds_won"}
}

type view struct {
	step

	Cells []int `json:"cells"`
}

// step is ConnectXChange in the API.
type step struct {
	Phase       phase `json:"phase"`
	Round       int   `json:"round"`
	Last        *int  `json:"last"`
	Line        []int `json:"line"`
	RoundWinner *int  `json:"roundWinner"`
	Wins        []int `json:"wins"`
	Skipped     *int  `json:"skipped"`
}

func (s state) View() any { return view{s.step(), s.board.Cells()} }

func (s state) Step() any { return s.step() }

func (s state) step() step {
	return step{
		Phase: s.phase, Round: s.round, Last: s.last, Line: append([]int{}, s.line...),
		RoundWinner: s.roundWinner(), Wins: s.Tally(), Skipped: s.skipped,
	}
}

func (s state) roundWinner() *int {
	if s.line == nil {
		return nil
	}
	return new(s.board.cells[*s.last])
}

// remaining lists the seats that are still in the match.
func (s state) remaining() []int {
	var seats []int
	for seat := range s.seats {
		if !s.left[seat] {
			seats = append(seats, seat)
		}
	}
	return seats
}

// seatFrom goes round the table from a seat to the first one still in the match.
func (s state) seatFrom(seat int) int {
	for i := range s.seats {
		if candidate := (seat + i) % s.seats; !s.left[candidate] {
			return candidate
		}
	}
	return game.Nobody
}

func (s state) pauseIfIdle() state {
	attentive := func(seat int) bool { return s.missed[seat] < missesToPause }
	if s.phase == playing && !slices.ContainsFunc(s.remaining(), attentive) {
		s.phase = paused
	}
	return s
}
