package db

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/db/dbtest"
)

func TestStatementsThatShareACommitAreRefusedOneByOne(t *testing.T) {
	t.Parallel()
	d := open(t, either(t))
	require.NoError(t, d.Write(t.Context(), counter("taken")))
	var batch []write
	for _, names := range [][]string{{"a", "b"}, {"taken", "c"}, {"d"}} {
		w := write{done: make(chan error, 1)}
		for _, name := range names {
			w.statements = append(w.statements, Statement{"INSERT INTO counters VALUES (?, 1)", []any{name}})
		}
		batch = append(batch, w)
	}
	if d.shared {
		d.sendStatements(batch)
	} else {
		d.commit(batch)
	}
	for i, want := range []error{nil, gorm.ErrDuplicatedKey, nil} {
		assert.ErrorIs(t, <-batch[i].done, want, "write %d", i)
	}
	assert.Equal(t, []string{"a", "b", "d", "taken"}, counters(t, d))
}

func TestStatementsThatWaitForAnotherWriteHoldUpNoOthers(t *testing.T) {
	t.Parallel()
	d := open(t, Location{URL: dbtest.RequireURL(t)})
	insert := func(name string) write {
		return write{done: make(chan error, 1), statements: []Statement{{"INSERT INTO counters VALUES (?, 1)", []any{name}}}}
	}
	blocked, free := insert("held"), insert("free")
	require.NoError(t, d.Write(t.Context(), func(tx *gorm.DB) error {
		assert.NoError(t, counter("held")(tx))
		d.sendStatements([]write{blocked, free})
		return <-free.done
	}))
	assert.ErrorIs(t, <-blocked.done, gorm.ErrDuplicatedKey)
}
