package rooms

import (
	"time"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/race"
)

// The presets of a race. Each fills in what the plan leaves out.
const (
	// YoungClass is coached, with play on, in Kids' English.
	YoungClass = "young_class"
	// Contest is strict, and ends with its winner.
	Contest = "contest"
)

// RaceOptions are the options of a race.
type RaceOptions struct {
	Preset  string    `json:"preset,omitempty" enum:"young_class,contest" example:"young_class" doc:"Race: young_class is coached, with play_on, in en-kids. Other fields override it."`
	Rules   string    `json:"rules,omitempty" example:"link" doc:"Race: link unless given."`
	Mode    race.Mode `json:"mode,omitempty" enum:"strict,coached" example:"coached" doc:"Race: strict unless given."`
	PlayOn  *bool     `json:"play_on,omitempty" example:"true" doc:"Race: the others may finish after the winner."`
	Seconds int       `json:"seconds,omitempty" minimum:"0" maximum:"86400" example:"180" doc:"Race: the length of a round. 0 is no timer."`
	Targets []string  `json:"targets,omitempty" maxItems:"100" example:"[\"night\",\"coat\"]" doc:"Race: words to aim for, a round each."`
}

// RaceAction has the fields of a race's actions.
type RaceAction struct {
	Pairing
	Ladder  []string  `json:"ladder,omitempty" maxItems:"500" example:"[\"cold\",\"cord\"]" doc:"For draft, submit and judge: all the words so far."`
	Round   int       `json:"round,omitempty" example:"1" doc:"In a race: if this is not the present round, the action is refused."`
	Seconds *int      `json:"seconds,omitempty" minimum:"0" maximum:"86400" example:"180" doc:"For a race's start: the timer from this round on. 0 is none."`
	Mode    race.Mode `json:"mode,omitempty" enum:"strict,coached" example:"coached" doc:"For a race's start: the mode from this round on."`
	PlayOn  *bool     `json:"play_on,omitempty" example:"true" doc:"For a race's start: play on, from this round on."`
}

// Pairing asks for a pair. With no words it is the next target's or, if there
// is none or a difficulty is given, one made at random. With only To, a start
// is found for it.
type Pairing struct {
	From       string `json:"from,omitempty" example:"cold"`
	To         string `json:"to,omitempty" example:"warm"`
	Wildcard   string `json:"wildcard,omitempty" example:"e"`
	Difficulty string `json:"difficulty,omitempty" example:"easy" doc:"For a pair made at random: easy, medium or hard."`
}

// RaceView is a race as one caller may see it.
type RaceView struct {
	Rules   ladder.RuleSet `json:"rules" example:"link"`
	Mode    race.Mode      `json:"mode" enum:"strict,coached" example:"coached"`
	PlayOn  bool           `json:"play_on" example:"true"`
	Seconds int            `json:"seconds" example:"180"`
	Masked  bool           `json:"masked" example:"false" doc:"While a round runs, the screen gets a • for each letter that was typed."`

	Round        int         `json:"round" example:"1" doc:"0 before the first."`
	From         string      `json:"from,omitempty" example:"cold"`
	To           string      `json:"to,omitempty" example:"warm"`
	Wildcard     string      `json:"wildcard,omitempty" example:"e"`
	NextWildcard string      `json:"next_wildcard,omitempty" example:"e" doc:"Declared ahead of the next round."`
	Deadline     *time.Time  `json:"deadline,omitempty" example:"2026-03-15T09:33:00Z"`
	Ending       race.Ending `json:"ending,omitempty" enum:"won,all_handed_in,stopped,time_up" example:"won"`
	Par          int         `json:"par,omitempty" example:"4" doc:"For the host alone, until the round ends."`
	Solution     []string    `json:"solution,omitempty" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]" doc:"For the host alone, until the round ends."`

	Winner     string  `json:"winner,omitempty" example:"k3v7q2m5x6c4b2zt"`
	WinnerName string  `json:"winner_name,omitempty" example:"Brave Otter"`
	Finishers  int     `json:"finishers" example:"1"`
	Entries    []Entry `json:"entries" doc:"In joining order while the round runs, then finishers first. A contestant gets only their own and, after the round, the first three finishers'."`
	// Mine is a contestant's own entry. One who joined after the round has none.
	Mine *Entry `json:"-"`

	Table   []Standing `json:"table,omitempty" doc:"Between rounds. A contestant gets only their own row, without a rank."`
	Targets []Target   `json:"targets,omitempty" doc:"For the host alone."`
	Linkage *Linkage   `json:"linkage,omitempty" doc:"For the host alone, if the room has a list of its own."`
}

// Entry is a contestant's ladder in a round. In anyone else's, a word that is
// unfit to show has a _ for each letter.
type Entry struct {
	Player    string       `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Name      string       `json:"name" example:"Brave Otter"`
	Status    race.Status  `json:"status" enum:"building,won,finished,disqualified" example:"building"`
	Ladder    []string     `json:"ladder" example:"[\"cold\",\"cord\"]"`
	Place     int          `json:"place,omitempty" example:"1"`
	ElapsedMS int          `json:"elapsed_ms,omitempty" example:"41250" doc:"From the round's start to the handing in."`
	Fault     *LadderFault `json:"fault,omitempty" doc:"What disqualified the ladder."`
}

// LadderFault is the first thing wrong with a ladder that was handed in.
type LadderFault struct {
	Index  int        `json:"index" example:"1"`
	Code   fault.Code `json:"code" enum:"unknown_word,illegal_move" example:"illegal_move"`
	Detail string     `json:"detail" example:"cold → card changes two letters."`
}

// Standing is a row of the room table.
type Standing struct {
	Rank     int    `json:"rank,omitempty" example:"1" doc:"Equal points share a rank."`
	Player   string `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Name     string `json:"name" example:"Brave Otter"`
	Points   int    `json:"points" example:"8" doc:"5 for a win, 3 for second, 2 for third and 1 for any other finish."`
	Wins     int    `json:"wins" example:"1"`
	Finishes int    `json:"finishes" example:"2"`
}

// Target is one of a host's words, with the start that was found for it.
type Target struct {
	Word     string `json:"word" example:"night"`
	From     string `json:"from,omitempty" example:"sigh"`
	Par      int    `json:"par,omitempty" example:"2"`
	Wildcard string `json:"wildcard,omitempty" example:"e" doc:"For a word with a problem: a wild letter with which from does reach it, in a round that the host starts by hand."`
	Problem  string `json:"problem,omitempty" example:"No easy ladder leads to ‘because’." doc:"Why the word gets no round."`
	Played   bool   `json:"played,omitempty" example:"true"`
}

// Proposal is a pair as the host sees it before the round.
type Proposal struct {
	Found bool `json:"found" example:"true" doc:"If false, no ladder links the two words."`
	race.Puzzle
}

// Advice says which wild letters would help with a pair.
type Advice struct {
	Letters  []WildLetter `json:"letters" doc:"Those that link the pair or lower its par, the best first."`
	Complete bool         `json:"complete" example:"true" doc:"False if time ran out before every letter was tried."`
}

// WildLetter is a letter, and a pair's par when it is wild.
type WildLetter struct {
	Letter string `json:"letter" example:"e"`
	Par    int    `json:"par" example:"3"`
}

// Report is every round of a race.
type Report struct {
	Code           string         `json:"code" example:"KTW47M"`
	DictionaryName string         `json:"dictionary_name" example:"Kids' English"`
	Rules          ladder.RuleSet `json:"rules" example:"link"`
	Rounds         []RoundReport  `json:"rounds"`
	Table          []Standing     `json:"table"`
}

// RoundReport is a round with everyone's entry, finishers first.
type RoundReport struct {
	Round int `json:"round" example:"1"`
	race.Puzzle
	Mode      race.Mode   `json:"mode" enum:"strict,coached" example:"coached"`
	StartedAt time.Time   `json:"started_at" example:"2026-03-15T09:30:00Z"`
	Ending    race.Ending `json:"ending,omitempty" enum:"won,all_handed_in,stopped,time_up" example:"won" doc:"Absent while the round runs."`
	Entries   []Entry     `json:"entries"`
}

// Linkage says how well a list of words would do as a race's whole dictionary.
type Linkage struct {
	Words         int          `json:"words" example:"240"`
	Links         int          `json:"links" example:"410"`
	LargestGroup  int          `json:"largest_group" example:"180" doc:"The most words that all link to each other."`
	Isolated      int          `json:"isolated" example:"31"`
	IsolatedWords []string     `json:"isolated_words" example:"[\"because\"]" doc:"The first 200 that link to nothing."`
	Example       *race.Puzzle `json:"example,omitempty" doc:"Absent if no pair is two steps apart, and so no pair can be made at random."`
}

// WorksheetPlan describes a sheet of ladders to print.
type WorksheetPlan struct {
	Dictionary string   `json:"dictionary,omitempty" example:"en-kids"`
	Rules      string   `json:"rules,omitempty" example:"link" doc:"link unless given."`
	Difficulty string   `json:"difficulty,omitempty" example:"easy"`
	Count      int      `json:"count,omitempty" minimum:"0" maximum:"48" example:"6" doc:"6 unless given."`
	Targets    []string `json:"targets,omitempty" maxItems:"100" example:"[\"night\",\"coat\"]" doc:"A ladder to each of these, in place of random ones."`
	Seed       uint32   `json:"seed,omitempty" example:"7" doc:"The same seed gives the same sheet."`
}

// Worksheet is ladders to print, with their key.
type Worksheet struct {
	DictionaryName string         `json:"dictionary_name" example:"Kids' English"`
	Rules          ladder.RuleSet `json:"rules" example:"link"`
	Puzzles        []race.Puzzle  `json:"puzzles"`
	Unreachable    []Target       `json:"unreachable"`
}
