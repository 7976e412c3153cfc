package api

import (
	"time"

	"parlor/server/account"
	"parlor/server/throttle"
)

// limits are the rate limits. The zero value has none.
type limits struct {
	// A whole class shares one address, so these two are wide.
	passwordChecks *throttle.Throttle[string]
	registrations  *throttle.Throttle[string]
	// Guessing one name's password is slowed from each address, which locks
	// nobody else out, and more loosely from all addresses together.
	guessesFromAddress *throttle.Throttle[guess]
	guessesAtName      *throttle.Throttle[string]

	requests   *throttle.Throttle[account.ID]
	newMatches *throttle.Throttle[account.ID]
	reactions  *throttle.Throttle[account.ID]
	exports    *throttle.Throttle[account.ID]
	imports    *throttle.Throttle[account.ID]
	archives   *throttle.Throttle[account.ID]

	// A fresh guest has fresh limits, so guests are also limited all together.
	guestsFromAddress *throttle.Throttle[string]
	newGuests         *throttle.Throttle[allGuests]
	kioskGuests       *throttle.Throttle[string]
	guestRequests     *throttle.Throttle[allGuests]
	guestMatches      *throttle.Throttle[allGuests]
	guestReactions    *throttle.Throttle[allGuests]
	guestImports      *throttle.Throttle[allGuests]
	guestArchives     *throttle.Throttle[allGuests]
}

type allGuests struct{}

type guess struct{ address, name string }

func newLimits() limits {
	return limits{
		passwordChecks:     throttle.New[string](200, time.Second),
		registrations:      throttle.New[string](150, 30*time.Second),
		guessesFromAddress: throttle.New[guess](10, 30*time.Second),
		guessesAtName:      throttle.New[string](100, 10*time.Second),
		requests:           throttle.New[account.ID](1000, 20*time.Millisecond),
		newMatches:         throttle.New[account.ID](60, 2*time.Second),
		reactions:          throttle.New[account.ID](4, 5*time.Second),
		exports:            throttle.New[account.ID](10, 30*time.Second),
		imports:            throttle.New[account.ID](60, 10*time.Second),
		archives:           throttle.New[account.ID](3, 5*time.Minute),
		guestArchives:      throttle.New[allGuests](10, time.Minute),
		guestImports:       throttle.New[allGuests](200, 5*time.Second),
		guestReactions:     throttle.New[allGuests](200, 50*time.Millisecond),
		guestsFromAddress:  throttle.New[string](120, 5*time.Minute),
		newGuests:          throttle.New[allGuests](300, 10*time.Second),
		kioskGuests:        throttle.New[string](120, 15*time.Second),
		guestRequests:      throttle.New[allGuests](5000, 2*time.Millisecond),
		guestMatches:       throttle.New[allGuests](300, 500*time.Millisecond),
	}
}

func (l limits) request(from account.Account) error { return charge(from, l.requests, l.guestRequests) }

func (l limits) newMatch(host account.Account) error {
	return charge(host, l.newMatches, l.guestMatches)
}

func (l limits) reaction(from account.Account) error {
	return charge(from, l.reactions, l.guestReactions)
}

func (l limits) newImport(owner account.Account) error {
	return charge(owner, l.imports, l.guestImports)
}

func (l limits) archive(owner account.Account) error {
	return charge(owner, l.archives, l.guestArchives)
}

// charge asks an account's own limit first, so that a guest who is over it spends nothing of the other guests'.
func charge(who account.Account, own *throttle.Throttle[account.ID], shared *throttle.Throttle[allGuests]) error {
	if err := own.Take(who.ID); err != nil || !who.Guest {
		return err
	}
	return shared.Take(allGuests{})
}

func (l limits) newGuest(address string) error {
	if err := l.guestsFromAddress.Take(address); err != nil {
		return err
	}
	return l.newGuests.Take(allGuests{})
}

// newKioskGuest allows for a waiting room, whose tablets share an address and make guests all day.
func (l limits) newKioskGuest(address string) error {
	if err := l.kioskGuests.Take(address); err != nil {
		return err
	}
	return l.newGuests.Take(allGuests{})
}

// tryPassword runs a check of name's password unless there have been too many
// wrong ones. The try is charged first, so guessing side by side gains nothing.
func (l limits) tryPassword(address, name string, check func() error) error {
	key := account.NameKey(name)
	g := guess{address, key[:min(len(key), 4*account.MaxNameLength)]}
	if err := l.guessesFromAddress.Take(g); err != nil {
		return err
	}
	if err := l.passwordChecks.Take(address); err != nil {
		return err
	}
	if err := l.guessesAtName.Take(g.name); err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	l.guessesFromAddress.Refill(g)
	return nil
}
