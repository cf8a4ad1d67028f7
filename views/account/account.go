// Package account has the pages that lead into an account, and a player's settings.
package account

import (
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/classes"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// AccountPath is the page of a player's settings.
const AccountPath = "/account"

// Fields are those of all the forms here. No page sends a password back.
type Fields struct {
	Name        string  `form:"name"`
	Zone        string  `form:"zone"`
	Label       string  `form:"label"`
	TokenID     string  `form:"id"`
	Username    string  `form:"username"`
	Password    string  `form:"password"`
	NewPassword string  `form:"new_password"`
	Code        string  `form:"code"`
	Merge       ui.Tick `form:"merge"`
	Private     ui.Tick `form:"private"`
	// Next is the path to go on to, or "".
	Next     string   `form:"next"`
	SetupKey string   `form:"key"`
	Occasion Occasion `form:"occasion"`
}

// AccountSettings is what the account page shows.
type AccountSettings struct {
	Player  player.Player
	Account players.Account
	Tokens  []players.APIToken
	Classes []classes.Listed
	Form    ui.Form[Fields]
	Now     time.Time
}

// refusalOf is the refusal if the form was sent to this path, and otherwise nil.
func (a AccountSettings) refusalOf(ctx context.Context, path string) error {
	if ui.RequestOf(ctx).Path != path {
		return nil
	}
	return a.Form.Refusal
}

// refused puts any refusal on a field, with what was typed into it.
func refused(ctx context.Context, refusal error, typed string, field ui.Field) ui.Field {
	if refusal != nil {
		field.Error, field.Value, field.Attrs["autofocus"] = locale.Error(ctx, refusal), typed, true
	}
	return field
}

// Door is what a form that leads into an account shows.
type Door struct {
	Player   player.Player
	Account  players.Account
	Standing players.Standing
	ui.Form[Fields]
}

// link leads to another door with the same destination.
func (d Door) link(path string) string {
	if d.Values.Next == "" {
		return path
	}
	return path + "?next=" + url.QueryEscape(d.Values.Next)
}

// passwordField has the focus after a refusal, which empties it.
func (d Door) passwordField(field ui.Field) ui.Field { return focusedIf(d.Refusal != nil, field) }

func (d Door) usernameField(ctx context.Context, help phrase.Key) ui.Field {
	return ui.Field{Label: locale.T(ctx, "Username"), Name: "username", Value: d.Values.Username, Help: locale.T(ctx, help), Attrs: verbatimInput("username")}
}

// verbatimInput is for a required field that a phone must not correct.
func verbatimInput(autocomplete string) templ.Attributes {
	attrs := ui.RequiredWord("")
	attrs["autocomplete"] = autocomplete
	return attrs
}

func currentPasswordField(ctx context.Context, label phrase.Key, id string) ui.Field {
	return ui.Field{Label: locale.T(ctx, label), Name: "password", ID: id, Type: "password", Attrs: verbatimInput("current-password")}
}

func newPasswordField(ctx context.Context, label phrase.Key, name string) ui.Field {
	field := ui.Field{
		Label: locale.T(ctx, label), Name: name, Type: "password", Attrs: verbatimInput("new-password"),
		Help: locale.T(ctx, "At least %d characters. A few unrelated words work well.", player.MinPassword),
	}
	field.Attrs["minlength"] = player.MinPassword
	return field
}

func accountPage(ctx context.Context, title phrase.Key) ui.Page {
	return ui.Page{Title: locale.T(ctx, title), Private: true, Styles: []string{"css/account/account.css"}, Scripts: []string{"js/account/account.js"}}
}

// ZoneChange says when a player's waiting change of zone takes effect.
func ZoneChange(ctx context.Context, who player.Player, now time.Time) string {
	return locale.T(ctx, "Your day moves to %s in %s.", ui.ZoneName(*who.NextZone), locale.Wait(ctx, who.NextZoneAt.Sub(now)))
}

// commonZones are suggested where no script can ask the browser for them all.
var commonZones = strings.Fields(`UTC Africa/Cairo Africa/Johannesburg Africa/Lagos Africa/Nairobi America/Anchorage
	America/Chicago America/Denver America/Halifax America/Los_Angeles America/Mexico_City America/New_York
	America/Sao_Paulo America/Toronto Asia/Dubai Asia/Jakarta Asia/Karachi Asia/Kolkata Asia/Shanghai Asia/Singapore
	Asia/Tokyo Australia/Adelaide Australia/Brisbane Australia/Perth Australia/Sydney Europe/Athens Europe/Berlin
	Europe/Dublin Europe/Istanbul Europe/London Europe/Madrid Europe/Paris Pacific/Auckland Pacific/Honolulu`)
