package account

// Naming decides what other people see someone called. The zero value shows the names that people typed.
//
// It applies on the way out, so switching it also covers all that is already stored.
type Naming struct {
	// Nicknames shows generated nicknames and never typed text, as kid mode requires.
	Nicknames bool
}

// Column is the SQL for the name that an account is shown by.
func (n Naming) Column() string {
	if n.Nicknames {
		return "accounts.nickname"
	}
	return "accounts.name"
}

// Typed returns a name that someone typed if it may be shown, and otherwise "".
func (n Naming) Typed(name string) string {
	if n.Nicknames {
		return ""
	}
	return name
}
