# What a release must withstand, and what it records for later ones to keep.

FUZZ_TIME ?= 10s
OPENAPI = go run ./handlers/internal/api/openapi

.PHONY: faults fuzz api-compat go-compat openapi fixture

faults: ## Kill, freeze and restart servers and Postgres under load; go through nginx and PgBouncer
	go test ./cmd/wordlink/internal/e2e -count=1 -v -run 'WhateverFails|Nginx|PgBouncer'

fuzz: ## Run each fuzz target for FUZZ_TIME
	@git grep --untracked -oE '^func Fuzz[A-Za-z]*' -- '*_test.go' | while IFS=': ' read -r file _ target; do \
		echo "== $$target"; \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZ_TIME) -fuzzminimizetime 20x || exit; \
	done

api-compat: $(BIN)/oasdiff ## Fail if the API would break a client of the release, or docs/openapi.json is stale
	$(OPENAPI) | diff -u docs/openapi.json -
	$(BIN)/oasdiff breaking --fail-on ERR --color never .ci/released/openapi.json docs/openapi.json

go-compat: $(BIN)/apidiff ## Fail if the Go packages would break a program written against the release
	APIDIFF=$(BIN)/apidiff bash .ci/released/go-api.sh

openapi: ## Record the API as it stands in docs/openapi.json
	$(OPENAPI) >.ci/openapi.new
	mv .ci/openapi.new docs/openapi.json

fixture: ## Record a site of the present schema, which later code must open
	go test ./handlers -count=1 -run EarlierRelease -record
