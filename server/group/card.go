package group

import (
	"context"
	"crypto/rand"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/fault"
)

const (
	// codeAlphabet has no vowels, so a code spells no word, and none of the letters in lookAlikes.
	codeAlphabet = "0123456789CDFGHJKMNPQRTVWXY"
	// That makes 7.6 million million codes.
	codeLength = 9
	codePart   = 3

	cardReplaced account.LogoutReason = "card_replaced"
)

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "Z", "2", "S", "5", "B", "8", "U", "V")

var (
	errWrongCard    = fault.New(fault.WrongCard, "No card has that code. Check it and try again.")
	errCardReleased = fault.New(fault.CardReleased, "This account is now your own. Use the code as a reset link's token, to choose a name and a password.")
)

// Card is how a managed player logs in.
type Card struct {
	Member

	Code string `json:"code"`
}

// ParseCode returns a typed code as it is printed, and reports whether it has the length of one.
func ParseCode(typed string) (code string, ok bool) {
	code = tidyCode(typed)
	return code, len(strings.ReplaceAll(code, "-", "")) == codeLength
}

// tidyCode forgives case, spacing, punctuation and letters that look like others.
func tidyCode(typed string) string {
	var code strings.Builder
	n := 0
	for _, r := range lookAlikes.Replace(strings.ToUpper(norm.NFKC.String(typed))) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		if n > 0 && n%codePart == 0 {
			code.WriteByte('-')
		}
		code.WriteRune(r)
		n++
	}
	return code.String()
}

// NewCode returns a random code as it is printed.
func NewCode() string {
	var letters []byte
	for random := make([]byte, 1); len(letters) < codeLength; {
		rand.Read(random)
		if at := int(random[0] % 32); at < len(codeAlphabet) { // dropping the rest keeps each letter as likely as any other
			letters = append(letters, codeAlphabet[at])
		}
	}
	return tidyCode(string(letters))
}

// freeCode returns a random code that no card has.
func freeCode(tx *gorm.DB) (string, error) {
	for {
		code, holders := NewCode(), int64(0)
		if err := tx.Model(&memberRow{}).Where("code = ?", code).Count(&holders).Error; err != nil || holders == 0 {
			return code, err
		}
	}
}

// FindCards returns the cards of all of a group's managed players to a leader, in the order of their names.
func (s *Store) FindCards(ctx context.Context, groupID string, leader account.ID) ([]Card, error) {
	tx := s.DB.Read(ctx)
	if err := s.RequireLeader(tx, groupID, leader); err != nil {
		return nil, err
	}
	cards := []Card{}
	err := s.members(tx).Where("group_id = ? AND managed", groupID).Scan(&cards).Error
	sortByName(cards, func(c Card) Member { return c.Member })
	return cards, err
}

// findCard returns a managed player's card, or [ErrNoMember] for anyone else.
func (s *Store) findCard(tx *gorm.DB, groupID string, id account.ID) (card Card, err error) {
	err = s.members(tx).Where("group_id = ? AND account_id = ? AND managed", groupID, id).Scan(&card).Error
	if err == nil && card.ID == 0 {
		err = ErrNoMember
	}
	return card, err
}

// ReplaceCard gives a managed player a new code, and ends all their logins.
func (s *Store) ReplaceCard(ctx context.Context, groupID string, leader, id account.ID) (card Card, err error) {
	err = s.lead(ctx, groupID, leader, func(tx *gorm.DB, _ Group) (err error) {
		if card, err = s.findCard(tx, groupID, id); err != nil {
			return err
		}
		if card.Code, err = freeCode(tx); err != nil {
			return err
		}
		if err := tx.Model(&memberRow{GroupID: groupID, AccountID: id}).Update("code", card.Code).Error; err != nil {
			return err
		}
		if err := s.Accounts.EndLoginsWithin(tx, id, cardReplaced); err != nil {
			return err
		}
		return tell(tx, s.onCardReplaced, groupID, id)
	})
	return card, err
}

// CheckCode says whether [Store.LogIn] would know a code. It writes nothing, so guessing slows no game.
func (s *Store) CheckCode(ctx context.Context, code string) error {
	_, err := findHolder(s.DB.Read(ctx), code)
	if !fault.Is(err, fault.WrongCard) {
		return err
	}
	if released, err := s.Accounts.IsResetToken(ctx, tidyCode(code)); err != nil {
		return err
	} else if released {
		return errCardReleased
	}
	return errWrongCard
}

// LogIn starts a login for the player whose card has a code.
func (s *Store) LogIn(ctx context.Context, code string, device account.Device) (login account.Login, err error) {
	err = s.DB.Write(ctx, func(tx *gorm.DB) error {
		id, err := findHolder(tx, code)
		if err != nil {
			return err
		}
		if err := account.Lock(tx, id); err != nil {
			return err
		}
		// The card may have been replaced before the lock was had.
		if id, err = findHolder(tx, code); err == nil {
			login, err = s.Accounts.LogInManaged(tx, id, device)
		}
		return err
	})
	return login, err
}

func findHolder(tx *gorm.DB, code string) (id account.ID, err error) {
	if err = tx.Raw("SELECT account_id FROM group_members WHERE code = ?", tidyCode(code)).Scan(&id).Error; err == nil && id == 0 {
		err = errWrongCard
	}
	return id, err
}
