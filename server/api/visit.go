package api

import (
	"slices"

	"parlor/pkg/checkers"
	"parlor/server/account"
	"parlor/server/config"
	"parlor/server/group"
	"parlor/server/notice"
	"parlor/server/preference"
	"parlor/server/screen"
	"parlor/server/teeth"
	"parlor/server/tournament"
)

// VisitRoutes are what every page asks for: a description of the site.
type VisitRoutes struct {
	Accounts *account.Store
	Notices  *notice.Announcer
	Teeth    *teeth.Tally
	// Games names every game, offered or not.
	Games []string
	// RestoredAt is when the site was last restored from a backup, in milliseconds, or 0.
	RestoredAt int64

	Preferences *preference.Store
	Groups      *group.Store
	Screens     *screen.Store
	Tournaments *tournament.Store
}

func (r VisitRoutes) routes() []route {
	return []route{{"GET", v1 + "/site", anyone, noBody, r.site}}
}

type siteView struct {
	Name         string               `json:"name"`
	Registration bool                 `json:"registration"`
	Guests       string               `json:"guests"`
	KidMode      bool                 `json:"kidMode"`
	Kiosk        bool                 `json:"kiosk"`
	Me           *account.Account     `json:"me"`
	LoggedOut    account.LogoutReason `json:"loggedOut,omitempty"`
	Notice       *notice.Win          `json:"notice"`
	Teeth        int64                `json:"teeth"`
	DonationURL  string               `json:"donationUrl,omitempty"`
	Games        []string             `json:"games"`
	DefaultRules string               `json:"defaultRules"`
	DefaultBoard string               `json:"defaultBoard"`
	ShowFacts    bool                 `json:"showFacts"`
	ShowTeeth    bool                 `json:"showTeeth"`
	Logo         string               `json:"logo,omitempty"`
	Settings     int64                `json:"settings"`
	RestoredAt   int64                `json:"restoredAt,omitempty"`

	RulesByLanguage      bool               `json:"rulesByLanguage,omitempty"`
	Preferences          preference.Choices `json:"preferences"`
	DefaultSquareNumbers bool               `json:"defaultSquareNumbers"`
	Screen               *screen.Label      `json:"screen,omitempty"`
	Champions            *notice.Champions  `json:"champions,omitempty"`
	Organiser            bool               `json:"organiser,omitempty"`

	group.Standing
}

// site is asked for on every visit, so it is also what keeps a login alive.
func (r VisitRoutes) site(c *request) error {
	// The version is read first, so a page never takes old values for new ones.
	version, now := c.settings.Version(), c.settings.Get()
	view := siteView{
		Name: now.SiteName, KidMode: now.KidMode, Kiosk: now.Kiosk, Registration: now.Registration, Guests: now.Guests,
		Games:        slices.DeleteFunc(slices.Clone(r.Games), func(game string) bool { return !now.Offers(game) }),
		DefaultRules: now.DefaultRules, DefaultBoard: now.DefaultBoard, ShowFacts: now.Facts, ShowTeeth: now.Teeth,
		Logo: logoAddress(c.settings.Logo()), Settings: version, RestoredAt: r.RestoredAt,
	}
	if now.DefaultRules == config.RulesByLanguage {
		view.DefaultRules, view.RulesByLanguage = checkers.English.Name(), true
	}
	if !now.KidMode {
		view.DonationURL = now.DonationURL
	}
	login, err := c.optionalLogin()
	if err != nil {
		return err
	}
	if view.Screen, login, err = c.visitScreen(r.Screens, login); err != nil {
		return err
	}
	if login.ID != 0 {
		view.Me = &login.Account
		if view.Preferences, err = r.Preferences.Find(c.ctx, login.Account.ID); err != nil {
			return err
		}
		if view.Standing, err = r.Groups.FindStanding(c.ctx, login.Account); err != nil {
			return err
		}
		if view.Organiser, err = r.Tournaments.HasOrganised(c.ctx, login.Account.ID); err != nil {
			return err
		}
		// A renewal that cannot be stored must not keep anyone from looking at the site.
		if renewed, err := r.Accounts.Renew(c.ctx, login); err == nil {
			c.setCookie(renewed)
		}
	} else {
		token, _ := c.tokens()
		if view.LoggedOut, err = r.Accounts.FindLogoutReason(c.ctx, token); err != nil {
			return err
		}
	}
	view.DefaultSquareNumbers = !c.forChild(login.Account)
	if view.Notice, err = r.Notices.FindLast(c.ctx); err != nil {
		return err
	}
	if view.Champions, err = r.Notices.FindChampions(c.ctx); err != nil {
		return err
	}
	view.Teeth, err = r.Teeth.FindTotal(c.ctx)
	return c.send(view, err)
}
