package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/origin"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

const bearer = "bearer"

// access says who may call a route.
type access int

const (
	anyone access = iota
	playersOnly
	adminsOnly
)

var (
	errNoToken  = fault.New(fault.Unauthorized, "This needs a token, sent as \"Authorization: Bearer TOKEN\". POST /players gives you one.")
	errNotAdmin = fault.New(fault.Forbidden, "Only an admin may do this.")
)

// security writes the access in OpenAPI's terms. The admin role is a scope.
func (allowed access) security() []map[string][]string {
	switch allowed {
	case playersOnly:
		return []map[string][]string{{bearer: {}}}
	case adminsOnly:
		return []map[string][]string{{bearer: {"admin"}}}
	default:
		return []map[string][]string{{}, {bearer: {}}}
	}
}

// caller is whoever sent a request. Without a token, the Player is a visitor.
type caller struct {
	player.Player
	echo echo.Context
}

type callerKey struct{}

func callerOf(ctx context.Context) *caller { return ctx.Value(callerKey{}).(*caller) }

// playerOf is the player who sent the request.
func playerOf(ctx context.Context) player.Player { return callerOf(ctx).Player }

// address is the caller's key for a limit per address.
func (c *caller) address() string { return limit.Address(c.echo.RealIP()) }

// charge takes n from the caller's bucket: the player's, or else the address's.
func (a *API) charge(ctx context.Context, rule *limit.Rule, n int) error {
	who := callerOf(ctx)
	if who.Known() {
		return a.cfg.Limits.Take(rule, who.ID, n)
	}
	return a.cfg.Limits.Take(rule, who.address(), n)
}

// origin is the site's public address.
func (a *API) origin(ctx context.Context) string { return origin.Of(callerOf(ctx).echo, a.cfg.BaseURL) }

// admit finds out who is calling, before the body is read, and turns away
// those who may not.
func (a *API) admit(allowed access) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		c := humaecho.UnwrapV4(ctx)
		who, err := a.authorize(c.Request(), allowed)
		if err != nil {
			_ = a.Error(c, err) // it fails only when the client has gone
			return
		}
		// A body is JSON whatever it is labelled, so that plain curl -d works.
		if c.Request().ContentLength != 0 {
			c.Request().Header.Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
		}
		next(huma.WithValue(ctx, callerKey{}, &caller{Player: who, echo: c}))
	}
}

// RequireAdmin refuses a request that has no admin's token.
func (a *API) RequireAdmin(request *http.Request) error {
	_, err := a.authorize(request, adminsOnly)
	return err
}

func (a *API) authorize(request *http.Request, allowed access) (player.Player, error) {
	who, err := a.identify(request)
	switch {
	case err != nil:
	case allowed != anyone && !who.Known():
		err = errNoToken
	case allowed == adminsOnly && !who.Admin:
		err = errNotAdmin
	}
	return who, err
}

func (a *API) identify(request *http.Request) (player.Player, error) {
	if request.Header.Get(echo.HeaderAuthorization) == "" {
		return player.Player{}, nil
	}
	token := bearerToken(request)
	if token == "" {
		return player.Player{}, errNoToken
	}
	who, err := a.app.Players.ByToken(request.Context(), token)
	if err != nil {
		return who, err
	}
	return who, a.cfg.Limits.Take(limit.PerPlayer, who.ID, 1)
}

// bearerToken is the request's token, or "".
func bearerToken(request *http.Request) string {
	scheme, token, _ := strings.Cut(request.Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, bearer) {
		return ""
	}
	return strings.TrimSpace(token)
}
