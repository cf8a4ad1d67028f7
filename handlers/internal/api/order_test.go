package api_test

import (
	"net/http"
	"regexp"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func order(api *servertest.Client, query string) []pairs.Ladder {
	var book pairs.Book
	api.Get("/ladders?" + query).OK().Decode(&book)
	return book.Items
}

func TestTwoHundredLaddersToOrderAreDifferentAndShortest(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	book, seen := order(api, "count=200&length=4&par=5&seed=7"), map[[2]string]bool{}
	for _, made := range book {
		seen[[2]string{min(made.From, made.To), max(made.From, made.To)}] = true
		if len(made.From) != 4 || made.Par != 5 || made.Ladder[0] != made.From || made.Ladder[5] != made.To || made.Clues != nil {
			t.Errorf("%+v is not as ordered", made)
		}
	}
	if len(seen) != 200 {
		t.Fatalf("%d different pairs", len(seen))
	}
	for _, made := range book[:20] {
		api.Post("/check", map[string]any{"ladder": made.Ladder}).OK().Want("valid", true)
		api.Get("/solve?from="+made.From+"&to="+made.To).OK().Want("steps", 5).Want("count", made.Count)
	}
}

func TestTheSameSeedGivesTheSameLadders(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	same := func(a, b pairs.Ladder) bool { return slices.Equal(a.Ladder, b.Ladder) }
	first := order(api, "seed=7")
	if !slices.EqualFunc(first, order(api, "seed=7"), same) || slices.EqualFunc(first, order(api, "seed=8"), same) {
		t.Errorf("%v does not follow from the seed alone", first)
	}
}

func TestEveryRungKeepsToWhatWasOrdered(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	for query, spelling := range map[string]string{
		"pattern=cvc":                            `^[^aeiou][aeiou][^aeiou]$`,
		"letters=s+a+t+p+i+n":                    `^[satpin]+$`,
		"dictionary=en-kids&phonics=short-a":     `^[^aeiou]a[bdgmnptx]$`,
		"dictionary=en-kids&phonics=silent-e":    `[aiou][^aeiour]e$`,
		"dictionary=en-kids&phonics=digraphs":    `sh|ch|th`,
		"dictionary=en-kids&phonics=ai-ay":       `ai|ay`,
		"dictionary=en-kids&phonics=blends":      `[^aeiou]{2}`,
		"rules=link&length=4&words=common&par=3": `^\w+$`,
	} {
		book := order(api, "count=6&"+query)
		if len(book) != 6 {
			t.Errorf("%s gave %d ladders", query, len(book))
		}
		for _, made := range book {
			if slices.ContainsFunc(made.Ladder, func(word string) bool { return !regexp.MustCompile(spelling).MatchString(word) }) {
				t.Errorf("%s gave %v", query, made.Ladder)
			}
		}
	}
}

func TestACluedLadderHasEachStepsClue(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	book := order(api, "dictionary=en-kids&length=3&clued=true&count=20")
	for _, made := range book {
		if len(made.Clues) != made.Par || slices.Contains(made.Clues, "") {
			t.Errorf("%v has the clues %q", made.Ladder, made.Clues)
		}
	}
	if len(book) != 20 {
		t.Errorf("%d ladders", len(book))
	}
}

func TestAnOrderGetsAllTheLaddersThatThereAreAndNoMore(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	// cold, cord, then card or word, then ward or worm, then warm.
	for query, want := range map[string]int{"par=4": 1, "par=3": 4, "par=9": 0} {
		if got := order(api, "dictionary=tiny&count=200&length=4&"+query); len(got) != want {
			t.Errorf("%s gave %v, want %d ladders", query, got, want)
		}
	}
}

func TestABadOrderIsRefused(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	for _, query := range []string{"count=201", "count=0", "pattern=abc", "letters=123", "words=nice", "phonics=long-a", "par=500", "rules=chess"} {
		api.Get("/ladders?"+query).WantProblem(http.StatusUnprocessableEntity, "invalid_request")
	}
}
