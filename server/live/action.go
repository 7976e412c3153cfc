package live

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"parlor/server/bus"
	"parlor/server/fault"
)

// noVersion is that of a refusal, which takes the place of no push.
const noVersion = -1

// Actor carries out an action on a document, with every check that it needs. It returns the
// document as it is published, or else the problem to tell the sender of, which must be plain data.
type Actor func(ctx context.Context, id string, action []byte) (document bus.Message, problem any)

// act carries out a command's action and answers it. The socket's reader runs it, so a socket has one
// action under way at most. Meanwhile the pushes of that document are held back, since one of them will be the answer.
func (c *client) act(ctx context.Context, cmd command) error {
	var ref int64
	if json.Unmarshal(cmd.Ref, &ref) != nil {
		return fault.New(fault.Malformed, "An action needs a whole number as its ref.")
	}
	c.mu.Lock()
	c.actingOn = cmd.ID
	c.mu.Unlock()

	answer, problem := c.Act(ctx, cmd.ID, cmd.Action)
	if problem != nil {
		answer = bus.Message{Version: noVersion, Body: encode(problemMessage{Type: "problem", Ref: ref, Problem: problem})}
	} else {
		answer.Body = withRef(answer.Body, ref)
	}
	if c.queueAnswer(answer) {
		c.write()
	}
	return nil
}

// push sends a version of a document, unless it has to wait for the answer to an action.
func (c *client) push(change bus.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.actingOn == change.Key && len(c.held) < maxQueuedPushes {
		c.held = append(c.held, change)
		return
	}
	c.add(&c.pushes, maxQueuedPushes, change.Body)
	c.startWriter()
}

// queueAnswer queues the pushes that were held back, with the answer in the place of the one that has its version.
// It reports whether the caller is now the socket's writer, which saves starting one.
func (c *client) queueAnswer(answer bus.Message) (mustWrite bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.held, func(push bus.Message) bool { return push.Version == answer.Version }); i >= 0 {
		c.held[i] = answer
	} else {
		c.held = append(c.held, answer)
	}
	for _, message := range c.held {
		c.add(&c.pushes, maxQueuedPushes, message.Body)
	}
	c.actingOn, c.held, c.heardAt = "", nil, socketTime()
	mustWrite, c.hasWriter = !c.hasWriter, true
	return mustWrite
}

// withRef returns a copy of a JSON object that also has the reference of the command which it answers.
func withRef(object []byte, ref int64) []byte {
	return slices.Concat(object[:len(object)-1], []byte(`,"ref":`+strconv.FormatInt(ref, 10)+"}"))
}
