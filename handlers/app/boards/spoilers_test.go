package boards_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/rules/player"
)

func TestANameThatGivesAStepAwayIsHiddenUntilTheReaderHasFinished(t *testing.T) {
	a, ctx := apptest.New(t), t.Context()
	yesterday := a.SetDaily(t, "en-us", "cat", "dog")
	spoils := map[string]bool{
		"cold cord card ward warm": true, "CardWard": true, "cordcardward": true, "warm>ward": true,
		"Cold Otter": false, "Ping Pong": false, "Ward": false,
	}
	var author player.Player
	for name := range spoils {
		who := a.Player(t, name)
		a.Solve(t, who, yesterday, 0)
		if name == "CardWard" {
			author = who
		}
	}
	a.Clock.Advance(24 * time.Hour)
	today := a.SetDaily(t, "en-us", "cold", "warm")
	reader := a.Player(t, "Reader")
	apptest.Must(a.Play.Start(ctx, reader, today.ID))

	want := func(who player.Player, finished bool) {
		t.Helper()
		shown := map[string]int{}
		for _, row := range apptest.Must(a.Boards.Puzzle(ctx, who, yesterday.ID, boards.Page{})).Items {
			shown[row.Name]++
		}
		for _, row := range apptest.Must(a.Boards.Period(ctx, who, boards.Scope{}, boards.Page{})).Items {
			shown[row.Name]++
		}
		for name, spoiler := range spoils {
			times := 2
			if spoiler && !finished && name != who.Name {
				times = 0
			}
			if shown[name] != times {
				t.Errorf("%q sees %q on %d boards, want %d", who.Name, name, shown[name], times)
			}
		}
	}
	want(player.Player{Zone: player.UTC}, false)
	want(reader, false)
	want(author, false)
	a.Solve(t, reader, today, 0)
	want(reader, true)

	// A past puzzle is guarded on its own board.
	a.Clock.Advance(24 * time.Hour)
	apptest.Must(a.DB.Pool.Exec(ctx, addScore, author.ID, today.ID, 1))
	if row := apptest.Must(a.Boards.Puzzle(ctx, player.Player{Zone: player.UTC}, today.ID, boards.Page{})).Items[1]; row.Name != "________" || !row.Spoiler {
		t.Errorf("the archive's board has %+v", row)
	}
}
