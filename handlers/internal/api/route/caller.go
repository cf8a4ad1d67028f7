package route

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/origin"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// Bearer names the scheme that tokens are sent by.
const Bearer = "bearer"

// Access says who may call a route.
type Access int

const (
	anyone Access = iota
	PlayersOnly
	AdminsOnly
)

var (
	errNoToken  = fault.New(fault.Unauthorized, "This needs a token, sent as \"Authorization: Bearer TOKEN\". POST /players gives you one.")
	errNotAdmin = fault.New(fault.Forbidden, "Only an admin may do this.")
)

// security writes the access in OpenAPI's terms. The admin role is a scope.
func (allowed Access) security() []map[string][]string {
	switch allowed {
	case PlayersOnly:
		return []map[string][]string{{Bearer: {}}}
	case AdminsOnly:
		return []map[string][]string{{Bearer: {"admin"}}}
	default:
		return []map[string][]string{{}, {Bearer: {}}}
	}
}

// Caller is whoever sent a request. Without a token, the Player is a visitor.
type Caller struct {
	player.Player
	Echo echo.Context
	// Unchecked is set while the Player is only presumed.
	Unchecked *play.Unchecked
}

type callerKey struct{}

// CallerOf is the caller of the route that ctx was given to.
func CallerOf(ctx context.Context) *Caller { return ctx.Value(callerKey{}).(*Caller) }

// Player is the player who sent the request.
func Player(ctx context.Context) player.Player { return CallerOf(ctx).Player }

// Address is the caller's key for a limit per address.
func (c *Caller) Address() string { return limit.Address(c.Echo.RealIP()) }

// Token is the caller's token, or "".
func (c *Caller) Token() string { return bearerToken(c.Echo.Request()) }

// Charge takes n from the caller's bucket: the player's, or else the address's.
// A nil rule is free.
func (r *Router) Charge(ctx context.Context, rule *limit.Rule, n int) error {
	if rule == nil {
		return nil
	}
	who := CallerOf(ctx)
	return r.Limits.Take(rule, cmp.Or(who.ID, who.Address()), n)
}

// Origin is the site's public address.
func (r *Router) Origin(ctx context.Context) string { return origin.Of(CallerOf(ctx).Echo, r.BaseURL) }

// admit finds out who is calling, before the body is read, and turns away
// those who may not.
func (r *Router) admit(spec Spec) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		c := humaecho.UnwrapV4(ctx)
		caller := &Caller{Echo: c}
		var err error
		if spec.Presumes && r.presume(caller) {
			defer caller.checkIfRefused()
			err = r.Limits.Take(limit.PerPlayer, caller.ID, 1)
		} else {
			caller.Player, err = r.authorize(c.Request(), spec.Access)
		}
		if err != nil {
			_ = r.Error(c, err) // it fails only when the client has gone
			return
		}
		// A stream lasts only as long as its token.
		if strings.HasSuffix(c.Path(), "/events") {
			valid, release := r.App.Players.WhileValid(c.Request().Context(), bearerToken(c.Request()))
			defer release()
			c.SetRequest(c.Request().WithContext(valid))
		}
		// A body is JSON whatever it is labelled, so that plain curl -d works.
		if c.Request().ContentLength != 0 {
			c.Request().Header.Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
		}
		next(huma.WithValue(ctx, callerKey{}, caller))
	}
}

// presume takes the caller for their token's last holder, if this server knows of one.
func (r *Router) presume(caller *Caller) bool {
	who, seen := r.App.Players.Presume(caller.Token())
	if !seen {
		return false
	}
	caller.Player = who
	caller.Unchecked = &play.Unchecked{Token: caller.Token(), Check: func() (_ player.Player, err error) {
		caller.Unchecked = nil
		caller.Player, err = r.App.Players.ByToken(caller.Echo.Request().Context(), caller.Token())
		return caller.Player, err
	}}
	return true
}

// checkIfRefused keeps a revoked token from using up its last holder's
// allowance with requests that never get as far as a check.
func (c *Caller) checkIfRefused() {
	status := c.Echo.Response().Status
	if c.Unchecked != nil && status >= http.StatusBadRequest && status != http.StatusTooManyRequests {
		_, _ = c.Unchecked.Check() // a token that fails is not presumed again
	}
}

// RequireAdmin refuses a request that has no admin's token.
func (r *Router) RequireAdmin(request *http.Request) error {
	_, err := r.authorize(request, AdminsOnly)
	return err
}

func (r *Router) authorize(request *http.Request, allowed Access) (player.Player, error) {
	who, err := r.identify(request)
	switch {
	case err != nil:
	case allowed != anyone && !who.Known():
		err = errNoToken
	case allowed == AdminsOnly && !who.Admin:
		err = errNotAdmin
	}
	return who, err
}

func (r *Router) identify(request *http.Request) (player.Player, error) {
	if request.Header.Get(echo.HeaderAuthorization) == "" {
		return player.Player{}, nil
	}
	token := bearerToken(request)
	if token == "" {
		return player.Player{}, errNoToken
	}
	who, err := r.App.Players.ByToken(request.Context(), token)
	if err != nil {
		return who, err
	}
	return who, r.Limits.Take(limit.PerPlayer, who.ID, 1)
}

// bearerToken is the request's token, or "".
func bearerToken(request *http.Request) string {
	scheme, token, _ := strings.Cut(request.Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, Bearer) {
		return ""
	}
	return strings.TrimSpace(token)
}
