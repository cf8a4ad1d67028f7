package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/rules/lexicon"
)

type dictCheckCommand struct {
	File     string `arg:"" help:"The list, or - for standard input."`
	Language string `default:"en" help:"The list's language, such as de or tr."`
	Column   string `placeholder:"NAME" help:"The column that has the words: a heading, a number, a letter, or all."`
	Filter   string `enum:"on,off" default:"on" help:"With off, blocked words and acronyms are kept."`
}

// Run prints the words of a list, and on standard error what else it held.
func (d *dictCheckCommand) Run(terminal console) error {
	language, err := lexicon.ParseLanguage(d.Language)
	if err != nil {
		return err
	}
	blocked := dicts.Blocked(language)
	list, err := readList(d.File, wordlist.Options{
		Language: language, Column: d.Column, Unfiltered: d.Filter == "off",
		Blocked: func(word string) bool { _, found := slices.BinarySearch(blocked, word); return found },
	}, terminal)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(terminal.out, strings.Join(list.Words, "\n")); err != nil {
		return err
	}
	for _, problem := range list.Problems {
		fmt.Fprintln(terminal.err, describeProblem(problem))
	}
	for _, note := range list.Notes {
		fmt.Fprintln(terminal.err, note)
	}
	fmt.Fprintf(terminal.err, "Read as %s: %s, %s, %d skipped.\n",
		list.Format, countOf(len(list.Words), "%d words"), countOf(list.Duplicates, "%d duplicates"), list.Skipped)
	return nil
}
