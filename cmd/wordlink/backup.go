package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/wordlink/wordlink/db/backup"
	"github.com/wordlink/wordlink/db/localpg"
)

type backupCommand struct {
	File     string        `arg:"" help:"The file to write, or - for standard output."`
	Database databaseFlags `embed:""`
}

// Run writes the backup.
func (b *backupCommand) Run(ctx context.Context, terminal console) error {
	var written backup.Manifest
	log := slog.New(slog.NewTextHandler(terminal.err, nil))
	write := func(out io.Writer) error {
		return b.Database.reach(ctx, localpg.Options{Existing: true, Log: log}, func(database location) (err error) {
			written, err = backup.Write(ctx, database.directURL, out)
			return err
		})
	}
	if b.File == standardStream {
		return write(terminal.out)
	}
	if err := replaceFile(b.File, write); err != nil {
		return err
	}
	fmt.Fprintf(terminal.out, "Backed up %d rows to %s.\n", written.Rows(), b.File)
	return nil
}

// replaceFile leaves an earlier file as it is until the new one is whole and on
// the disk. Only its owner may read the new one.
func replaceFile(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return fmt.Errorf("write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

type restoreCommand struct {
	File     string        `arg:"" help:"A file that backup wrote, or - for standard input."`
	Replace  bool          `help:"Delete the site that the database holds, if there is one."`
	Database databaseFlags `embed:""`
}

// Run restores the backup.
func (r *restoreCommand) Run(ctx context.Context, terminal console) error {
	if r.File != standardStream {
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
	log := slog.New(slog.NewTextHandler(terminal.err, nil))
	err = r.Database.reach(ctx, localpg.Options{Log: log}, func(database location) error {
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
