package main_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"

	"github.com/tidwall/gjson"
)

// play goes round the tables until the storm is over, and rests when none needs anything.
func (t *tab) play(ctx context.Context) {
	watched := make([]string, len(t.tables))
	for !t.calm.Load() && ctx.Err() == nil {
		for _, n := range t.dice.Perm(len(t.tables)) {
			at := t.tables[n].link.Load()
			if at.id != watched[n] {
				t.turnTo(at.id, watched[n])
				watched[n] = at.id
			}
			if match := t.view(at.id); match.Exists() {
				t.attend(ctx, t.tables[n], at, match)
			}
		}
		select {
		case <-t.changed:
		case <-ctx.Done():
		}
	}
}

func (t *tab) attend(ctx context.Context, table *table, at *link, match gjson.Result) {
	// Every tab rolls the same number here, so that they can all let a turn run out or want a rematch.
	mood := func(n int64) int { return rand.New(rand.NewPCG(*seed+at.round, uint64(n))).IntN(100) }
	seat, status := t.seatIn(match), match.Get("status").Str
	switch {
	case status == "waiting" && seat < 0:
		if _, joined := t.ask(ctx, "POST", "/matches/"+at.id+"/join", nil); t.seatIn(joined) < 0 {
			t.ledger.note("seat lost")
		}
	case match.Get("rematch.id").Exists():
		table.link.CompareAndSwap(at, &link{match.Get("rematch.id").Str, at.round + 1})
	case status == "finished" && mood(-1) < 50 && match.Get("result.reason").Str != "aborted":
		if seat >= 0 && !match.Get(fmt.Sprintf("rematch.seats.#(==%d)", seat)).Exists() {
			t.act(ctx, match, "rematch", "")
		}
	case status == "finished" && match.Get("hostId").Int() == t.player:
		table.link.CompareAndSwap(at, &link{t.create(ctx, table), at.round + 1})
	case status != "playing", seat < 0, match.Get(fmt.Sprintf("seats.%d.left", seat)).Bool():
	case match.Get("turnMsLeft").Exists() && match.Get("moves").Int() >= 2 && mood(version(match)) < 5:
	default:
		if kind, move := t.choose(match, seat); kind != "" {
			t.act(ctx, match, kind, move)
		}
	}
}

func (t *tab) seatIn(match gjson.Result) int64 {
	return int64(slices.IndexFunc(match.Get("seats").Array(), func(seat gjson.Result) bool {
		return seat.Get("playerId").Int() == t.player
	}))
}

// choose returns what a seat does next in a match that is being played, if anything.
func (t *tab) choose(match gjson.Result, seat int64) (kind, move string) {
	roll, offer, legal := t.dice.IntN(1000), match.Get("offer"), match.Get("legal").Array()
	switch phase := match.Get("state.phase").Str; {
	case offer.Exists() && offer.Get("seat").Int() != seat && roll < 600:
		return []string{"accept", "decline"}[roll%2], ""
	case roll < 3:
		return "resign", ""
	case roll < 5:
		return "abort", ""
	case roll < 12:
		return "offer_draw", ""
	case roll < 30:
		return "offer_takeback", ""
	case phase == "round_over":
		return "next", ""
	case phase == "paused":
		return "resume", ""
	case match.Get("turn").Int() == seat:
		return "move", legal[t.dice.IntN(len(legal))].Str
	}
	return "", ""
}

func (t *tab) act(ctx context.Context, match gjson.Result, kind, move string) {
	asked := request{match.Get("id").Str, t.player, version(match), kind, move}
	path, body := "/matches/"+asked.match+"/actions", object{"version": asked.version, "type": kind, "move": move}
	if t.dice.IntN(8) == 0 {
		t.giveUp(ctx, path, body)
	}
	var status int
	var answer gjson.Result
	if t.dice.IntN(2) == 0 {
		status, answer = t.askBySocket(ctx, asked.match, body)
	}
	if status == 0 || status == http.StatusServiceUnavailable {
		status, answer = t.ask(ctx, "POST", path, body)
	}
	switch {
	case status == http.StatusOK:
		t.ledger.acknowledge(asked, version(answer))
		return
	case status == http.StatusConflict:
		t.ledger.note(kind + " stale")
	case kind == "move" && status == http.StatusUnprocessableEntity:
		t.fail(fmt.Errorf("%+v was listed as legal: %s", asked, answer.Raw))
	}
	t.read(ctx, asked.match)
}

func (t *tab) create(ctx context.Context, table *table) string {
	status, match := t.ask(ctx, "POST", "/matches", table.request)
	if status != http.StatusCreated {
		t.fail(fmt.Errorf("making %v: %s", table.request, match.Raw))
	}
	return match.Get("id").Str
}
