package rooms

import (
	"context"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/rooms"
)

// These stand in until the games in turns use what has replaced them.
var (
	TodoGames    Games
	RaceRuleSets = RuleSets(context.Background())
)

func GameOf(id rooms.Game) Game                   { return TodoGames.Of(id) }
func OwnWordsFields(own OwnWords) templ.Component { return own.Fields(own.Refusal) }
func ColumnField(own OwnWords) templ.Component    { return own.ColumnField(own.Refusal) }
func GameTabs(shown rooms.Game) templ.Component {
	return append(Games{{Name: "Word Link race", Setup: "/host"}}, TodoGames...).Tabs(context.Background(), shown)
}
