package ui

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
