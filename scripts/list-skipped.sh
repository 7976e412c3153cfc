#!/bin/sh
# Names the tests that skip themselves for want of a server, which Go and Playwright hardly mention. It looks where they look.
set -eu

for folder in /usr/sbin /usr/lib/postgresql/*/bin; do
	PATH=$PATH:$folder
done

# Usage: needs PROGRAM NAME TESTS
needs() {
	command -v "$1" >/dev/null || echo "SKIPPED, since $2 is not installed: $3."
}

if [ -z "${TEST_POSTGRES_URL:-}" ]; then
	needs initdb PostgreSQL "the store and API tests on PostgreSQL"
fi
needs initdb PostgreSQL "the cluster tests"
needs nats-server NATS "the tests of the cluster and the bus"
needs caddy Caddy "the browser test of deploy/Caddyfile"
needs nginx nginx "the browser test of deploy/nginx.conf"
