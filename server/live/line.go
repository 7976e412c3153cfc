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
	tiredness := func(n score.Notice) time.Duration { return max(0, l.restedAt[n.AccountID].Sub(now)) }

	var best score.Notice
	for _, n := range l.waiting {
		if best.Number == 0 || tiredness(n) < tiredness(best) || tiredness(n) == tiredness(best) && n.Number > best.Number {
			best = n
		}
	}
	if tiredness(best) > (accountBurst-1)*accountPace {
		return announcement{}, false
	}
	l.restedAt[best.AccountID] = now.Add(tiredness(best) + accountPace)
	l.freeAt = now.Add(linePace)
	best.Number = l.newest
	merged := announcement{Notice: best, others: l.wins - 1}
	clear(l.waiting)
	l.wins = 0
	return merged, true
}
