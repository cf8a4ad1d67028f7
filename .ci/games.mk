.PHONY: tournament

tournament: ## Play the computer's levels against each other, and time them
	go test ./rules/ghost -v -run Tournament -bench .
	go test ./rules/grid -v -run Tournament -bench HardMove/10x10 -benchtime 20x -games 200
	go test ./rules/grid -run '^$$' -bench HardMove/20x20 -benchtime 1x
