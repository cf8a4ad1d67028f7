package account

import (
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// AccountPath is the page of a player's settings.
const AccountPath = "/account"

// Refused is a form that was turned down, or the zero value.
type Refused struct {
	// Action is the path that the form was sent to.
	Action, Reason string
	Typed          url.Values
}

// of is the refusal if it is that of this form, and otherwise none.
func (r Refused) of(action string) Refused {
	if r.Action != action {
		return Refused{}
	}
	return r
}

// on puts the refusal and what was typed on a field. A password is never sent back.
func (r Refused) on(field ui.Field) ui.Field {
	if r.Reason == "" {
		return field
	}
	field.Error, field.Attrs["autofocus"] = r.Reason, true
	if field.Type != "password" {
		field.Value = r.Typed.Get(field.Name)
	}
	return field
}

// AccountSettings is what the account page shows.
type AccountSettings struct {
	Player  player.Player
	Account players.Account
	Tokens  []players.APIToken
	Refused Refused
	Now     time.Time
}

// Door is what a form that leads into an account shows.
type Door struct {
	Player  player.Player
	Account players.Account
	Refused Refused
	// Next is the path to go on to, or "".
	Next     string
	SetupKey string
}

// link leads to another door with the same destination.
func (d Door) link(path string) string {
	if d.Next == "" {
		return path
	}
	return path + "?next=" + url.QueryEscape(d.Next)
}

// passwordField has the focus after a refusal, which empties it.
func (d Door) passwordField(field ui.Field) ui.Field { return focusedIf(d.Refused.Reason != "", field) }

func (d Door) usernameField(help string) ui.Field {
	return ui.Field{Label: "Username", Name: "username", Value: d.Refused.Typed.Get("username"), Help: help, Attrs: verbatimInput("username")}
}

// verbatimInput is for a required field that a phone must not correct.
func verbatimInput(autocomplete string) templ.Attributes {
	attrs := ui.RequiredWord("")
	attrs["autocomplete"] = autocomplete
	return attrs
}

func currentPasswordField(label, id string) ui.Field {
	return ui.Field{Label: label, Name: "password", ID: id, Type: "password", Attrs: verbatimInput("current-password")}
}

func newPasswordField(label, name string) ui.Field {
	field := ui.Field{
		Label: label, Name: name, Type: "password", Attrs: verbatimInput("new-password"),
		Help: fmt.Sprintf("At least %d characters. A few unrelated words work well.", player.MinPassword),
	}
	field.Attrs["minlength"] = fmt.Sprint(player.MinPassword)
	return field
}

func accountPage(title string) ui.Page {
	return ui.Page{Title: title, Private: true, Styles: []string{"css/account/account.css"}, Scripts: []string{"js/account/account.js"}}
}

// ZoneChange says when a player's waiting change of zone takes effect.
func ZoneChange(who player.Player, now time.Time) string {
	return fmt.Sprintf("Your day moves to %s in %s.", ui.ZoneName(*who.NextZone), locale.Wait(ctx, who.NextZoneAt.Sub(now)))
}

// commonZones are suggested where no script can ask the browser for them all.
var commonZones = strings.Fields(`UTC Africa/Cairo Africa/Johannesburg Africa/Lagos Africa/Nairobi America/Anchorage
	America/Chicago America/Denver America/Halifax America/Los_Angeles America/Mexico_City America/New_York
	America/Sao_Paulo America/Toronto Asia/Dubai Asia/Jakarta Asia/Karachi Asia/Kolkata Asia/Shanghai Asia/Singapore
	Asia/Tokyo Australia/Adelaide Australia/Brisbane Australia/Perth Australia/Sydney Europe/Athens Europe/Berlin
	Europe/Dublin Europe/Istanbul Europe/London Europe/Madrid Europe/Paris Pacific/Auckland Pacific/Honolulu`)
