package bus

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"parlor/server/person"
)

// siteSubject is the NATS subject that every server hears.
const siteSubject = "parlor.site.all"

// topicSubject names a topic by its hash. A user may have written the topic, and NATS reads a dot, star or
// space in a subject as syntax, and hangs up on one that is too long.
func topicSubject(topic string) string {
	hash := sha256.Sum256([]byte(topic))
	return "parlor.topic." + hex.EncodeToString(hash[:16])
}

func subjectOf(kind Kind, message Message) string {
	if kind.hasTopic() {
		return topicSubject(message.Key)
	}
	return siteSubject
}

// heading is the first line of a message between servers. The body follows as it is.
type heading struct {
	Kind    Kind            `json:"kind"`
	Key     string          `json:"key,omitempty"`
	Version int             `json:"version,omitempty"`
	Members []person.ID     `json:"members,omitempty"`
	Except  string          `json:"except,omitempty"`
	Step    json.RawMessage `json:"step,omitempty"`
}

var newline = []byte{'\n'}

func encode(kind Kind, message Message) ([]byte, error) {
	line, err := json.Marshal(heading{kind, message.Key, message.Version, message.Members, message.Except, message.Step})
	return slices.Concat(line, newline, message.Body), err
}

func decode(data []byte) (Kind, Message, error) {
	line, body, _ := bytes.Cut(data, newline)
	var h heading
	err := json.Unmarshal(line, &h)
	return h.Kind, Message{Key: h.Key, Version: h.Version, Members: h.Members, Body: body, Except: h.Except, Step: h.Step, Remote: true}, err
}
