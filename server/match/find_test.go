package match

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/db"
	"parlor/server/db/dbtest"
	"parlor/server/table"
)

func TestAHeartbeatCanAskAboutMoreMatchesThanOneQueryHolds(t *testing.T) {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	defer database.Close()
	require.NoError(t, database.Write(t.Context(), func(tx *gorm.DB) error {
		return errors.Join(tx.Create(&matchRow{Setup: table.Setup{ID: "last"}}).Error, insertStep(tx, "last", Step{Entry: table.Entry{Version: 7}}))
	}))

	r := Referee{Config: Config{DB: database}}
	versions, err := r.FindVersions(t.Context(), append(slices.Repeat([]string{"gone"}, 40_000), "last"))
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"last": 7}, versions)
}
