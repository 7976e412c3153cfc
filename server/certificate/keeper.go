// Package certificate gets the certificate for the site's domain from an ACME authority, and renews it.
// Certificates are kept in the database, so several servers share one, and any of them can answer the authority.
package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlor/server/clock"
	"parlor/server/db"
)

const (
	orderTimeout = 2 * time.Minute
	// A claim outlasts its order, so that no two servers order at once.
	claimTime = orderTimeout + time.Minute
	// The pause after a failure doubles from the first to the last. Let's Encrypt allows five failures an hour.
	firstPause = 15 * time.Minute
	lastPause  = 16 * time.Hour

	lookupTimeout = 5 * time.Second
)

// Config is what a [Keeper] needs.
type Config struct {
	DB    *db.DB
	Clock *clock.Clock
	// Directory is the authority's address. Client is nil, except in tests.
	Directory string
	Client    *http.Client
}

// Keeper holds the certificates.
type Keeper struct {
	config Config
	// held has a certificate for each domain that may be served.
	held atomic.Pointer[map[string]*tls.Certificate]
}

// record is a row of the table certificates. Chain and Challenge are in PEM, each with its key.
type record struct {
	Domain     string `gorm:"primaryKey"`
	Directory  string
	AccountKey []byte
	Chain      []byte
	Challenge  []byte
	NextTryAt  int64
	Failures   int
	Cause      Cause
	Detail     string
}

func (record) TableName() string { return "certificates" }

// NewKeeper returns a keeper that holds nothing until [Keeper.Keep].
func NewKeeper(config Config) *Keeper {
	k := &Keeper{config: config}
	k.held.Store(new(map[string]*tls.Certificate))
	return k
}

// Keep orders a certificate for the domain if one is due, which may take minutes. The last domain is served
// until the new one has its certificate, so that a mistyped name shuts nobody out. No domain deletes them all.
func (k *Keeper) Keep(ctx context.Context, domain string) error {
	records, err := k.load(ctx)
	if err != nil {
		return err
	}
	if domain == "" {
		return k.forget(ctx, records)
	}
	if slices.ContainsFunc(records, func(r record) bool { return r.Domain == domain && !k.due(r) }) {
		return nil
	}
	claimed, ok, err := k.claim(ctx, domain)
	if err != nil || !ok {
		return err
	}
	chain, failure := k.order(ctx, claimed)
	// The outcome is stored even if ctx has ended, so that the claim holds up no later order.
	if err := k.settle(context.WithoutCancel(ctx), claimed, chain, failure); err != nil {
		return err
	}
	_, err = k.load(ctx)
	return err
}

func (k *Keeper) due(r record) bool {
	return r.NextTryAt <= k.config.Clock.Now().UnixMilli() || r.Directory != k.config.Directory
}

// load reads the records, of which there are at most two, and serves their certificates from now on.
func (k *Keeper) load(ctx context.Context) (records []record, err error) {
	if err := k.config.DB.Read(ctx).Find(&records).Error; err != nil {
		return nil, err
	}
	held := map[string]*tls.Certificate{}
	for _, r := range records {
		if len(r.Chain) > 0 {
			if held[r.Domain], err = decode(r.Chain); err != nil {
				return nil, err
			}
		}
	}
	k.held.Store(&held)
	return records, nil
}

func (k *Keeper) forget(ctx context.Context, records []record) error {
	if len(records) == 0 {
		return nil
	}
	k.held.Store(new(map[string]*tls.Certificate))
	return k.config.DB.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&records).Error })
}

// claim returns false if another server has begun the order.
func (k *Keeper) claim(ctx context.Context, domain string) (claimed record, ok bool, err error) {
	accountKey, err := newAccountKey()
	if err != nil {
		return record{}, false, err
	}
	err = k.config.DB.Write(ctx, func(tx *gorm.DB) error {
		if err := db.Lock(tx, "certificates"); err != nil {
			return err
		}
		claimed = record{Domain: domain, AccountKey: accountKey}
		if err := tx.Limit(1).Find(&claimed).Error; err != nil {
			return err
		}
		if ok = k.due(claimed); !ok {
			return nil
		}
		claimed.Directory, claimed.Cause, claimed.Detail = k.config.Directory, "", ""
		claimed.NextTryAt = k.config.Clock.Now().Add(claimTime).UnixMilli()
		if err := tx.Exec("DELETE FROM certificates WHERE domain <> ? AND COALESCE(LENGTH(chain), 0) = 0", domain).Error; err != nil {
			return err
		}
		return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&claimed).Error
	})
	return claimed, ok, err
}

// settle stores how an order ended, and when to order next.
func (k *Keeper) settle(ctx context.Context, r record, chain []byte, failure error) error {
	now := k.config.Clock.Now()
	next := now
	switch {
	case errors.Is(failure, context.Canceled):
	case failure != nil:
		next = now.Add(min(firstPause<<min(r.Failures, 10), lastPause))
		r.Failures++
		r.Cause, r.Detail = explain(failure)
		slog.Warn("no certificate was issued", "domain", r.Domain, "error", failure, "next_try", next)
	default:
		issued, err := decode(chain)
		if err != nil {
			return err
		}
		// It is renewed with a third of its life left, which is counted on this clock in case that is wrong.
		next = now.Add(max(issued.Leaf.NotAfter.Sub(issued.Leaf.NotBefore)/3*2, firstPause))
		r.Chain, r.Failures = chain, 0
		slog.Info("got a certificate", "domain", r.Domain, "valid_until", issued.Leaf.NotAfter)
	}
	r.NextTryAt, r.Challenge = next.UnixMilli(), nil
	return k.config.DB.Write(ctx, func(tx *gorm.DB) error {
		// No row is updated if the domain has been changed at another server meanwhile.
		updated := tx.Select("*").Updates(&r)
		if updated.Error != nil || updated.RowsAffected == 0 || failure != nil {
			return updated.Error
		}
		return tx.Exec("DELETE FROM certificates WHERE domain <> ?", r.Domain).Error
	})
}

// Retry makes an order that has failed due at once.
func (k *Keeper) Retry(ctx context.Context) error {
	return k.config.DB.Write(ctx, func(tx *gorm.DB) error {
		return tx.Exec("UPDATE certificates SET next_try_at = 0, cause = '', detail = '' WHERE cause <> ''").Error
	})
}

// Status is the state of a domain's certificate.
type Status struct {
	// ValidUntil is zero unless this server has a certificate that is valid now.
	ValidUntil time.Time
	// Cause and Detail are empty unless the last order failed.
	Cause  Cause
	Detail string
}

// FindStatus returns the state of a domain's certificate.
func (k *Keeper) FindStatus(ctx context.Context, domain string) (Status, error) {
	r, err := k.find(ctx, domain)
	status := Status{Cause: r.Cause, Detail: r.Detail}
	if held := (*k.held.Load())[domain]; held != nil && k.config.Clock.Now().Before(held.Leaf.NotAfter) {
		status.ValidUntil = held.Leaf.NotAfter
	}
	return status, err
}

// find returns the zero record if the domain has none.
func (k *Keeper) find(ctx context.Context, domain string) (r record, err error) {
	err = k.config.DB.Read(ctx).Where("domain = ?", domain).Limit(1).Find(&r).Error
	return r, err
}

var errOtherName = errors.New("there is no certificate for that name")

// TLSConfig serves the certificates that are held, and the answer to the authority's challenge. No visitor can set off an order.
func (k *Keeper) TLSConfig() *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS12,
		NextProtos: []string{"http/1.1", acme.ALPNProto},
		GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
			domain := strings.ToLower(hello.ServerName)
			if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
				return k.findChallenge(hello.Context(), domain)
			}
			if held := (*k.held.Load())[domain]; held != nil {
				return held, nil
			}
			return nil, errOtherName
		},
	}
}

func (k *Keeper) findChallenge(ctx context.Context, domain string) (*tls.Certificate, error) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	r, err := k.find(ctx, domain)
	if err != nil {
		return nil, err
	}
	return decode(r.Challenge)
}
