package certificate

import (
	"errors"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/db/dbtest"
)

func TestOfTwoServersAtOnceOneClaimsTheOrder(t *testing.T) {
	database, err := db.Open(t.Context(), db.Location{URL: dbtest.RequireURL(t)})
	require.NoError(t, err)
	defer database.Close()
	keeper := NewKeeper(Config{DB: database, Clock: new(clock.Clock), Directory: "https://authority.invalid"})
	var claims atomic.Int64
	claim := func() error {
		_, ok, err := keeper.claim(t.Context(), "parlor.example")
		if ok {
			claims.Add(1)
		}
		return err
	}
	require.NoError(t, errors.Join(dbtest.Race(t, database.Read(t.Context()), "certificates", claim, claim)...))
	require.EqualValues(t, 1, claims.Load())
}
