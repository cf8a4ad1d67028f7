package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type groupPath struct {
	ID string `path:"id" example:"g5t2w7hq3nd4k6ya"`
}

type newGroup struct {
	Name string `json:"name" example:"Breakfast Club"`
}

type createGroupRequest struct{ Body *newGroup }

func (a *API) mountGroups() {
	const tag = "Groups"
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /groups", ID: "createGroup", Tag: tag, Access: route.PlayersOnly, Status: http.StatusCreated,
		Summary: "Create a group", Description: "The caller is its first member, and its id is the invitation.",
	}, a.createGroup)
	route.Handle(a.Router, route.Spec{Pattern: "GET /groups", ID: "listGroups", Tag: tag, Access: route.PlayersOnly, Summary: "List the caller's groups"}, a.listGroups)
	route.Handle(a.Router, route.Spec{Pattern: "GET /groups/{id}", ID: "getGroup", Tag: tag, Summary: "Read a group"}, a.getGroup)
	route.Handle(a.Router, route.Spec{Pattern: "POST /groups/{id}/members", ID: "joinGroup", Tag: tag, Access: route.PlayersOnly, Summary: "Join a group"}, a.joinGroup)
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /groups/{id}/members/me", ID: "leaveGroup", Tag: tag, Access: route.PlayersOnly, Summary: "Leave a group"}, a.leaveGroup)
}

func (a *API) createGroup(ctx context.Context, in *createGroupRequest) (boards.Group, error) {
	if err := a.Charge(ctx, limit.Making, 1); err != nil {
		return boards.Group{}, err
	}
	return a.App.Boards.CreateGroup(ctx, route.Player(ctx), route.OrZero(in.Body).Name)
}

func (a *API) listGroups(ctx context.Context, in *route.Paging) (route.List[boards.Group], error) {
	return route.ListOf(a.App.Boards.Groups(ctx, route.Player(ctx), in.Limit, in.Cursor))
}

func (a *API) getGroup(ctx context.Context, in *groupPath) (boards.Group, error) {
	return a.App.Boards.Group(ctx, route.Player(ctx), in.ID)
}

func (a *API) joinGroup(ctx context.Context, in *groupPath) (boards.Group, error) {
	return a.App.Boards.Join(ctx, route.Player(ctx), in.ID)
}

func (a *API) leaveGroup(ctx context.Context, in *groupPath) (boards.Group, error) {
	return a.App.Boards.Leave(ctx, route.Player(ctx), in.ID)
}
