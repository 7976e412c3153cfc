package account

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/db/dbtest"
)

const goodPassword = "purple walrus tango"

func openStore(t *testing.T) *Store {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	return NewStore(database, &bus.Bus{})
}

func (s *Store) alter(t *testing.T, statement string, values ...any) {
	require.NoError(t, s.db.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec(statement, values...).Error }))
}

// idleGuest returns the login of a guest whom the next sweep would take.
func idleGuest(t *testing.T, s *Store) Login {
	login, err := s.CreateGuest(t.Context())
	require.NoError(t, err)
	s.alter(t, "UPDATE sessions SET expires_at = expires_at - ? WHERE id = ?", emptyGuestLifetime.Milliseconds(), login.ID)
	login, err = s.FindLogin(t.Context(), login.Token)
	require.NoError(t, err)
	return login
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

func TestASweepNeverTakesAnAccountThatWasRegistered(t *testing.T) {
	s := openStore(t)
	early, late := idleGuest(t, s), idleGuest(t, s)
	before, err := s.Register(t.Context(), early, "Ada", goodPassword, Device{})
	require.NoError(t, err)
	s.alter(t, "UPDATE sessions SET expires_at = 0 WHERE id = ?", before.ID)

	var during Login
	var forgotten []ID
	require.NoError(t, s.sweepGuests(t.Context(), func(ctx context.Context, id ID) (err error) {
		forgotten = append(forgotten, id)
		during, err = s.Register(ctx, late, "Bo", goodPassword, Device{})
		return err
	}))

	assert.Equal(t, []ID{late.Account.ID}, forgotten)
	names, err := s.Names(t.Context(), early.Account.ID, late.Account.ID, during.Account.ID)
	require.NoError(t, err)
	assert.Equal(t, map[ID]string{early.Account.ID: "Ada", during.Account.ID: "Bo"}, names)
}

func TestASweepThatFailsIsFinishedByTheNext(t *testing.T) {
	s := openStore(t)
	id := idleGuest(t, s).Account.ID
	left := func() map[ID]string {
		names, err := s.Names(t.Context(), id)
		require.NoError(t, err)
		return names
	}
	require.Error(t, s.sweepGuests(t.Context(), func(context.Context, ID) error { return assert.AnError }))
	assert.Len(t, left(), 1)
	require.NoError(t, s.sweepGuests(t.Context(), func(context.Context, ID) error { return nil }))
	assert.Empty(t, left())
}

func TestTheSweepSparesAKioskGuestWhoHasNotPlayedYet(t *testing.T) {
	t.Parallel()
	s := openStore(t)
	login, err := s.CreateKioskGuest(t.Context())
	require.NoError(t, err)
	require.NoError(t, s.sweepGuests(t.Context(), func(context.Context, ID) error { return nil }))
	_, err = s.FindLogin(t.Context(), login.Token)
	require.NoError(t, err)
}
