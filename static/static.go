// Package static embeds the site's stylesheets, scripts, icons and font, and
// serves each under a name that holds a hash of its content, so that browsers
// may keep it for ever. It serves this program alone.
package static

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
)

// Prefix begins the path of every file.
const Prefix = "/static/"

//go:embed css icons js lib
var embedded embed.FS

var files = sync.OnceValue(func() *collection { return collect(embedded) })

// URL is the root-relative, hashed address of a file such as "css/site.css".
// It panics if there is no such file, which only a typing slip can cause.
func URL(name string) string { return files().named(name).url }

// Handler serves the files. One asked for by its plain name, or by the hash of
// another release, is served too but not kept: a page from before an upgrade
// still gets its styles.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asset, ok := files().byName[withoutHash(strings.TrimPrefix(r.URL.Path, Prefix))]
		if !ok {
			http.NotFound(w, r)
			return
		}
		asset.ServeHTTP(w, r)
	})
}

// collection holds every file of a source, ready to serve.
type collection struct {
	source fs.FS
	byName map[string]*file
}

func collect(source fs.FS) *collection {
	c := &collection{source: source, byName: map[string]*file{}}
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			c.load(name)
		}
		return err
	})
	if err != nil {
		panic(err)
	}
	return c
}

func (c *collection) named(name string) *file {
	asset, ok := c.byName[name]
	if !ok {
		panic("static: no file named " + name)
	}
	return asset
}

// load reads a file, and first those that it refers to, whose hashes go into it.
func (c *collection) load(name string) *file {
	if asset, ok := c.byName[name]; ok {
		return asset
	}
	content, err := fs.ReadFile(c.source, name)
	if err != nil {
		panic(err)
	}
	if strings.HasSuffix(name, ".css") {
		content = c.link(name, content)
	}
	c.byName[name] = newFile(name, content)
	return c.byName[name]
}

var (
	importRule = regexp.MustCompile(`@import "([^"]+)";`)
	// A colon marks a data: address, and # a reference within the page.
	relativeURL = regexp.MustCompile(`url\("([^":#/][^":]*)"\)`)
)

// link gives a stylesheet's url("…") references their hashed names, and puts
// the content of each @import in its place, which saves a round trip.
func (c *collection) link(name string, css []byte) []byte {
	target := func(pattern *regexp.Regexp, match []byte) *file {
		return c.load(path.Join(path.Dir(name), string(pattern.FindSubmatch(match)[1])))
	}
	css = relativeURL.ReplaceAllFunc(css, func(match []byte) []byte {
		return []byte(`url("` + target(relativeURL, match).url + `")`)
	})
	return importRule.ReplaceAllFunc(css, func(match []byte) []byte {
		return target(importRule, match).content
	})
}
