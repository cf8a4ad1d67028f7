package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

type promotion struct {
	Username string `json:"username" example:"ada"`
}

type adminPath struct {
	ID string `path:"id" example:"k3v7q2m5x6c4b2zt" doc:"The admin's player id."`
}

func (p adminPath) PathID() string { return p.ID }

func (a *API) mountAdmins() {
	const tag = accountsTag
	route.Handle(a.Router, route.Spec{Pattern: "GET /admin/admins", ID: "listAdmins", Tag: tag, Access: route.AdminsOnly, Summary: "List the admin accounts"}, route.Paged(a.App.Players.Admins))
	route.Handle(a.Router, route.Spec{Pattern: "POST /admin/admins", ID: "promoteAdmin", Tag: tag, Access: route.AdminsOnly, Summary: "Make an account an admin"}, a.promoteAdmin)
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /admin/admins/{id}", ID: "demoteAdmin", Tag: tag, Access: route.AdminsOnly, Summary: "Demote an admin, unless they are the last"}, route.ByID[adminPath](a.App.Players.Demote))
}

func (a *API) promoteAdmin(ctx context.Context, in *struct{ Body promotion }) (players.Admin, error) {
	return a.App.Players.Promote(ctx, route.Player(ctx), in.Body.Username)
}
