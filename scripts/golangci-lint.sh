#!/bin/sh
# Runs the pinned golangci-lint, which it installs in the user's cache folder on first use.
set -eu

version=2.12.2
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/parlor/golangci-lint-$version

if [ ! -x "$prefix/bin/golangci-lint" ]; then
	if command -v micromamba >/dev/null; then
		micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge golangci-lint=$version
	else
		echo "Compiling golangci-lint $version. That takes a few minutes, once."
		GOBIN=$prefix/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version
	fi
fi

# A cache shared between clones reports one clone's findings, with its paths, in another.
export GOLANGCI_LINT_CACHE="${GOLANGCI_LINT_CACHE:-$PWD/bin/.lint-cache}"
exec "$prefix/bin/golangci-lint" "$@"
