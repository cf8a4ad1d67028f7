package ui

import "strconv"

// Form is a form's fields, as they were sent or as they start out. V is a
// struct whose tags, such as `form:"name"`, name them.
type Form[V any] struct {
	Values V
	// Refusal is why the form has come back, or nil.
	Refusal error
}

// Tick is a field that is true if it was sent at all, as a [Checkbox] is.
type Tick bool

// UnmarshalParam is what Echo's binder calls.
func (t *Tick) UnmarshalParam(value string) error {
	*t = value != ""
	return nil
}

// Optional is a number field that may be left empty. The binder would read an
// empty *int as 0.
type Optional struct{ Number *int }

// UnmarshalParam is what Echo's binder calls.
func (o *Optional) UnmarshalParam(value string) error {
	if value == "" {
		return nil
	}
	n, err := strconv.Atoi(value)
	o.Number = &n
	return err
}
