package ui

// GroupPath is the address of a group, which is also its invitation.
func GroupPath(id string) string { return "/groups/" + id }

// ClassPath is the page of a class's children, which is its teacher's first.
func ClassPath(id string) string { return ToClasses.Path + "/" + id }
