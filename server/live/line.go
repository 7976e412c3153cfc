package live

import (
	"maps"
	"time"

	"parlor/server/account"
	"parlor/server/score"
)

const (
	linePace = time.Second
	// An account may have the line a few times running, and then only this often.
	accountBurst = 3
	accountPace  = 10 * time.Second
	// A fresh guest has a fresh allowance, so all guests also share this one.
	guestsBurst = 6
	guestsPace  = 5 * time.Second
)

// announcement is one win, standing for the others that were merged into it.
type announcement struct {
	score.Notice

	others int
}

// line decides which win the notice line shows next. The zero value is ready.
type line struct {
	freeAt time.Time
	// waiting holds each account's latest win that has not been announced.
	waiting map[account.ID]score.Notice
	wins    int
	newest  int64
	// restedAt is when each recent winner will have their whole burst again.
	restedAt map[account.ID]time.Time
	// guestsRestedAt is the same for all guests together.
	guestsRestedAt time.Time
}

func (l *line) add(notice score.Notice) {
	if l.waiting == nil {
		l.waiting, l.restedAt = map[account.ID]score.Notice{}, map[account.ID]time.Time{}
	}
	l.waiting[notice.AccountID] = notice
	l.wins++
	l.newest = notice.Number
}

// take merges all the waiting wins into that of the account that has had the
// line least. It reports false if nothing may be shown yet.
func (l *line) take(now time.Time) (announcement, bool) {
	if l.wins == 0 || now.Before(l.freeAt) {
		return announcement{}, false
	}
	maps.DeleteFunc(l.restedAt, func(_ account.ID, at time.Time) bool { return !at.After(now) })
	best, ok := l.leastTired(now)
	if !ok {
		return announcement{}, false
	}
	own, shared := l.tiredness(best, now)
	l.restedAt[best.AccountID] = now.Add(own + accountPace)
	if best.Guest {
		l.guestsRestedAt = now.Add(shared + guestsPace)
	}
	l.freeAt = now.Add(linePace)
	best.Number = l.newest
	merged := announcement{Notice: best, others: l.wins - 1}
	clear(l.waiting)
	l.wins = 0
	return merged, true
}

// leastTired picks from the waiting wins that are within their allowances. The newest wins a tie.
func (l *line) leastTired(now time.Time) (best score.Notice, found bool) {
	var least time.Duration
	for _, n := range l.waiting {
		own, shared := l.tiredness(n, now)
		if own > (accountBurst-1)*accountPace || shared > (guestsBurst-1)*guestsPace {
			continue
		}
		if tired := own + shared; !found || tired < least || tired == least && n.Number > best.Number {
			best, least, found = n, tired, true
		}
	}
	return best, found
}

// tiredness is how long a winner needs to rest: by themselves, and as one of the guests.
func (l *line) tiredness(n score.Notice, now time.Time) (own, shared time.Duration) {
	if n.Guest {
		shared = max(0, l.guestsRestedAt.Sub(now))
	}
	return max(0, l.restedAt[n.AccountID].Sub(now)), shared
}
