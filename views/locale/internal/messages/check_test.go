package messages

import (
	"slices"
	"strings"
	"testing"
)

func parsed(t *testing.T, text string) File {
	t.Helper()
	file, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestATextMustFitItsKey(t *testing.T) {
	for _, c := range []struct{ key, entry, fault string }{
		{"%s won game %d", `"Partie %[2]d : %[1]s gagne"`, ""},
		{"%d steps", `{"one": "une étape", "other": "%d étapes"}`, ""},
		{"%d steps", `{"one": "%s étape", "other": "%d étapes"}`, "takes the arguments"},
		{"%s won game %d", `"%s gagne"`, "takes the arguments"},
		{"%s won game %d", `"Partie %d : %s gagne"`, "takes the arguments"},
		{"%s won game %d", `{"one": "%s gagne la %d", "other": "%s gagne la %d"}`, "counts argument 1"},
		{"All done", `"Fini à 100 %"`, "comes out as"},
		{"All done", `" "`, "is empty"},
		{"You beat <bdi>%s</bdi>!", `"Tu as battu %s !"`, "has the tags"},
	} {
		file := parsed(t, `{"`+c.key+`": `+c.entry+`}`)
		faults := strings.Join(file.Check([]Use{{Key: c.key}}), "\n")
		if (faults == "") != (c.fault == "") || !strings.Contains(faults, c.fault) {
			t.Errorf("%s for %q: got %q, want %q", c.entry, c.key, faults, c.fault)
		}
	}
}

func TestAMessageThatNothingSaysIsUnused(t *testing.T) {
	got := parsed(t, `{"Play": "Jouer", "Stop": "Arrêter"}`).Check([]Use{{Key: "Play"}})
	if want := []string{`"Stop" is unused`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMessageForPlayersIsMissingUntilItHasItsForms(t *testing.T) {
	board := []string{"board.templ"}
	used := []Use{{"Play", board}, {"Hint", board}, {"%d steps", board}, {"Publish", nil}}
	var got []string
	for _, use := range parsed(t, `{"Play": "Jouer", "%d steps": "%d étapes"}`).Missing(used, parsed(t, `{"%d steps": {"one": "%d step"}}`)) {
		got = append(got, use.Key)
	}
	if want := []string{"Hint", "%d steps"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFormThatDoesNotExistIsRefused(t *testing.T) {
	if _, err := Parse([]byte(`{"%d steps": {"single": "%d étape"}}`)); err == nil || !strings.Contains(err.Error(), "single") {
		t.Errorf("got %v, want an error that names the form", err)
	}
}
