package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/wordlink/wordlink/dicts/wordlist"
)

// standardStream is the path that stands for standard input or output.
const standardStream = "-"

func listName(path string) string {
	if path == standardStream {
		return "the list"
	}
	return path
}

// openList opens a word list. On a terminal, reading it moves a progress bar.
func openList(path string, terminal console) (io.ReadCloser, error) {
	if path == standardStream {
		return io.NopCloser(terminal.in), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the list: %w", err)
	}
	if screen, ok := terminal.err.(*os.File); ok && term.IsTerminal(int(screen.Fd())) {
		if info, err := file.Stat(); err == nil && info.Size() > 0 {
			return &watchedFile{file: file, bar: progressbar.NewOptions64(info.Size(),
				progressbar.OptionSetWriter(screen), progressbar.OptionSetDescription("Reading"), progressbar.OptionShowBytes(true),
				progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionClearOnFinish())}, nil
		}
	}
	return file, nil
}

type watchedFile struct {
	file *os.File
	bar  *progressbar.ProgressBar
}

func (w *watchedFile) Read(p []byte) (int, error) {
	n, err := w.file.Read(p)
	_ = w.bar.Add(n) // a bar that cannot be drawn is no reason to stop
	return n, err
}

func (w *watchedFile) Close() error {
	_ = w.bar.Finish()
	return w.file.Close()
}

// listEncoding is the encoding that was named or else, for a Hunspell file,
// that of the .aff file beside it.
func listEncoding(path, named string) (string, error) {
	if named != "" {
		return named, nil
	}
	name, err := wordlist.AffixEncoding(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return "", fmt.Errorf("cannot read the .aff file beside %s: %w", path, err)
	}
	return name, nil
}

func readList(path string, options wordlist.Options, terminal console) (*wordlist.List, error) {
	file, err := openList(path, terminal)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	options.Encoding, err = listEncoding(path, options.Encoding)
	if err != nil {
		return nil, err
	}
	list, err := wordlist.Read(file, options)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", listName(path), err)
	}
	return list, nil
}

func printRemarks(terminal console, problems []wordlist.SkippedEntry, notes []string) {
	for _, problem := range problems {
		fmt.Fprintln(terminal.err, describeProblem(problem))
	}
	for _, note := range notes {
		fmt.Fprintln(terminal.err, note)
	}
}

func describeProblem(p wordlist.SkippedEntry) string {
	return fmt.Sprintf("line %d: “%s” %s", p.Line, p.Text, p.Reason)
}
