# The benchmarks behind the figures in docs/. Run them on an idle machine.

PLAYERS ?= 20000
ONCE = -run '^$$' -benchtime 1x -timeout 20m -bench
LIGHTHOUSE = .ci/lighthouse/node_modules/.package-lock.json

.PHONY: bench bench-boards bench-costs bench-crowd bench-import bench-map bench-passwords bench-race bench-reception bench-start
.PHONY: lighthouse tournament load load-rates streams limits debian-lists

bench: ## Measure the solver against its rivals
	bash .ci/bench/solver.sh

bench-boards: ## Time a leaderboard page at 100,000 and 1,000,000 scores
	go test ./handlers/app/boards -run '^$$' -bench . -benchtime 300x -timeout 30m

bench-costs: ## Compare each route's processor time with what it is charged
	go test ./handlers $(ONCE) Costs

bench-crowd: ## Time the crowd's figures at 100,000 and 1,000,000 solves
	go test ./handlers/app/play -run '^$$' -bench Crowd -benchtime 500x -timeout 30m

bench-import: ## Time an import against a bare COPY, and up to 2,000,000 words (needs wngerman)
	go test ./handlers/app/curate $(ONCE) 'Import|Publish'

bench-map: ## Measure how close linked words lie on a map, and time its layout
	go test ./views/wordmap -v -run LinkedWordsLieClose -bench . -benchtime 100x

bench-passwords: ## Measure the memory of 200 sign-ins at once
	go test ./handlers/app/internal/password $(ONCE) Rush

bench-race: ## Race 100 and 1,000 contestants: the delay to the big screen, and how work grows
	go test ./cmd/wordlink/internal/e2e $(ONCE) 'Race$$'

bench-reception: ## Time the admins' figures at 100,000 and 1,000,000 attempts
	go test ./handlers/internal/web/admin $(ONCE) HowItWent

bench-start: ## Measure a start's processor time and an idle server's heap, against a build without language packs
	bash .ci/bench/against.sh ecfd9cb Start

lighthouse: $(LIGHTHOUSE) ## Score Today and the board with Lighthouse, as a phone (needs chromium)
	go test ./handlers/internal/web $(ONCE) Lighthouse

tournament: ## Play the computer's levels against each other, and time them
	go test ./rules/ghost -v -run Tournament -bench .
	go test ./rules/grid -v -run Tournament -bench HardMove/10x10 -benchtime 20x -games 200
	go test ./rules/grid $(ONCE) HardMove/20x20

load: ## Measure games per processor second against the first release, built from git's history
	bash .ci/bench/against.sh 55c38c9 GameCost -players $(PLAYERS)

load-rates: ## Measure whole games and steps against pgbench, with PLAYERS and ten times as many stored
	go test ./cmd/wordlink/internal/e2e $(ONCE) Load -players $(PLAYERS)

streams: ## Measure one server's memory with 5,000 open streams
	go test ./cmd/wordlink/internal/e2e $(ONCE) Streams

limits: ## Try every limit from both sides, and slow clients, with time and memory measured
	go test ./cmd/wordlink/internal/e2e $(ONCE) 'Limits|SlowClients'

debian-lists: ## Import wngerman, wfrench and wswedish, and play their daily puzzles
	go test ./handlers/app/curate -v $(ONCE) Debian

$(LIGHTHOUSE): .ci/lighthouse/package.json .ci/lighthouse/package-lock.json
	cd .ci/lighthouse && npm ci
