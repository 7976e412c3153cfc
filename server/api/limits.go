package api

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"parlor/server/account"
	"parlor/server/throttle"
)

// rateLimit allows a burst at once, and then one more every so often. Each is declared beside its routes.
type rateLimit struct {
	burst int
	every time.Duration
}

// personalLimit holds for each account. A fresh guest has fresh limits, so guests are also limited all together.
type personalLimit struct{ each, allGuests rateLimit }

// Reads and writes are counted apart, so that pages which keep reading cannot get a move refused.
var (
	reads  = &personalLimit{rateLimit{1000, 20 * time.Millisecond}, rateLimit{5000, 2 * time.Millisecond}}
	writes = new(*reads)
)

func limitOfMethod(method string) *personalLimit {
	if fiber.IsMethodSafe(method) {
		return reads
	}
	return writes
}

// everyone is the key of a limit that all share.
type everyone struct{}

// throttle returns what counts the uses of a limit on this server. It is nil, which allows everything, if limits are off.
func (g *gate) throttle(limit *rateLimit) *throttle.Throttle[any] {
	if !g.settings.Get().RateLimits {
		return nil
	}
	found, ok := g.throttles.Load(limit)
	if !ok {
		found, _ = g.throttles.LoadOrStore(limit, throttle.New[any](g.clock, limit.burst, limit.every))
	}
	return found.(*throttle.Throttle[any])
}

// spend asks an account's own limit first, so that a guest who is over it spends nothing of the other guests'.
func (c *caller) spend(limit *personalLimit) error {
	if err := c.throttle(&limit.each).Take(c.me); err != nil || !c.login.Account.Guest {
		return err
	}
	return c.throttle(&limit.allGuests).Take(everyone{})
}

func (c *request) spendByAddress(limit *rateLimit) error { return c.throttle(limit).Take(c.address()) }

var (
	// A whole class shares one address, so this one is wide.
	passwordChecks = &rateLimit{200, time.Second}
	// Guessing one name's password is slowed from each address, which locks
	// nobody else out, and more loosely from all addresses together.
	guessesFromAddress = &rateLimit{10, 30 * time.Second}
	guessesAtName      = &rateLimit{100, 10 * time.Second}
)

// tryPassword runs a check of name's password unless there have been too many
// wrong ones. The try is charged first, so guessing side by side gains nothing.
func (c *request) tryPassword(name string, check func() error) error {
	name = account.NameKey(name)
	guess := struct{ address, name string }{c.address(), name[:min(len(name), 4*account.MaxNameLength)]}
	if err := c.throttle(guessesFromAddress).Take(guess); err != nil {
		return err
	}
	if err := c.spendByAddress(passwordChecks); err != nil {
		return err
	}
	if err := c.throttle(guessesAtName).Take(guess.name); err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	c.throttle(guessesFromAddress).Refill(guess)
	return nil
}
