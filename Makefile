# The tools are built from the versions pinned in .ci/tools/go.mod.
BIN ?= .ci/bin
TOOLS = $(BIN)/templ $(BIN)/sqlc $(BIN)/golangci-lint
NPM = .ci/node_modules/.package-lock.json
STYLES = 'static/css/**/*.css' 'handlers/**/*.css'
PRETTIER = .ci/node_modules/.bin/prettier --print-width 120 --log-level warn $(STYLES)
SCRIPTS = .ci/run $(shell git ls-files --cached --others --exclude-standard '*.sh')

.PHONY: help run test lint lint-static format generate client ci tools npm

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z][a-z0-9-]*:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: ## Start the site on its private Postgres
	go run ./cmd/wordlink serve

test: ## Run the tests
	go test ./...

lint: $(TOOLS) lint-static ## Check style, import rules, and that generated code is fresh
	$(BIN)/templ generate -check -log-level warn
	$(BIN)/templ fmt -fail -log-level warn .
	$(BIN)/sqlc diff -f db/sqlc.yaml
	go mod tidy -diff
	go vet ./...
	$(BIN)/golangci-lint run --allow-parallel-runners
	shellcheck --external-sources $(SCRIPTS)

lint-static: $(NPM) ## Check only the stylesheets and scripts, and that Safari 15.4 can run them
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.js --max-warnings 0 .
	$(PRETTIER) --check
	.ci/node_modules/.bin/stylelint --config .ci/stylelint.config.js $(STYLES)
	node --test --test-reporter=dot .ci/safari/faults.test.js

format: $(NPM) ## Format the stylesheets
	$(PRETTIER) --write

generate: $(BIN)/templ $(BIN)/sqlc ## Regenerate Go code from the .templ and .sql files
	$(BIN)/templ fmt -log-level warn .
	$(BIN)/templ generate
	$(BIN)/sqlc generate -f db/sqlc.yaml

client: $(NPM) ## Lint the OpenAPI document, and play a puzzle with a client made from it
	bash .ci/client/check.sh

ci: ## Run everything that CI runs
	bash .ci/run

tools: $(TOOLS) $(BIN)/oasdiff $(BIN)/apidiff

npm: $(NPM)

# Without cgo, sqlc parses SQL with WebAssembly and needs no C compiler.
.ci/bin/templ: PACKAGE = github.com/a-h/templ/cmd/templ
.ci/bin/sqlc: PACKAGE = github.com/sqlc-dev/sqlc/cmd/sqlc
.ci/bin/golangci-lint: PACKAGE = github.com/golangci/golangci-lint/v2/cmd/golangci-lint
.ci/bin/%: .ci/tools/go.mod .ci/tools/go.sum
	CGO_ENABLED=0 go build -C .ci/tools -ldflags='-s -w' -o ../bin/$* $(PACKAGE)
	@touch $@

.ci/bin/oasdiff: .ci/tools/oasdiff/go.mod .ci/tools/oasdiff/go.sum
	CGO_ENABLED=0 go build -C .ci/tools/oasdiff -ldflags='-s -w' -o ../../bin/oasdiff github.com/oasdiff/oasdiff
	@touch $@

.ci/bin/apidiff: .ci/tools/apidiff/go.mod .ci/tools/apidiff/go.sum
	CGO_ENABLED=0 go build -C .ci/tools/apidiff -ldflags='-s -w' -o ../../bin/apidiff golang.org/x/exp/cmd/apidiff
	@touch $@

$(NPM): .ci/package.json .ci/package-lock.json
	cd .ci && npm ci

include .ci/release.mk .ci/bench.mk
