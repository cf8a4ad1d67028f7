// Wordlink is a word-ladder site and solver. Run it with --help for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// Exit statuses other than success.
const (
	exitNoLadder = 1
	exitFailure  = 2
)

// errNoLadder ends a command that has already said that there is no ladder.
var errNoLadder = errors.New("no ladder")

type commands struct {
	Serve    serveCommand    `cmd:"" help:"Run the site and its API."`
	Solve    solveCommand    `cmd:"" help:"Find the shortest ladders between two words."`
	Generate generateCommand `cmd:"" help:"Make ladders to order."`
	Dict     dictCommand     `cmd:"" help:"Check, import, export and list dictionaries."`
	Admin    adminCommand    `cmd:"" help:"Make an admin, or reset an account's password."`
	Backup   backupCommand   `cmd:"" help:"Copy the whole site to a file."`
	Restore  restoreCommand  `cmd:"" help:"Load a site from a backup."`
}

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the program at once.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], console{in: os.Stdin, out: os.Stdout, err: os.Stderr}))
}

// run carries out a command line, and returns the exit status.
func run(ctx context.Context, args []string, terminal console) int {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("wordlink"),
		kong.Description("Word ladders: a daily puzzle, games for a class, and an exact solver."),
		kong.Writers(terminal.out, terminal.err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(terminal),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if helped {
		return 0
	}
	if err != nil {
		fmt.Fprintf(terminal.err, "wordlink: %v\nAdd --help to see what it takes.\n", err)
		return exitFailure
	}
	switch err := command.Run(); {
	case err == nil:
		return 0
	case errors.Is(err, errNoLadder):
		return exitNoLadder
	default:
		fmt.Fprintln(terminal.err, "wordlink:", err)
		return exitFailure
	}
}
