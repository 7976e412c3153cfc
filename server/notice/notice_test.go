package notice

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/db"
	"parlor/server/db/dbtest"
	"parlor/server/table"
)

func TestAStoredNoticeTellsAGuestsWinFromAnAccounts(t *testing.T) {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	defer database.Close()
	a := Announcer{Config: Config{DB: database, Bus: new(bus.Bus)}}
	require.NoError(t, database.Write(t.Context(), func(tx *gorm.DB) error {
		assert.NoError(t, db.Exec(tx, `INSERT INTO accounts (name, name_key, password_hash, guest, created_at)
			VALUES ('Ana', 'ana', '', FALSE, 0), ('Guest', 'guest', '', TRUE, 0)`))
		for _, winner := range []table.Seat{{Kind: table.Host, PlayerID: 1}, {Kind: table.Computer}, {Kind: table.Open, PlayerID: 2}} {
			assert.NoError(t, a.Record(tx, table.Ending{Table: &table.Table{Seats: []table.Seat{winner}}}))
		}
		return nil
	}))
	notices, err := a.findAfter(t.Context(), 0)
	require.NoError(t, err)
	assert.Equal(t, []notice{{Number: 1, AccountID: 1}, {Number: 2, AccountID: 2, Guest: true}}, notices)
}

func TestOnlyTheNewestNoticesAreKept(t *testing.T) {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	defer database.Close()
	require.NoError(t, database.Write(t.Context(), func(tx *gorm.DB) error {
		return db.Exec(tx, "INSERT INTO notices VALUES (1, 0, '', ''), (2, 0, '', ''), (?, 0, '', '')", keptNotices+1)
	}))
	a := Announcer{Config: Config{DB: database}}
	require.NoError(t, a.forgetOld(t.Context()))
	notices, err := a.findAfter(t.Context(), 0)
	require.NoError(t, err)
	assert.Equal(t, []notice{{Number: 2, Guest: true}, {Number: keptNotices + 1, Guest: true}}, notices)
}
