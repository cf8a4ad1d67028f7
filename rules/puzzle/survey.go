package puzzle

import "github.com/wordlink/wordlink/rules/lexicon"

// plentyOfLadders is where counting stops, since no rule asks for more.
const plentyOfLadders = 3

// survey measures the ladders from one word to all the others at once, which
// costs about as much as checking a single pair.
type survey struct {
	Maker
	reaches []reach // by ID
	// reached has the start, and then the other words by rising par.
	reached []lexicon.ID
	// reachedByCommon has the words that a ladder of common words leads to.
	reachedByCommon []lexicon.ID
	// work counts the links followed by all surveys so far.
	work int
}

// reach is what a survey knows of a word. Counting words, not steps, leaves
// zero to mean that the word has not been reached.
type reach struct {
	words       int16 // on a shortest ladder from the start
	commonWords int16 // on a shortest ladder of common words
	// familiarLadders counts the shortest ladders that have familiar words only.
	familiarLadders uint8
	tier            lexicon.Tier
	knowsTier       bool
}

func (s reach) par() int { return int(s.words) - 1 }

// commonWithin reports whether common words lead to end in par + extra steps.
// Many surveys never ask, so those ladders are followed only now.
func (s *survey) commonWithin(end lexicon.ID, extra int16) bool {
	if len(s.reachedByCommon) == 0 {
		s.followCommon()
	}
	at := s.reaches[end]
	return at.commonWords > 0 && at.commonWords-extra <= at.words
}

// tier remembers shownTier, which may be slow.
func (s *survey) tier(id lexicon.ID) lexicon.Tier {
	at := &s.reaches[id]
	if !at.knowsTier {
		at.tier, at.knowsTier = s.shownTier(id), true
	}
	return at.tier
}

// from surveys up to mostPar steps from a familiar word, or until no fair
// pair can lie further on.
func (s *survey) from(start lexicon.ID, mostPar int) {
	s.forget()
	s.reaches[start].words, s.reaches[start].familiarLadders = 1, 1
	s.reached = append(s.reached, start)
	for level, par, fair := 0, 0, true; fair && par < min(mostPar, deepestPar); par++ {
		next := len(s.reached)
		fair = false
		for _, id := range s.reached[level:next] {
			// Unfamiliar ladders matter only as short cuts to the words beyond.
			if par+1 < mostPar || s.reaches[id].familiarLadders > 0 {
				fair = s.stepFrom(id) || fair
			}
		}
		level = next
	}
}

// deepestPar keeps a survey's counts within their type.
const deepestPar = 10_000

// stepFrom reaches a word's neighbors, and reports whether any makes a fair pair.
func (s *survey) stepFrom(id lexicon.ID) (fair bool) {
	here, neighbors := s.reaches[id], s.Graph.Neighbors(id)
	s.work += 1 + len(neighbors)
	for _, neighbor := range neighbors {
		there := &s.reaches[neighbor]
		if there.words == 0 {
			there.words = here.words + 1
			s.reached = append(s.reached, neighbor)
		}
		if here.familiarLadders > 0 && there.words > here.words && s.tier(neighbor) >= lexicon.Familiar {
			there.familiarLadders = min(there.familiarLadders+here.familiarLadders, plentyOfLadders)
			fair = true
		}
	}
	return fair
}

// followCommon adds the ladders of common words, to one step past the survey.
func (s *survey) followCommon() {
	start, furthest := s.reached[0], s.reaches[s.reached[len(s.reached)-1]].words
	if s.tier(start) < lexicon.Common {
		return
	}
	s.reaches[start].commonWords = 1
	s.reachedByCommon = append(s.reachedByCommon, start)
	for i := 0; i < len(s.reachedByCommon); i++ {
		id := s.reachedByCommon[i]
		words, neighbors := s.reaches[id].commonWords, s.Graph.Neighbors(id)
		if words > furthest {
			return
		}
		s.work += 1 + len(neighbors)
		for _, neighbor := range neighbors {
			if s.reaches[neighbor].commonWords == 0 && s.tier(neighbor) == lexicon.Common {
				s.reaches[neighbor].commonWords = words + 1
				s.reachedByCommon = append(s.reachedByCommon, neighbor)
			}
		}
	}
}

func (s *survey) forget() {
	for _, id := range s.reached {
		s.reaches[id].words, s.reaches[id].familiarLadders = 0, 0
	}
	for _, id := range s.reachedByCommon {
		s.reaches[id].commonWords = 0
	}
	s.reached, s.reachedByCommon = s.reached[:0], s.reachedByCommon[:0]
}
