#!/bin/sh
# Usage: warn-if-cold.sh [BUILD FLAGS]. Explains the long silence when SQLite is not in Go's build cache.
set -eu

stale=$(go list "$@" -f '{{.Stale}}' github.com/mattn/go-sqlite3)
if [ "$stale" = true ]; then
	echo "SQLite has to be compiled first. That takes about three minutes and prints nothing; later builds take seconds."
fi
