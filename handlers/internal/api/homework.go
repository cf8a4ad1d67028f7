package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/homework"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type assignRequest struct {
	route.GroupPath
	Body *homework.Task
}

type spellingRequest struct {
	route.GroupPath
	Body homework.SpellingList
}

type assignmentPath struct {
	route.GroupPath
	Assignment string `path:"assignment" example:"a6c4b2ztk3v7q2m5"`
}

func (a *API) mountHomework() {
	use := a.App.Homework
	route.Name[homework.Task](a.Router, "NewAssignment")
	route.Name[homework.Spelling](a.Router, "SpellingAssignments")
	route.Name[homework.Waiting](a.Router, "WaitingHomework")
	route.Name[homework.Piece](a.Router, "WaitingAssignment")
	route.Name[homework.Work](a.Router, "HomeworkStatus")
	route.Name[homework.Grid](a.Router, "HomeworkGrid")
	route.Name[homework.Row](a.Router, "HomeworkRow")
	route.Name[homework.Record](a.Router, "HomeworkRecord")
	route.Name[homework.Entry](a.Router, "HomeworkEntry")
	const forOwner = "For the owner."
	assign := groupRoute("POST /groups/{id}/assignments", "assignPuzzle", "Set a puzzle as homework", forOwner)
	assign.Charge = limit.Making
	route.Handle(a.Router, assign, a.assign)
	route.Handle(a.Router, groupRoute("POST /groups/{id}/spelling", "assignSpelling", "Set a spelling list as homework",
		"For the owner. Each word becomes a short ladder, which is clued if every step can be."), a.assignSpelling)
	route.Handle(a.Router, groupRoute("GET /groups/{id}/assignments", "listAssignments", "List a group's homework", "In the order set."), groupList(use.List))
	route.Handle(a.Router, groupRoute("DELETE /groups/{id}/assignments/{assignment}", "removeAssignment", "Remove an assignment", forOwner), a.unassign)
	route.Handle(a.Router, groupRoute("GET /me/homework", "getWaitingHomework", "List the caller's unfinished homework", "The soonest due first."), route.ForPlayer(use.Waiting))
	route.Handle(a.Router, groupRoute("GET /groups/{id}/grid", "getHomeworkGrid", "Read the grid of members by assignment", forOwner), a.getGrid)
	route.HandleRaw(a.Router, groupRoute("GET /groups/{id}/grid.csv", "exportHomeworkGrid", "Export the grid", forOwner), a.exportGrid,
		route.AnswersWith("text/csv", "A line for each member, and a column for each assignment.", "name,solved,late,1: cat → dog 2026-03-20\nAmelia,1,0,solved 2\n"))
	route.Handle(a.Router, groupRoute("GET /groups/{id}/members/{player}/work", "getHomeworkRecord", "Read a member's assigned work",
		"For the owner. It has the words that they tripped on."), byMember(use.Record))
	route.HandleRaw(a.Router, groupRoute("GET /groups/{id}/members/{player}/work.csv", "exportHomeworkRecord", "Export a member's assigned work", forOwner), a.exportRecord,
		route.AnswersWith("text/csv", "A line for each assignment.",
			"name,number,from,to,due,status,score,hints,late,ladder,hinted_at,refused\nAmelia,1,cat,dog,2026-03-20,solved,1,1,false,cat cot dot dog,cot,dof\n"))
}

func (a *API) assign(ctx context.Context, in *assignRequest) (homework.Assignment, error) {
	return a.App.Homework.Assign(ctx, route.Player(ctx), in.ID, route.OrZero(in.Body))
}

func (a *API) assignSpelling(ctx context.Context, in *spellingRequest) (homework.Spelling, error) {
	if err := a.Charge(ctx, limit.Making, len(in.Body.Words)); err != nil {
		return homework.Spelling{}, err
	}
	return a.App.Homework.AssignSpelling(ctx, route.Player(ctx), in.ID, in.Body)
}

func (a *API) unassign(ctx context.Context, in *assignmentPath) (groups.Group, error) {
	return a.App.Homework.Unassign(ctx, route.Player(ctx), in.ID, in.Assignment)
}

func (a *API) getGrid(ctx context.Context, in *route.GroupPaging) (homework.Grid, error) {
	return a.App.Homework.Grid(ctx, route.Player(ctx), in.ID, paging.Request(in.Paging))
}

func (a *API) exportGrid(ctx context.Context, in *route.GroupPath) (*route.Text, error) {
	grid, err := a.App.Homework.WholeGrid(ctx, route.Player(ctx), in.ID)
	return route.CSV(grid.CSV()), err
}

func (a *API) exportRecord(ctx context.Context, in *route.MemberPath) (*route.Text, error) {
	record, err := a.App.Homework.Record(ctx, route.Player(ctx), in.ID, in.Player)
	return route.CSV(record.CSV()), err
}
