package dicts

import (
	"embed"
	"io/fs"
	"path"
	"sync"

	"github.com/wordlink/wordlink/dicts/internal/pack"
	"github.com/wordlink/wordlink/rules/lexicon"
)

//go:embed packs/*/*.json packs/*/*.txt packs/*/built
var packFiles embed.FS

var packs = sync.OnceValue(func() []pack.Pack {
	folder, _ := fs.Sub(packFiles, "packs") // the name is valid
	all, err := pack.All(folder)
	if err != nil {
		panic("dicts: " + err.Error())
	}
	return all
})

// packFile gives a copy, which is not kept: a language that nobody plays takes no memory.
func packFile(p pack.Pack, name string) []byte {
	data, err := packFiles.ReadFile(path.Join("packs", p.Slug, name))
	if err != nil {
		panic("dicts: " + err.Error())
	}
	return data
}

// packOf finds a language's first pack, in either spelling.
func packOf(l lexicon.Language) (pack.Pack, bool) {
	for _, p := range packs() {
		if p.Language == l.Exact() {
			return p, true
		}
	}
	return pack.Pack{}, false
}

// Languages lists the bare codes of those that have built-in lists and examples, English first.
func Languages() []lexicon.Language {
	languages := []lexicon.Language{lexicon.English}
	for _, p := range packs() {
		if first, _ := packOf(p.Language); first.Slug == p.Slug {
			languages = append(languages, p.Language)
		}
	}
	return languages
}
