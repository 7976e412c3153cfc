package settings_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"parlor/server/bus"
	"parlor/server/clock"
	"parlor/server/config"
	"parlor/server/db"
	"parlor/server/db/dbtest"
	"parlor/server/fault"
	"parlor/server/settings"
)

type texts = map[string]string

func openDatabase(t *testing.T) *db.DB {
	database, err := db.Open(t.Context(), db.Location{Dir: t.TempDir(), URL: dbtest.URL(t)})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	return database
}

// openStore gives each store a bus of its own, so every message between two of them is lost.
func openStore(t *testing.T, database *db.DB, given config.Config) *settings.Store {
	store, err := settings.Open(t.Context(), settings.Config{DB: database, Bus: new(bus.Bus), Clock: new(clock.Clock), Given: given})
	require.NoError(t, err)
	return store
}

func TestAServerThatMissesTheNewsCatchesUpAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	database := openDatabase(t)
	a, b := openStore(t, database, config.Default()), openStore(t, database, config.Default())
	var heard []string
	b.OnChange(func(before, after config.Config) { heard = append(heard, before.SiteName+" to "+after.SiteName) })

	require.NoError(t, a.Change(t.Context(), texts{"site_name": "Club"}))
	assert.Equal(t, "Parlor", b.Get().SiteName)
	b.Clock.Pass(t.Context(), time.Minute)
	b.Clock.Pass(t.Context(), time.Minute)
	assert.Equal(t, []string{"Parlor to Club"}, heard)

	// The second change needs the first, of which its server has not heard.
	require.NoError(t, a.Change(t.Context(), texts{"wikipedia_contact": "me@example.org"}))
	require.NoError(t, b.Change(t.Context(), texts{"wikipedia": "on"}))
	a.Clock.Pass(t.Context(), time.Minute)
	assert.True(t, a.Get().UsesWikipedia())
	assert.Equal(t, a.Get(), b.Get())
	assert.Equal(t, a.Version(), b.Version())
}

func TestAChangeWithinAWriteThatFailsIsNeverInForce(t *testing.T) {
	t.Parallel()
	store, refusal := openStore(t, openDatabase(t), config.Default()), errors.New("no")
	err := store.DB.Write(t.Context(), func(tx *gorm.DB) error {
		return errors.Join(store.ChangeWithin(tx, texts{"kiosk": "on"}), refusal)
	})
	assert.EqualError(t, err, "no")
	store.Clock.Pass(t.Context(), time.Minute)
	assert.False(t, store.Get().Kiosk)
	assert.Zero(t, store.Version())
}

func TestALockHidesAStoredValueOnlyWhileItLasts(t *testing.T) {
	t.Parallel()
	database := openDatabase(t)
	require.NoError(t, openStore(t, database, config.Default()).Change(t.Context(), texts{"kid_mode": "on", "kiosk": "on"}))

	given := config.Default()
	given.Locks = map[string]config.Lock{"kid_mode": {By: "flag", Name: "--kid-mode"}}
	locked := openStore(t, database, given)
	assert.False(t, locked.Get().KidMode)
	assert.True(t, locked.Get().Kiosk)
	assert.Equal(t, "kid_mode: This is set by the flag --kid-mode.", fault.From(locked.Change(t.Context(), texts{"kid_mode": "off"})).Message)

	assert.True(t, openStore(t, database, config.Default()).Get().KidMode)
}

func TestRowsThatCannotBeFollowedAreLeftOut(t *testing.T) {
	t.Parallel()
	database := openDatabase(t)
	require.NoError(t, database.Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Exec(`INSERT INTO settings VALUES
			('kiosk', 'on'), ('guests', 'friends'), ('from_the_future', '1'), ('data', '/elsewhere')`).Error
	}))
	want := config.Default()
	want.Kiosk = true
	assert.Equal(t, want, openStore(t, database, config.Default()).Get())
}

func TestTwoChangesAtOnceAreCheckedAgainstEachOther(t *testing.T) {
	t.Parallel()
	database := openDatabase(t)
	store := openStore(t, database, config.Default())
	change := func(key, text string) func() error {
		return func() error { return store.Change(t.Context(), texts{key: text}) }
	}
	require.NoError(t, change("wikipedia_contact", "admin@example.org")())
	errs := dbtest.Race(t, database.Read(t.Context()), "settings", change("wikipedia_contact", ""), change("wikipedia", "on"))
	assert.NoError(t, errs[0])
	assert.True(t, fault.Is(errs[1], fault.Invalid), errs[1])
}

func TestOfTwoLogosAtOnceOneIsKept(t *testing.T) {
	t.Parallel()
	database := openDatabase(t)
	store := openStore(t, database, config.Default())
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
	set := func() error { return store.SetLogo(t.Context(), picture.Bytes()) }
	assert.NoError(t, errors.Join(dbtest.Race(t, database.Read(t.Context()), "counters", set, set)...))
}
