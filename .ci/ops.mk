.PHONY: openapi api-compat fixture fuzz faults limits load streams

FUZZ_TIME ?= 10s
PLAYERS ?= 20000
OPENAPI = go run ./handlers/internal/api/openapi
PROOF = go test ./cmd/wordlink -run '^$$' -benchtime 1x -timeout 20m -bench

openapi: ## Record the API as it stands in docs/openapi.json
	$(OPENAPI) >.ci/openapi.new
	mv .ci/openapi.new docs/openapi.json

api-compat: $(BIN)/oasdiff ## Fail if the API would break a client of docs/openapi.json
	$(OPENAPI) >$(BIN)/openapi.json
	$(BIN)/oasdiff breaking --fail-on ERR --color never docs/openapi.json $(BIN)/openapi.json

tools: $(BIN)/oasdiff

.ci/bin/oasdiff: .ci/tools/oasdiff/go.mod .ci/tools/oasdiff/go.sum
	CGO_ENABLED=0 go build -C .ci/tools/oasdiff -ldflags='-s -w' -o ../../bin/oasdiff github.com/oasdiff/oasdiff
	@touch $@

fuzz: ## Run each fuzz target for FUZZ_TIME
	@git grep --untracked -oE '^func Fuzz[A-Za-z]*' -- '*_test.go' | while IFS=': ' read -r file _ target; do \
		echo "== $$target"; \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZ_TIME) -fuzzminimizetime 20x || exit; \
	done

load: ## Measure whole games and steps against pgbench, with PLAYERS and ten times as many stored
	$(PROOF) Load -players $(PLAYERS)

streams: ## Measure one server's memory with 5,000 open streams
	$(PROOF) Streams

faults: ## Kill, freeze and restart servers and Postgres under load; go through nginx and PgBouncer
	go test ./cmd/wordlink -count=1 -v -run 'WhateverFails|Nginx|PgBouncer'

limits: ## Try every limit from both sides, and slow clients, with time and memory measured
	$(PROOF) 'Limits|SlowClients'

fixture: ## Record a site of the present schema, which later code must open
	go test ./handlers -count=1 -run EarlierRelease -record
