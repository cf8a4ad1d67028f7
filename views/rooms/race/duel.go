package race

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	raceroom "github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/rules/race"
	"github.com/wordlink/wordlink/views/locale"
	roomviews "github.com/wordlink/wordlink/views/rooms"
)

// stageOf is empty in a race that is no duel.
func stageOf(v roomviews.View) raceroom.Stage {
	if duel := raceOf(v).Duel; duel != nil {
		return duel.Stage
	}
	return ""
}

func isMe(v roomviews.View, id string) bool { return v.Me != nil && v.Me.ID == id }

// rivalOf is the other player of a duel that has two.
func rivalOf(v roomviews.View) rooms.Seat {
	return v.Players[slices.IndexFunc(v.Players, func(seat rooms.Seat) bool { return !isMe(v, seat.ID) })]
}

func roundLabel(ctx context.Context, v roomviews.View) string {
	if duel := raceOf(v).Duel; duel != nil {
		return locale.T(ctx, "Round %d of %d", duel.Played+1, race.BestOf)
	}
	return locale.T(ctx, "Round %d", raceOf(v).Round)
}

func roundVerdict(ctx context.Context, v roomviews.View) string {
	switch r := raceOf(v); {
	case isMe(v, r.Winner):
		return locale.T(ctx, "You won the round")
	case r.Winner != "":
		return locale.T(ctx, "%s won the round", r.WinnerName)
	default:
		return locale.Phrase(ctx, outcome(r))
	}
}

func matchVerdict(ctx context.Context, v roomviews.View) string {
	switch winner := raceOf(v).Duel.Winner; {
	case winner == "":
		return locale.T(ctx, "The match is a draw")
	case isMe(v, winner):
		return locale.T(ctx, "You won the match")
	default:
		return locale.T(ctx, "%s won the match", rivalOf(v).Name)
	}
}

// standingOf says how far somebody has come, without a word of theirs.
func standingOf(ctx context.Context, status race.Status, gaveUp bool, steps int) string {
	switch {
	case gaveUp:
		return locale.T(ctx, "Gave up")
	case status == race.Disqualified:
		return locale.T(ctx, "Out")
	default:
		return locale.T(ctx, "%d steps", steps)
	}
}

// spokenAmongPeers is empty where a contestant's sentence will do.
func spokenAmongPeers(ctx context.Context, v roomviews.View) string {
	r := raceOf(v)
	switch stage := stageOf(v); {
	case stage == raceroom.Waiting && r.Duel.RivalLeft:
		return locale.T(ctx, "Your rival has left.")
	case stage == raceroom.Waiting:
		return locale.T(ctx, "Your rival is not here yet.")
	case stage == raceroom.Gathering, stage == raceroom.CountingDown && r.Duel.Played == 0:
		return locale.T(ctx, "Get ready")
	case stage == raceroom.CountingDown:
		return roundVerdict(ctx, v)
	case stage == raceroom.Over && r.Duel.IsReady(rivalOf(v).ID):
		return locale.T(ctx, "%s wants a rematch.", rivalOf(v).Name)
	case stage == raceroom.Over:
		return matchVerdict(ctx, v)
	case v.Phase == rooms.Playing && r.Mine != nil && r.Mine.GaveUp:
		return locale.T(ctx, "You gave this one up.")
	default:
		return ""
	}
}
