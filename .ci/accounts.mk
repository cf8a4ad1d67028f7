.PHONY: bench-passwords

bench-passwords: ## Measure the memory of 200 sign-ins at once
	go test -run '^$$' -bench Rush -benchtime 1x ./handlers/app/internal/password
