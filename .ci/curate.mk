.PHONY: bench-import debian-lists fuzz-lists

bench-import: ## Time an import against a bare COPY, and from 200,000 to 2,000,000 words (needs wngerman)
	go test ./handlers/app/curate -run '^$$' -bench 'Import|Publish' -benchtime 1x

debian-lists: ## Import wngerman, wfrench and wswedish, and play their daily puzzles
	go test ./handlers/app/curate -run '^$$' -bench Debian -benchtime 1x -v

fuzz-lists: ## Fuzz the word-list reader for two minutes
	go test ./dicts/wordlist -run '^$$' -fuzz Read -fuzztime 2m -fuzzminimizetime 1s
