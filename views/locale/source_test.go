package locale

import (
	"encoding/json"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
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

func TestEverySingularIsUsedAndTakesItsKeysArguments(t *testing.T) {
	literals := map[string]bool{}
	for _, path := range sourceFiles(t, ".go") {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			if literal, err := strconv.Unquote(text); err == nil {
				literals[literal] = true
			}
		}
	}
	var entries map[string]entry
	if err := json.Unmarshal(englishMessages, &entries); err != nil {
		t.Fatal(err)
	}
	verb := regexp.MustCompile(`%(?:\[(\d)\])?[.\d]*([a-z])`)
	for key := range entries {
		if !literals[key] {
			t.Errorf("nothing says %q", key)
		}
		var args []any
		next := 1
		for _, match := range verb.FindAllStringSubmatch(key, -1) {
			if index, err := strconv.Atoi(match[1]); err == nil {
				next = index
			}
			for len(args) < next {
				args = append(args, "word")
			}
			if match[2] == "d" {
				args[next-1] = 1
			}
			next++
		}
		if got := english.sprintf(key, args...); strings.Contains(got, "%!") || got == fmt.Sprintf(key, args...) {
			t.Errorf("the singular of %q is %q", key, got)
		}
	}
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
