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
)

// Credits lists the sources of the built-in word data.
func Credits() []Credit {
	return []Credit{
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
	}
}
