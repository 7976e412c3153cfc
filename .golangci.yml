version: "2"

run:
  allow-parallel-runners: true
  build-tags: [dist]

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
      # server/clock is where the time comes from, and a benchmark measures real time.
      - path: ^(server/clock|bench)/
        linters: [forbidigo]
        text: time\.
      # The system keeps a socket's deadline, by its own clock.
      - source: \.Set(Read|Write)?Deadline\(
        linters: [forbidigo]
      # A test of the server may read the time, though it may not wait for it.
      - path: ^server/.*_test\.go$
        linters: [forbidigo]
        text: time\.(Now|Since|Until)

  settings:
    forbidigo:
      forbid:
        - pattern: ^time\.(Sleep|After|NewTimer|Tick|NewTicker)$
          msg: wait for the event itself, or use Clock.Every or Clock.Await; a test moves the time with Pass
        - pattern: ^time\.(Now|Since|Until)$
          msg: ask the injected clock.Clock; in pkg/, take the time or a context from the caller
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

    # Imports point down, through the floors that docs/reference/architecture.md lists.
    # The lower floors list what they may import from server/, so none of them can learn of a new subject.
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
          files: ["**/server/api/**", "!$test"]
          deny:
            - { pkg: parlor/server/app, desc: imports point down }
        subjects:
          files: ["**/server/*/**", "!**/server/{cmd,app,apptest,api}/**", "!$test"]
          deny:
            - { pkg: parlor/server/app, desc: imports point down }
            - { pkg: parlor/server/api, desc: imports point down }
            - { pkg: parlor/server/live, desc: a subject reaches sockets through the bus }
        live-match-and-score:
          list-mode: lax
          files: ["**/server/{live,match,score}/**", "!$test"]
          deny: &upward
            - { pkg: parlor/server/, desc: imports point down }
          allow:
            - parlor/server/account
            - parlor/server/db
            - parlor/server/bus
            - parlor/server/clock
            - parlor/server/throttle
            - parlor/server/config
            - parlor/server/table
            - parlor/server/person
            - parlor/server/fault
            - parlor/server/glicko
        accounts:
          list-mode: lax
          files: ["**/server/{account,facts,settings}/**", "!$test"]
          deny: *upward
          allow:
            - parlor/server/db
            - parlor/server/bus
            - parlor/server/clock
            - parlor/server/throttle
            - parlor/server/config
            - parlor/server/table
            - parlor/server/person
            - parlor/server/fault
        foundation:
          list-mode: lax
          files: ["**/server/{db,bus,clock,throttle,config,metrics}/**", "!$test"]
          deny: *upward
          allow:
            - parlor/server/db
            - parlor/server/clock
            - parlor/server/person
            - parlor/server/fault
            - parlor/server/look
        table:
          list-mode: strict
          files: ["**/server/{table,person,fault,look,glicko}/**", "!$test"]
          allow: [$gostd, parlor/pkg/game, parlor/server/person, parlor/server/fault]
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
            - { pkg: modernc.org/sqlite, desc: pkg/ has no database }
            - { pkg: net, desc: pkg/ has no network }
            - { pkg: github.com/valyala/fasthttp, desc: pkg/ has no network }
            - { pkg: github.com/fasthttp, desc: pkg/ has no network }
            - { pkg: github.com/nats-io, desc: pkg/ has no network }
