package main

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"

	"github.com/wordlink/wordlink/db/localpg"
	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/app/players"
)

type adminCommand struct {
	Create adminCreateCommand `cmd:"" help:"Make an admin account."`
	Reset  adminResetCommand  `cmd:"" help:"Give an account a new password and recovery code, and revoke its tokens."`
}

type accountFlags struct {
	Name          string        `arg:"" help:"The account's username."`
	PasswordStdin bool          `help:"Read the password from standard input, instead of making one up."`
	Database      databaseFlags `embed:""`
}

type adminCreateCommand struct{ accountFlags }

type adminResetCommand struct{ accountFlags }

// Run makes the account.
func (c *adminCreateCommand) Run(ctx context.Context, terminal console) error {
	return c.run(ctx, terminal, localpg.Options{}, "Made the admin", (*players.Players).CreateAdmin)
}

// Run replaces the account's secrets.
func (c *adminResetCommand) Run(ctx context.Context, terminal console) error {
	return c.run(ctx, terminal, localpg.Options{Existing: true}, "Reset the account", (*players.Players).Reset)
}

type accountAction func(*players.Players, context.Context, players.Credentials) (players.Session, error)

func (f accountFlags) run(ctx context.Context, terminal console, use localpg.Options, did string, action accountAction) error {
	password, err := f.password(terminal.in)
	if err != nil {
		return err
	}
	use.Log = slog.New(slog.NewTextHandler(terminal.err, nil))
	return f.Database.reach(ctx, use, func(database location) error {
		return database.withApp(ctx, app.Config{Log: use.Log}, func(a *app.App) error {
			session, err := action(a.Players, ctx, players.Credentials{Username: f.Name, Password: password})
			if err != nil {
				return err
			}
			fmt.Fprintf(terminal.out, "%s %s. Sign in at /sign-in.\n", did, session.Username)
			if !f.PasswordStdin {
				fmt.Fprintln(terminal.out, "Password:     ", password)
			}
			fmt.Fprintln(terminal.out, "Recovery code:", session.RecoveryCode)
			// Nobody holds the session that came with the account.
			return a.Players.SignOut(ctx, session.Token)
		})
	})
}

// password is never an argument, which other users and the shell's history could see.
func (f accountFlags) password(in io.Reader) (string, error) {
	if !f.PasswordStdin {
		return strings.ToLower(rand.Text()[:20]), nil
	}
	lines := bufio.NewScanner(in)
	if !lines.Scan() {
		return "", cmp.Or(lines.Err(), errors.New("standard input has no password"))
	}
	return lines.Text(), nil
}
