package app

import (
	"context"
	"maps"
	"slices"

	"parlor/server/account"
	"parlor/server/analysis"
	"parlor/server/api"
	"parlor/server/assignment"
	"parlor/server/backup"
	"parlor/server/bot"
	"parlor/server/brushing"
	"parlor/server/bus"
	"parlor/server/challenge"
	"parlor/server/config"
	"parlor/server/db"
	"parlor/server/facts"
	"parlor/server/fairplay"
	"parlor/server/group"
	"parlor/server/history"
	"parlor/server/inbox"
	"parlor/server/ladder"
	"parlor/server/learn"
	"parlor/server/library"
	"parlor/server/live"
	"parlor/server/lobby"
	"parlor/server/match"
	"parlor/server/network"
	"parlor/server/notice"
	"parlor/server/position"
	"parlor/server/preference"
	"parlor/server/puzzle"
	"parlor/server/report"
	"parlor/server/score"
	"parlor/server/screen"
	"parlor/server/settings"
	"parlor/server/setup"
	"parlor/server/sticker"
	"parlor/server/teeth"
	"parlor/server/tournament"
)

// Subjects is the server's parts once they are joined.
type Subjects struct {
	api.Config

	Referee *match.Referee
	Hub     *live.Hub
	Bot     *bot.Bot
	Setup   setup.Links
	Network *network.Network
	Report  *report.Report
	Routes  []api.Routes
}

// joinSubjects makes every subject, and is the one place where they learn of each other.
func joinSubjects(ctx context.Context, settings *settings.Store, options Options, database *db.DB, events *bus.Bus) (Subjects, error) {
	clock, unlimited := options.Clock, !settings.Get().RateLimits
	naming := account.Naming{Nicknames: func() bool { return settings.Get().KidMode }}
	accounts, scores := account.NewStore(database, events, clock), score.NewStore(database)
	accounts.Naming, scores.Naming = naming, naming
	if options.CheapHashes {
		accounts.HashCheaply()
	}

	presence := live.NewPresence(clock)
	referee := match.NewReferee(match.Config{
		DB: database, Bus: events, Clock: clock, Accounts: accounts, Games: slices.Concat(games, options.MoreGames),
		Away: presence.Away, SeenWithin: presence.SeenWithin,
	})
	hub := live.NewHub(live.Config{
		DB: database, Bus: events, Clock: clock, Accounts: accounts, Documents: referee, Presence: presence, Unlimited: unlimited,
	})
	referee.OnEnd(score.Record)

	settings.OnChange(func(_, _ config.Config) { hub.Broadcast(api.SettingsChanged) })
	hub.AddToHeartbeat("settings", settings.Version)

	notices, err := notice.NewAnnouncer(ctx, notice.Config{DB: database, Bus: events, Clock: clock, Accounts: accounts, Broadcast: hub.Broadcast})
	if err != nil {
		return Subjects{}, err
	}
	referee.OnEnd(notices.Record)
	hub.AddToHeartbeat("notice", notices.LastNumber)

	tally, err := teeth.NewTally(ctx, teeth.Config{DB: database, Bus: events, Clock: clock, Broadcast: hub.Broadcast})
	if err != nil {
		return Subjects{}, err
	}
	referee.OnEnd(tally.Record)
	hub.AddToHeartbeat("teeth", tally.LastTotal)

	backups, err := backup.NewKeeper(ctx, backup.Config{
		DB: database, Clock: clock, Settings: settings, Accounts: accounts, Restorer: options.restorer, Version: options.Version,
	})
	if err != nil {
		return Subjects{}, err
	}

	matchmaker := lobby.New(lobby.Config{
		DB: database, Bus: events, Clock: clock, Referee: referee, Away: presence.Away, Unlimited: unlimited,
		Offered: func(game string) bool { return settings.Get().Offers(game) },
		Blocks:  lobby.Blocks{FindBlocked: challenge.FindBlocked, FindBlockers: challenge.FindBlockers}, AlsoRematches: []string{challenge.Origin},
	})
	hub.AddTopic(lobby.Topic, nil)
	hub.AddTopic(account.AdminTopic, accounts.GuardAdminTopic)

	inboxes := inbox.New(inbox.Config{DB: database, Bus: events, Referee: referee})
	hub.AddTopic(inbox.Topic, inbox.GuardTopic)
	accounts.AddHolders(inboxes.Holder())

	groups := group.NewStore(group.Config{DB: database, Bus: events, Clock: clock, Accounts: accounts, Referee: referee, Settings: settings.Get})
	hub.AddTopic(group.TopicKind, groups.GuardTopic)
	accounts.AddHolders(groups.Holder())

	screens := screen.NewStore(screen.Config{DB: database, Clock: clock, Accounts: accounts, Groups: groups})
	matchmaker.CheckCredit = screens.CheckCredit
	accounts.AddHolders(screens.Holder())

	reports := report.New(report.Config{DB: database, Clock: clock, Groups: groups, Referee: referee, Presence: presence})
	accounts.AddHolders(reports.Holder())

	charts := brushing.NewStore(brushing.Config{DB: database, Bus: events, Clock: clock, Groups: groups})
	reports.AddColumn(charts.Column(func() bool { return settings.Get().Teeth }))
	accounts.AddHolders(charts.Holder())

	challenges := challenge.NewStore(challenge.Config{
		DB: database, Bus: events, Clock: clock, Accounts: accounts, Referee: referee, Groups: groups,
		Offered: matchmaker.Offered, CheckRoom: matchmaker.CheckRoom,
	})
	accounts.AddHolders(challenges.Holder())

	tournaments := tournament.NewStore(tournament.Config{
		DB: database, Bus: events, Clock: clock, Accounts: accounts, Referee: referee, Groups: groups, Reports: reports,
		Engines: engines, Offered: matchmaker.Offered,
	})
	hub.AddOpenTopic(tournament.TopicKind, tournaments.GuardTopic)
	reports.AddColumn(tournaments.Column())
	notices.FindWinners = tournaments.FindWinners
	// This comes before the referee's, so that no round gives a guest a match after their matches have been handed over.
	accounts.AddHolders(tournaments.Holder())

	positions := position.Finder{FindGame: referee.FindGame}
	lessons, err := learn.NewStore(learn.Config{DB: database, Clock: clock, Positions: positions})
	if err != nil {
		return Subjects{}, err
	}
	accounts.AddHolders(lessons.Holder())

	analyses := &analysis.Store{Config: analysis.Config{DB: database, Clock: clock, Positions: positions, KidMode: naming.Nicknames}}
	accounts.AddHolders(analyses.Holder())

	ladders := ladder.NewStore(ladder.Config{DB: database, Referee: referee, Games: slices.Sorted(maps.Keys(engines))})
	stickers := &sticker.Book{
		DB: database, Clock: clock, Settings: settings.Get,
		Sources: []sticker.Source{
			sticker.ForLessons(lessons), sticker.ForRungs(ladders), sticker.ForPuzzles(database), sticker.ForBrushing(charts.CountTicks),
		},
	}
	accounts.AddHolders(ladders.Holder(), stickers.Holder())

	fairPlay := fairplay.NewGuard(fairplay.Config{DB: database, Referee: referee, Origins: []string{tournament.Origin}})
	computer := bot.New(bot.Config{DB: database, Clock: clock, Referee: referee, FairPlay: fairPlay, Engines: engines})
	links := setup.Links{DB: database, Clock: clock, Accounts: accounts}
	files := library.NewStore(database, clock)
	puzzles := puzzle.NewStore(puzzle.Config{
		DB: database, Clock: clock, Positions: positions, Bot: computer, FairPlay: fairPlay, Library: files, Offered: matchmaker.Offered,
	})
	accounts.AddHolders(puzzles.Holder())
	assignments := &assignment.Store{Config: assignment.Config{
		DB: database, Bus: events, Clock: clock, Groups: groups, Lessons: lessons, Puzzles: puzzles,
	}}
	reports.AddColumn(assignments.LessonsColumn())
	reports.AddColumn(assignments.PuzzlesColumn())
	preferences := preference.NewStore(database, events)
	past := &history.History{Scores: scores, Referee: referee, Teeth: tally, SiteName: func() string { return settings.Get().SiteName }}

	ports := network.New(network.Config{DB: database, Clock: clock, Settings: settings.Get, Machine: options.Machine})
	settings.OnChange(func(_, _ config.Config) { ports.SettingsChanged() })

	accounts.AddHolders(scores.Holder(), referee.Holder(), matchmaker.Holder(), past.Holder(), files.Holder(),
		notices.Holder(), tally.Holder(), computer.Holder(), preferences.Holder())
	matchRoutes := api.MatchRoutes{Referee: referee, Lobby: matchmaker}
	accountRoutes := &api.AccountRoutes{Accounts: accounts}
	return Subjects{
		Config:  api.Config{Settings: settings, DB: database, Clock: clock, Accounts: accounts, Frontend: options.Frontend},
		Referee: referee, Hub: hub, Bot: computer, Setup: links, Network: ports, Report: reports,
		Routes: []api.Routes{
			matchRoutes,
			api.LobbyRoutes{Lobby: matchmaker, Challenges: challenges, Tournaments: tournaments},
			api.ChallengeRoutes{Challenges: challenges},
			api.TournamentRoutes{Tournaments: tournaments},
			api.OrganiserRoutes{Tournaments: tournaments},
			api.StandingsRoutes{Tournaments: tournaments},
			api.InboxRoutes{Inbox: inboxes, Assignments: assignments},
			api.VisitRoutes{
				Accounts: accounts, Notices: notices, Teeth: tally, Games: options.gameNames(), Preferences: preferences,
				RestoredAt: backups.RestoredAt(), Groups: groups, Screens: screens, Tournaments: tournaments,
			},
			api.SocketRoutes{Hub: hub, Matches: matchRoutes},
			api.FactRoutes{Facts: facts.NewStore(database, clock, settings.Get)},
			api.LoginRoutes{Accounts: accounts, Lobby: matchmaker, Groups: groups, Tournaments: tournaments},
			accountRoutes,
			api.GroupRoutes{Groups: groups},
			api.PlayerRoutes{Groups: groups, Archives: accountRoutes},
			api.MovingRoutes{Accounts: accounts, Screens: screens},
			api.ScreenRoutes{Screens: screens},
			api.ReportRoutes{Report: reports},
			api.AssignmentRoutes{Assignments: assignments},
			api.BrushingRoutes{Charts: charts},
			api.PreferenceRoutes{Preferences: preferences},
			api.AdminRoutes{Accounts: accounts, Referee: referee, Notices: notices, Hub: hub},
			api.SettingsRoutes{},
			api.NetworkRoutes{Network: ports},
			api.BackupRoutes{Backups: backups},
			api.ScoreRoutes{Scores: scores, Referee: referee},
			api.HistoryRoutes{History: past},
			api.AdviceRoutes{Bot: computer, Referee: referee, Library: files},
			api.LibraryRoutes{Library: files},
			api.PositionRoutes{Positions: positions, Bot: computer},
			api.AnalysisRoutes{Analyses: analyses, Library: files},
			api.LessonRoutes{Lessons: lessons},
			api.PuzzleRoutes{Puzzles: puzzles},
			api.CheckersRoutes{},
			api.ProgressRoutes{Ladders: ladders, Stickers: stickers},
			api.SetupRoutes{Links: links},
		},
	}, nil
}
