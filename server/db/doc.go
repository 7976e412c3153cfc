// Package db opens the database, migrates it, carries out every write and
// makes backups. The database is SQLite, or PostgreSQL for several servers.
//
// Most code needs two calls: [DB.Read] for a query, and [DB.Write] for a change,
// which is kept whole or not at all. Both hand out a GORM handle.
//
// # Beginning a write
//
//   - [DB.Write] is the usual way.
//   - [DB.WriteGently] rests afterwards. It is for each small part of a long job, such as an import.
//   - [DB.WriteRepeatable] is cheaper, for a change that can safely be run twice.
//   - [DB.WriteStatements] is the cheapest, for fixed SQL that reads nothing, such as an ordinary move.
//
// # Inside a write
//
// Use GORM on the tx. SQLite runs one write at a time, but PostgreSQL runs them
// side by side, so these matter to every write:
//
//   - [Lock] and [LockRows] keep what the write then reads true until its commit.
//   - [Last] changes a row that the whole site shares, and holds it for the shortest time.
//   - [AfterCommit] tells others of the write, once it is on the disk.
//
// The rest only save time, in the writes that every game needs. They skip GORM's builder:
//
//   - [Exec] runs a statement now.
//   - [Queue] sends it with the next round trip to PostgreSQL.
//   - [Select] reads, and takes along all that is queued.
//
// writer_sqlite.go and writer_postgres.go carry the writes out. "Guarding a write"
// in docs/reference/architecture.md gives the order in which locks are taken.
package db
