package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"parlor/server/account"
	"parlor/server/fault"
	"parlor/server/group"
	"parlor/server/group/roster"
	"parlor/server/standings"
)

const (
	maxPlayers, maxInRoundRobin = 500, 64
	// maxEverEntered also counts those who have gone.
	maxEverEntered = 1000
	maxKeptApart   = 500
)

// Entrant is someone to enter, by account or by name alone.
type Entrant struct {
	Name      string     `json:"name"`
	AccountID account.ID `json:"accountId"`
}

// Entrants is people to enter, one by one or as a pasted list.
type Entrants struct {
	Players []Entrant         `json:"players" validate:"max=500"`
	List    string            `json:"list"`
	Answers map[string]string `json:"answers"`
}

// read returns everyone with their names tidied. It needs no database.
func (n Entrants) read() ([]Entrant, error) {
	all := slices.Clone(n.Players)
	for i, entrant := range all {
		field := fmt.Sprintf("players.%d.name", i)
		if entrant.AccountID != 0 {
			if entrant.Name != "" {
				return nil, fault.Field(field, "invalid", "Give a name or an account, and not both.")
			}
			continue
		}
		var err error
		if all[i].Name, err = group.CheckName(entrant.Name); err != nil {
			mistake := fault.From(err).Fields[0]
			return nil, fault.Field(field, mistake.Code, mistake.Message)
		}
	}
	if n.List == "" {
		return all, nil
	}
	preview, err := group.List{Text: n.List, Answers: n.Answers}.Preview()
	for _, item := range preview.Items {
		all = append(all, Entrant{Name: item.Name.Name})
	}
	return all, cmp.Or(err, roster.Reading{Questions: preview.Questions}.Unanswered())
}

// AddPlayers enters people, or none of them.
func (s *Store) AddPlayers(ctx context.Context, id string, organiser account.ID, entrants Entrants) (Document, error) {
	newcomers, err := entrants.read()
	if err != nil {
		return Document{}, err
	}
	return s.organise(ctx, id, organiser, func(e *edit) error {
		known := len(e.players)
		if err := e.enter(newcomers); err != nil || len(e.players) == known {
			return err
		}
		var added []int
		for _, p := range e.players[known:] {
			added = append(added, p.ID)
		}
		return e.log(logAdded, Detail{Players: added})
	})
}

// enter adds the people whom an organiser has chosen.
func (e *edit) enter(newcomers []Entrant) error {
	return cmp.Or(inTurn(newcomers, e.enterOne), e.checkField())
}

func (e *edit) enterOne(n Entrant) error {
	if n.AccountID == 0 {
		if err := e.checkNameFree(n.Name, 0); err != nil {
			return err
		}
		return e.add(&playerRow{Name: n.Name})
	}
	if known := e.playerOf(n.AccountID); known != nil {
		return e.setStatus(known, Present)
	}
	// Anyone else would be taken to a board without having agreed to it.
	if n.AccountID != e.actor {
		if e.GroupID == nil {
			return group.ErrNoMember
		}
		if _, err := e.store.Groups.FindMember(e.tx, *e.GroupID, n.AccountID); err != nil {
			return err
		}
	}
	return e.add(&playerRow{AccountID: &n.AccountID})
}

func (e *edit) add(p *playerRow) error {
	if e.State == Finished {
		return errOver
	}
	p.TournamentID, p.ID, p.Status = e.ID, len(e.players)+1, Present
	e.players, e.changed = append(e.players, p), true
	if err := e.tx.Create(p).Error; err != nil {
		return err
	}
	return e.store.tell(e.tx, p)
}

// checkNameFree refuses a name that another player has, so that adding a list twice doubles nobody.
func (e *edit) checkNameFree(name string, except int) error {
	key := account.NameKey(name)
	for _, p := range e.players {
		if p.ID != except && p.Name != "" && p.Status != Removed && account.NameKey(p.Name) == key {
			refusal := fault.Field("name", "name_repeated", fmt.Sprintf("%s is in this tournament already. Add a surname to tell two apart.", name))
			refusal.Fields[0].Subject = name
			return refusal
		}
	}
	return nil
}

// checkField refuses too many players, and any who may not play each other. That is judged as people come, so that it
// never stops a round. A group's own players count even before they are entered, or a guest who came first would shut them out.
func (e *edit) checkField() error {
	most := maxPlayers
	if e.Format == standings.RoundRobin {
		most = maxInRoundRobin
	}
	if len(e.entrants(func(s Status) bool { return !s.gone() })) > most || len(e.players) > maxEverEntered {
		return fault.New(fault.TournamentFull, fmt.Sprintf("This tournament has room for %d players.", most))
	}
	var company, members []account.ID
	if e.GroupID != nil {
		if err := e.tx.Table("group_members").Where("group_id = ?", *e.GroupID).Pluck("account_id", &members).Error; err != nil {
			return err
		}
	}
	for _, p := range e.players {
		if p.AccountID != nil && !p.Status.gone() && !slices.Contains(members, *p.AccountID) {
			company = append(company, *p.AccountID)
		}
	}
	if company == nil {
		return nil
	}
	return group.CheckCompany(e.tx, append(company, members...))
}

func (e *edit) setStatus(p *playerRow, status Status) error {
	switch {
	case p.Status == status:
		return nil
	case e.State == Finished:
		return errOver
	case p.AccountID == nil && p.Name == "":
		return errNoPlayer
	}
	returns := p.Status.gone() && !status.gone()
	p.Status, p.NoShows = status, 0
	if returns {
		if err := e.checkField(); err != nil {
			return err
		}
	}
	return cmp.Or(e.save(p), e.store.tell(e.tx, p), e.log(string(status), Detail{Players: []int{p.ID}}))
}

// PlayerChange is what an organiser sets for a player. An empty field stays as it is.
type PlayerChange struct {
	Status Status  `json:"status" validate:"omitempty,oneof=playing resting left removed"`
	Name   *string `json:"name"`
}

// AlterPlayer changes a player's status, or a name that was typed.
func (s *Store) AlterPlayer(ctx context.Context, id string, organiser account.ID, playerID int, change PlayerChange) (Document, error) {
	return s.organise(ctx, id, organiser, func(e *edit) error {
		p, err := e.findPlayer(playerID)
		if err != nil {
			return err
		}
		if err := e.setStatus(p, cmp.Or(change.Status, p.Status)); err != nil || change.Name == nil {
			return err
		}
		if p.Name == "" {
			return fault.Field("name", "invalid", "Only a player who was entered by name can be renamed.")
		}
		if p.Name, err = group.CheckName(*change.Name); err != nil {
			return err
		}
		return cmp.Or(e.checkNameFree(p.Name, p.ID), e.save(p))
	})
}

// Two names two different players.
type Two struct {
	Players []int `json:"players" validate:"required,len=2,unique"`
}

func (e *event) checkTwo(two Two) error {
	return inTurn(two.Players, func(id int) error {
		_, err := e.findPlayer(id)
		return err
	})
}

// KeepApart keeps two players from being paired from now on, or stops doing so. In a round robin their game is left out.
func (s *Store) KeepApart(ctx context.Context, id string, organiser account.ID, two Two, apart bool) (Document, error) {
	return s.organise(ctx, id, organiser, func(e *edit) error {
		c := coupleOf(two.Players[0], two.Players[1])
		if err := e.checkTwo(two); err != nil || slices.Contains(e.apart, c) == apart {
			return err
		}
		kind, statement := logTogether, "DELETE FROM tournament_apart WHERE tournament_id = ? AND first_player = ? AND second_player = ?"
		e.apart = slices.DeleteFunc(e.apart, func(other couple) bool { return other == c })
		if apart {
			kind, statement = logApart, "INSERT INTO tournament_apart (tournament_id, first_player, second_player) VALUES (?, ?, ?)"
			e.apart = append(e.apart, c)
		}
		if len(e.apart) > maxKeptApart {
			return fault.Field("players", "out_of_range", fmt.Sprintf("At most %d pairs can be kept apart.", maxKeptApart))
		}
		return cmp.Or(e.tx.Exec(statement, e.ID, c.FirstID, c.SecondID).Error, e.log(kind, Detail{Players: two.Players}))
	})
}
