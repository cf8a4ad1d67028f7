package dicts

import _ "embed"

// Credit names a source of word data.
type Credit struct {
	Name string
	// Use says what Wordlink takes from the source.
	Use string
	URL string
	// Licence is the source's whole notice.
	Licence string
}

var (
	//go:embed licences/scowl.txt
	scowlLicence string
	//go:embed licences/wordnet.txt
	wordnetLicence string
	//go:embed licences/cuss.txt
	cussLicence string
	//go:embed licences/naughty-words.txt
	naughtyWordsLicence string
	//go:embed licences/wordfreq.txt
	wordfreqLicence string
)

// Credits lists the sources of the built-in word data.
func Credits() []Credit {
	credits := []Credit{
		{
			Name:    "SCOWL",
			Use:     "The words of the built-in dictionaries, and how well known each is.",
			URL:     "http://wordlist.aspell.net/",
			Licence: scowlLicence,
		},
		{
			Name:    "WordNet 3.0",
			Use:     "Definitions, and the base forms of inflected words.",
			URL:     "https://wordnet.princeton.edu/",
			Licence: wordnetLicence,
		},
		{
			Name:    "cuss",
			Use:     "A starting point for the blocked and sensitive lists, which keep only part of it and add to it.",
			URL:     "https://github.com/words/cuss",
			Licence: cussLicence,
		},
		{
			Name:    "List of Dirty, Naughty, Obscene, and Otherwise Bad Words",
			Use:     "A second starting point for those lists, also cut and added to.",
			URL:     "https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words",
			Licence: naughtyWordsLicence,
		},
		{
			Name:    "wordfreq",
			Use:     "How well known each word is in other languages, and everyday English words that SCOWL lacks.",
			URL:     "https://github.com/rspeer/wordfreq",
			Licence: wordfreqLicence,
		},
	}
	for _, p := range packs() {
		for _, source := range p.Credits {
			credits = append(credits, Credit{
				Name:    source.Name + " (" + p.Name + ")",
				Use:     "The words of this language, with their forms.",
				URL:     source.URL,
				Licence: string(packFile(p, source.Notice)),
			})
		}
	}
	return credits
}
