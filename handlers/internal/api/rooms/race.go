package rooms

import (
	"bytes"
	"context"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/views/locale"
)

type proposalRequest struct {
	RoomPath
	Body *race.Pairing
}

type adviceRequest struct {
	RoomPath
	From string `query:"from" required:"true" example:"employee"`
	To   string `query:"to" required:"true" example:"play"`
}

type worksheetRequest struct{ Body *pairs.WorksheetPlan }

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

func (a routes) mountRaces() {
	const tag = "Races"
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /rooms/{code}/proposal", ID: "proposePair", Tag: tag, Access: route.PlayersOnly, Summary: "Try a pair before its round",
		Description: "For the host. With no words, the pair is the next target's or is made at random; with only `to`, a start is found for it. Nothing is stored.",
	}, a.proposePair)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /rooms/{code}/wildcards", ID: "adviseWildcards", Tag: tag, Access: route.PlayersOnly,
		Summary: "Find the wild letters that would link or shorten a pair", Description: "For the host.",
	}, a.adviseWildcards)
	route.Handle(a.Router, route.Spec{Pattern: "GET /rooms/{code}/report", ID: "getRaceReport", Tag: tag, Access: route.PlayersOnly, Summary: "Read every round of a race", Description: "For the host."}, a.getRaceReport)
	route.HandleRaw(a.Router, route.Spec{Pattern: "GET /rooms/{code}/report.csv", ID: "exportRaceReport", Tag: tag, Access: route.PlayersOnly, Summary: "Export a race's report", Description: "For the host."},
		a.exportRaceReport, route.AnswersWith("text/csv", "A line for each player in each round.",
			"round,from,to,wildcard,par,name,status,place,points,steps,seconds,ladder,fault,mistakes\n1,cat,dog,,3,Sam,won,1,5,3,41.3,cat cot dot dog,,\n"))
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /rooms/words", ID: "readOwnList", Tag: tag, Access: route.PlayersOnly, Summary: "Read a host's list of words",
		Description: "The body is a file's bytes, in any form that an import takes, up to 1 MiB. Nothing is stored.",
	}, a.readOwnList)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /rooms/linkage", ID: "measureLinkage", Tag: tag, Access: route.PlayersOnly, Summary: "See how well a list links",
		Description: "The body is that of POST /rooms. Nothing is stored.",
	}, a.measureLinkage)
	route.Handle(a.Router, route.Spec{Pattern: "POST /worksheets", ID: "makeWorksheet", Tag: tag, Summary: "Make ladders for a worksheet", Description: "Nothing is stored."}, a.makeWorksheet)
}

func (a routes) proposePair(ctx context.Context, in *proposalRequest) (pairs.Proposal, error) {
	return a.App.Races.Propose(ctx, a.roomCaller(ctx, ""), in.Code, route.OrZero(in.Body))
}

func (a routes) adviseWildcards(ctx context.Context, in *adviceRequest) (pairs.Advice, error) {
	if err := a.Charge(ctx, limit.Making, 1); err != nil {
		return pairs.Advice{}, err
	}
	return a.App.Races.Advise(ctx, a.roomCaller(ctx, ""), in.Code, in.From, in.To)
}

func (a routes) getRaceReport(ctx context.Context, in *RoomPath) (race.Report, error) {
	return a.App.Races.Report(ctx, a.roomCaller(ctx, ""), in.Code)
}

func (a routes) exportRaceReport(ctx context.Context, in *RoomPath) (*route.Text, error) {
	report, err := a.getRaceReport(ctx, in)
	return route.CSV(report.CSV(func(err error) string { return locale.Error(ctx, err) })), err
}

func (a routes) readOwnList(ctx context.Context, in *ownListRequest) (ownList, error) {
	if err := a.Charge(ctx, limit.Making, 1); err != nil {
		return ownList{}, err
	}
	read, err := a.App.Words.ReadList(ctx, in.Dictionary, bytes.NewReader(in.RawBody), in.Column)
	if err != nil {
		return ownList{}, err
	}
	return ownList{Words: read.Words, Duplicates: read.Duplicates, Skipped: read.Skipped, Problems: append([]wordlist.SkippedEntry{}, read.Problems...)}, nil
}

func (a routes) measureLinkage(ctx context.Context, in *planRequest) (pairs.Linkage, error) {
	if err := a.Charge(ctx, limit.Making, 1); err != nil {
		return pairs.Linkage{}, err
	}
	return a.App.Pairs.Linkage(ctx, race.Choice(in.Body.choice(), in.Body.Options.RaceOptions), in.Body.Options.Rules)
}

func (a routes) makeWorksheet(ctx context.Context, in *worksheetRequest) (pairs.Worksheet, error) {
	return a.App.Pairs.Worksheet(ctx, route.OrZero(in.Body))
}
