// Package ghost has the pages of Ghost: its setup, board, list, replay and printables.
package ghost

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	ghostroom "github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	rules "github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/rooms/turns"
)

// eventLine tells a line of the log.
func eventLine(ctx context.Context, room rooms.Room, e rules.Event) string {
	say := func(you, named phrase.Key, args ...any) string {
		return turns.Say(ctx, room, e.By, you, named, args...)
	}
	lost := func() string { return turns.Say(ctx, room, *e.Loser, "You lost the round.", "%s lost the round.") }
	letters, fragment := lexicon.Letters(e.Fragment), locale.AsTyped(e.Fragment)
	switch {
	case e.Kind == rules.Letter && e.Loser != nil:
		return say("You finished ‘%s’ and lost the round.", "%s finished ‘%s’ and lost the round.", e.Fragment)
	case e.Kind == rules.Letter && len(letters) == 1:
		return say("You began with ‘%s’.", "%s began with ‘%s’.", fragment)
	case e.Kind == rules.Letter:
		return say("You added ‘%s’, making ‘%s’.", "%s added ‘%s’, making ‘%s’.", letters[len(letters)-1], fragment)
	case e.Loser == nil:
		return say("You challenged ‘%s’.", "%s challenged ‘%s’.", fragment)
	case e.Kind == rules.Challenge && e.Witness != "":
		return say("You challenged ‘%s’ and lost the round: it starts ‘%s’.", "%s challenged ‘%s’ and lost the round: it starts ‘%s’.", fragment, e.Witness)
	case e.Kind == rules.Challenge:
		return say("You challenged ‘%s’, which starts no word.", "%s challenged ‘%s’, which starts no word.", fragment) + " " + lost()
	case e.Witness != "":
		return say("You named ‘%s’.", "%s named ‘%s’.", e.Witness) + " " + lost()
	case e.Wrong != "":
		return say("You named ‘%s’ and lost the round: it is no witness for ‘%s’.", "%s named ‘%s’ and lost the round: it is no witness for ‘%s’.", e.Wrong, fragment)
	default:
		return say("You named no word for ‘%s’ and lost the round.", "%s named no word for ‘%s’ and lost the round.", fragment)
	}
}

// chanceLine says where a round, counted from 1, could have been won.
func chanceLine(ctx context.Context, room rooms.Room, number int, round []rules.Event) string {
	loser := *round[len(round)-1].Loser
	for _, c := range ghostroom.ViewOf(room).Chances {
		switch {
		case c.Round != number:
		case c.Type == rules.Challenge:
			return turns.Say(ctx, room, loser, "You could have won by challenging ‘%s’, which starts no word.", "%s could have won by challenging ‘%s’, which starts no word.", locale.AsTyped(c.Fragment))
		case c.Type == rules.Witness:
			return turns.Say(ctx, room, loser, "You could have won by naming ‘%s’.", "%s could have won by naming ‘%s’.", c.Word)
		case c.Fragment == "":
			return turns.Say(ctx, room, loser, "You could have won by beginning with ‘%s’, as in ‘%s’.", "%s could have won by beginning with ‘%s’, as in ‘%s’.", c.Letter, c.Word)
		default:
			return turns.Say(ctx, room, loser, "You could have won by adding ‘%s’ to ‘%s’, as in ‘%s’.", "%s could have won by adding ‘%s’ to ‘%s’, as in ‘%s’.", c.Letter, locale.AsTyped(c.Fragment), c.Word)
		}
	}
	return turns.Say(ctx, room, loser, "You had no way to win that round: the winner made no mistake.", "%s had no way to win that round: the winner made no mistake.")
}

// justEnded is the round before this one, until both players have moved on from it.
func justEnded(m rules.Match) (number int, round []rules.Event) {
	rounds := m.Rounds()
	if len(rounds) == 0 || lexicon.Length(m.Fragment) >= 2 || m.Challenged {
		return 0, nil
	}
	return len(rounds), rounds[len(rounds)-1]
}

// news is what has just happened.
func news(ctx context.Context, room rooms.Room) string {
	m := ghostroom.ViewOf(room).Match
	if len(m.Log) == 0 {
		return locale.T(ctx, "Whoever finishes a word loses the round.")
	}
	latest := eventLine(ctx, room, m.Log[len(m.Log)-1])
	if _, round := justEnded(m); round != nil && m.Fragment != "" {
		return eventLine(ctx, room, round[len(round)-1]) + " " + latest
	}
	return latest
}

func status(ctx context.Context, room rooms.Room) string {
	m := ghostroom.ViewOf(room).Match
	if winner, over := m.Winner(); over {
		return turns.Say(ctx, room, winner, "You won the match", "%s won the match")
	}
	if m.Challenged {
		return turns.Say(ctx, room, m.Turn, "Your turn to name a word", "%s’s turn to name a word")
	}
	return turns.Say(ctx, room, m.Turn, "Your turn", "%s’s turn")
}

func listLine(ctx context.Context, dictionary phrase.Phrase, words, minLength int) string {
	if minLength > 1 {
		return locale.T(ctx, "%s: %d words of %d letters or more.", dictionary.Capitalized(), words, minLength)
	}
	return locale.T(ctx, "%s: %d words.", dictionary.Capitalized(), words)
}
