package app_test

import (
	"errors"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/account"
	"parlor/server/api"
	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/bus"
	"parlor/server/config"
	"parlor/server/db"
	"parlor/server/db/dbtest"
	"parlor/server/fault"
	"parlor/server/lobby"
	"parlor/server/match"
	"parlor/server/score"
	"parlor/server/table"
)

// racingServer is one of a site's servers, whose subjects a test calls side by side.
type racingServer struct {
	app.Subjects

	site   *apptest.Site
	people int
}

func startRacingServer(t *testing.T, url string) *racingServer {
	s := &racingServer{}
	s.site = apptest.StartWith(t, app.Options{Join: func(subjects app.Subjects) { s.Subjects = subjects }},
		func(settings *config.Config) { settings.DatabaseURL = url })
	s.lobby().Unlimited = false
	return s
}

func routesOf[Routes api.Routes](s *racingServer) (found Routes) {
	for _, routes := range s.Routes {
		if wanted, ok := routes.(Routes); ok {
			found = wanted
		}
	}
	return found
}

func (s *racingServer) lobby() *lobby.Lobby { return routesOf[api.LobbyRoutes](s).Lobby }

func (s *racingServer) newPerson(t *testing.T) (account.Account, *apptest.Client) {
	s.people++
	name := "Player " + strconv.Itoa(s.people)
	client := s.site.Player(name)
	person, err := s.Accounts.FindNamed(t.Context(), name)
	require.NoError(t, err)
	return person, client
}

func (s *racingServer) newPlayer(t *testing.T) account.Account {
	person, _ := s.newPerson(t)
	return person
}

func (s *racingServer) race(t *testing.T, table string, racers ...func() error) []error {
	return dbtest.Race(t, s.DB.Read(t.Context()), table, racers...)
}

func (s *racingServer) arrange(t *testing.T, seats ...table.Seat) (made *table.Table) {
	require.NoError(t, s.DB.Write(t.Context(), func(tx *gorm.DB) (err error) {
		made, err = s.Referee.Arrange(tx, match.Arrangement{
			Game: "checkers", Seats: seats, Origin: table.Origin{OriginKind: "invitation"}, Policy: table.Policy{Rated: true},
		})
		return err
	}))
	return made
}

func seatOf(person account.Account) table.Seat {
	return table.Seat{Kind: table.Open, PlayerID: person.ID}
}

// beginRated returns a match against a newcomer in which both have moved, so that it counts.
func (s *racingServer) beginRated(t *testing.T, person account.Account) *table.Table {
	m := s.arrange(t, seatOf(person), seatOf(s.newPlayer(t)))
	for seat, move := range []string{"11-15", "22-18"} {
		moved, err := s.Referee.Act(t.Context(), m.ID, m.Seats[seat].PlayerID, table.Action{Type: "move", Move: move, Version: &m.Version})
		require.NoError(t, err)
		m = moved.Table
	}
	return m
}

func (s *racingServer) resign(t *testing.T, m *table.Table, person account.Account) func() error {
	return func() error {
		_, err := s.Referee.Act(t.Context(), m.ID, person.ID, table.Action{Type: "resign", Version: &m.Version})
		return err
	}
}

func (s *racingServer) join(t *testing.T, matchID string, person account.Account, got *match.Document) func() error {
	return func() (err error) {
		*got, err = s.lobby().Join(t.Context(), matchID, person)
		return err
	}
}

func (s *racingServer) post(t *testing.T, host account.Account, key string, got *match.Document) func() error {
	request := lobby.Request{Game: "connectx", Seats: []lobby.SeatRequest{{Kind: table.Host}, {Kind: table.Open}}, Public: true, Rated: new(false)}
	return func() (err error) {
		*got, err = s.lobby().Create(t.Context(), account.Login{Account: host}, request, key)
		return err
	}
}

func (s *racingServer) quick(t *testing.T, person account.Account, seconds int, got *match.Document) func() error {
	return func() (err error) {
		*got, err = s.lobby().Quick(t.Context(), person, lobby.QuickRequest{Game: "checkers", Clock: &table.Clock{Seconds: seconds}}, "")
		return err
	}
}

func (s *racingServer) count(t *testing.T, query string, values ...any) (n int) {
	require.NoError(t, db.Select(s.DB.Read(t.Context()), query, values...).Scan(&n))
	return n
}

// Each race has people of its own, so they can share a site. Topics are written with the commit,
// so a race that is held up at that table is held up after all its checks.
func TestMatchesBeginAndEndSoundlySideBySide(t *testing.T) {
	t.Parallel()
	url := dbtest.RequireURL(t)
	s := startRacingServer(t, url)
	var first, second match.Document

	t.Run("two who ask for a quick match at different servers are paired", func(t *testing.T) {
		ana, ben, other := s.newPlayer(t), s.newPlayer(t), startRacingServer(t, url)
		require.NoError(t, errors.Join(s.race(t, "topics", s.quick(t, ana, 100, &first), other.quick(t, ben, 100, &second))...))
		assert.Equal(t, first.ID, second.ID)
	})

	t.Run("two who take each other's quick match get one game", func(t *testing.T) {
		ana, ben := s.newPlayer(t), s.newPlayer(t)
		require.NoError(t, errors.Join(s.quick(t, ana, 200, &first)(), s.quick(t, ben, 300, &second)()))
		require.NoError(t, errors.Join(s.race(t, "topics", s.join(t, first.ID, ben, &first), s.join(t, second.ID, ana, &second))...))
		assert.True(t, first.Playing())
		assert.True(t, second.Aborted())
	})

	t.Run("the last unfinished match is had once", func(t *testing.T) {
		ana, invitation := s.newPlayer(t), s.arrange(t, seatOf(s.newPlayer(t)), table.Seat{Kind: table.Open})
		for range match.MaxUnfinished - 1 {
			s.arrange(t, seatOf(ana), table.Seat{Kind: table.Open})
		}
		errs := s.race(t, "topics", s.post(t, ana, "", &first), s.post(t, ana, "", &second), s.join(t, invitation.ID, ana, new(match.Document)))
		require.NoError(t, errs[0])
		assert.True(t, fault.Is(errs[1], fault.TooManyMatches), errs[1])
		assert.True(t, fault.Is(errs[2], fault.TooManyMatches), errs[2])
	})

	t.Run("a request that is sent twice makes one match", func(t *testing.T) {
		ana := s.newPlayer(t)
		require.NoError(t, errors.Join(s.race(t, "topics", s.post(t, ana, "key", &first), s.post(t, ana, "key", &second))...))
		assert.Equal(t, first.ID, second.ID)
	})

	t.Run("two who ask for a rematch get one", func(t *testing.T) {
		ana, ben := s.newPlayer(t), s.newPlayer(t)
		m := s.arrange(t, seatOf(ana), seatOf(ben))
		require.NoError(t, s.resign(t, m, ana)())
		ask := func(person account.Account) func() error {
			return func() error {
				_, err := s.lobby().Rematch(t.Context(), m.ID, account.Login{Account: person}, table.Action{Type: lobby.AskForRematch, Version: new(m.Version + 1)})
				return err
			}
		}
		require.NoError(t, errors.Join(s.race(t, "topics", ask(ana), ask(ben), ask(ben))...))
		assert.Equal(t, 1, s.count(t, "SELECT COUNT(*) FROM matches WHERE origin_id = ?", m.ID))
		assert.Zero(t, s.count(t, "SELECT COUNT(*) FROM rematch_requests WHERE match_id = ?", m.ID))
	})

	t.Run("someone who is being deleted gets no seat", func(t *testing.T) {
		ana, invitation := s.newPlayer(t), s.arrange(t, seatOf(s.newPlayer(t)), table.Seat{Kind: table.Open})
		remove := func() error { return s.Accounts.Delete(t.Context(), ana.ID) }
		errs := s.race(t, "topics", remove, s.join(t, invitation.ID, ana, &first), s.post(t, ana, "", &second))
		require.NoError(t, errs[0])
		assert.ErrorContains(t, errs[1], "no longer has an account")
		assert.ErrorContains(t, errs[2], "no longer has an account")
	})

	t.Run("a game ends while someone who is credited with it is erased", func(t *testing.T) {
		ana, member := s.newPlayer(t), s.newPlayer(t)
		m := s.arrange(t, table.Seat{Kind: table.Host, PlayerID: ana.ID}, table.Seat{Kind: table.Local, PlayerID: ana.ID, MemberID: member.ID})
		remove := func() error { return s.Accounts.Delete(t.Context(), member.ID) }
		// Only the write that removes the account's own row reaches its teeth.
		require.NoError(t, errors.Join(s.race(t, "teeth", remove, s.resign(t, m, ana))...))
		assert.Equal(t, 1, s.count(t, "SELECT COUNT(*) FROM results WHERE match_id = ?", m.ID))
	})

	t.Run("two games that end at once both move a rating", func(t *testing.T) {
		ana := s.newPlayer(t)
		one, another := s.beginRated(t, ana), s.beginRated(t, ana)
		require.NoError(t, errors.Join(s.race(t, "ratings", s.resign(t, one, ana), s.resign(t, another, ana))...))
		assert.Equal(t, 2, s.count(t, "SELECT lost FROM totals WHERE account_id = ?", ana.ID))
		assert.Equal(t,
			s.count(t, "SELECT CAST(1500 + SUM(rating_change) AS INTEGER) FROM results WHERE account_id = ?", ana.ID),
			s.count(t, "SELECT CAST(ROUND(rating) AS INTEGER) FROM ratings WHERE account_id = ? AND games = 2", ana.ID))
	})

	t.Run("results that are merged twice count once", func(t *testing.T) {
		guest, to := s.newPlayer(t), s.newPlayer(t)
		require.NoError(t, s.resign(t, s.arrange(t, seatOf(guest), seatOf(s.newPlayer(t))), guest)())
		merge := func() error { return score.NewStore(s.DB).Holder().Merge(t.Context(), guest.ID, to.ID, s.DB.Write) }
		require.NoError(t, errors.Join(s.race(t, "totals", merge, merge)...))
		assert.Equal(t, 1, s.count(t, "SELECT lost FROM totals WHERE account_id = ?", to.ID))
	})

	t.Run("a group keeps no result of someone who leaves as their game ends", func(t *testing.T) {
		ana, leader := s.newPerson(t)
		ben, member := s.newPerson(t)
		g := leader.NewGroup(object{"name": "Club", "kind": "club"})
		leader.Invite(g, member)
		m := s.arrange(t, seatOf(ana), seatOf(ben))
		leave := func() error { return s.Report.Groups.Remove(t.Context(), g.ID(), ben.ID, ben.ID) }
		require.NoError(t, errors.Join(s.race(t, "report_visits", leave, s.resign(t, m, ana))...))
		assert.Zero(t, s.count(t, "SELECT COUNT(*) FROM report_days WHERE account_id = ?", ben.ID))
	})

	// These writes are held up part of the way through, at a table that has nothing to do with them.
	const elsewhere = "LOCK TABLE rungs IN ROW EXCLUSIVE MODE"
	write := func(change func(tx *gorm.DB) error) func() error {
		return func() error { return s.DB.Write(t.Context(), change) }
	}
	visit := routesOf[api.VisitRoutes](s)
	win := table.Ending{Table: &table.Table{Seats: []table.Seat{{Kind: table.Host}}}, Outcome: game.Outcome{Teeth: 7}}

	t.Run("notices are numbered without gaps in the order of their commits", func(t *testing.T) {
		before := s.count(t, "SELECT COALESCE(MAX(number), 0) FROM notices")
		slowToCommit := write(func(tx *gorm.DB) error {
			return errors.Join(visit.Notices.Record(tx, win), db.Last(tx, "other", func() error { return db.Queue(tx, elsewhere) }))
		})
		undone := write(func(tx *gorm.DB) error { return errors.Join(visit.Notices.Record(tx, win), assert.AnError) })
		errs := s.race(t, "rungs", slowToCommit, undone, write(func(tx *gorm.DB) error { return visit.Notices.Record(tx, win) }))
		require.NoError(t, errors.Join(errs[0], errs[2]))
		assert.Equal(t, 2, s.count(t, "SELECT COUNT(*) FROM notices WHERE number > ?", before))
		assert.Equal(t, before+2, s.count(t, "SELECT MAX(number) FROM notices"))
	})

	t.Run("a slow write keeps nobody from the notices, the teeth or a topic", func(t *testing.T) {
		share := func(tx *gorm.DB) error {
			return errors.Join(visit.Notices.Record(tx, win), visit.Teeth.Record(tx, win), s.Referee.Bus.Touch(tx, "shared"))
		}
		slow := write(func(tx *gorm.DB) error { return errors.Join(share(tx), db.Exec(tx, elsewhere)) })
		var meanwhile int64
		look := func() (err error) {
			meanwhile, err = visit.Teeth.FindTotal(t.Context())
			return err
		}
		require.NoError(t, errors.Join(s.race(t, "rungs", slow, write(share), look)...))
		assert.EqualValues(t, 7, meanwhile)
		assert.Equal(t, 14, s.count(t, "SELECT value FROM counters WHERE name = 'teeth'"))
	})

	t.Run("topics can be touched in any order, and each version is told once", func(t *testing.T) {
		told := make(chan int, 2)
		s.Referee.Bus.Subscribe(bus.Changed, func(m bus.Message) {
			if m.Key == "left" {
				told <- m.Version
			}
		})
		touch := func(one, another string) func() error {
			return write(func(tx *gorm.DB) error {
				return errors.Join(s.Referee.Bus.Touch(tx, one), db.Exec(tx, elsewhere), s.Referee.Bus.Touch(tx, another))
			})
		}
		require.NoError(t, errors.Join(s.race(t, "rungs", touch("left", "right"), touch("right", "left"))...))
		assert.ElementsMatch(t, []int{1, 2}, []int{<-told, <-told})
	})
}
