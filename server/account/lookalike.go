package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"

	"parlor/pkg/game"
	"parlor/server/db"
	"parlor/server/fault"
)

// namesLock is held by every write that gives an account a new name, from its search for a free name until its commit.
const namesLock = "names"

var errLookAlike = &fault.Error{
	Code: fault.NameTaken, Message: "Someone has a name that looks just like that one. Choose another.",
	Fields: game.Mistakes{{Field: "username", Code: "name_look_alike", Message: "Someone has a name that looks just like that one."}},
}

// lookKey is equal for names that Unicode's list of confusable characters (UTS #39) says are drawn alike, such as
// "Ana" with a Latin and with a Cyrillic A. ASCII stays as it is, since the list would also confuse Arnie with Amie.
func lookKey(name string) string {
	var look strings.Builder
	for _, r := range norm.NFKD.String(name) {
		switch drawn := confusables.Skeleton(string(r)); {
		case r < utf8.RuneSelf:
			look.WriteRune(r)
		case drawn == "l" && unicode.IsUpper(r):
			look.WriteByte('I') // the list files every upright stroke under l
		default:
			look.WriteString(strings.ReplaceAll(drawn, "rn", "m")) // and m under rn
		}
	}
	return NameKey(look.String())
}

// named returns the account with a tidy name and both of its keys.
func (a Account) named(name string) Account {
	a.Name, a.NameKey, a.LookKey = name, NameKey(name), lookKey(name)
	return a
}

// refuseLookAlike fails if another account has a different name that looks like this account's. No unique index can
// do this, since look-alikes that are already stored stay.
func refuseLookAlike(tx *gorm.DB, account Account) error {
	if err := db.Lock(tx, namesLock); err != nil {
		return err
	}
	if err := fillLookKeys(tx); err != nil {
		return err
	}
	var others int64
	err := tx.Model(&Account{}).
		Where("look_key = ? AND name_key <> ? AND id <> ?", account.LookKey, account.NameKey, account.ID).Count(&others).Error
	if err == nil && others > 0 {
		return errLookAlike
	}
	return err
}

// fillLookKeys works out the keys that the migration could not: those of older names that are not plain ASCII.
func fillLookKeys(tx *gorm.DB) error {
	var accounts []Account
	if err := tx.Select("id", "name").Where("look_key = ''").Find(&accounts).Error; err != nil {
		return err
	}
	for _, account := range accounts {
		if err := tx.Model(&account).Update("look_key", lookKey(account.Name)).Error; err != nil {
			return err
		}
	}
	return nil
}
