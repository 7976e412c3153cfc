package bus

import (
	"slices"

	"gorm.io/gorm"

	"parlor/server/db"
	"parlor/server/person"
)

// maxTopicsPerQuery keeps well within SQLite's 32,766 parameters.
const maxTopicsPerQuery = 1000

// AccountTopic is the topic that every page of an account follows.
func AccountTopic(id person.ID) string { return "account:" + id.String() }

// Touch tells the followers of some topics, once tx is committed, to read again what they show.
// A topic is a word, or a word, a colon and an id. Its version is stored, so a lost message is noticed.
// It is written with the commit, so a write may touch any topics at any point without holding up another.
func (b *Bus) Touch(tx *gorm.DB, topics ...string) error {
	for _, topic := range topics {
		var version int
		err := db.Last(tx, rowName(topic), func() error {
			return db.Select(tx, `
				INSERT INTO topics (name, version) VALUES (?, 1)
				ON CONFLICT (name) DO UPDATE SET version = topics.version + 1 RETURNING version`, topic).QueueScan(&version)
		})
		if err != nil {
			return err
		}
		db.AfterCommit(tx, func() { b.Publish(Changed, Message{Key: topic, Version: version}) })
	}
	return nil
}

// DropTopic forgets the version of a topic that nobody will follow again.
func DropTopic(tx *gorm.DB, topic string) error {
	return db.Last(tx, rowName(topic), func() error { return db.Queue(tx, "DELETE FROM topics WHERE name = ?", topic) })
}

func rowName(topic string) string { return "topic:" + topic }

// FindVersions returns how often each of the topics has been touched, leaving out those that never were.
func FindVersions(tx *gorm.DB, topics []string) (map[string]int, error) {
	versions := map[string]int{}
	for some := range slices.Chunk(topics, maxTopicsPerQuery) {
		var name string
		var version int
		err := db.Select(tx, "SELECT name, version FROM topics WHERE name IN ?", db.List(some)).
			Each(func() { versions[name] = version }, &name, &version)
		if err != nil {
			return nil, err
		}
	}
	return versions, nil
}
