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

func (a *API) createGroup(ctx context.Context, in *createGroupRequest) (groups.Group, error) {
	if err := a.Charge(ctx, limit.Making, 1); err != nil {
		return groups.Group{}, err
	}
	return a.App.Groups.Create(ctx, route.Player(ctx), route.OrZero(in.Body).Name)
}

func (a *API) listGroups(ctx context.Context, in *route.Paging) (route.List[groups.Group], error) {
	joined, err := a.App.Groups.Joined(ctx, route.Player(ctx))
	return route.PageOf(in, joined, err)
}

func (a *API) getGroup(ctx context.Context, in *groupPath) (groups.Group, error) {
	return a.App.Groups.Get(ctx, route.Player(ctx), in.ID)
}

func (a *API) joinGroup(ctx context.Context, in *groupPath) (groups.Group, error) {
	return a.App.Groups.Join(ctx, route.Player(ctx), in.ID)
}

func (a *API) leaveGroup(ctx context.Context, in *groupPath) (groups.Group, error) {
	return a.App.Groups.Leave(ctx, route.Player(ctx), in.ID)
}
