package analysis

import (
	"context"
	"encoding/json"
	"io"

	"parlor/server/account"
	"parlor/server/analysis/notation"
	"parlor/server/analysis/tree"
)

// Holder adds a person's analyses to the download of their data, as PDN, and erases them with the account.
func (s *Store) Holder() account.Holder {
	return account.Holder{
		Tables:      map[string]account.Eraser{"analyses": account.InBatches("id")},
		KeepsGuests: "analyses",
		// They may take the account over its limit, which then only refuses more.
		Merge: account.InOneWrite("UPDATE analyses SET account_id = @to WHERE account_id = @guest"),
		Export: func(ctx context.Context, archive *account.Archive, owner account.ID) {
			all, err := s.FindAll(ctx, owner)
			for _, each := range all {
				archive.Add("analyses/"+each.ID+".pdn", func(w io.Writer) error { return s.writeFile(ctx, w, owner, each.ID) })
			}
			archive.AddJSON("analyses.json", func() (any, error) { return all, err })
		},
	}
}

func (s *Store) writeFile(ctx context.Context, w io.Writer, owner account.ID, id string) error {
	saved, err := s.Find(ctx, owner, id)
	if err != nil {
		return err
	}
	var t tree.Tree
	if err := json.Unmarshal(saved.Analysis, &t); err != nil {
		return err
	}
	file, err := notation.Write(t)
	if err == nil {
		_, err = w.Write(file)
	}
	return err
}
