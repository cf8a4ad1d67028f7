package puzzle_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func cluedCatToDog(t *testing.T, hidden ...string) puzzle.Board {
	t.Helper()
	b := catToDog(t, hidden...)
	b.Answers = strings.Fields("cat cot dot dog")
	return b
}

func TestACluedRungTakesOnlyItsOwnWord(t *testing.T) {
	b := cluedCatToDog(t)
	a := played(t, b, "cot")
	for word, want := range map[string]fault.Code{"cog": fault.IllegalMove, "cat": fault.IllegalMove, "dog": fault.IllegalMove, "cob": fault.UnknownWord, "cot": ""} {
		next, err := a.StepAt(b, puzzle.AtEither, word, noon)
		if err != nil && fault.CodeOf(err) != want || (err == nil) != (want == "") || next.Revision != a.Revision {
			t.Errorf("%s gives revision %d and %v, want no change and %q", word, next.Revision, err, want)
		}
	}
	if _, err := a.StepAt(b, puzzle.AtTarget, "dot", noon); fault.CodeOf(err) != fault.InvalidRequest {
		t.Errorf("building from the last word gives %v", err)
	}
	if _, err := a.PickOn(b); fault.CodeOf(err) != fault.InvalidRequest {
		t.Errorf("the picker gives %v", err)
	}
}

func TestACluedHintShowsALetterAndIsPaidForOnce(t *testing.T) {
	b := cluedCatToDog(t)
	a := played(t, b, "cot dot ? ?")
	want := puzzle.Hint{Level: 1, StepsLeft: 1, Move: ladder.Change, Position: 2, Letter: "g", Letters: "__g"}
	if hint, _ := a.Hint(b); hint != want || a.Hints() != 1 {
		t.Errorf("%d hints give %+v", a.Hints(), hint)
	}
}

func TestHintsShowMoreLettersWhereTheMoveBringsInNone(t *testing.T) {
	b := boardUnder(t, ladder.Rules{Set: ladder.Flex}, []string{"boat", "bat"}, "boat", "bat")
	b.Answers = []string{"boat", "bat"}
	for script, want := range map[string]string{"?": "_a_", "? ?": "_at", "? ? ?": "_at"} {
		if hint, _ := played(t, b, script).Hint(b); hint.Letters != want || hint.More != (script == "?") {
			t.Errorf("%q gives %+v, want %s", script, hint, want)
		}
	}
}

func TestACluedShareHasASquareForEachRung(t *testing.T) {
	b := cluedCatToDog(t)
	gaveUp, _ := played(t, b, "cot ? dot").GiveUp(noon)
	if got := gaveUp.ShareOn(b).String(); got != "Gave up · par 3 · 1 hint\n🟦💡⬜" {
		t.Errorf("the share is %q", got)
	}
}

func TestACluedSolutionIsItsOwnLadderLessAnyWordHiddenSince(t *testing.T) {
	b := cluedCatToDog(t, "dot")
	if got := b.Solution(); !slices.Equal(got, strings.Fields("cat cot ___ dog")) || b.Answers[2] != "dot" {
		t.Errorf("the solution is %v, and the answers %v", got, b.Answers)
	}
}
