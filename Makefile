# Every target sets up what it needs. It takes Go, Node and make.

PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

COMMAND := ./server/cmd/parlor
STAMP := -X main.version=$(VERSION)
PLATFORMS ?= linux-amd64 linux-arm64 linux-arm windows-amd64 darwin-amd64 darwin-arm64
# Many tests wait on a timer or the disk, so one to a core, which is the default, leaves two cores idle.
GO_TEST := go test -parallel 4
# CI sets RACE=1. SQLite is left out of the race detector's sight, under which it runs many times slower. Its driver
# stays in: the linker may take its copy of sync.Map for the whole program, and an unwatched one makes false alarms.
UNWATCHED := -gcflags='modernc.org/...=-race=false' -gcflags='modernc.org/sqlite=-d=checkptr=0'
SERVER_TEST := $(if $(RACE),GORACE=atexit_sleep_ms=0 $(GO_TEST) -race $(UNWATCHED),$(GO_TEST))
MODULES := node_modules/.package-lock.json
PEER := bench/boardgame.io/node_modules/.package-lock.json
SITE := server/built/dist/index.html
# Folders are listed too, so that deleting a file counts as a change.
SITE_SOURCES := $(shell find frontend -path frontend/e2e -prune -o -path frontend/component -prune -o -name node_modules -prune -o \
	! -name '*.test.ts' ! -name '* *' -print)

.DELETE_ON_ERROR:
.NOTPARALLEL:
.PHONY: help run build dev test test-go test-postgres test-frontend test-browser
.PHONY: test-compat test-other-browsers test-dist record-release
.PHONY: bench ladder rapid-draughts bench-drag
.PHONY: lint lint-go lint-frontend lint-generated perft dist install clean tools

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-20s %s\n", $$1, $$2 }' Makefile

run: build ## Build and serve; pass flags as ARGS='--addr 0.0.0.0:8080'
	bin/parlor serve $(ARGS)

build: $(SITE) ## Write bin/parlor, with the site inside
	@scripts/warn-if-cold.sh
	go build -ldflags '$(STAMP)' -o bin/parlor $(COMMAND)

dev: $(MODULES) ## Serve on Vite's port, reloading when Go or the frontend is edited
	@scripts/warn-if-cold.sh
	node scripts/dev.js

test: test-go test-compat test-postgres test-frontend test-browser ## Run the tests, and name any that lack a server
	@scripts/list-skipped.sh

# The rules and engines start no goroutines, so the race detector would only slow their own tests down.
test-go: $(SITE) ## Run the Go tests; RACE=1 puts the server's under the race detector
	@scripts/require.sh $(if $(RACE),cc)
	@scripts/warn-if-cold.sh
	$(GO_TEST) $$(go list ./... | grep -v '^parlor/server/')
	$(SERVER_TEST) ./server/...

# Go's test cache does not notice changes outside a test's own module.
test-compat: ## Check the routes, messages and exported names against each release's
	@scripts/require.sh go
	go test -C compat -count 1 .

# The slowest packages come first, so that none is left running alone at the end.
test-postgres: $(SITE) ## Run the store and API tests again on PostgreSQL, if it is installed
	@scripts/with-postgres.sh $(GO_TEST) $(addprefix ./server/,api tournament backup app db live group screen report facts brushing learn puzzle ladder sticker assignment inbox lobby challenge account clock settings notice score library analysis fairplay match bot certificate)

test-frontend: build ## Run the frontend's unit and component tests
	npm test

test-browser: build ## Run the browser tests against bin/parlor
	@scripts/ensure-chromium.sh
	npm run e2e

test-other-browsers: build ## Do the main jobs in WebKit and Firefox (Linux); ARGS='--project webkit' picks one
	scripts/with-other-browsers.sh npx playwright test -c frontend/e2e/webdriver $(ARGS)

# 386 has the same 32-bit int as ARM, and needs no emulator.
test-dist: PLATFORMS = linux-amd64 linux-arm64 linux-arm windows-amd64
test-dist: dist ## Play, restart, back up and restore with the archives, under wine and qemu (Linux on amd64)
	scripts/with-emulators.sh go test -tags dist -count 1 -v ./server/disttest -archives '$(CURDIR)/dist/parlor-$(VERSION)' $(ARGS)
	GOARCH=386 $(GO_TEST) ./pkg/...

lint: lint-go lint-frontend lint-generated ## Run every linter

lint-go: tools ## Run golangci-lint
	@scripts/warn-if-cold.sh
	scripts/golangci-lint.sh run

lint-frontend: $(MODULES) ## Run Biome, the type checker and the catalogues' check
	npx biome check --error-on-warnings
	npx tsc
	npm run --silent words

lint-generated: $(MODULES) ## Check that the API types and go.mod are current
	npm run --silent types -- --check
	go mod tidy -diff
	go mod tidy -C compat -diff
	@# go.mod's replacement of libc has to follow each upgrade of SQLite.
	grep -w "modernc.org/libc $$(go list -m -f '{{.Replace.Version}}' modernc.org/libc)" "$$(go list -m -f '{{.GoMod}}' modernc.org/sqlite)"

perft: ## Count the checkers move trees to full depth (slow)
	@scripts/require.sh go
	go test ./pkg/checkers -run Perft -timeout 2h -v -deep

ladder: ## Play each checkers level against the one below; fails under 70% (slow)
	@scripts/require.sh go
	go run ./pkg/checkers/engine/internal/selfplay $(ARGS) ladder

bench: build $(PEER) ## Measure the server under load (about 28 minutes); ARGS=-help lists the scenarios
	go run ./bench/load $(ARGS)

rapid-draughts: build ## Play 100 games of checkers against npm's rapid-draughts (slow)
	npm ci --prefix bench/rapid-draughts
	node bench/rapid-draughts/match.js bin/parlor

bench-drag: build ## Time a drag on a full 32×32 board, with the browser slowed four times
	@scripts/ensure-chromium.sh
	npx playwright test -c bench/drag

dist: $(SITE) ## Pack an archive for each platform in dist/, with checksums; PLATFORMS=linux-arm64 picks some
	scripts/dist.sh '$(VERSION)' $(PLATFORMS)

record-release: $(SITE) ## Record what this tree offers and stores, for later versions to keep: NAME=2
	@test -n '$(NAME)' && ! test -e 'compat/releases/$(NAME)' || { echo 'Give a NAME that is not yet in compat/releases.' >&2; exit 1; }
	go test ./server/api ./server/cmd/parlor -count 1 -run OfARelease -release '$(NAME)'
	go test -C compat -count 1 -run OfARelease . -release '$(NAME)'

install: build ## Copy the binary to PREFIX/bin (~/.local, or /usr/local for root)
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install -m 755 bin/parlor '$(DESTDIR)$(PREFIX)/bin/parlor'

clean: ## Remove what was built; data/ stays
	rm -rf bin dist test-results $(dir $(SITE))*

# Everything that builds comes through here, by way of $(MODULES).
tools:
	@scripts/require.sh go node

$(MODULES): package.json package-lock.json | tools
	npm ci --include=dev

$(PEER): bench/boardgame.io/package-lock.json | tools
	npm ci --prefix bench/boardgame.io

$(SITE): $(MODULES) $(SITE_SOURCES) vite.config.js tsconfig.json
	npm run build
