package blocklist_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestOneListJudgesBothSpellings(t *testing.T) {
	const italian lexicon.Language = "it"
	list := blocklist.Builtin(italian).With(map[string]blocklist.Verdict{
		"però": blocklist.Blocked, "peró": blocklist.Sensitive, "pèro": blocklist.Allowed,
		"meta": blocklist.Sensitive, "mèta": blocklist.Allowed,
	})
	lists := blocklist.Lists{italian: func() blocklist.List { return list }}
	for _, c := range []struct {
		language lexicon.Language
		word     string
		want     blocklist.Verdict
	}{
		{italian, "però", blocklist.Blocked},
		{italian, "pero", ""},
		{italian.Folded(), "pero", blocklist.Blocked},
		{italian, "metà", blocklist.Sensitive},
		{italian, "mèta", ""},
		{italian.Folded(), "meta", blocklist.Sensitive},
		{"nl", "meta", ""},
	} {
		if got := lists.Of(c.language).Verdict(c.word); got != c.want {
			t.Errorf("%s in %s is %q, want %q", c.word, string(c.language), got, c.want)
		}
	}
}
