package race_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/race"
)

func TestAPairsParGoesAroundHiddenWords(t *testing.T) {
	list, err := lexicon.FromWords("en", strings.Fields("cat cot hat hot dot dog cob"))
	if err != nil {
		t.Fatal(err)
	}
	graph, err := ladder.NewGraph(list, ladder.Rules{Set: ladder.Classic})
	if err != nil {
		t.Fatal(err)
	}
	course := race.Course{Graph: graph, Hidden: func(word string) bool { return word == "cot" }}
	if p, found := course.Solve("cat", "dog"); !found || p.Par != 4 || len(p.Solution) != 5 {
		t.Errorf("cat to dog is %+v", p)
	}
	if p, found := course.Solve("cat", "cob"); found {
		t.Errorf("cat to cob, which needs a hidden word, is %+v", p)
	}
}
