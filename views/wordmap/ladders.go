package wordmap

import "slices"

// Ladders is a stage that sets ladders in rows, from the top down.
func Ladders(ladders ...[]string) Stage {
	stage := Stage{Descends: true}
	for row, more := 0, true; more; row++ {
		more = false
		for _, ladder := range ladders {
			if row >= len(ladder) {
				continue
			}
			more = true
			if !slices.Contains(stage.Words, ladder[row]) {
				stage.Words = append(stage.Words, ladder[row])
			}
			if row > 0 && !slices.Contains(stage.Links, [2]string(ladder[row-1:])) {
				stage.Links = append(stage.Links, [2]string(ladder[row-1:]))
			}
		}
	}
	return stage
}
