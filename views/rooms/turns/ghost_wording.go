package turns

import (
	"fmt"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// ghostEventLine tells a line of the log.
func ghostEventLine(room rooms.Room, e ghost.Event) string {
	who := subject(room, e.By)
	switch {
	case e.Kind == ghost.Letter && e.Loser == nil:
		letters := lexicon.Letters(e.Fragment)
		if len(letters) == 1 {
			return fmt.Sprintf("%s began with ‘%s’.", who, e.Fragment)
		}
		return fmt.Sprintf("%s added ‘%s’, making ‘%s’.", who, letters[len(letters)-1], e.Fragment)
	case e.Kind == ghost.Letter:
		return fmt.Sprintf("%s finished ‘%s’ and lost the round.", who, e.Fragment)
	case e.Loser == nil:
		return fmt.Sprintf("%s challenged ‘%s’.", who, e.Fragment)
	case e.Kind == ghost.Challenge && e.Witness != "":
		return fmt.Sprintf("%s challenged ‘%s’ and lost the round: it starts ‘%s’.", who, e.Fragment, e.Witness)
	case e.Kind == ghost.Challenge:
		return fmt.Sprintf("%s challenged ‘%s’, which starts no word. %s lost the round.", who, e.Fragment, subject(room, *e.Loser))
	case e.Witness != "":
		return fmt.Sprintf("%s named ‘%s’. %s lost the round.", who, e.Witness, subject(room, *e.Loser))
	case e.Wrong != "":
		return fmt.Sprintf("%s named ‘%s’ and lost the round: it is no witness for ‘%s’.", who, e.Wrong, e.Fragment)
	default:
		return fmt.Sprintf("%s named no word for ‘%s’ and lost the round.", who, e.Fragment)
	}
}

// ghostChanceLine says where a round, counted from 1, could have been won.
func ghostChanceLine(room rooms.Room, number int, round []ghost.Event) string {
	who := subject(room, *round[len(round)-1].Loser)
	for _, c := range room.Ghost.Chances {
		switch {
		case c.Round != number:
		case c.Type == ghost.Challenge:
			return fmt.Sprintf("%s could have won by challenging ‘%s’, which starts no word.", who, c.Fragment)
		case c.Type == ghost.Witness:
			return fmt.Sprintf("%s could have won by naming ‘%s’.", who, c.Word)
		case c.Fragment == "":
			return fmt.Sprintf("%s could have won by beginning with ‘%s’, as in ‘%s’.", who, c.Letter, c.Word)
		default:
			return fmt.Sprintf("%s could have won by adding ‘%s’ to ‘%s’, as in ‘%s’.", who, c.Letter, c.Fragment, c.Word)
		}
	}
	return who + " had no way to win that round: the winner made no mistake."
}

// justEnded is the round before this one, until both players have moved on from it.
func justEnded(m ghost.Match) (number int, round []ghost.Event) {
	if rounds := m.Rounds(); len(rounds) > 0 && lexicon.Length(m.Fragment) < 2 && !m.Challenged {
		return len(rounds), rounds[len(rounds)-1]
	}
	return 0, nil
}

// ghostNews is what has just happened.
func ghostNews(room rooms.Room) string {
	m := room.Ghost.Match
	if len(m.Log) == 0 {
		return "Whoever finishes a word loses the round."
	}
	news := ghostEventLine(room, m.Log[len(m.Log)-1])
	if _, round := justEnded(m); round != nil && m.Fragment != "" {
		return ghostEventLine(room, round[len(round)-1]) + " " + news
	}
	return news
}

func ghostStatus(room rooms.Room) string {
	m := room.Ghost.Match
	if winner, over := m.Winner(); over {
		return winLine(room, "the match", winner)
	}
	if m.Challenged {
		return turnLine(room, m.Turn) + " to name a word"
	}
	return turnLine(room, m.Turn)
}

func ghostListLine(dictionary string, words, minLength int) string {
	dictionary = ui.Capitalized(dictionary)
	if minLength > 1 {
		return fmt.Sprintf("%s: %s of %d letters or more.", dictionary, locale.T(ctx, "%d words", words), minLength)
	}
	return dictionary + ": " + locale.T(ctx, "%d words", words) + "."
}
