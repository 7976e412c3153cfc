package db

import "gorm.io/gorm"

const addToCounter = `
	INSERT INTO counters (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = counters.value + excluded.value`

// AddToCounter adds to a site-wide counter, and returns its new value.
func AddToCounter(tx *gorm.DB, name string, n int64) (value int64, err error) {
	err = Select(tx, addToCounter+" RETURNING value", name, n).Scan(&value)
	return value, err
}

// AddToCounterLast is [AddToCounter] for a counter that many writes add to, and none reads. See [Last].
func AddToCounterLast(tx *gorm.DB, name string, n int64) error {
	return Last(tx, "counter:"+name, func() error { return Queue(tx, addToCounter, name, n) })
}

// FindCounter returns a site-wide counter, which starts at 0.
func FindCounter(tx *gorm.DB, name string) (value int64, err error) {
	err = tx.Raw("SELECT value FROM counters WHERE name = ?", name).Scan(&value).Error
	return value, err
}
