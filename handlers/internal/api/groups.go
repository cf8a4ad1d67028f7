package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type groupPath struct {
	ID string `path:"id" example:"g5t2w7hq3nd4k6ya"`
}

func (p groupPath) PathID() string { return p.ID }

func (a *API) mountGroups() {
	const tag = "Groups"
	route.Name[groups.Plan](a.Router, "NewGroup")
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /groups", ID: "createGroup", Charge: limit.Making, Tag: tag, Access: route.PlayersOnly, Status: http.StatusCreated,
		Summary: "Create a group", Description: "The caller is its owner, and its id is the invitation.",
	}, a.createGroup)
	route.Handle(a.Router, route.Spec{Pattern: "GET /groups", ID: "listGroups", Tag: tag, Access: route.PlayersOnly, Summary: "List the caller's groups"}, route.Paged(a.App.Groups.Joined))
	route.Handle(a.Router, route.Spec{Pattern: "GET /groups/{id}", ID: "getGroup", Tag: tag, Summary: "Read a group"}, route.ByID[groupPath](a.App.Groups.Get))
	route.Handle(a.Router, route.Spec{Pattern: "POST /groups/{id}/members", ID: "joinGroup", Tag: tag, Access: route.PlayersOnly, Summary: "Join a group"}, route.ByID[groupPath](a.App.Groups.Join))
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /groups/{id}/members/me", ID: "leaveGroup", Tag: tag, Access: route.PlayersOnly, Summary: "Leave a group"}, route.ByID[groupPath](a.App.Groups.Leave))
}

func (a *API) createGroup(ctx context.Context, in *struct{ Body *groups.Plan }) (groups.Group, error) {
	return a.App.Groups.Create(ctx, route.Player(ctx), route.OrZero(in.Body))
}
