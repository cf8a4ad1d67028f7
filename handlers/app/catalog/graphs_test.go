package catalog

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/workers"
	"github.com/wordlink/wordlink/handlers/app/workers/workerstest"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func builtinEdition(t *testing.T, slug string) Edition {
	t.Helper()
	words, err := dicts.Load(slug)
	if err != nil {
		t.Fatal(err)
	}
	return Edition{Dictionary: Dictionary{Slug: slug, Version: 1}, Words: words}
}

func listEdition(t *testing.T, list ...string) Edition {
	t.Helper()
	words, err := lexicon.FromWords(lexicon.Undetermined, list)
	if err != nil {
		t.Fatal(err)
	}
	return Edition{Dictionary: Dictionary{Slug: "own", Version: 1}, Words: words}
}

func TestEveryWildcardAtOnceStaysInBoundAndSparesTheDailyGame(t *testing.T) {
	// In a bubble the clock stands still while work goes on, so no build gives up
	// waiting, however slow the machine.
	synctest.Test(t, func(t *testing.T) {
		const bound = 24 << 20
		g := newGraphs(nil)
		g.wild = newGraphCache(bound, g.heavy)
		release := workerstest.Occupy(g.heavy, workers.HalfTheCores(4))
		var askers sync.WaitGroup
		// Four alphabets are as many builds as may wait at once.
		for _, builtin := range dicts.Builtins()[:4] {
			edition := builtinEdition(t, builtin.Slug)
			for _, letter := range edition.Words.Alphabet() {
				askers.Go(func() {
					if _, err := g.graph(t.Context(), edition, ladder.Rules{Set: ladder.Link, Wildcard: letter}); err != nil {
						t.Errorf("%s with %s wild: %v", builtin.Slug, letter, err)
					}
				})
			}
		}
		synctest.Wait()

		american, classic := builtinEdition(t, "en-us"), ladder.Rules{Set: ladder.Classic}
		daily, err := g.graph(t.Context(), american, classic)
		if err != nil {
			t.Errorf("the daily game's graph, while the wildcards wait: %v", err)
		}
		release()
		askers.Wait()

		kept := 0
		for b := range g.wild.builds.Values() {
			kept += b.graph.Bytes() + b.graph.Lexicon().Bytes()
		}
		if kept == 0 || kept > bound {
			t.Errorf("the wildcard graphs keep %d bytes, with a bound of %d", kept, bound)
		}
		if again, _ := g.graph(t.Context(), american, classic); again != daily {
			t.Error("the daily game's graph was evicted")
		}
	})
}

func TestAGraphIsBuiltOnceEvenIfItsFirstAskerLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, edition := newGraphs(nil), listEdition(t, "cat", "cot")
		release := workerstest.Occupy(g.plain.pool, 2)
		gone, leave := context.WithCancel(t.Context())
		leave()
		graphs := make([]*ladder.Graph, 2*maxQueued)
		var askers sync.WaitGroup
		for i := range graphs {
			ctx := t.Context()
			if i == 0 {
				ctx = gone
			}
			askers.Go(func() { graphs[i], _ = g.graph(ctx, edition, ladder.Rules{Set: ladder.Classic}) })
			synctest.Wait()
		}
		release()
		askers.Wait()
		for i, graph := range graphs {
			if graph == nil || graph != graphs[0] {
				t.Fatalf("asker %d got %p, and the first got %p", i, graph, graphs[0])
			}
		}
	})
}

func TestAGraphWithTooManyLinksIsRefusedAndNotTriedAgain(t *testing.T) {
	var ideographs []string
	for r := range rune(7000) {
		ideographs = append(ideographs, string('一'+r))
	}
	g, edition := newGraphs(nil), listEdition(t, ideographs...)
	_, first := g.graph(t.Context(), edition, ladder.Rules{Set: ladder.Classic})
	g.plain.pool = workers.New(0, 0, errBusy)
	_, second := g.graph(t.Context(), edition, ladder.Rules{Set: ladder.Classic})
	if fault.CodeOf(first) != fault.TooLarge || !errors.Is(second, first) {
		t.Errorf("got %v and then %v, want too_large twice", first, second)
	}
}

func TestPastThePoolBatchesAndBuildsAreUnavailableUntilItClears(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, edition := &Catalog{graphs: newGraphs(nil)}, listEdition(t, "cat", "cot")
		wild := ladder.Rules{Set: ladder.Link, Wildcard: "e"}
		release := workerstest.Occupy(c.graphs.heavy, workers.HalfTheCores(4))
		answers := make(chan error, maxQueued+3)
		for range cap(answers) {
			go func() {
				_, err := c.SolveBatch(t.Context(), Maze{}, nil)
				answers <- err
			}()
		}
		synctest.Wait()
		if len(answers) != 3 {
			t.Errorf("%d batches were refused at once, want the 3 past the queue", len(answers))
		}
		if _, err := c.graphs.graph(t.Context(), edition, wild); fault.CodeOf(err) != fault.Unavailable {
			t.Errorf("a build past the queue got %v", err)
		}
		for range cap(answers) {
			if err := <-answers; fault.CodeOf(err) != fault.Unavailable {
				t.Errorf("a batch that never got its turn got %v", err)
			}
		}
		release()
		if _, err := c.graphs.graph(t.Context(), edition, wild); err != nil {
			t.Errorf("once the pool is free: %v", err)
		}
	})
}
