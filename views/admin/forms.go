package admin

import "strconv"

// Action is what any form sends besides its own fields.
type Action struct {
	Do       string   `form:"do"`
	Revision Revision `form:"revision"`
}

// Revision is the state that a form was made from, or nil if it does not say.
type Revision struct{ Seen *int }

// UnmarshalParam is what Echo's binder calls.
func (r *Revision) UnmarshalParam(value string) error {
	if value == "" {
		return nil
	}
	seen, err := strconv.Atoi(value)
	r.Seen = &seen
	return err
}

// Paged is the place of a page in its list.
type Paged struct {
	Cursor string `form:"cursor"`
}

// Words are those that were ticked, and those typed into a box.
type Words struct {
	Ticked []string `form:"word"`
	Typed  string   `form:"words"`
}
