// Package docs holds the manual, and the tests that keep its links and paths true.
package docs

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	root   = ".."
	readme = "../README.md"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^```.*?^```")
	codeSpan    = regexp.MustCompile("`[^`\n]+`")
	link        = regexp.MustCompile(`\]\(([^)]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
	sourcePath  = regexp.MustCompile("(?m)(?:^|[` ])(?:\\./)?((?:\\.ci|cmd|db|dicts|docs|handlers|rules|static|views)/[\\w./-]*)")
	// placeholder marks a path that the reader is to make, as in views/NAME.
	placeholder = regexp.MustCompile(`\bNAME`)
)

// untracked is the paths that make creates.
var untracked = []string{".ci/bin"}

func TestEveryLinkLeadsToAFileAndAHeadingThatExist(t *testing.T) {
	for _, page := range pages(t) {
		for _, to := range links(t, page) {
			if _, err := os.Stat(to.Path); err != nil {
				t.Errorf("%s links to a missing file: %v", page, err)
				continue
			}
			if to.Fragment != "" && !slices.Contains(anchors(t, to.Path), to.Fragment) {
				t.Errorf("%s links to #%s, which %s lacks", page, to.Fragment, to.Path)
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	listed := map[string]bool{readme: true}
	for _, to := range links(t, readme) {
		listed[to.Path] = true
	}
	for _, page := range pages(t) {
		if !listed[page] {
			t.Errorf("the README does not link to %s", page)
		}
	}
}

func TestEveryRepositoryPathThatAPageNamesExists(t *testing.T) {
	for _, page := range pages(t) {
		for _, match := range sourcePath.FindAllStringSubmatch(read(t, page), -1) {
			path := strings.TrimRight(match[1], "./")
			if placeholder.MatchString(path) || slices.Contains(untracked, path) {
				continue
			}
			if _, err := os.Stat(filepath.Join(root, path)); err != nil {
				t.Errorf("%s names %s, which does not exist", page, path)
			}
		}
	}
}

func pages(t *testing.T) []string {
	t.Helper()
	all := []string{readme}
	for _, pattern := range []string{"docs/*.md", "docs/*/*.md"} {
		found, err := filepath.Glob(filepath.Join(root, pattern))
		if err != nil || len(found) == 0 {
			t.Fatalf("no page matches %s: %v", pattern, err)
		}
		all = append(all, found...)
	}
	return all
}

// links lists a page's relative links, each with the path of the file that it leads to.
func links(t *testing.T, page string) []*url.URL {
	t.Helper()
	var found []*url.URL
	for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose(t, page), ""), -1) {
		to, err := url.Parse(match[1])
		switch {
		case err != nil:
			t.Fatalf("%s: %v", page, err)
		case to.IsAbs():
			continue
		case to.Path == "":
			to.Path = page
		default:
			to.Path = filepath.Join(filepath.Dir(page), to.Path)
		}
		found = append(found, to)
	}
	return found
}

// anchors names a page's headings as GitHub does.
func anchors(t *testing.T, page string) []string {
	t.Helper()
	var names []string
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		name := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		names = append(names, strings.ReplaceAll(name, " ", "-"))
	}
	return names
}

func prose(t *testing.T, page string) string {
	t.Helper()
	return codeBlock.ReplaceAllString(read(t, page), "")
}

func read(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
