package main

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"text/tabwriter"

	"github.com/wordlink/wordlink/db/localpg"
	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/lexicon"
)

type dictCommand struct {
	Check  dictCheckCommand  `cmd:"" help:"Print the words of a list, and what would be skipped."`
	Import dictImportCommand `cmd:"" help:"Make a list a dictionary's draft."`
	Export dictExportCommand `cmd:"" help:"Print a dictionary's words."`
	List   dictListCommand   `cmd:"" help:"List the dictionaries."`
}

// dictFlags reach the dictionaries, whether or not a server is running.
type dictFlags struct {
	Database databaseFlags `embed:""`
}

func (f dictFlags) withApp(ctx context.Context, terminal console, work func(*app.App) error) error {
	log := slog.New(slog.NewTextHandler(terminal.err, &slog.HandlerOptions{Level: slog.LevelWarn}))
	return f.Database.reach(ctx, localpg.Options{Log: log}, func(at location) error { return at.withApp(ctx, app.Config{Log: log}, work) })
}

type dictImportCommand struct {
	Slug         string `arg:"" help:"The dictionary's short name, such as de. It is created if it is new."`
	File         string `arg:"" help:"The list, or - for standard input."`
	Publish      bool   `help:"Publish the draft as well."`
	Name         string `help:"The name that players see."`
	Language     string `help:"The list's language, such as de or tr. By default the dictionary's own, or else en."`
	Spelling     string `placeholder:"exact|folded" help:"Folded ignores the marks that the language's word games ignore. By default the dictionary's own, or else exact."`
	Column       string `placeholder:"NAME" help:"The column that has the words: a heading, a number, a letter, or all."`
	Encoding     string `placeholder:"NAME" help:"The file's encoding, such as iso-8859-3. By default that of an .aff file beside it, or else Unicode or Windows-1252."`
	Filter       string `enum:"on,off" default:"on" help:"With off, blocked words and acronyms are kept."`
	FamiliarFrom string `placeholder:"SLUG" help:"The dictionary whose tiers a list without counts takes."`
	Mode         string `enum:"replace,add,tiers" default:"replace" help:"Replace the draft, add to it, or only set its tiers."`
	dictFlags
}

// Run imports a list, and says on standard error what it skipped.
func (d *dictImportCommand) Run(ctx context.Context, terminal console) error {
	encoding, err := listEncoding(d.File, d.Encoding)
	if err != nil {
		return err
	}
	file, err := openList(d.File, terminal)
	if err != nil {
		return err
	}
	defer file.Close()
	return d.withApp(ctx, terminal, func(a *app.App) error {
		report, err := a.Curate.Import(ctx, players.CommandLine, file, curate.ImportOptions{
			Slug: d.Slug, Name: d.Name, Language: d.Language, Spelling: catalog.Spelling(d.Spelling), Column: d.Column, Encoding: encoding,
			Unfiltered: d.Filter == "off", FamiliarFrom: d.FamiliarFrom, Mode: curate.Mode(d.Mode),
		}, curate.Acceptance{Publish: d.Publish})
		if err != nil {
			return fmt.Errorf("cannot import %s: %w", listName(d.File), err)
		}
		return printImport(terminal, report)
	})
}

func printImport(terminal console, report curate.ImportReport) error {
	printRemarks(terminal, report.Problems, append(report.Notes, report.Warnings...))
	outcome := fmt.Sprintf("Saved the draft of %s. Publish it at /admin, or run this again with --publish.", report.Dictionary)
	if report.Version != nil {
		outcome = fmt.Sprintf("Published version %d of %s.", *report.Version, report.Dictionary)
	}
	_, err := fmt.Fprintf(terminal.out, "Read as %s: %s, %s, %d skipped.\n%s\n",
		report.Format, countOf(report.Accepted, "%d words"), countOf(report.Duplicates, "%d duplicates"), report.Skipped, outcome)
	return err
}

type dictExportCommand struct {
	Slug    string `arg:"" help:"The dictionary's short name."`
	Tier    string `enum:"accepted,familiar,common" default:"accepted" help:"Only the words of this tier: ${enum}."`
	Version int    `placeholder:"N" help:"By default, the latest."`
	dictFlags
}

// Run prints a published version, a word to a line.
func (d *dictExportCommand) Run(ctx context.Context, terminal console) error {
	tier, err := lexicon.ParseTier(d.Tier)
	if err != nil {
		return err
	}
	return d.withApp(ctx, terminal, func(a *app.App) error {
		if found, err := a.Curate.Dictionary(ctx, d.Slug); err == nil && found.Version == 0 {
			return fmt.Errorf("%s is only a draft: publish it first", d.Slug)
		}
		edition, err := a.Catalog.Edition(ctx, d.Slug, d.Version)
		if err == nil {
			_, err = terminal.out.Write(edition.Export(tier))
		}
		return err
	})
}

type dictListCommand struct{ dictFlags }

// Run prints a table of the dictionaries, published or not.
func (d *dictListCommand) Run(ctx context.Context, terminal console) error {
	return d.withApp(ctx, terminal, func(a *app.App) error {
		all, err := a.Curate.Dictionaries(ctx)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(terminal.out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "SLUG\tNAME\tLANGUAGE\tVERSION\tWORDS\tTRACKS\tSTATE")
		for _, d := range all {
			fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%d\t%s\t%s\n",
				d.Slug, d.Name, d.Language, d.Version, d.WordCount, strings.Join(d.Tracks, ","), strings.Join(d.States(), ", "))
		}
		return table.Flush()
	})
}

type dictCheckCommand struct {
	File     string `arg:"" help:"The list, or - for standard input."`
	Language string `default:"en" help:"The list's language, such as de or tr."`
	Spelling string `enum:"exact,folded" default:"exact" help:"Folded ignores the marks that the language's word games ignore."`
	Column   string `placeholder:"NAME" help:"The column that has the words: a heading, a number, a letter, or all."`
	Encoding string `placeholder:"NAME" help:"The file's encoding, such as iso-8859-3. By default that of an .aff file beside it, or else Unicode or Windows-1252."`
	Filter   string `enum:"on,off" default:"on" help:"With off, blocked words and acronyms are kept."`
}

// Run prints the words of a list, and on standard error what else it held.
func (d *dictCheckCommand) Run(terminal console) error {
	language, err := lexicon.ParseLanguage(d.Language)
	if err != nil {
		return err
	}
	if language, err = catalog.Spelling(d.Spelling).Apply(language); err != nil {
		return err
	}
	list, err := readList(d.File, wordlist.Options{
		Language: language, Column: d.Column, Encoding: d.Encoding, Unfiltered: d.Filter == "off",
		Blocked: blocklist.Builtin(language).Blocks,
	}, terminal)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(terminal.out, strings.Join(list.Words, "\n")); err != nil {
		return err
	}
	printRemarks(terminal, list.Problems, list.Notes)
	if list.EncodingNote != "" {
		fmt.Fprintln(terminal.err, "Or name its encoding, as in --encoding iso-8859-2.")
	}
	fmt.Fprintf(terminal.err, "Read as %s: %s, %s, %d skipped.\n",
		list.Format, countOf(len(list.Words), "%d words"), countOf(list.Duplicates, "%d duplicates"), list.Skipped)
	return nil
}
