package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/boards"
)

type puzzleBoardRequest struct {
	PuzzlePath
	Paging
}

func (a *API) mountBoards() {
	handle(a, route{
		pattern: "GET /puzzles/{id}/leaderboard", id: "getPuzzleLeaderboard", tag: "Leaderboards",
		summary: "Read a puzzle's leaderboard", description: "Equal scores share a rank, and are listed by time.",
	}, a.getPuzzleBoard)
}

func (a *API) getPuzzleBoard(ctx context.Context, in *puzzleBoardRequest) (boards.PuzzleBoard, error) {
	return a.app.Boards.Puzzle(ctx, playerOf(ctx), in.ID, boards.Page(in.Paging))
}
