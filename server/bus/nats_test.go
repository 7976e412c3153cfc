//go:build unix

package bus

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/person"
)

// everyone is a kind that has no topic.
const everyone Kind = "everyone"

func startNATS(t *testing.T) (url string, process *os.Process) {
	program, err := exec.LookPath("nats-server")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nats-server"); err != nil {
			t.Skip("nats-server is not installed")
		}
	}
	server := exec.CommandContext(t.Context(), program, "--addr", "127.0.0.1", "--port", "-1")
	log, err := server.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	listening := regexp.MustCompile(`client connections on (\S+)`)
	for lines := bufio.NewScanner(log); url == ""; {
		require.True(t, lines.Scan(), "NATS ended before it listened")
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			url = "nats://" + found[1]
		}
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return url, server.Process
}

// server is a bus with what it has heard from the others.
type server struct {
	*Bus

	t     *testing.T
	heard chan Message
}

func join(t *testing.T, url string) server {
	b, err := Open(url)
	require.NoError(t, err)
	t.Cleanup(b.Close)
	s := server{b, t, make(chan Message, maxUnread)}
	for _, kind := range []Kind{Changed, Transient, LoginsEnded, everyone} {
		b.Subscribe(kind, func(m Message) {
			if m.Remote {
				s.heard <- m
			}
		})
	}
	s.awaitNATS()
	return s
}

// awaitNATS is [Bus.AwaitFollows] with the patience that a busy machine needs.
func (s server) awaitNATS() {
	<-s.link.follows.lastConfirmation()
	require.Eventually(s.t, func() bool { return s.link.conn.IsConnected() && s.link.conn.Flush() == nil }, time.Minute, time.Millisecond)
}

// hears returns the keys of what has arrived from a sender. Its messages keep their order, so a last one marks the end.
func (s server) hears(sender server) (keys []string) {
	sender.Publish(everyone, Message{Key: "the end"})
	for m := <-s.heard; m.Key != "the end"; m = <-s.heard {
		keys = append(keys, m.Key)
	}
	return keys
}

func TestATopicsMessagesReachOnlyTheServersThatFollowIt(t *testing.T) {
	t.Parallel()
	url, _ := startNATS(t)
	a, b := join(t, url), join(t, url)
	awkward := []string{"*", ">", "a.*", "a b", "a\r\nSUB > 1", "", strings.Repeat("long", 2000)}
	for _, topic := range append(awkward, "followed", "left", "left at once") {
		b.Follow(topic)
	}
	b.Unfollow("left at once")
	b.awaitNATS()
	b.Unfollow("left")
	b.Follow("late")
	b.awaitNATS()

	for _, kind := range []Kind{Changed, Transient, LoginsEnded} {
		for _, topic := range append(awkward, "a", "a.b", "left", "left at once", "followed", "late") {
			a.Publish(kind, Message{Key: topic})
		}
		assert.Equal(t, append(awkward, "followed", "late"), b.hears(a), kind)
	}

	a.Publish(Changed, Message{Key: "followed", Version: 7, Members: []person.ID{1, 2}, Body: []byte("{\n\"a\": \"<\"}")})
	assert.Equal(t, Message{Key: "followed", Version: 7, Members: []person.ID{1, 2}, Body: []byte("{\n\"a\": \"<\"}"), Remote: true}, <-b.heard)
}

func TestNothingIsMissedOnceAFollowIsConfirmed(t *testing.T) {
	t.Parallel()
	url, _ := startNATS(t)
	a, b := join(t, url), join(t, url)
	for n := range 200 {
		topic, start := fmt.Sprint("match", n), time.Now()
		b.Follow(topic)
		if b.AwaitFollows(t.Context()); time.Since(start) >= confirmTimeout {
			continue // the machine has stalled, and nothing is promised
		}
		a.Publish(Changed, Message{Key: topic})
		require.Equal(t, []string{topic}, b.hears(a))
	}
}

func TestAHungNATSHoldsUpNobodyAndLosesNoFollow(t *testing.T) {
	t.Parallel()
	url, nats := startNATS(t)
	b := join(t, url)
	b.Follow("before")
	b.awaitNATS()

	require.NoError(t, nats.Signal(syscall.SIGSTOP))
	for n := range 2 * maxUnsent {
		b.Publish(Changed, Message{Key: "unheard", Body: make([]byte, 4096)}) // more than the connection can hold
		b.Follow(fmt.Sprint(n))
		b.Unfollow(fmt.Sprint(n))
	}
	b.Follow("meanwhile")
	b.AwaitFollows(t.Context())
	require.NoError(t, nats.Signal(syscall.SIGCONT))
	b.awaitNATS()

	require.NoError(t, b.link.conn.ForceReconnect())
	b.Follow("after")
	b.awaitNATS()
	a := join(t, url)
	for _, topic := range []string{"before", "0", "meanwhile", "after"} {
		a.Publish(Changed, Message{Key: topic})
	}
	assert.Equal(t, []string{"before", "meanwhile", "after"}, b.hears(a))
}
