package api

import (
	"bytes"
	"context"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type proposalRequest struct {
	RoomPath
	Body *rooms.Pairing
}

type adviceRequest struct {
	RoomPath
	From string `query:"from" required:"true" example:"employee"`
	To   string `query:"to" required:"true" example:"play"`
}

type worksheetRequest struct{ Body *rooms.WorksheetPlan }

type ownListRequest struct {
	Dictionary string `query:"dictionary" example:"en-kids" doc:"Gives the language."`
	Column     string `query:"column" example:"word" doc:"For a table with several columns of words."`
	RawBody    []byte
}

type ownList struct {
	Words      []string                `json:"words" example:"[\"coat\",\"night\"]" doc:"In the file's order, and fit for a room's words or targets."`
	Duplicates int                     `json:"duplicates" example:"0"`
	Skipped    int                     `json:"skipped" example:"1"`
	Problems   []wordlist.SkippedEntry `json:"problems" doc:"The first 200 that were skipped."`
}

func (a *API) mountRaces() {
	const tag = "Races"
	handle(a, route{
		pattern: "POST /rooms/{code}/proposal", id: "proposePair", tag: tag, access: playersOnly, summary: "Try a pair before its round",
		description: "For the host. With no words, the pair is the next target's or is made at random; with only `to`, a start is found for it. Nothing is stored.",
	}, a.proposePair)
	handle(a, route{
		pattern: "GET /rooms/{code}/wildcards", id: "adviseWildcards", tag: tag, access: playersOnly,
		summary: "Find the wild letters that would link or shorten a pair", description: "For the host.",
	}, a.adviseWildcards)
	handle(a, route{pattern: "GET /rooms/{code}/report", id: "getRaceReport", tag: tag, access: playersOnly, summary: "Read every round of a race", description: "For the host."}, a.getRaceReport)
	handleRaw(a, route{pattern: "GET /rooms/{code}/report.csv", id: "exportRaceReport", tag: tag, access: playersOnly, summary: "Export a race's report", description: "For the host."},
		a.exportRaceReport, answersWith("text/csv", "A line for each player in each round.",
			"round,from,to,wildcard,par,name,status,place,points,steps,seconds,ladder,fault\n1,cat,dog,,3,Sam,won,1,5,3,41.3,cat cot dot dog,\n"))
	handle(a, route{
		pattern: "POST /rooms/words", id: "readOwnList", tag: tag, access: playersOnly, summary: "Read a host's list of words",
		description: "The body is a file's bytes, in any form that an import takes, up to 1 MiB. Nothing is stored.",
	}, a.readOwnList)
	handle(a, route{
		pattern: "POST /rooms/linkage", id: "measureLinkage", tag: tag, access: playersOnly, summary: "See how well a list links",
		description: "The body is that of POST /rooms. Nothing is stored.",
	}, a.measureLinkage)
	handle(a, route{pattern: "POST /worksheets", id: "makeWorksheet", tag: tag, summary: "Make ladders for a worksheet", description: "Nothing is stored."}, a.makeWorksheet)
}

func (a *API) proposePair(ctx context.Context, in *proposalRequest) (rooms.Proposal, error) {
	return a.app.Rooms.Propose(ctx, a.roomCaller(ctx, ""), in.Code, orZero(in.Body))
}

func (a *API) adviseWildcards(ctx context.Context, in *adviceRequest) (rooms.Advice, error) {
	if err := a.charge(ctx, limit.Making, 1); err != nil {
		return rooms.Advice{}, err
	}
	return a.app.Rooms.Advise(ctx, a.roomCaller(ctx, ""), in.Code, in.From, in.To)
}

func (a *API) getRaceReport(ctx context.Context, in *RoomPath) (rooms.Report, error) {
	return a.app.Rooms.Report(ctx, a.roomCaller(ctx, ""), in.Code)
}

func (a *API) exportRaceReport(ctx context.Context, in *RoomPath) (*textAnswer, error) {
	report, err := a.getRaceReport(ctx, in)
	return &textAnswer{ContentType: "text/csv; charset=utf-8", Body: report.CSV()}, err
}

func (a *API) readOwnList(ctx context.Context, in *ownListRequest) (ownList, error) {
	if err := a.charge(ctx, limit.Making, 1); err != nil {
		return ownList{}, err
	}
	read, err := a.app.Rooms.ReadList(ctx, in.Dictionary, bytes.NewReader(in.RawBody), in.Column)
	if err != nil {
		return ownList{}, err
	}
	return ownList{Words: read.Words, Duplicates: read.Duplicates, Skipped: read.Skipped, Problems: append([]wordlist.SkippedEntry{}, read.Problems...)}, nil
}

func (a *API) measureLinkage(ctx context.Context, in *planRequest) (rooms.Linkage, error) {
	if err := a.charge(ctx, limit.Making, 1); err != nil {
		return rooms.Linkage{}, err
	}
	return a.app.Rooms.Linkage(ctx, in.Body)
}

func (a *API) makeWorksheet(ctx context.Context, in *worksheetRequest) (rooms.Worksheet, error) {
	plan := orZero(in.Body)
	if err := a.charge(ctx, limit.Making, max(plan.Count, len(plan.Targets), 1)); err != nil {
		return rooms.Worksheet{}, err
	}
	return a.app.Rooms.Worksheet(ctx, plan)
}
