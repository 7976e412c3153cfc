#!/bin/sh
# Usage: require.sh [go] [cc] [node]. Names each of these tools that is missing or too old, then fails.
set -eu

status=0
has() { command -v "$1" >/dev/null; }
missing() {
	echo "Missing: $1" >&2
	status=1
}

check_go() {
	# Given a go.mod that asks for a newer Go, this fetches that toolchain or fails.
	if ! has go || ! go list -m >/dev/null; then
		missing "Go 1.26 or newer, from https://go.dev/dl/"
	fi
}

check_cc() {
	compiler=$(go env CC 2>/dev/null || echo "${CC:-cc}")
	has "${compiler%% *}" ||
		missing "a C compiler ($compiler), for SQLite. Debian: apt install gcc libc6-dev. macOS: xcode-select --install"
}

check_node() {
	if ! has node || ! has npm ||
		! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || (a === 20 && b >= 19) ? 0 : 1)'; then
		missing "Node.js 20.19 or newer with npm, from https://nodejs.org/"
	fi
}

for tool; do
	case $tool in
	go) check_go ;;
	cc) check_cc ;;
	node) check_node ;;
	esac
done
exit $status
