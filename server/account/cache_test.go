package account

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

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

func TestANameThatAnotherServerHidesLeavesTheMovesAtTheNextCheck(t *testing.T) {
	dbtest.RequireURL(t)
	ctx, here := t.Context(), openStore(t)
	there := NewStore(here.db, &bus.Bus{}, new(clock.Clock))
	here.alter(t, `INSERT INTO accounts (id, name, name_key, nickname, password_hash, guest, managed, created_at)
		VALUES (1, 'Ada', 'ada', 'Brave Otter', '', FALSE, TRUE, 0)`)
	shown := func() string {
		labels, err := here.LabelsForMove(ctx, 1)
		require.NoError(t, err)
		return labels[1].Name
	}
	assert.Equal(t, "Ada", shown())
	require.NoError(t, here.db.Write(ctx, func(tx *gorm.DB) error { return there.SetPrivate(tx, 1, true) }))
	here.clock.Pass(ctx, checkChangesEvery)
	assert.Equal(t, "Brave Otter", shown())
}
