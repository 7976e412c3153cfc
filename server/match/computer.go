package match

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
)

// A computer's turn is handed out as soon as it begins. In case that is lost,
// to a restart, a dead server or a full queue, it falls due again this often.
const computerReminder = 2 * time.Second

// Turn is the news of a match that has a computer in it.
type Turn struct {
	MatchID string
	Version int
	Game    string
	State   game.State
	HostID  account.ID
	// Level is that of the computer on turn, or 0 if there is now nothing to think about.
	Level int
	// Waited is how long the turn has lasted, and Left what remains of it, or 0 for no limit.
	Waited, Left time.Duration
}

// OnComputerTurn says who thinks for the computer seats. Call it before the
// referee is used. The function must not block, and may be told of a turn
// more than once or after a later one.
func (r *Referee) OnComputerTurn(think func(Turn)) { r.think = think }

// PlayComputer makes the computer's move, unless the match has moved on since that turn.
func (r *Referee) PlayComputer(ctx context.Context, turn Turn, move string) error {
	_, err := r.advance(ctx, turn.MatchID, func(m *match, now instant) (*entry, error) {
		if m.levelOnTurn() == 0 || m.changedAt > turn.Version {
			return nil, nil
		}
		return entryUnless(m.check(m.state.Turn(), Action{Type: game.Move, Move: move}, now))
	})
	return err
}

func (s seat) computer() bool { return s.Kind == kindComputer }

// levelOnTurn returns the level of the computer that must move, or 0.
func (m *match) levelOnTurn() int {
	if m.finished() || m.waiting() || m.state.Turn() == game.Nobody {
		return 0
	}
	return m.seats[m.state.Turn()].Level
}

// topLevel returns the level of the strongest computer at the table, or 0.
func (m *match) topLevel() (level int) {
	for _, s := range m.seats {
		level = max(level, s.Level)
	}
	return level
}

func (r *Referee) tellComputer(m *match) {
	if !slices.ContainsFunc(m.seats, seat.computer) {
		return
	}
	now := r.clock.now().site
	turn := Turn{
		MatchID: m.ID, Version: m.Version, Game: m.Game, State: m.state, HostID: m.HostID,
		Level: m.levelOnTurn(), Waited: time.Duration(now-m.turnSince) * time.Millisecond,
	}
	if end, _ := m.turnEnd(); end != nil {
		turn.Left = time.Duration(max(1, *end-now)) * time.Millisecond
	}
	r.think(turn)
}

// remindComputer sets the next reminder of a computer's turn. The one server that does so hands the turn out again.
func (r *Referee) remindComputer(ctx context.Context, m *match, now int64) error {
	var first bool
	err := r.DB.Write(ctx, func(tx *gorm.DB) error {
		set := tx.Model(&record{ID: m.ID}).Where("version = ? AND due_at <= ?", m.Version, now).
			Update("due_at", min(now+computerReminder.Milliseconds(), *m.deadline()))
		first = set.RowsAffected > 0
		return set.Error
	})
	if err == nil && first {
		r.tellComputer(m)
	}
	return err
}
