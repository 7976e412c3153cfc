package analysis

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/analysis/tree"
)

// Share gives an analysis a link, unless it has one, or withdraws it. A link that was withdrawn never works again.
func (s *Store) Share(ctx context.Context, owner account.ID, id string, shared bool) (Summary, error) {
	var found row
	err := s.DB.Write(ctx, func(tx *gorm.DB) (err error) {
		if err := account.Lock(tx, owner); err != nil {
			return err
		}
		if found, err = findOwn(tx, owner, id); err != nil || shared == (found.Token != nil) {
			return err
		}
		if found.Token = nil; shared {
			found.Token = new(strings.ToLower(rand.Text()))
		}
		return tx.Exec("UPDATE analyses SET token = ? WHERE id = ?", found.Token, id).Error
	})
	return found.summary(), err
}

// FindShared returns the analysis behind a link, as it was last saved. It does not say whose it is.
// Of a child's, it leaves out all that they typed, as the rest of the site does.
func (s *Store) FindShared(ctx context.Context, token string) (tree.Tree, error) {
	found, err := take(s.DB.Read(ctx), "token", token)
	if err != nil {
		return tree.Tree{}, err
	}
	var owner account.Account
	if err := s.DB.Read(ctx).Where("id = ? AND NOT deleted AND NOT disabled", found.AccountID).Find(&owner).Error; err != nil {
		return tree.Tree{}, err
	}
	if owner.ID == 0 {
		return tree.Tree{}, errNoAnalysis
	}
	var t tree.Tree
	err = json.Unmarshal([]byte(found.Tree), &t)
	if owner.Private || s.KidMode() {
		t = t.WithoutWords()
	}
	return t, err
}
