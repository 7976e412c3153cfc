package db

// Commits returns the number of commits since the database was opened.
func (d *DB) Commits() uint64 { return d.commits.Load() }

// WaitingWrites returns the number of writes that are queued behind the commit under way.
func (d *DB) WaitingWrites() int { return len(d.queue) + len(d.statementQueue) }
