package wordmap

import (
	"crypto/sha256"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/cache"
)

// history identifies a stage and all that came before it.
type history [sha256.Size]byte

func (h history) then(stage Stage) history {
	text := h[:]
	if stage.Descends {
		text = append(text, 'v')
	}
	for _, word := range stage.Words {
		text = append(append(text, 0), word...)
	}
	for kind, links := range [][][2]string{stage.Links, stage.Ties} {
		for _, link := range links {
			text = append(append(text, byte(1+kind)), link[0]...)
			text = append(append(text, 0), link[1]...)
		}
	}
	return sha256.Sum256(text)
}

// Memory keeps where the words of each stage were put, so that a map that has
// grown lays out only what is new. It is safe for concurrent use.
type Memory struct{ places cache.Cache[history, []point] }

// NewMemory keeps up to about so many bytes.
func NewMemory(bytes uint64) Memory {
	const perStage, perWord = 200, 16
	return Memory{cache.Weighed[history](bytes, func(places []point) int { return perStage + perWord*len(places) })}
}

// Layout gives what [Layout] does.
func (m Memory) Layout(stages []Stage) Map {
	s := sheet{index: map[string]int{}}
	var past history
	for _, stage := range stages {
		s.add(stage)
		past = past.then(stage)
		if places, ok := m.places.Get(past); ok {
			copy(s.at[s.pinned:], places)
			continue
		}
		s.place()
		m.places.Set(past, slices.Clone(s.at[s.pinned:]))
	}
	return s.finish()
}
