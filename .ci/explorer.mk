.PHONY: bench-map bench-crowd

bench-map: ## Measure how close linked words lie on a map, and time its layout
	go test ./views/wordmap -v -run LinkedWordsLieClose -bench . -benchtime 100x

bench-crowd: ## Time the crowd's figures at 100,000 and 1,000,000 solves
	go test ./handlers/app/play -run '^$$' -bench Crowd -benchtime 500x -timeout 30m
