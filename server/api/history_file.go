package api

import (
	"bytes"
	"io"
)

// exportPage is how many results an export holds in memory.
const exportPage = 500

// historyFile is a history written out, only as fast as it is read.
type historyFile[T any] struct {
	find  func(before int64) (page []T, next int64, err error)
	write func(io.Writer, T) error

	page   []T
	next   int64
	unread bytes.Buffer
}

// openHistory finds the first page, whose failure can still be an answer. A later one breaks off the download.
func openHistory[T any](heading string, find func(before int64) ([]T, int64, error), write func(io.Writer, T) error) (io.Reader, error) {
	f := &historyFile[T]{find: find, write: write}
	f.unread.WriteString(heading)
	return f, f.turnPage()
}

func (f *historyFile[T]) Read(p []byte) (n int, err error) {
	for f.unread.Len() < len(p) && (len(f.page) > 0 || f.next != 0) {
		if len(f.page) == 0 {
			err = f.turnPage()
		} else {
			err = f.write(&f.unread, f.page[0])
			f.page = f.page[1:]
		}
		if err != nil {
			return 0, err
		}
	}
	return f.unread.Read(p)
}

func (f *historyFile[T]) turnPage() (err error) {
	f.page, f.next, err = f.find(f.next)
	return err
}
