package tournament

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlor/server/account"
	"parlor/server/db"
	"parlor/server/match"
	"parlor/server/standings"
)

const (
	maxListed = 100
	// MaxBoards is how many matches can be read at once.
	MaxBoards = 32
)

// Summary is a tournament in a list.
type Summary struct {
	ID          string           `json:"id"`
	Name        string           `json:"name"`
	Game        string           `json:"game"`
	Format      standings.Format `json:"format"`
	State       State            `json:"state"`
	Round       int              `json:"round"`
	GroupID     *string          `json:"groupId,omitempty"`
	PlayerCount int              `json:"playerCount"`
	Organises   bool             `json:"organises"`
	Plays       bool             `json:"plays"`
	CreatedAt   time.Time        `json:"createdAt"`

	open bool
}

// FindMine returns the newest tournaments that an account organises or plays in, or that its groups hold, the unfinished
// ones first. With a group's id, it returns only that group's.
func (s *Store) FindMine(ctx context.Context, me account.ID, groupID string) ([]Summary, error) {
	tx := s.DB.Read(ctx)
	mine := tx.Where(`id IN (
		SELECT id FROM tournaments WHERE organiser_id = @me
		UNION SELECT id FROM tournaments JOIN group_members USING (group_id) WHERE account_id = @me
		UNION SELECT tournament_id FROM tournament_players WHERE account_id = @me AND status <> @removed)`,
		map[string]any{"me": me, "removed": Removed})
	if groupID != "" {
		if err := s.Groups.RequireMember(tx, groupID, me); err != nil {
			return nil, err
		}
		mine = tx.Where("group_id = ?", groupID)
	}
	return s.findSummaries(tx, mine, me)
}

// HasOrganised reports whether any stored tournament was made by an account.
func (s *Store) HasOrganised(ctx context.Context, me account.ID) (found bool, err error) {
	err = db.Select(s.DB.Read(ctx), "SELECT EXISTS (SELECT 1 FROM tournaments WHERE organiser_id = ?)", me).Scan(&found)
	return found, err
}

// findSummaries lists what a query of tournaments selects. The caller answers for who may see them.
func (s *Store) findSummaries(tx, query *gorm.DB, viewer account.ID) ([]Summary, error) {
	var found []struct {
		Row                row `gorm:"embedded"`
		PlayerCount, Plays int
	}
	const players = "(SELECT COUNT(*) FROM tournament_players WHERE tournament_id = tournaments.id AND status <> ?"
	err := query.Table("tournaments").Where(owned).
		Select("tournaments.*, "+players+") AS player_count, "+players+" AND account_id = ?) AS plays", Removed, Removed, viewer).
		Order("finished_at > 0, created_at DESC, id").Limit(maxListed).Find(&found).Error
	if err != nil {
		return nil, err
	}
	summaries := make([]Summary, len(found))
	for i, f := range found {
		r := f.Row
		a, err := s.findAccess(tx, r, Viewer{ID: viewer})
		if err != nil {
			return nil, err
		}
		summaries[i] = Summary{
			ID: r.ID, Name: s.nameFor(r, a), Game: r.Game, Format: r.Format, State: r.State, Round: r.Round, GroupID: r.GroupID,
			PlayerCount: f.PlayerCount, Organises: a.organises, Plays: f.Plays > 0, CreatedAt: time.UnixMilli(r.CreatedAt).UTC(), open: r.Settings.Open,
		}
	}
	return summaries, nil
}

// Pending is an unfinished tournament as every page of one of its players knows it.
type Pending struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// MatchID is their match that is in play, if they have one.
	MatchID string `json:"matchId,omitempty"`
	// Wooden is where they are to play now, if that is not on a screen.
	Wooden WoodenBoard `json:"wooden,omitzero"`
}

// WoodenBoard is a pairing on a wooden board that has begun and has no result.
type WoodenBoard struct {
	PairingID int `json:"pairingId"`
	Board     int `json:"board"`
}

// FindPending returns the unfinished tournaments that an account plays in and has not left.
// Every page asks, so for someone who is in none it costs one look at an index.
func (s *Store) FindPending(ctx context.Context, me account.ID) (pending []Pending, err error) {
	var found []struct {
		Row     row `gorm:"embedded"`
		MatchID string
		Wooden  WoodenBoard `gorm:"embedded"`
	}
	tx := s.DB.Read(ctx)
	err = tx.Raw(`
		SELECT tournaments.id, tournaments.name, organiser_id, group_id,
			COALESCE(wood.id, 0) AS pairing_id, COALESCE(wood.board, 0) AS board, COALESCE((
			SELECT MAX(match_id) FROM tournament_pairings
			WHERE tournament_id = tournaments.id AND result = '' AND match_id <> first_match_id AND me.id IN (first_player, second_player)), '') AS match_id
		FROM tournament_players AS me JOIN tournaments ON tournaments.id = me.tournament_id
		LEFT JOIN tournament_pairings AS wood ON wood.tournament_id = tournaments.id AND wood.result = '' AND wood.wooden
			AND wood.round <= tournaments.round AND me.id IN (wood.first_player, wood.second_player)
		WHERE account_id = ? AND status IN (?, ?) AND finished_at = 0 AND `+owned+`
		ORDER BY created_at DESC LIMIT ?`, me, Present, Resting, maxListed).Scan(&found).Error
	for i := 0; err == nil && i < len(found); i++ {
		var a access
		if s.kidMode() {
			a, err = s.findAccess(tx, found[i].Row, Viewer{ID: me})
		}
		pending = append(pending, Pending{found[i].Row.ID, s.nameFor(found[i].Row, a), found[i].MatchID, found[i].Wooden})
	}
	return pending, err
}

// FindBoards returns the matches of some pairings, or with no ids the first that are in play, to anyone who may read the tournament.
func (s *Store) FindBoards(ctx context.Context, id string, viewer Viewer, pairingIDs []int) ([]match.Document, error) {
	r, _, err := s.findReadable(s.DB.Read(ctx), id, viewer)
	if err != nil {
		return nil, err
	}
	n, err := s.findSnapshot(ctx, r)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, p := range n.pairings {
		if wanted := pairingIDs == nil && p.inPlay() || slices.Contains(pairingIDs, p.ID); wanted && p.MatchID != "" && len(ids) < MaxBoards {
			ids = append(ids, p.MatchID)
		}
	}
	return s.Referee.FindAll(ctx, ids)
}
