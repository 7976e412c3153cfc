version: "2"

run:
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [parlor]

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exptostd
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - gosec
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sloglint
    - sqlclosecheck
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go$|^server/(apptest|db/dbtest)/
        linters: [bodyclose, gosec, unparam]
      # Only pkg/ is kept from the clock.
      - path-except: ^pkg/
        linters: [forbidigo]
        text: time\.(Now|Since|Until)

  settings:
    forbidigo:
      forbid:
        - pattern: ^time\.Sleep$
          msg: wait for the event itself
        - pattern: ^time\.(Now|Since|Until)$
          msg: pkg/ has no clock, so take the time or a context from the caller
    gocognit:
      min-complexity: 25
    gosec:
      excludes:
        - G101 # It takes error codes such as wrong_credentials for secrets.
        - G104 # errcheck covers it.
        - G115 # Squares and bitboards convert between small integers everywhere.
        - G304 # The operator names the files that commands open.
        - G404 # Games need seeded randomness; secrets use crypto/rand.
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      disable: [require-error]

    # Imports point down:
    # cmd > app > api > live, bot > match > score, facts, library > account > db, bus, throttle, config, metrics > fault > pkg.
    # Each layer lists what it may import from server/, so a new package has to be given its place.
    # Tests may reach up, to start the real server.
    depguard:
      rules:
        fiber:
          files: ["!**/server/api/**", "!**/server/live/**"]
          deny:
            - { pkg: github.com/gofiber, desc: only api and live import Fiber }
        apptest:
          files: ["!$test"]
          deny:
            - { pkg: parlor/server/apptest, desc: it is for tests }
        api:
          list-mode: lax
          files: ["**/server/api/**", "!$test"]
          deny: &upward
            - { pkg: parlor/server/, desc: imports point down }
          allow:
            - parlor/server/api
            - parlor/server/library
            - parlor/server/live
            - parlor/server/bot
            - parlor/server/match
            - parlor/server/score
            - parlor/server/account
            - parlor/server/facts
            - parlor/server/db
            - parlor/server/bus
            - parlor/server/throttle
            - parlor/server/fault
            - parlor/server/config
        live-and-bot:
          list-mode: lax
          files: ["**/server/live/**", "**/server/bot/**", "!$test"]
          deny: *upward
          allow:
            - parlor/server/match
            - parlor/server/score
            - parlor/server/account
            - parlor/server/facts
            - parlor/server/db
            - parlor/server/bus
            - parlor/server/throttle
            - parlor/server/fault
            - parlor/server/config
        match:
          list-mode: lax
          files: ["**/server/match/**", "!$test"]
          deny: *upward
          allow:
            - parlor/server/score
            - parlor/server/account
            - parlor/server/facts
            - parlor/server/db
            - parlor/server/bus
            - parlor/server/throttle
            - parlor/server/fault
            - parlor/server/config
        records:
          list-mode: lax
          files: ["**/server/score/**", "**/server/account/**", "**/server/facts/**", "**/server/library/**", "!$test"]
          deny: *upward
          allow:
            - parlor/server/account
            - parlor/server/db
            - parlor/server/bus
            - parlor/server/throttle
            - parlor/server/fault
            - parlor/server/config
        foundation:
          list-mode: lax
          files: ["**/server/{db,bus,throttle,config,fault,metrics}/**", "!$test"]
          deny: *upward
          allow: [parlor/server/fault, parlor/server/db]
        bench:
          files: ["${base-path}/bench/**"]
          deny:
            - { pkg: parlor/server, desc: a benchmark meets the server as a process }
        pkg:
          files: ["${base-path}/pkg/**"]
          deny:
            - { pkg: parlor/server, desc: pkg/ is below the server }
            - { pkg: database, desc: pkg/ has no database }
            - { pkg: gorm.io, desc: pkg/ has no database }
            - { pkg: github.com/mattn/go-sqlite3, desc: pkg/ has no database }
            - { pkg: net, desc: pkg/ has no network }
            - { pkg: github.com/valyala/fasthttp, desc: pkg/ has no network }
            - { pkg: github.com/fasthttp, desc: pkg/ has no network }
            - { pkg: github.com/nats-io, desc: pkg/ has no network }
