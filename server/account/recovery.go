package account

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/server/fault"
)

const (
	// Crockford's base 32 leaves out the letters that are most often misread.
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	// That makes 100 bits, too many to search, so a fast hash keeps a code as safe as a slow one would.
	codeLength = 20
	codeGroup  = 4
)

var errWrongCode = fault.New(fault.WrongCredentials, "That name and recovery code don't match. Check both and try again.")

type recoveryCode struct {
	AccountID ID `gorm:"primaryKey;autoIncrement:false"`
	CodeHash  []byte
}

// Recover spends an account's recovery code on a new password. It ends all the
// account's logins and starts one, which carries the next code.
func (s *Store) Recover(ctx context.Context, name, code, password string, device Device) (Login, error) {
	if mistakes := checkPassword(password, name); mistakes != nil {
		return Login{}, mistakes
	}
	if _, err := findByCode(s.db.Read(ctx), name, code); err != nil {
		return Login{}, err
	}
	return s.resetAndLogIn(ctx, password, device, func(tx *gorm.DB) (Account, error) {
		return takeLocked(tx, func() (Account, error) { return findByCode(tx, name, code) })
	})
}

// ReplaceRecoveryCode returns a new code for an account whose password has
// just been confirmed. The one before stops working.
func (s *Store) ReplaceRecoveryCode(ctx context.Context, account Account) (code string, err error) {
	err = s.write(ctx, func(tx *gorm.DB) (err error) {
		if err := stillCurrent(tx, account); err != nil {
			return err
		}
		code, err = replaceCode(tx, account.ID)
		return err
	})
	return code, err
}

// findByCode fails in the same way for a wrong name as for a wrong code.
func findByCode(tx *gorm.DB, name, code string) (Account, error) {
	var account Account
	err := tx.Where("name_key = ?", NameKey(name)).
		Where("EXISTS (SELECT 1 FROM recovery_codes WHERE account_id = accounts.id AND code_hash = ?)", hashCode(code)).
		Take(&account).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return Account{}, errWrongCode
	}
	return account, err
}

func replaceCode(tx *gorm.DB, id ID) (string, error) {
	code := newCode()
	return code, tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&recoveryCode{id, hashCode(code)}).Error
}

func newCode() string {
	random := make([]byte, codeLength)
	rand.Read(random)
	var code strings.Builder
	for i, b := range random {
		if i > 0 && i%codeGroup == 0 {
			code.WriteByte('-')
		}
		code.WriteByte(codeAlphabet[int(b)%len(codeAlphabet)])
	}
	return code.String()
}

// hashCode forgives case, spacing, punctuation and the letters that a code's characters are mistaken for.
func hashCode(typed string) []byte {
	return hashToken(strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case r == 'O':
			return '0'
		case r == 'I', r == 'L':
			return '1'
		case r == 'U':
			return 'V'
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return r
		}
		return -1
	}, norm.NFKC.String(typed)))
}
