package group

import (
	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/fault"
	"parlor/server/match"
	"parlor/server/table"
)

// ErrOutside refuses a game between a managed player and someone outside their group.
var ErrOutside = fault.New(fault.OutsideGroup, "A group's players play only each other and the computer.")

// keptPlayers selects the managed players of the groups that have no open play.
const keptPlayers = `
	SELECT 1 FROM group_members AS kept JOIN groups ON groups.id = kept.group_id
	WHERE kept.code IS NOT NULL AND NOT groups.open_play`

// selectKeptApart finds those among some different accounts who are kept to a group that another is not in.
func selectKeptApart(tx *gorm.DB, players []account.ID) db.Selection {
	return db.Select(tx, keptPlayers+` AND kept.account_id IN ?
		AND (SELECT COUNT(*) FROM group_members WHERE group_id = kept.group_id AND account_id IN ?) < ?`,
		db.List(players), db.List(players), len(players))
}

// CheckCompany refuses some different accounts a game together, if one of them is kept to a group that another is not in.
func CheckCompany(tx *gorm.DB, players []account.ID) error {
	if len(players) < 2 {
		return nil
	}
	var found int
	if err := selectKeptApart(tx, players).Scan(&found); err != nil || found == 0 {
		return err
	}
	return ErrOutside
}

// keepToGroup judges every way into a match, since each goes through the referee.
func keepToGroup(tx *gorm.DB, t *table.Table) error {
	if t.Public {
		if err := db.Select(tx, keptPlayers+" AND kept.account_id = ?", t.HostID).RefuseIfAny(ErrOutside); err != nil {
			return err
		}
	}
	if players := t.Players(); len(players) > 1 {
		return selectKeptApart(tx, players).RefuseIfAny(ErrOutside)
	}
	return nil
}

// applyRules holds a managed player to what their group allows now, and has their pages read it again.
func (s *Store) applyRules(tx *gorm.DB, g Group, id account.ID) error {
	if err := account.Lock(tx, id); err != nil {
		return err
	}
	if err := s.Accounts.SetPrivate(tx, id, !g.ShowNames); err != nil || g.OpenPlay {
		return err
	}
	// Nobody outside the group could join what they have posted, and quick match would keep offering it.
	posted, err := match.FindPublicOf(tx, id)
	for i := 0; err == nil && i < len(posted); i++ {
		err = s.Referee.AppendWithin(tx, posted[i], func(t *table.Table, _ table.Instant) (*match.Step, error) {
			if !t.Waiting() {
				return nil, nil
			}
			return &match.Step{Entry: table.Abort()}, nil
		})
	}
	return err
}
