LIGHTHOUSE = .ci/lighthouse/node_modules/.package-lock.json

.PHONY: bench-boards lighthouse

bench-boards: ## Time a leaderboard page at 100,000 and 1,000,000 scores
	go test ./handlers/app/boards -run '^$$' -bench . -benchtime 300x -timeout 30m

lighthouse: $(LIGHTHOUSE) ## Score Today and the board with Lighthouse, as a phone
	go test ./handlers/internal/web -run '^$$' -bench Lighthouse -benchtime 1x

$(LIGHTHOUSE): .ci/lighthouse/package.json .ci/lighthouse/package-lock.json
	cd .ci/lighthouse && npm ci
