package names_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/names"
)

func englishHidden() func(string) bool {
	listed := map[string]bool{}
	for _, word := range slices.Concat(dicts.Blocked(lexicon.English), dicts.Sensitive(lexicon.English)) {
		listed[word] = true
	}
	return func(word string) bool { return listed[word] }
}

func TestDisguisesDoNotHideAnOffensiveName(t *testing.T) {
	hidden := englishHidden()
	for disguise, list := range map[string]string{
		"none":       "ass, Dick, Sexy Sam, Nazi, KKK, the rapist, Hitler",
		"case":       "SHIT, fUcK, tItS, BigTits, MrCock",
		"accents":    "fück, ÀSS, çünt, ｓｈｉｔ, 𝐟𝐮𝐜𝐤, сосk, pu\u200dssy",
		"spacing":    "f u c k, s.h.i.t, a_s_s, fu ck, Fuc K, t i t s, ass hole, s h 1 t",
		"stretching": "fuuuck, fuuck, asssss, tiiiits, boooobs, piiisss",
		"leetspeak":  "sh1t, a55, @$$, b00bs, s1ut, f*ck, sh*t, fvck, phuck, p3n15, n4z1, c0ck",
		"embedding":  "xxfuckxx, shitall, bullshital, ilovesex, bigdickboy, assface, myvagina, bullshitter9000, ass123, 69sex69",
		"company":    "Big Dick, Dick Head, My Willy, Dick Face",
	} {
		for name := range strings.SplitSeq(list, ", ") {
			if !names.Offensive(name, hidden) {
				t.Errorf("%s: %q passed", disguise, name)
			}
		}
	}
}

func TestInnocentNamesPass(t *testing.T) {
	hidden := englishHidden()
	for name := range strings.SplitSeq("Cassandra, Dickens, Scunthorpe, Hancock, Sussex, Titus, Nigel, Dick Smith, "+
		"Dick Van Dyke, Nancy, Randy Lynch, Willie, Ho Chi, Dong Li, Virginia, Ana L, Ana1, Don G., Anu S, Bonner, Jaap, "+
		"Shital, Shital Patel, ShitalP, Shitala, Shitij, Shitanshu, Shittu, Shitrit, Lipshitz, Ashit, Akshita, Dikshit, Wankhede, Phuc, Phuc Nguyen, Pornchai, "+
		"Fukuda, Cockburn, Sexton, Dickson, Titmus, Kuntal, Hardik, Nigar, Assad, Analia, Semenov, Slutsky, Cummins, Hitesh, "+
		"Yoshitaka, Matsushita, Ishita, Harshit, Kshitij, Nazir, Cummings, Charlotte, Uranus, Woodpecker, Peacock, Grape Ape, Therapist, Montenegro, "+
		"Josh Ito, Ben10, Room 455, Class 4B, Team Rapper, Pussycat, Homer, Holman, Bassam, Analise, Slavek, "+
		"José, Zoë, 李明, Соня, محمد, 🦊, , 12345, "+strings.Repeat("a", 5000), ", ") {
		if names.Offensive(name, hidden) {
			t.Errorf("%.40q was refused", name)
		}
	}
}

func TestEveryBlockedWordIsRefusedUnlessPeopleBearIt(t *testing.T) {
	hidden := englishHidden()
	for _, word := range dicts.Blocked(lexicon.English) {
		if word != "abo" && word != "mong" && !names.Offensive("Sam "+strings.ToUpper(word)+" 7", hidden) {
			t.Errorf("%q passed", word)
		}
	}
}

func TestEveryWordThatAChildKnowsPasses(t *testing.T) {
	hidden := englishHidden()
	words, err := dicts.Load("en-kids")
	if err != nil {
		t.Fatal(err)
	}
	for id := range lexicon.ID(words.Len()) {
		if words.Tier(id) >= lexicon.Familiar && names.Offensive(words.Word(id), hidden) {
			t.Errorf("%q was refused", words.Word(id))
		}
	}
}

func TestTheFilterFollowsTheListsThatItIsGiven(t *testing.T) {
	hidden := func(word string) bool { return word == "zork" || word == "coño" }
	for name, want := range map[string]bool{"Z 0 r k": true, "bigzork": true, "El Coño": true, "Cono": false, "ass": false} {
		if got := names.Offensive(name, hidden); got != want {
			t.Errorf("%q: got %t", name, got)
		}
	}
}
