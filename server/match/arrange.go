package match

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/table"
)

// idLength gives 80 random bits, so knowing a match's link is being invited to it.
const idLength = 16

var errNoAccount error = game.Illegal("One of the players no longer has an account.")

// Arrangement is a match that a subject wants played.
type Arrangement struct {
	// ID is optional. It is from [Referee.NewMatchID], for a caller who needs to know it beforehand.
	ID      string
	Game    string
	Options json.RawMessage
	Clock   *table.Clock
	Host    account.ID
	// Seats need only their Kind. An open seat with a PlayerID is taken from the start.
	// The caller answers for who may be credited with a local one.
	Seats  []table.Seat
	Public bool
	Origin table.Origin
	Policy table.Policy
}

// NewID returns an id that nobody can guess.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

// NewMatchID puts the time before a [NewID]. The rows of the matches in play
// then lie together in every index, and a commit writes fewer pages.
func (r *Referee) NewMatchID() string { return strconv.FormatInt(r.Clock.Now().Unix(), 36) + NewID() }

// Plan checks a game's options for a number of seats, and fills in their defaults.
func (r *Referee) Plan(name string, options json.RawMessage, seats int) (game.Plan, error) {
	rules, err := r.FindGame(name)
	if err != nil {
		return game.Plan{}, err
	}
	return rules.Plan(options, seats)
}

// FindGame returns the rules of a game.
func (r *Referee) FindGame(name string) (game.Game, error) {
	for _, rules := range r.Games {
		if rules.Name() == name {
			return rules, nil
		}
	}
	return nil, fault.Field("game", "invalid", "There is no such game here.")
}

// Arrange makes a match within the caller's write. It is the only way that one begins.
func (r *Referee) Arrange(tx *gorm.DB, a Arrangement) (*table.Table, error) {
	plan, err := r.Plan(a.Game, a.Options, len(a.Seats))
	if err != nil {
		return nil, err
	}
	now, err := r.nowToStore(tx)
	if err != nil {
		return nil, err
	}
	a.Public = a.Public && r.guards[a.Origin.OriginKind] == nil // everyone can read the public list
	if a.ID == "" {
		a.ID = r.NewMatchID()
	}
	setup, err := a.setup(plan, now)
	if err != nil {
		return nil, err
	}
	guests, err := lockAndFindGuestFlags(tx, append(table.EveryoneIn(a.Seats), a.Host))
	if err != nil {
		return nil, err
	}
	seats, joins, err := r.fillSeats(a, plan, guests)
	if err != nil {
		return nil, err
	}
	t, err := r.start(setup, seats)
	if err == nil {
		err = t.CheckDays()
	}
	for i := 0; err == nil && i < len(joins); i++ {
		t, joins[i], _, err = t.Append(joins[i], now)
	}
	if err != nil {
		return nil, err
	}
	db.AfterCommit(tx, func() { r.afterStoring(t) })
	return t, r.insert(tx, t, joins, listedIn(t, guests))
}

// lockAndFindGuestFlags keeps the accounts that it finds from being deleted before they have been seated.
func lockAndFindGuestFlags(tx *gorm.DB, ids []account.ID) (map[account.ID]bool, error) {
	slices.Sort(ids)
	ids = slices.Compact(ids)
	if err := account.Lock(tx, ids...); err != nil {
		return nil, err
	}
	return account.FindGuestFlags(tx, ids)
}

// listedIn returns those who have a new match in their list of unfinished ones: its players, and its host if that account exists.
func listedIn(t *table.Table, guests map[account.ID]bool) []account.ID {
	if t.HandedIn {
		return nil
	}
	if _, exists := guests[t.HostID]; exists && !t.Seated(t.HostID) {
		return append(t.Players(), t.HostID)
	}
	return t.Players()
}

func (a Arrangement) setup(plan game.Plan, now table.Instant) (table.Setup, error) {
	options, err := json.Marshal(plan.Options)
	setup := table.Setup{
		ID: a.ID, Game: a.Game, Options: string(options), Seed: uint32(runtimeSource{}.Uint64()),
		Category: plan.Category, Unranked: plan.Unranked, HandedIn: plan.HandedIn,
		Public: a.Public && slices.ContainsFunc(a.Seats, table.Seat.Free),
		HostID: a.Host, CreatedAt: now.Wall, OpenedAt: now.Site, Origin: a.Origin, Policy: a.Policy,
	}
	setup.Rated = setup.Rated && plan.Ratable
	if a.Clock != nil {
		if !plan.Clocks {
			return setup, fault.Field("clock", "invalid", "This game is not played with clocks.")
		}
		setup.ClockSeconds, setup.Increment = a.Clock.Seconds, a.Clock.Increment
	}
	return setup, err
}

// fillSeats fills in each seat's number and colour, and who is a guest as of now. Whoever
// has an open seat from the start gets it by a join, since the log says when one is taken.
func (r *Referee) fillSeats(a Arrangement, plan game.Plan, guests map[account.ID]bool) (seats []table.Seat, joins []table.Entry, err error) {
	seats = slices.Clone(a.Seats)
	taken := func(color string) bool {
		return slices.ContainsFunc(seats, func(s table.Seat) bool { return s.Color == color })
	}
	for number, asked := range seats {
		guest, exists := guests[asked.PlayerID]
		_, memberExists := guests[asked.MemberID]
		s := table.Seat{Number: number, Kind: asked.Kind, Name: asked.Name, Color: asked.Color, Level: asked.Level, MemberID: asked.MemberID}
		switch {
		case s.Kind == table.Computer && (r.computer == nil || !r.computer.Plays(a.Game)):
			return nil, nil, fault.Field(fmt.Sprintf("seats.%d.kind", number), "invalid", "The computer does not play this game.")
		case asked.PlayerID == 0:
		case !exists, s.MemberID != 0 && !memberExists:
			return nil, nil, errNoAccount
		case s.Kind == table.Open:
			joins = append(joins, table.Joining(number, asked.PlayerID, guest))
		default:
			s.PlayerID, s.Guest = asked.PlayerID, guest
		}
		if s.Color == "" {
			choices := append([]string{plan.Colors[number]}, plan.Palette...)
			s.Color = choices[slices.IndexFunc(choices, func(color string) bool { return !taken(color) })]
		}
		seats[number] = s
	}
	return seats, joins, nil
}
