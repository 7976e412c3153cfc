package tournament

import (
	"cmp"
	"slices"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/standings"
)

// State is how far a tournament has come.
type State string

// The states. An arena is never between rounds.
const (
	Waiting  State = "waiting"
	Playing  State = "playing"
	Between  State = "between"
	Finished State = "finished"
)

// row is a tournament without its players and pairings.
type row struct {
	ID string
	// Exactly one of these is set, until that owner is deleted.
	OrganiserID *account.ID
	GroupID     *string

	Name, Game string
	Format     standings.Format
	Settings   Settings  `gorm:"serializer:json"`
	Openings   []opening `gorm:"serializer:json"`

	State State
	// Round is the last one that was started.
	Round int
	// Stalled says why the timer could not start the next one.
	Stalled                fault.Code
	Version, LastPairingID int

	JoinCode, ProjectorToken, RequestKey string
	CreatedAt, FinishedAt                int64

	// These are in site time, and 0 while they are not set. DueAt is when the server must next look at the tournament.
	StartsAt, EndsAt, PausedAt, DueAt int64
}

func (row) TableName() string { return "tournaments" }

// owned selects the tournaments that still have their organiser or their group.
const owned = "(organiser_id IS NOT NULL OR group_id IS NOT NULL)"

// Status says whether a player is to be paired.
type Status string

// The statuses. A player can undo all but the last by themselves.
const (
	Present Status = "playing"
	Resting Status = "resting"
	Left    Status = "left"
	Removed Status = "removed"
)

func (s Status) gone() bool { return s == Left || s == Removed }

type playerRow struct {
	TournamentID string `gorm:"primaryKey"`
	// ID counts from 1, and no row is ever deleted by itself.
	ID        int `gorm:"primaryKey;autoIncrement:false"`
	AccountID *account.ID
	Name      string
	Status    Status
	// NoShows counts the games running that they did not come to.
	NoShows int
}

func (playerRow) TableName() string { return "tournament_players" }

// nameOnly reports whether a player was entered by name. A guest may have typed one too, but also has an account.
func (p *playerRow) nameOnly() bool { return p.AccountID == nil && p.Name != "" }

// ResultKind says how a pairing came by its result.
type ResultKind string

// The kinds of result.
const (
	Played        ResultKind = "played"
	Entered       ResultKind = "entered"
	Forfeit       ResultKind = "forfeit"
	DoubleForfeit ResultKind = "double_forfeit"
	Bye           ResultKind = "bye"
	// Cancelled is for a game that the tournament's end cut short.
	Cancelled ResultKind = "cancelled"
)

type pairingRow struct {
	TournamentID string `gorm:"primaryKey"`
	ID           int    `gorm:"primaryKey;autoIncrement:false"`
	Round, Board int
	FirstID      int `gorm:"column:first_player"`
	// SecondID is 0 in a bye.
	SecondID int `gorm:"column:second_player"`
	Wooden   bool
	MatchID  string
	// FirstMatchID is set once the first of a drawn opening's two games is over.
	FirstMatchID string
	FirstWinner  int
	// Result is empty until there is one. A winner is 0, 1 or [game.Nobody].
	Result ResultKind
	Winner int
	// EndedAt is the site time at which its last game ended.
	EndedAt int64
}

func (pairingRow) TableName() string { return "tournament_pairings" }

func (p *pairingRow) open() bool { return p.Result == "" }

// inPlay reports whether the pairing has a match that is going on.
func (p *pairingRow) inPlay() bool { return p.open() && p.MatchID != "" && p.MatchID != p.FirstMatchID }

// awaitsSecondGame reports whether the server has yet to start the second game of a drawn opening.
func (p *pairingRow) awaitsSecondGame() bool {
	return p.open() && p.MatchID != "" && p.MatchID == p.FirstMatchID
}

// players leaves out a bye's second.
func (p *pairingRow) players() []int {
	if p.SecondID == 0 {
		return []int{p.FirstID}
	}
	return []int{p.FirstID, p.SecondID}
}

// otherSide turns a winner round, and leaves a draw as it is.
func otherSide(side int) int {
	if side == game.Nobody {
		return side
	}
	return 1 - side
}

// couple is two players' ids, the lower first.
type couple struct {
	FirstID  int `gorm:"column:first_player"`
	SecondID int `gorm:"column:second_player"`
}

func coupleOf(a, b int) couple { return couple{min(a, b), max(a, b)} }

// event is a whole tournament.
type event struct {
	row

	players  []*playerRow
	pairings []*pairingRow
	apart    []couple

	playersLocked bool
}

func findRow(tx *gorm.DB, id string) (r row, err error) {
	if account.Legible(id) { // PostgreSQL refuses some text
		err = tx.Where("id = ? AND "+owned, id).Find(&r).Error
	}
	if err == nil && r.ID == "" {
		err = errNoTournament
	}
	return r, err
}

// findEvent reads the rest of a tournament.
func findEvent(tx *gorm.DB, r row) (*event, error) {
	e := &event{row: r}
	mine := tx.Where("tournament_id = ?", r.ID).Session(&gorm.Session{})
	return e, cmp.Or(
		mine.Order("id").Find(&e.players).Error,
		mine.Order("id").Find(&e.pairings).Error,
		mine.Table("tournament_apart").Order("first_player, second_player").Find(&e.apart).Error,
	)
}

// player returns someone whose id is known to be right.
func (e *event) player(id int) *playerRow { return e.players[id-1] }

func (e *event) findPlayer(id int) (*playerRow, error) {
	if id < 1 || id > len(e.players) {
		return nil, errNoPlayer
	}
	return e.player(id), nil
}

// playerOf returns the player who has an account, or nil.
func (e *event) playerOf(id account.ID) *playerRow {
	if at := slices.IndexFunc(e.players, func(p *playerRow) bool { return p.AccountID != nil && *p.AccountID == id }); at >= 0 {
		return e.players[at]
	}
	return nil
}

func (e *event) findPairing(id int) (*pairingRow, error) {
	if at := slices.IndexFunc(e.pairings, func(p *pairingRow) bool { return p.ID == id }); at >= 0 {
		return e.pairings[at], nil
	}
	return nil, errNoPairing
}

func (e *event) pairingsWhere(wanted func(*pairingRow) bool) (found []*pairingRow) {
	for _, p := range e.pairings {
		if wanted(p) {
			found = append(found, p)
		}
	}
	return found
}

// started returns the pairings of the rounds that have started.
func (e *event) started() []*pairingRow {
	return e.pairingsWhere(func(p *pairingRow) bool { return p.Round <= e.Round })
}

// draft returns the pairings of the next round, if it has been paired.
func (e *event) draft() []*pairingRow {
	return e.pairingsWhere(func(p *pairingRow) bool { return p.Round > e.Round })
}

// unfinished returns the pairings that have started and have no result.
func (e *event) unfinished() []*pairingRow {
	return e.pairingsWhere(func(p *pairingRow) bool { return p.Round <= e.Round && p.open() })
}

// present returns the ids of the players who are to be paired.
func (e *event) present() (ids []int) {
	for _, p := range e.players {
		if p.Status == Present {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// entrants returns the ids of the players who have a wanted status or have ever had a pairing, in the order of seeding.
func (e *event) entrants(wanted func(Status) bool) (ids []int) {
	paired := map[int]bool{}
	for _, p := range e.started() {
		paired[p.FirstID], paired[p.SecondID] = true, true
	}
	for _, p := range e.players {
		if paired[p.ID] || wanted(p.Status) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (e *event) keptApart(a, b int) bool { return slices.Contains(e.apart, coupleOf(a, b)) }

// meetings counts how often each two players have been paired in the rounds that have started.
func (e *event) meetings() map[couple]int {
	met := map[couple]int{}
	for _, p := range e.started() {
		if p.SecondID != 0 && p.Result != Cancelled {
			met[coupleOf(p.FirstID, p.SecondID)]++
		}
	}
	return met
}
