package db

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"
)

func TestAQueryKeepsItsPlaceWhileItAndManyOthersRunAgain(t *testing.T) {
	const above = "SELECT value FROM json_each('[1, 2, 3]') WHERE value > ?"
	var seen []int
	err := open(t, Location{Dir: t.TempDir()}).Write(t.Context(), func(tx *gorm.DB) error {
		for range 2 { // the second time, the outer query comes from the cache
			rows, err := tx.Raw(above, 0).Rows()
			if err != nil {
				return err
			}
			defer rows.Close()
			for rows.Next() {
				var value int
				var greater []int
				assert.NoError(t, rows.Scan(&value))
				for n := range cachedStatements + 1 {
					assert.NoError(t, Exec(tx, fmt.Sprint("SELECT ", n)))
				}
				assert.NoError(t, tx.Raw(above, value).Scan(&greater).Error)
				seen = append(append(seen, value), greater...)
			}
			assert.NoError(t, rows.Err())
		}
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, []int{1, 2, 3, 2, 3, 3, 1, 2, 3, 2, 3, 3}, seen)
}
