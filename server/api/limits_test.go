package api

import (
	"strconv"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/account"
	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/config"
	"parlor/server/db"
	"parlor/server/settings"
)

// refusedAt returns how many tries were allowed before one was not, or -1 if all were.
func refusedAt(tries int, try func(n int) error) int {
	for n := range tries {
		if try(n) != nil {
			return n
		}
	}
	return -1
}

func limitedGate(t *testing.T) *gate {
	t.Helper()
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir()})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	store, err := settings.Open(t.Context(), settings.Config{DB: database, Bus: new(bus.Bus), Clock: new(clock.Clock), Given: config.Default()})
	require.NoError(t, err)
	return newGate(Config{Settings: store, Clock: store.Clock})
}

func spend(g *gate, limit *personalLimit, who account.Account) error {
	return (&caller{gate: g, login: account.Login{Account: who}, me: who.ID}).spend(limit)
}

func TestFreshGuestsShareLimitsThatSpareAccounts(t *testing.T) {
	t.Parallel()
	g := limitedGate(t)
	guest := func(n int) account.Account { return account.Account{ID: account.ID(n + 2), Guest: true} }

	assert.GreaterOrEqual(t, refusedAt(10_000, func(n int) error { return g.spendOnGuest(newGuests, strconv.Itoa(n)) }), 300)
	assert.GreaterOrEqual(t, refusedAt(10_000, func(n int) error { return spend(g, newMatches, guest(n)) }), 300)
	assert.GreaterOrEqual(t, refusedAt(100_000, func(n int) error { return spend(g, reads, guest(n)) }), 5000)
	assert.GreaterOrEqual(t, refusedAt(10_000, func(n int) error { return spend(g, reactions, guest(n)) }), 200)
	assert.NoError(t, spend(g, newMatches, account.Account{ID: 1}))
	assert.NoError(t, spend(g, reads, account.Account{ID: 1}))
}

func TestReadsSpendNothingOfWhatMovesNeed(t *testing.T) {
	t.Parallel()
	g := limitedGate(t)
	synctest.Test(t, func(t *testing.T) { // time stands still, so nothing refills
		try := func(method string) func(int) error {
			return func(n int) error {
				return spend(g, limitOfMethod(method), account.Account{ID: account.ID(n%500 + 1), Guest: true})
			}
		}
		assert.Equal(t, 5000, refusedAt(10_000, try("GET")))
		assert.Equal(t, 5000, refusedAt(10_000, try("POST")))
	})
}

func TestOneGreedyGuestOrAddressLeavesRoomForTheRest(t *testing.T) {
	t.Parallel()
	g := limitedGate(t)
	for range 1000 {
		_ = spend(g, newMatches, account.Account{ID: 1, Guest: true})
		_ = g.spendOnGuest(newGuests, "greedy")
	}
	assert.NoError(t, spend(g, newMatches, account.Account{ID: 2, Guest: true}))
	assert.NoError(t, g.spendOnGuest(newGuests, "another"))
}
