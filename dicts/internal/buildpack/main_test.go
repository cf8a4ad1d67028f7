package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/wordlink/wordlink/dicts/internal/pack"
)

func TestEveryPackWasBuiltFromItsEditsAsTheyStand(t *testing.T) {
	const packs = "../../packs"
	all, err := pack.All(os.DirFS(packs))
	if err != nil || len(all) == 0 {
		t.Fatalf("found %d packs: %v", len(all), err)
	}
	for _, p := range all {
		e, err := readEdits(filepath.Join(packs, p.Slug))
		if err != nil {
			t.Fatal(err)
		}
		built, err := os.ReadFile(filepath.Join(packs, p.Slug, pack.DigestFile))
		if err != nil || !bytes.Equal(built, e.digest(p)) {
			t.Errorf("%s is stale: go run ./dicts/internal/buildpack %[1]s", p.Slug)
		}
	}
}
