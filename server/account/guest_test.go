package account

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/db/dbtest"
)

const goodPassword = "purple walrus tango"

func openStore(t *testing.T) *Store {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	return NewStore(database, &bus.Bus{}, new(clock.Clock))
}

func (s *Store) alter(t *testing.T, statement string, values ...any) {
	require.NoError(t, s.db.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec(statement, values...).Error }))
}

func TestEveryGuestNameIsOneThatCouldBeRegistered(t *testing.T) {
	for _, adjective := range adjectives {
		for _, animal := range animals {
			require.Empty(t, checkName(adjective+" "+animal+" "+strconv.Itoa(maxNameNumber)))
		}
	}
}

func TestAGuestGetsANumberWhenThePlainNamesAreTaken(t *testing.T) {
	s := openStore(t)
	list := func(words []string) string { return "(VALUES ('" + strings.Join(words, "'), ('") + "'))" }
	s.alter(t, `INSERT INTO accounts (name, name_key, password_hash, guest, created_at)
		SELECT '', lower(a.column1 || ' ' || b.column1), '', FALSE, 0 FROM `+list(adjectives)+" a, "+list(animals)+" b")
	login, err := s.CreateGuest(t.Context())
	require.NoError(t, err)
	assert.Regexp(t, `^\w+ \w+ \d+$`, login.Account.Name)
}

// idleGuest returns the login of a guest whom the next sweep would take.
func idleGuest(t *testing.T, s *Store) Login {
	login, err := s.CreateGuest(t.Context())
	require.NoError(t, err)
	s.clock.Jump(emptyGuestLifetime)
	return login
}

func TestASweepNeverTakesAnAccountThatWasRegistered(t *testing.T) {
	s := openStore(t)
	early, late := idleGuest(t, s), idleGuest(t, s)
	_, err := s.Register(t.Context(), early, "Ada", goodPassword, Device{})
	require.NoError(t, err)

	var during Login
	var deleted []ID
	s.AddHolders(Holder{Leave: func(ctx context.Context, id ID) (err error) {
		deleted = append(deleted, id)
		during, err = s.Register(ctx, late, "Bo", goodPassword, Device{})
		return err
	}})
	s.clock.Pass(t.Context(), loginLifetime)

	assert.Equal(t, []ID{late.Account.ID}, deleted)
	names, err := s.Names(t.Context(), early.Account.ID, late.Account.ID, during.Account.ID)
	require.NoError(t, err)
	assert.Equal(t, map[ID]string{early.Account.ID: "Ada", during.Account.ID: "Bo"}, names)
}

func TestTheSweepSparesAKioskGuestWhoHasNotPlayedYet(t *testing.T) {
	t.Parallel()
	s := openStore(t)
	login, err := s.CreateKioskGuest(t.Context())
	require.NoError(t, err)
	s.clock.Pass(t.Context(), sweepEvery)
	_, err = s.FindLogin(t.Context(), login.Token)
	require.NoError(t, err)
}

func TestTwoAccountsThatAreMadeAtOnceGetDifferentNicknames(t *testing.T) {
	allAdjectives, allAnimals := adjectives, animals
	adjectives, animals = adjectives[:1], animals[:1]
	t.Cleanup(func() { adjectives, animals = allAdjectives, allAnimals })
	s := openStore(t)
	var made [2]Account
	maker := func(i int) func() error {
		return func() error {
			return s.db.Write(t.Context(), func(tx *gorm.DB) (err error) {
				made[i], err = s.CreateManaged(tx, "Ana", true)
				return err
			})
		}
	}
	assert.Equal(t, []error{nil, nil}, dbtest.Race(t, s.db.Read(t.Context()), "accounts", maker(0), maker(1)))
	assert.NotEqual(t, made[0].Nickname, made[1].Nickname)
}

func TestAGuestWhoseNextLoginIsUnderWayIsNotTakenForAbandoned(t *testing.T) {
	s := openStore(t)
	guest, err := s.CreateGuest(t.Context())
	require.NoError(t, err)
	s.alter(t, "DELETE FROM sessions")
	logIn := func() error {
		return s.db.Write(t.Context(), func(tx *gorm.DB) error {
			_, err := s.createLogin(tx, guest.Account, Device{})
			return errors.Join(err, tx.Exec("DELETE FROM counters").Error)
		})
	}
	sweep := func() error { return s.deleteIfAbandoned(t.Context(), guest.Account.ID) }
	assert.Equal(t, []error{nil, nil}, dbtest.Race(t, s.db.Read(t.Context()), "counters", logIn, sweep))
	_, err = s.Find(t.Context(), guest.Account.ID)
	assert.NoError(t, err)
}
