package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/wordlink/wordlink/db/backup"
)

type restoreCommand struct {
	File     string        `arg:"" help:"A file that backup wrote, or - for standard input."`
	Replace  bool          `help:"Delete the site that the database holds, if there is one."`
	Database databaseFlags `embed:""`
}

// Run restores the backup.
func (r *restoreCommand) Run(ctx context.Context, terminal console) error {
	if r.File != "-" {
		file, err := os.Open(r.File)
		if err != nil {
			return err
		}
		defer file.Close()
		return r.restore(ctx, terminal, file)
	}
	// A zip file is read from its end, which a pipe does not allow.
	spool, err := os.CreateTemp("", "wordlink-backup")
	if err != nil {
		return err
	}
	defer os.Remove(spool.Name())
	defer spool.Close()
	if _, err := io.Copy(spool, terminal.in); err != nil {
		return err
	}
	return r.restore(ctx, terminal, spool)
}

func (r *restoreCommand) restore(ctx context.Context, terminal console, file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	saved, err := backup.Open(file, info.Size())
	if err != nil {
		return fmt.Errorf("%s: %w", r.File, err)
	}
	err = r.Database.reach(ctx, slog.New(slog.NewTextHandler(terminal.err, nil)), false, func(database location) error {
		return saved.Restore(ctx, database.directURL, r.Replace)
	})
	if errors.Is(err, backup.ErrOccupied) {
		return fmt.Errorf("%w: add --replace to delete it and restore the backup in its place", err)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(terminal.out, "Restored %d rows, as they were at %s.\n", saved.Rows(), saved.Created.Format(time.RFC3339))
	return nil
}
