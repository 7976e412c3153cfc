// Package setup is a site's first run: the link that makes its first administrator, and the
// settings that suit what the site is for.
package setup

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/clock"
	"parlor/server/db"
	"parlor/server/fault"
)

const (
	// linkLifetime keeps an old log from opening a site that has gone without an administrator.
	linkLifetime = 3 * 24 * time.Hour
	// maxLinks leaves each server of a cluster its link, and bounds what a server that keeps restarting stores.
	maxLinks = 50
)

var (
	errClaimed   = fault.New(fault.AlreadySetUp, "This site has an administrator already. Log in instead.")
	errWrongLink = fault.New(fault.LinkExpired, "This setup link is wrong or has run out. Start Parlor again for a new one.")
)

// Links makes and redeems setup links. All of them end once the site has an administrator, however it got one.
type Links struct {
	DB       *db.DB
	Clock    *clock.Clock
	Accounts *account.Store
}

type setupLink struct {
	TokenHash []byte
	ExpiresAt int64
}

// Create returns a new link, relative to the site's address, or "" if the site has an administrator.
// The token is the link's fragment, which a browser puts in no request line or Referer. Only its hash is stored.
func (l Links) Create(ctx context.Context) (string, error) {
	if claimed, err := account.HasAdmin(l.DB.Read(ctx)); err != nil || claimed {
		return "", err
	}
	token := rand.Text()
	link := setupLink{TokenHash: hash(token), ExpiresAt: l.Clock.Now().Add(linkLifetime).UnixMilli()}
	err := l.DB.Write(ctx, func(tx *gorm.DB) error {
		err := tx.Exec(`DELETE FROM setup_links WHERE token_hash NOT IN
			(SELECT token_hash FROM setup_links ORDER BY expires_at DESC LIMIT ?)`, maxLinks-1).Error
		if err != nil {
			return err
		}
		return tx.Create(&link).Error
	})
	if err != nil {
		return "", err
	}
	return "setup#" + token, nil
}

// Check fails unless a token would claim the site now.
func (l Links) Check(ctx context.Context, token string) error {
	return l.proof(token)(l.DB.Read(ctx))
}

// ClaimAsNew registers the first administrator. If current, which may be zero, is a guest's login, that guest becomes the account.
func (l Links) ClaimAsNew(ctx context.Context, token string, current account.Login, name, password string, device account.Device) (account.Login, error) {
	return l.Accounts.RegisterAdmin(ctx, current, name, password, device, l.proof(token))
}

// ClaimAs makes someone who has registered the first administrator.
func (l Links) ClaimAs(ctx context.Context, token string, id account.ID) (account.Account, error) {
	return l.Accounts.Promote(ctx, id, l.proof(token))
}

// proof holds for only the first of two claims.
func (l Links) proof(token string) account.Proof {
	return func(tx *gorm.DB) error {
		if claimed, err := account.HasAdmin(tx); err != nil {
			return err
		} else if claimed {
			return errClaimed
		}
		var links []setupLink
		if err := tx.Where("expires_at > ?", l.Clock.Now().UnixMilli()).Find(&links).Error; err != nil {
			return err
		}
		given, matches := hash(token), 0
		for _, link := range links {
			matches |= subtle.ConstantTimeCompare(link.TokenHash, given)
		}
		if matches == 0 {
			return errWrongLink
		}
		return nil
	}
}

func hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}
