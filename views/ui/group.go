package ui

// GroupPath is the address of a group, which is also its invitation.
func GroupPath(id string) string { return "/groups/" + id }
