package db

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"gorm.io/gorm"
)

func TestStatementsThatShareACommitAreRefusedOneByOne(t *testing.T) {
	t.Parallel()
	d := open(t, either(t))
	var batch []write
	for _, names := range [][]string{{"a", "b"}, {"a", "c"}, {"d"}, {"d", "e"}, {"f"}} {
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
	for i, want := range []error{nil, gorm.ErrDuplicatedKey, nil, gorm.ErrDuplicatedKey, nil} {
		assert.ErrorIs(t, <-batch[i].done, want, "write %d", i)
	}
	assert.Equal(t, []string{"a", "b", "d", "f"}, counters(t, d))
}
