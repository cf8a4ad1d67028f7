package names

import (
	"math/rand/v2"
	"strings"
)

// Stock is what a language's friendly names are made from.
type Stock struct {
	// QualityFirst gives Brave Otter, as against Loutre Brave.
	QualityFirst bool     `json:"quality_first"`
	Genders      []Gender `json:"genders"`
}

// Gender has animals, and the qualities in the form that agrees with them.
// Each is a text with spaces between its words.
type Gender struct {
	Animals   string `json:"animals"`
	Qualities string `json:"qualities"`
}

// Invent makes up a name such as Brave Otter.
func (s Stock) Invent(random *rand.Rand) string {
	pick := func(text string) string {
		words := strings.Fields(text)
		return words[random.IntN(len(words))]
	}
	gender := s.Genders[random.IntN(len(s.Genders))]
	quality, animal := pick(gender.Qualities), pick(gender.Animals)
	if s.QualityFirst {
		return quality + " " + animal
	}
	return animal + " " + quality
}
