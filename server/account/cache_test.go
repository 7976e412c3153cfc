package account

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/db/dbtest"
)

func TestAnotherServersChangeReachesRequestsAtOnceAndMovesAtTheNextCheck(t *testing.T) {
	dbtest.RequireURL(t)
	ctx, here := t.Context(), openStore(t)
	there := NewStore(here.db, &bus.Bus{}, new(clock.Clock))
	login, err := there.CreateGuest(ctx)
	require.NoError(t, err)
	here.clock.Pass(ctx, checkChangesEvery)
	_, err = here.RecallLoginForMove(ctx, login.Token)
	require.NoError(t, err)

	require.NoError(t, there.LogOut(ctx, login))
	_, err = here.RecallLogin(ctx, login.Token)
	assert.Error(t, err)
	_, err = here.RecallLoginForMove(ctx, login.Token)
	assert.NoError(t, err, "a move asked the database")

	here.clock.Pass(ctx, checkChangesEvery)
	_, err = here.RecallLoginForMove(ctx, login.Token)
	assert.Error(t, err)
}
