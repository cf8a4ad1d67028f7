package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/players"
)

type promotion struct {
	Username string `json:"username" example:"ada"`
}

type adminPath struct {
	ID string `path:"id" example:"k3v7q2m5x6c4b2zt" doc:"The admin's player id."`
}

func (a *API) mountAdmins() {
	const tag = accountsTag
	handle(a, route{pattern: "GET /admin/admins", id: "listAdmins", tag: tag, access: adminsOnly, summary: "List the admin accounts"}, a.listAdmins)
	handle(a, route{pattern: "POST /admin/admins", id: "promoteAdmin", tag: tag, access: adminsOnly, summary: "Make an account an admin"}, a.promoteAdmin)
	handle(a, route{pattern: "DELETE /admin/admins/{id}", id: "demoteAdmin", tag: tag, access: adminsOnly, summary: "Demote an admin, unless they are the last"}, a.demoteAdmin)
}

func (a *API) listAdmins(ctx context.Context, in *Paging) (list[players.Admin], error) {
	admins, next, err := a.app.Players.AdminPage(ctx, playerOf(ctx), in.Limit, in.Cursor)
	return list[players.Admin]{Items: admins, NextCursor: next}, err
}

func (a *API) promoteAdmin(ctx context.Context, in *struct{ Body promotion }) (players.Admin, error) {
	return a.app.Players.Promote(ctx, playerOf(ctx), in.Body.Username)
}

func (a *API) demoteAdmin(ctx context.Context, in *adminPath) (players.Admin, error) {
	return a.app.Players.Demote(ctx, playerOf(ctx), in.ID)
}
