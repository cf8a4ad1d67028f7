package phrase

// Program is the program's name, and that of a site whose admins have given it none.
const Program = "Wordlink"

// Site is an argument that stands for the site's name, which is known only
// where the phrase is worded.
type Site struct{}

func (Site) String() string { return Program }
