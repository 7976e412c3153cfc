package setup

import (
	"context"
	"maps"

	"parlor/server/config"
	"parlor/server/fault"
	"parlor/server/look"
	"parlor/server/settings"
)

// purposeKeys are the settings that a purpose decides. It sets them all, so choosing again leaves nothing of the last choice.
var purposeKeys = []string{"registration", "guests", "kid_mode", "kiosk", "games", "facts", "teeth", "default_board"}

// purposes holds how each differs from the defaults. Its card on the setup page, and docs/reference/running.md,
// say the same in words.
var purposes = map[string]map[string]string{
	"family":       {"guests": config.GuestsOn},
	"class":        {"guests": config.GuestsOff, "kid_mode": "on"},
	"club":         {"games": "checkers,connectx", "facts": "off", "teeth": "off", "default_board": look.Wood},
	"waiting_room": {"guests": config.GuestsOn, "registration": "off", "kid_mode": "on", "kiosk": "on"},
}

// Choose stores the settings that suit a purpose, and the site's name unless that is nil. It skips those that are locked.
func Choose(ctx context.Context, store *settings.Store, purpose string, siteName *string) error {
	differences, known := purposes[purpose]
	if !known {
		return fault.Field("purpose", "invalid", "Choose family, class, club or waiting_room.")
	}
	defaults, chosen := config.Default().Texts(), map[string]string{}
	for _, key := range purposeKeys {
		chosen[key] = defaults[key]
	}
	maps.Copy(chosen, differences)
	if siteName != nil {
		chosen["site_name"] = *siteName
	}
	maps.DeleteFunc(chosen, func(key, _ string) bool {
		_, locked := store.Locked(key)
		return locked
	})
	return store.Change(ctx, chosen)
}
