package settings

import (
	"context"
	"maps"
	"slices"

	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/config"
	"parlor/server/db"
)

// Change stores some settings, by key and spelt as in a variable, and leaves the others alone. It stores all of them
// or none. A refusal is [game.Mistakes], with a field for each key that is wrong, locked or wiring.
func (s *Store) Change(ctx context.Context, texts map[string]string) error {
	return s.DB.Write(ctx, func(tx *gorm.DB) error { return s.ChangeWithin(tx, texts) })
}

// ChangeWithin is [Store.Change] inside the caller's write. The values come into force once that is committed.
func (s *Store) ChangeWithin(tx *gorm.DB, texts map[string]string) error {
	if len(texts) == 0 {
		return nil
	}
	if err := db.Lock(tx, settingsLock); err != nil {
		return err
	}
	// The snapshot may be behind another server's change, so the checks go by what is stored.
	stored, err := s.findValues(tx)
	if err != nil {
		return err
	}
	keys := slices.Sorted(maps.Keys(texts))
	wanted, mistakes := stored.With(texts)
	if mistakes == nil {
		mistakes = s.check(wanted, keys)
	}
	if mistakes != nil {
		return mistakes
	}
	spelt := wanted.Texts()
	for _, key := range keys {
		err := tx.Exec("INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
			key, spelt[key]).Error
		if err != nil {
			return err
		}
	}
	return s.touch(tx)
}

// check looks only at the keys that change, so an old fault elsewhere never keeps a setting from being saved.
func (s *Store) check(wanted config.Config, keys []string) (mistakes game.Mistakes) {
	for _, key := range keys {
		if (key == "wikipedia" || key == "wikipedia_contact") && wanted.Wikipedia && wanted.WikipediaContact == "" {
			mistakes = append(mistakes, game.Mistake{
				Field: key, Code: "contact_needed", Message: "While wikipedia is on, wikipedia_contact must hold your email address or web page.",
			})
		}
		if check := s.Checks[key]; check != nil {
			if err := check(wanted); err != nil {
				mistakes = append(mistakes, game.Mistake{Field: key, Code: "invalid", Message: err.Error()})
			}
		}
	}
	return mistakes
}
