// Command buildpack builds the language packs under dicts/packs, or prints
// parts of one for review. docs/developing/adding-a-language.md explains it.
//
//	go run ./dicts/internal/buildpack [-show PART] [SLUG...]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/wordlink/wordlink/dicts/internal/pack"
)

func main() {
	log.SetFlags(0)
	cache, _ := os.UserCacheDir() // without one, -sources must be given
	packs := flag.String("packs", "dicts/packs", "the folder of packs")
	sources := flag.String("sources", filepath.Join(cache, "wordlink"), "the folder of downloaded sources")
	show := flag.String("show", "", "after building, print: words, ends, unfamiliar, missing, lists or puzzles")
	seed := flag.Uint64("seed", 1, "which puzzles to show")
	flag.Parse()
	if err := run(*packs, *sources, flag.Args(), review{part: *show, seed: *seed, out: os.Stdout}); err != nil {
		log.Fatal(err)
	}
}

func run(packs, sources string, slugs []string, r review) error {
	all, err := pack.All(os.DirFS(packs))
	if err != nil {
		return err
	}
	for _, slug := range slugs {
		if !slices.ContainsFunc(all, func(p pack.Pack) bool { return p.Slug == slug }) {
			return fmt.Errorf("there is no %s", filepath.Join(packs, slug, "pack.json"))
		}
	}
	for _, p := range all {
		if len(slugs) > 0 && !slices.Contains(slugs, p.Slug) {
			continue
		}
		if err := buildAndShow(p, filepath.Join(packs, p.Slug), sources, r); err != nil {
			return fmt.Errorf("%s: %w", p.Slug, err)
		}
	}
	return nil
}

func buildAndShow(p pack.Pack, dir, sources string, r review) error {
	e, err := readEdits(dir)
	if err != nil {
		return err
	}
	forms, err := cachedForms(p, sources)
	if err != nil {
		return err
	}
	d, err := newDictionary(p, forms, e)
	if err != nil {
		return err
	}
	if err := d.write(dir); err != nil {
		return err
	}
	return r.print(d)
}
