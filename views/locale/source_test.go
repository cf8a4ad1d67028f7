package locale

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/a-h/templ/parser/v2"
	"github.com/a-h/templ/parser/v2/visitor"
)

// sourceFiles lists the project's files with an ending, tests aside.
func sourceFiles(t *testing.T, ending string) (paths []string) {
	t.Helper()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".ci" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ending) && !strings.HasSuffix(path, "_test.go") {
			paths = append(paths, filepath.ToSlash(path))
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %d %s files: %v", len(paths), ending, err)
	}
	return paths
}

// This reaches the states of a page that a walk through the site does not.
func TestNoTemplateForPlayersHoldsTextOfItsOwn(t *testing.T) {
	words := regexp.MustCompile(`\pL{2,}`)
	notMessages := strings.NewReplacer("Wordlink", "", "API", "", `curl -H "Authorization: Bearer`, "", "/api/v1/me", "")
	for _, path := range sourceFiles(t, ".templ") {
		if strings.Contains(path, "/admin/") {
			continue
		}
		file, err := parser.Parse(path)
		if err != nil {
			t.Fatal(err)
		}
		check := func(text string) error {
			if words.MatchString(notMessages.Replace(text)) {
				t.Errorf("%s says %q outside any message", path, text)
			}
			return nil
		}
		v := visitor.New()
		v.Text = func(n *parser.Text) error { return check(n.Value) }
		v.ConstantAttribute = func(n *parser.ConstantAttribute) error {
			if name := n.Key.String(); name == "aria-label" || name == "alt" || name == "title" {
				return check(n.Value)
			}
			return nil
		}
		if err := file.Visit(v); err != nil {
			t.Fatal(err)
		}
	}
}
