package main_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptrace"
	"sync"

	"github.com/fasthttp/websocket"
	"github.com/tidwall/gjson"
)

// tab is one screen. It knows a match only from answers, pushes and heartbeats, as docs/reference/api.md describes.
type tab struct {
	*simulation

	browser *http.Client
	player  int64
	// Playing and listening each roll their own dice.
	dice, network *rand.Rand
	changed       chan struct{}

	mu     sync.Mutex
	socket *websocket.Conn
	// awaited gets the answer to the action that is on the socket.
	awaited chan gjson.Result
	// views holds the highest version seen of each match that is watched.
	views map[string]gjson.Result
}

func newBrowser() *http.Client {
	jar, _ := cookiejar.New(nil)
	return &http.Client{Jar: jar, Transport: &http.Transport{MaxIdleConnsPerHost: 4}}
}

func newTab(s *simulation, browser *http.Client, dice *rand.Rand) *tab {
	return &tab{
		simulation: s, browser: browser, dice: dice, network: rand.New(rand.NewPCG(dice.Uint64(), 0)),
		changed: make(chan struct{}, 1), views: map[string]gjson.Result{},
	}
}

func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (t *tab) send(ctx context.Context, method, path string, body any) (int, gjson.Result, error) {
	var payload []byte
	if body != nil {
		payload, _ = json.Marshal(body)
	}
	request, err := http.NewRequestWithContext(ctx, method, "http://"+t.server.addr+"/api/v1"+path, bytes.NewReader(payload))
	if err != nil {
		return 0, gjson.Result{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := t.browser.Do(request)
	if err != nil {
		return 0, gjson.Result{}, err
	}
	defer response.Body.Close()
	raw, err := io.ReadAll(response.Body)
	return response.StatusCode, gjson.ParseBytes(raw), err
}

// ask repeats a request about a match until it is answered. The status is 0 if the run ends first.
func (t *tab) ask(ctx context.Context, method, path string, body any) (int, gjson.Result) {
	for ctx.Err() == nil {
		status, answer, err := t.send(ctx, method, path, body)
		switch {
		case err != nil, status == http.StatusServiceUnavailable:
			continue
		case status < 300:
			t.see(answer)
		case !fairRefusal(status):
			t.fail(fmt.Errorf("%s %s %v: %s", method, path, body, answer.Raw))
		}
		return status, answer
	}
	return 0, gjson.Result{}
}

func fairRefusal(status int) bool {
	return status == http.StatusForbidden || status == http.StatusConflict || status == http.StatusUnprocessableEntity
}

// askBySocket sends an action once. The status is 0 if no answer comes.
func (t *tab) askBySocket(ctx context.Context, id string, action any) (int, gjson.Result) {
	awaited := make(chan gjson.Result, 1)
	t.mu.Lock()
	t.awaited = awaited
	sent := t.socket != nil && t.socket.WriteJSON(object{"type": "act", "id": id, "ref": 1, "action": action}) == nil
	t.mu.Unlock()
	var answer gjson.Result
	if sent {
		select {
		case answer = <-awaited:
		case <-ctx.Done():
		}
	}
	if match := answer.Get("match"); match.Exists() {
		t.ledger.note("answered by socket")
		return http.StatusOK, match
	}
	status := int(answer.Get("problem.status").Int())
	if status != 0 && status != http.StatusServiceUnavailable && !fairRefusal(status) {
		t.fail(fmt.Errorf("%v in %s: %s", action, id, answer.Raw))
	}
	return status, answer.Get("problem")
}

// settle ends the wait for an answer from the socket. An empty one says that it was lost.
func (t *tab) settle(answer gjson.Result) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.awaited != nil {
		t.awaited <- answer
		t.awaited = nil
	}
}

// giveUp sends a request and hangs up as the answer begins to arrive.
func (t *tab) giveUp(ctx context.Context, path string, body any) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	_, _, _ = t.send(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotFirstResponseByte: hangUp}), "POST", path, body)
	t.ledger.note("answer lost")
}

func (t *tab) read(ctx context.Context, id string) { t.ask(ctx, "GET", "/matches/"+id, nil) }

func (t *tab) see(match gjson.Result) {
	id := match.Get("id").Str
	t.mu.Lock()
	if view, watched := t.views[id]; watched && (!view.Exists() || version(match) > version(view)) {
		t.views[id] = match
	}
	t.mu.Unlock()
	t.ledger.see(match)
	nudge(t.changed)
}

func version(match gjson.Result) int64 { return match.Get("version").Int() }

func (t *tab) view(id string) gjson.Result {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.views[id]
}

func (t *tab) agrees(stored map[string]int64) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for id, view := range t.views {
		if !view.Exists() || version(view) != stored[id] {
			return false
		}
	}
	return true
}

// turnTo watches one match in place of another. A command that a dead socket loses is made up for by the next socket.
func (t *tab) turnTo(id, before string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.views, before)
	t.views[id] = gjson.Result{}
	if t.socket != nil {
		_ = t.socket.WriteJSON(object{"type": "unwatch", "id": before})
		_ = t.socket.WriteJSON(object{"type": "watch", "id": id})
	}
}

// listen keeps a socket open until ctx ends.
func (t *tab) listen(ctx context.Context) {
	dialer := websocket.Dialer{Jar: t.browser.Jar}
	for ctx.Err() == nil {
		socket, _, err := dialer.DialContext(ctx, "ws://"+t.server.addr+"/ws", nil)
		if err != nil {
			continue
		}
		stop := context.AfterFunc(ctx, func() { _ = socket.Close() })
		t.mu.Lock()
		t.socket = socket
		for id := range t.views {
			_ = socket.WriteJSON(object{"type": "watch", "id": id})
		}
		t.mu.Unlock()
		t.follow(ctx, socket)
		stop()
		_ = socket.Close()
		t.settle(gjson.Result{})
	}
}

// follow takes in pushes, but for those that the network loses, until the socket breaks.
func (t *tab) follow(ctx context.Context, socket *websocket.Conn) {
	for {
		_, raw, err := socket.ReadMessage()
		if err != nil {
			return
		}
		push, stormy := gjson.ParseBytes(raw), !t.calm.Load()
		switch kind := push.Get("type").Str; {
		case stormy && t.network.IntN(400) == 0:
			t.ledger.note("socket dropped")
			return
		case push.Get("ref").Exists():
			if kind == "match" {
				t.see(push.Get("match"))
			}
			t.settle(push)
		case kind == "match" && (!stormy || t.network.IntN(8) > 0):
			t.see(push.Get("match"))
		case kind == "heartbeat":
			t.catchUp(ctx, push.Get("versions").Map())
		case kind == "error":
			t.fail(fmt.Errorf("a socket was sent %s", raw))
		}
	}
}

func (t *tab) catchUp(ctx context.Context, stored map[string]gjson.Result) {
	for id, latest := range stored {
		if view := t.view(id); !view.Exists() || version(view) < latest.Int() {
			t.ledger.note("behind a heartbeat")
			t.read(ctx, id)
		}
	}
	nudge(t.changed)
}
