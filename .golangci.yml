version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gosec
    - makezero
    - nilerr
    - nilnesserr
    - nolintlint
    - reassign
    - wastedassign

  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

    gosec:
      excludes:
        - G104 # errcheck reports the same
        - G115 # word ids and counts are bounded by the limits, and are converted everywhere
        - G404 # puzzles and computer players need seeded randomness; secrets use crypto/rand

    # Imports run one way: cmd → handlers → api, web → app → db, dicts, rules,
    # and web → views → app. In lax mode the longest matching prefix decides.
    depguard:
      rules:
        rules:
          list-mode: lax
          files: ["${base-path}/rules/**", "!$test"]
          allow: [github.com/wordlink/wordlink/rules]
          deny:
            - { pkg: github.com/wordlink/wordlink, desc: rules imports nothing of the project outside itself }
            - { pkg: github.com/jackc, desc: rules has no database }
            - { pkg: database/sql, desc: rules has no database }
            - { pkg: net, desc: rules does no I/O }
            - { pkg: os, desc: rules does no I/O }
            - { pkg: log, desc: rules does no I/O }
            - { pkg: crypto/rand, desc: randomness is passed in }
        db:
          list-mode: lax
          files: ["${base-path}/db/**", "!$test"]
          allow: [github.com/wordlink/wordlink/db, github.com/wordlink/wordlink/rules]
          deny:
            - { pkg: github.com/wordlink/wordlink, desc: db may import only rules }
        dicts:
          list-mode: lax
          files: ["${base-path}/dicts/**", "!$test"]
          allow: [github.com/wordlink/wordlink/dicts, github.com/wordlink/wordlink/rules]
          deny:
            - { pkg: github.com/wordlink/wordlink, desc: dicts may import only rules }
        app:
          list-mode: lax
          files: ["${base-path}/handlers/app/**", "!$test"]
          deny:
            - { pkg: github.com/wordlink/wordlink/handlers$, desc: use cases know nothing of HTTP }
            - { pkg: github.com/wordlink/wordlink/handlers/internal, desc: use cases know nothing of HTTP }
            - { pkg: github.com/wordlink/wordlink/views, desc: use cases know nothing of pages }
            - { pkg: github.com/wordlink/wordlink/static, desc: use cases know nothing of pages }
            - { pkg: net/http, desc: use cases know nothing of HTTP }
            - { pkg: github.com/labstack, desc: use cases know nothing of HTTP }
            - { pkg: github.com/danielgtaylor, desc: use cases know nothing of HTTP }
        use-cases:
          list-mode: lax
          files: ["${base-path}/handlers/app/*/**", "!${base-path}/handlers/app/apptest/**", "!${base-path}/handlers/app/rooms/*/**", "!$test"]
          allow:
            - github.com/wordlink/wordlink/handlers/app/blocklist
            - github.com/wordlink/wordlink/handlers/app/cache
            - github.com/wordlink/wordlink/handlers/app/calendar/internal
            - github.com/wordlink/wordlink/handlers/app/catalog
            - github.com/wordlink/wordlink/handlers/app/cost
            - github.com/wordlink/wordlink/handlers/app/curate
            - github.com/wordlink/wordlink/handlers/app/guard
            - github.com/wordlink/wordlink/handlers/app/paging
            - github.com/wordlink/wordlink/handlers/app/groups
            - github.com/wordlink/wordlink/handlers/app/players
            - github.com/wordlink/wordlink/handlers/app/workers
            - github.com/wordlink/wordlink/handlers/app/schedule
            - github.com/wordlink/wordlink/handlers/app/wordset
            - github.com/wordlink/wordlink/handlers/app/pairs
            - github.com/wordlink/wordlink/handlers/app/internal
          deny:
            - { pkg: github.com/wordlink/wordlink/handlers/app, desc: "a use case imports only those that others build on" }
        players:
          list-mode: lax
          files: ["${base-path}/handlers/app/*/**", "!${base-path}/handlers/app/{classes,apptest}/**", "!$test"]
          deny:
            - { pkg: github.com/wordlink/wordlink/handlers/app/players, desc: only classes builds on players }
        curate:
          list-mode: lax
          files: ["${base-path}/handlers/app/*/**", "!${base-path}/handlers/app/{calendar,moderation,settings}/**", "!$test"]
          deny:
            - { pkg: github.com/wordlink/wordlink/handlers/app/curate, desc: only the admins' use cases build on curate }
        rooms:
          list-mode: lax
          files: ["${base-path}/handlers/app/rooms/*.go", "!$test"]
          deny:
            - { pkg: github.com/wordlink/wordlink/rules/race, desc: the core of rooms knows no game }
            - { pkg: github.com/wordlink/wordlink/rules/ghost, desc: the core of rooms knows no game }
            - { pkg: github.com/wordlink/wordlink/rules/grid, desc: the core of rooms knows no game }
        games:
          list-mode: lax
          files: ["${base-path}/handlers/app/rooms/*/**", "!$test"]
          allow:
            - github.com/wordlink/wordlink/handlers/app/cache
            - github.com/wordlink/wordlink/handlers/app/catalog
            - github.com/wordlink/wordlink/handlers/app/cost
            - github.com/wordlink/wordlink/handlers/app/internal
            - github.com/wordlink/wordlink/handlers/app/paging
            - github.com/wordlink/wordlink/handlers/app/pairs
            - github.com/wordlink/wordlink/handlers/app/rooms$
            - github.com/wordlink/wordlink/handlers/app/wordset
          deny:
            - { pkg: github.com/wordlink/wordlink/handlers/app, desc: "a game builds on the core of rooms, never on another game" }
        api:
          list-mode: lax
          files: ["${base-path}/handlers/internal/api/**", "!$test"]
          allow: [github.com/wordlink/wordlink/views/locale]
          deny:
            - { pkg: github.com/wordlink/wordlink/handlers/internal/web, desc: the API and the site share only app }
            - { pkg: github.com/wordlink/wordlink/views, desc: the API renders no pages }
            - { pkg: github.com/wordlink/wordlink/db, desc: go through a use case in app }
            - { pkg: github.com/jackc, desc: go through a use case in app }
        web:
          list-mode: lax
          files: ["${base-path}/handlers/internal/web/**", "!**/sitetest/**", "!$test"]
          deny:
            - { pkg: github.com/wordlink/wordlink/handlers/internal/api, desc: the API and the site share only app }
            - { pkg: github.com/wordlink/wordlink/db, desc: go through a use case in app }
            - { pkg: github.com/jackc, desc: go through a use case in app }
        views:
          list-mode: lax
          files: ["${base-path}/views/**", "!$test"]
          allow: [github.com/wordlink/wordlink/handlers/app]
          deny:
            - { pkg: github.com/wordlink/wordlink/handlers, desc: "views take app's results, and know no handler" }
            - { pkg: github.com/wordlink/wordlink/db, desc: "views take app's results, not rows" }
            - { pkg: github.com/labstack, desc: "data in, HTML out" }
        binary:
          list-mode: lax
          files: ["!$test", "!${base-path}/.ci/**", "!**/*bench*/**"]
          deny:
            - { pkg: gonum.org, desc: gonum is for benchmarks only }
        cache:
          list-mode: lax
          files: ["!${base-path}/handlers/app/cache/**"]
          deny:
            - { pkg: github.com/maypok86/otter, desc: "use handlers/app/cache, which keeps builds quick" }

  exclusions:
    generated: lax
    presets: [std-error-handling]
    rules:
      - path: (_test\.go|test/[^/]+\.go)$
        linters: [gosec]
      # These open the files and run the programs that the operator names.
      - path: ^(cmd|db/localpg|dicts)/
        linters: [gosec]
        text: G(204|304|702|703)

formatters:
  enable: [gofmt]
  exclusions:
    generated: lax

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
