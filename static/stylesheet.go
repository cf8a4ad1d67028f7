package static

import (
	"path"
	"regexp"
)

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
