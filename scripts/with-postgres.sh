#!/bin/sh
# Runs a command with a throwaway PostgreSQL server named in TEST_POSTGRES_URL. Without PostgreSQL it says so and succeeds.
set -eu

if [ -n "${TEST_POSTGRES_URL:-}" ]; then
	exec "$@"
fi
for bin in /usr/lib/postgresql/*/bin; do
	PATH=$PATH:$bin
done
if ! command -v initdb >/dev/null; then
	echo "SKIPPED, since PostgreSQL is not installed: the store and API tests on PostgreSQL."
	exit 0
fi

# Go runs a passed test again only if its code or its variables have changed. So the folder, which is in the URL, keeps
# its name for as long as PostgreSQL keeps its version. A second run at the same time gets another.
dir=${TMPDIR:-/tmp}/parlor-postgres-$(initdb --version | cksum | cut -d ' ' -f 1)
mkdir -m 700 "$dir" 2>/dev/null || dir=$(mktemp -d)
owner=
if [ "$(id -u)" = 0 ]; then # PostgreSQL will not run as root.
	chown nobody "$dir"
	owner="setpriv --reuid nobody --regid $(id -g nobody) --clear-groups"
fi
server() { (cd "$dir" && $owner "$@" --pgdata data >/dev/null); }
trap 'server pg_ctl stop --mode immediate; rm -rf "$dir"' EXIT
trap 'exit 130' INT TERM

server initdb --username parlor --auth trust --encoding UTF8 --no-locale --no-sync
server pg_ctl start --log log --options "-F -N 500 -h '' -k $dir"
TEST_POSTGRES_URL="postgres://parlor@/postgres?host=$dir" "$@"
