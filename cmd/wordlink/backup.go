package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/wordlink/wordlink/db/backup"
)

type backupCommand struct {
	File     string        `arg:"" help:"The file to write, or - for standard output."`
	Database databaseFlags `embed:""`
}

// Run writes the backup.
func (b *backupCommand) Run(ctx context.Context, terminal console) error {
	var written backup.Manifest
	write := func(out io.Writer) error {
		return b.Database.reach(ctx, slog.New(slog.NewTextHandler(terminal.err, nil)), false, func(database location) (err error) {
			written, err = backup.Write(ctx, database.directURL, out)
			return err
		})
	}
	if b.File == "-" {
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
