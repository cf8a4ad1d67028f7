package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/boards"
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
	handle(a, route{
		pattern: "POST /groups", id: "createGroup", tag: tag, access: playersOnly, status: http.StatusCreated,
		summary: "Create a group", description: "The caller is its first member, and its id is the invitation.",
	}, a.createGroup)
	handle(a, route{pattern: "GET /groups", id: "listGroups", tag: tag, access: playersOnly, summary: "List the caller's groups"}, a.listGroups)
	handle(a, route{pattern: "GET /groups/{id}", id: "getGroup", tag: tag, summary: "Read a group"}, a.getGroup)
	handle(a, route{pattern: "POST /groups/{id}/members", id: "joinGroup", tag: tag, access: playersOnly, summary: "Join a group"}, a.joinGroup)
	handle(a, route{pattern: "DELETE /groups/{id}/members/me", id: "leaveGroup", tag: tag, access: playersOnly, summary: "Leave a group"}, a.leaveGroup)
}

func (a *API) createGroup(ctx context.Context, in *createGroupRequest) (boards.Group, error) {
	if err := a.charge(ctx, limit.Making, 1); err != nil {
		return boards.Group{}, err
	}
	return a.app.Boards.CreateGroup(ctx, playerOf(ctx), orZero(in.Body).Name)
}

func (a *API) listGroups(ctx context.Context, in *Paging) (groups list[boards.Group], err error) {
	groups.Items, groups.NextCursor, err = a.app.Boards.Groups(ctx, playerOf(ctx), in.Limit, in.Cursor)
	return groups, err
}

func (a *API) getGroup(ctx context.Context, in *groupPath) (boards.Group, error) {
	return a.app.Boards.Group(ctx, playerOf(ctx), in.ID)
}

func (a *API) joinGroup(ctx context.Context, in *groupPath) (boards.Group, error) {
	return a.app.Boards.Join(ctx, playerOf(ctx), in.ID)
}

func (a *API) leaveGroup(ctx context.Context, in *groupPath) (boards.Group, error) {
	return a.app.Boards.Leave(ctx, playerOf(ctx), in.ID)
}
