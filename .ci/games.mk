.PHONY: tournament

tournament: ## Play the computer's levels against each other, and time them
	go test ./rules/ghost -v -run Tournament -bench .
	go test ./rules/grid -v -run Tournament -bench . -benchtime 20x -games 200
