package connectx

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"

	"parlor/pkg/game"
)

// The game's own types of action.
const (
	actNext   = "next"
	actResume = "resume"
)

// nextRound is the data of a "next" action.
type nextRound struct {
	First int `json:"first"`
}

func (s state) Check(action game.Action, dice *rand.Rand) (game.Action, error) {
	// The log keeps nothing that the sender added.
	full := game.Action{Type: action.Type, Seat: action.Seat, Elapsed: action.Elapsed}
	var err error
	switch {
	case s.phase == over:
		err = game.Illegal("The match is over.")
	case action.Type == game.Move:
		full.Move, err = s.checkMove(action.Move)
	case action.Type == actNext && s.phase == roundOver:
		full.Data, err = json.Marshal(nextRound{First: s.drawFirst(dice)})
	case action.Type == actNext:
		err = game.Illegal("This round is not over yet.")
	case action.Type == actResume && s.phase == paused:
	case action.Type == actResume:
		err = game.Illegal("The match is not paused.")
	default:
		err = game.Illegalf("Connect-X has no %.20q action.", action.Type)
	}
	if err != nil {
		return game.Action{}, err
	}
	return full, nil
}

func (s state) checkMove(move string) (string, error) {
	number, err := strconv.Atoi(move)
	switch {
	case s.phase == roundOver:
		return "", game.Illegal("This round is over. Start the next one.")
	case s.phase == paused:
		return "", game.Illegal("The match is paused. Resume it first.")
	case err != nil || number < 1 || number > s.options.Columns:
		return "", game.Illegalf("A move is a column from 1 to %d.", s.options.Columns)
	case !s.board.HasRoom(number - 1):
		return "", game.Illegalf("Column %d is full. Choose another.", number)
	}
	return strconv.Itoa(number), nil
}

func (s state) drawFirst(dice *rand.Rand) int {
	if s.options.FirstSeat != nil {
		return s.seatFrom(*s.options.FirstSeat)
	}
	seats := s.remaining()
	return seats[dice.IntN(len(seats))]
}

func (s state) Apply(action game.Action) (game.State, error) {
	switch action.Type {
	case game.Move:
		number, err := strconv.Atoi(action.Move)
		if err != nil || !s.board.HasRoom(number-1) {
			return nil, fmt.Errorf("replaying connectx: no room in column %q", action.Move)
		}
		return s.drop(number - 1), nil
	case game.Timeout:
		s.missed[s.next]++
		s.skipped, s.next = new(s.next), s.seatFrom(s.next+1)
		return s.pauseIfIdle(), nil
	case actResume:
		s.phase, s.missed, s.skipped = playing, [maxSeats]int{}, nil
		return s, nil
	case actNext:
		var drawn nextRound
		if err := json.Unmarshal(action.Data, &drawn); err != nil || drawn.First < 0 || drawn.First >= s.seats {
			return nil, fmt.Errorf("replaying connectx: no first seat in %q", action.Data)
		}
		return s.startRound(drawn.First), nil
	}
	return nil, fmt.Errorf("replaying connectx: unknown action %q", action.Type)
}

func (s state) startRound(first int) state {
	return state{
		options: s.options, seats: s.seats, left: s.left, wins: s.wins,
		phase: playing, round: s.round + 1, next: first,
		board: NewBoard(s.options.Rows, s.options.Columns, s.options.Connect),
	}
}

func (s state) drop(column int) state {
	seat := s.next
	board, cell := s.board.Drop(column, seat)
	s.board, s.last, s.line = board, &cell, board.Runs(cell)
	s.next, s.missed[seat], s.skipped = s.seatFrom(seat+1), 0, nil
	switch {
	case s.line != nil:
		s.wins[seat]++
		return s.endRound(s.wins[seat] >= s.options.WinsNeeded)
	case board.Full():
		return s.endRound(s.options.WinsNeeded == 1)
	}
	return s
}

func (s state) endRound(endsMatch bool) state {
	s.phase = roundOver
	if endsMatch {
		s.phase = over
	}
	return s
}
