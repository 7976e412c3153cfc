package live_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"parlor/server/account"
	"parlor/server/app"
	"parlor/server/apptest"
	"parlor/server/bus"
	"parlor/server/live"
)

type object = apptest.Object

func TestEveryoneHearsAWinAndANewVisitorSeesTheLatest(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, stranger := site.Player("Ana"), site.Visitor().Socket()
	assert.Equal(t, gjson.Null, site.Visitor().Get("/api/v1/site").At("notice").Type)

	ana.WinCheckers()
	assert.JSONEq(t, `{"type":"win","number":1,"user":"Ana","userId":1,"game":"checkers","others":0}`, stranger.Next("win").Raw)

	ana.Act(ana.NewMatch("checkers", nil, "me", "local"), "resign", nil).Expect(200)
	site.Pass(time.Second)
	latest := stranger.Next("win")
	assert.Equal(t, "red", latest.Get("color").Str, "a local seat's win names the host's table")
	assert.JSONEq(t, latest.Raw, site.Visitor().Get("/api/v1/site").At("notice").Raw)
	site.Restart()
	assert.JSONEq(t, latest.Raw, site.Visitor().Get("/api/v1/site").At("notice").Raw)
}

func TestAWinOutlivesItsAccountWithoutTheName(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, stranger := site.Player("Ana"), site.Visitor().Socket()
	ana.WinCheckers()
	stranger.Next("win")
	ana.WinCheckers() // waits for its turn on the line
	ana.Do("DELETE", "/api/v1/me", object{"password": apptest.Password}).Expect(204)
	site.Pass(time.Second)
	assert.EqualValues(t, 2, stranger.Next("win").Get("number").Int())
	site.Player("Ana") // someone else

	const nameless = `{"type":"win","number":2,"user":"","game":"checkers","others":0}`
	assert.JSONEq(t, nameless, site.Visitor().Get("/api/v1/site").At("notice").Raw)
	site.Restart()
	assert.JSONEq(t, nameless, site.Visitor().Get("/api/v1/site").At("notice").Raw)
}

func TestAFloodOfWinsIsMergedAndNoneIsLost(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana, ben, listener := site.Player("Ana"), site.Player("Ben"), site.Visitor().Socket()
	for range 20 {
		ana.WinCheckers()
	}
	ben.WinCheckers()
	var notices, wins int64
	var last gjson.Result
	for wins < 21 {
		site.Pass(10 * time.Second)
		last = listener.Next("win")
		notices, wins = notices+1, wins+1+last.Get("others").Int()
	}
	assert.EqualValues(t, 21, wins)
	assert.Less(t, notices, wins)
	assert.Equal(t, "Ben", last.Get("user").Str)
}

func TestWatchersGetEachVersionAndHeartbeatsCarryTheStoredOne(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	m, socket := ana.NewMatch("checkers", nil, "me", "local"), site.Player("Ben").Socket()
	assert.Zero(t, socket.Watch(m).Get("version").Int())

	answer := ana.Move(m, 0, "11-15")
	assert.JSONEq(t, answer.Body, socket.Next("match").Get("match").Raw)
	site.Pass(4 * time.Second)
	socket.Until(func(push gjson.Result) bool { return push.Get("versions."+m.ID()).Int() == 1 })
}

// slowDocuments stops after each read, so that the test can change what was read.
type slowDocuments struct {
	live.Documents

	read, resume chan struct{}
}

func (d slowDocuments) FindPush(ctx context.Context, id string, viewer account.ID) (bus.Message, error) {
	push, err := d.Documents.FindPush(ctx, id, viewer)
	d.read <- struct{}{}
	<-d.resume
	return push, err
}

func TestAMoveThatIsMadeWhileAWatchBeginsIsNotMissed(t *testing.T) {
	t.Parallel()
	slow := slowDocuments{read: make(chan struct{}, 8), resume: make(chan struct{})}
	site := apptest.StartWith(t, app.Options{Join: func(s app.Subjects) {
		slow.Documents = s.Hub.Documents
		s.Hub.Documents = slow
	}})
	ana := site.Player("Ana")
	m, socket := ana.NewMatch("checkers", nil, "me", "local"), ana.Socket()
	socket.Send(object{"type": "watch", "id": m.ID()})
	<-slow.read
	ana.Play(m, "11-15", "23-19")
	close(slow.resume)
	assert.EqualValues(t, 2, socket.Next("match").Get("match.version").Int())
}

func TestASocketRefusesWhatItCannotDoAndRelaysNothing(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	stranger, socket := site.Visitor().Socket(), ana.Socket()
	refusal := func(s *apptest.Socket, command any) string {
		s.Send(command)
		return s.Next("error").Get("code").Str
	}
	for range 16 {
		socket.Watch(ana.NewMatch("checkers", nil, "me", "local"))
	}
	m := ana.NewMatch("checkers", nil, "me", "local")
	assert.Equal(t, "too_many_matches", refusal(socket, object{"type": "watch", "id": m.ID()}))
	assert.Equal(t, "login_required", refusal(stranger, object{"type": "watch", "id": m.ID()}))
	assert.Equal(t, "not_found", refusal(ana.Socket(), object{"type": "watch", "id": "nothing"}))
	assert.Equal(t, "malformed", refusal(socket, object{"type": "win", "user": "Forged", "game": "checkers"}))

	ana.WinCheckers()
	assert.Equal(t, "Ana", stranger.Next("win").Get("user").Str)
	stranger.Send(strings.Repeat("x", 1000))
	assert.Equal(t, 1009, stranger.Closed())
}

func TestAClientThatNeverReadsIsDroppedAndDelaysNobody(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	ana := site.Player("Ana")
	steps := make([]string, 0, 19_001)
	for range 9500 {
		steps = append(steps, "1-0", "0-1")
	}
	big := ana.NewMatch("freeboard", object{"size": 2}, "me", "local")
	ana.Act(big, "log", object{"data": object{"steps": append(steps, "x1")}}).Expect(200)

	// Each watch is answered with 100 kB, which soon fills the network's buffers and then the queue.
	deaf, listener := ana.Socket(), site.Visitor().Socket()
	for range 400 {
		deaf.Send(object{"type": "watch", "id": big.ID()})
	}
	site.Player("Ben").WinCheckers()
	listener.Until(func(push gjson.Result) bool { return push.Get("user").Str == "Ben" })
	site.Eventually(func() bool { return deaf.WriteJSON(object{"type": "unwatch"}) != nil })
}

func TestLoggingOutClosesOnlyThatLoginsSockets(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	phone, laptop := site.Player("Ana"), site.Visitor()
	laptop.LogIn("Ana", apptest.Password).Expect(200)
	onPhone, onLaptop := phone.Socket(), laptop.Socket()
	phone.Do("DELETE", "/api/v1/session", nil).Expect(204)
	assert.Equal(t, 1008, onPhone.Closed())
	laptop.WinCheckers()
	onLaptop.Next("win")
}

func TestShuttingDownSaysGoodbyeToEverySocket(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	sockets := []*apptest.Socket{site.Visitor().Socket(), site.Player("Ana").Socket()}
	site.Stop()
	for _, socket := range sockets {
		assert.Equal(t, 1001, socket.Closed())
	}
}
