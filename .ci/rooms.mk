.PHONY: bench-race

bench-race: ## Race 100 and 1,000 contestants: the delay to the big screen, and how work grows
	go test ./cmd/wordlink -run '^$$' -bench 'Race$$' -benchtime 1x
