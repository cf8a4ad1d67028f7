package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/player"
)

type groupChange struct {
	route.GroupPath
	Body *groups.Change
}

type progressRequest struct {
	route.GroupPaging
	Puzzle string `query:"puzzle" required:"true" example:"m4d7xq2ab6kc3vzt"`
}

// groupRoute is a route for players, about groups.
func groupRoute(pattern, id, summary, description string) route.Spec {
	return route.Spec{Pattern: pattern, ID: id, Tag: "Groups", Access: route.PlayersOnly, Summary: summary, Description: description}
}

func (a *API) mountGroups() {
	use := a.App.Groups
	route.Name[groups.Plan](a.Router, "NewGroup")
	route.Name[groups.Change](a.Router, "GroupChange")
	route.Name[groups.Removal](a.Router, "GroupRemoval")
	route.Name[groups.Progress](a.Router, "GroupProgress")
	create := groupRoute("POST /groups", "createGroup", "Create a group", "The caller is its owner, and its id is the invitation.")
	create.Charge, create.Status = limit.Making, http.StatusCreated
	route.Handle(a.Router, create, a.createGroup)
	route.Handle(a.Router, groupRoute("GET /groups", "listGroups", "List the caller's groups", ""), route.Paged(use.Joined))
	route.Handle(a.Router, route.Spec{Pattern: "GET /groups/{id}", ID: "getGroup", Tag: "Groups", Summary: "Read a group"}, route.ByID[route.GroupPath](use.Get))
	route.Handle(a.Router, groupRoute("PATCH /groups/{id}", "changeGroup", "Rename, open, close or hand over a group", "For the owner."), a.changeGroup)
	route.Handle(a.Router, groupRoute("GET /groups/{id}/members", "listMembers", "List a group's members",
		"In a class, anyone but the owner gets only the owner and themselves."), groupList(use.Members))
	route.Handle(a.Router, groupRoute("POST /groups/{id}/members", "joinGroup", "Join a group",
		"Forbidden if the group is not open, or has removed the caller."), route.ByID[route.GroupPath](use.Join))
	route.Handle(a.Router, groupRoute("DELETE /groups/{id}/members/me", "leaveGroup", "Leave a group",
		"The longest-standing member takes an owner's place."), route.ByID[route.GroupPath](use.Leave))
	route.Handle(a.Router, groupRoute("DELETE /groups/{id}/members/{player}", "removeMember", "Remove a member",
		"For the owner. The invitation no longer lets that player in."), byMember(use.Remove))
	route.Handle(a.Router, groupRoute("GET /groups/{id}/removals", "listRemovals", "List the players who were removed", "For the owner."), groupList(use.Removals))
	route.Handle(a.Router, groupRoute("DELETE /groups/{id}/removals/{player}", "readmitMember", "Let a removed player join again", "For the owner."), byMember(use.Readmit))
	route.Handle(a.Router, groupRoute("GET /groups/{id}/progress", "getGroupProgress", "See how far each member is with a puzzle",
		"In a class, the owner gets the children, and other members if the puzzle was assigned. Anyone else gets only themselves."), a.getProgress)
	a.mountHomework()
}

// groupList is the handler of a use case that reads one of a group's lists whole.
func groupList[Item any](use func(context.Context, player.Player, string) ([]Item, error)) func(context.Context, *route.GroupPaging) (route.List[Item], error) {
	return func(ctx context.Context, in *route.GroupPaging) (route.List[Item], error) {
		items, err := use(ctx, route.Player(ctx), in.ID)
		return route.PageOf(&in.Paging, items, err)
	}
}

// byMember is the handler of a use case that needs the caller, and the group and player in the path.
func byMember[Out any](use func(ctx context.Context, who player.Player, groupID, playerID string) (Out, error)) func(context.Context, *route.MemberPath) (Out, error) {
	return func(ctx context.Context, in *route.MemberPath) (Out, error) {
		return use(ctx, route.Player(ctx), in.ID, in.Player)
	}
}

func (a *API) createGroup(ctx context.Context, in *struct{ Body *groups.Plan }) (groups.Group, error) {
	return a.App.Groups.Create(ctx, route.Player(ctx), route.OrZero(in.Body))
}

func (a *API) changeGroup(ctx context.Context, in *groupChange) (groups.Group, error) {
	return a.App.Groups.Update(ctx, route.Player(ctx), in.ID, route.OrZero(in.Body))
}

func (a *API) getProgress(ctx context.Context, in *progressRequest) (route.List[groups.Progress], error) {
	members, err := a.App.Groups.Progress(ctx, route.Player(ctx), in.ID, in.Puzzle)
	return route.PageOf(&in.Paging, members, err)
}
