// Package config describes Parlor's settings, and reads those that a server is started with. Each source overrides
// the one before it: the defaults, a YAML file, PARLOR_ variables, flags. Package settings adds the stored values.
package config

import (
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"parlor/server/db"
)

// Config holds every setting, checked and normalised.
//
// To add a setting, add a field here and an entry in configs/parlor.example.yaml.
// The key site_name gives the variable PARLOR_SITE_NAME and the flag --site-name.
// A value is read by the entry in parsers that the parse tag names, or else by the one for the field's type.
//
// A setting with the wiring tag is fixed when the server starts. Every other one can also be stored by
// an administrator, so read it from settings.Store each time that it is needed.
type Config struct {
	Addr           string         `key:"addr" wiring:"true" default:"127.0.0.1:8080" parse:"address" help:"host and port to listen on"`
	Data           string         `key:"data" wiring:"true" default:"./data" parse:"required" help:"folder that holds the database"`
	SiteName       string         `key:"site_name" default:"Parlor" parse:"title" help:"name at the top of every page"`
	DonationURL    string         `key:"donation_url" default:"" parse:"link" help:"web page that a Donate button in the footer leads to"`
	BasePath       string         `key:"base_path" wiring:"true" default:"/" parse:"base path" help:"path under which the site is served"`
	RateLimits     bool           `key:"rate_limits" wiring:"true" default:"on" help:"on, or off for a load test"`
	TrustedProxies []netip.Prefix `key:"trusted_proxies" wiring:"true" default:"" help:"addresses or CIDR ranges of reverse proxies, separated by commas"`
	LogLevel       slog.Level     `key:"log_level" wiring:"true" default:"info" help:"debug, info, warn or error"`
	LogFormat      string         `key:"log_format" wiring:"true" default:"text" parse:"log format" help:"text or json"`
	MetricsAddr    string         `key:"metrics_addr" wiring:"true" default:"" parse:"optional address" help:"host and port for Prometheus metrics and Go profiles, which need no login"`

	DatabaseURL string        `key:"database_url" wiring:"true" default:"" parse:"postgres" help:"PostgreSQL database to use instead of SQLite"`
	BackupEvery time.Duration `key:"backup_every" default:"24h" help:"time between backups, such as 6h, or off"`
	BackupKeep  int           `key:"backup_keep" default:"7" parse:"count" help:"how many scheduled backups to keep"`

	NATSURL string `key:"nats_url" wiring:"true" default:"" parse:"nats" help:"NATS servers that join several Parlor servers into one site, separated by commas"`

	Network           bool     `key:"network" default:"off" help:"on, to let other devices on the network join"`
	NetworkInterfaces []string `key:"network_interfaces" wiring:"true" default:"" parse:"names" help:"the only interfaces that network opens, separated by commas"`
	Domain            string   `key:"domain" default:"" parse:"domain" help:"domain name to serve over HTTPS, which accepts the certificate authority's terms"`
	HTTPSAddr         string   `key:"https_addr" wiring:"true" default:":443" parse:"address" help:"host and port on which the domain is served"`
	RedirectAddr      string   `key:"redirect_addr" wiring:"true" default:":80" parse:"optional address" help:"host and port that redirects the domain to HTTPS, or empty for none"`
	ACMEURL           string   `key:"acme_url" wiring:"true" default:"https://acme-v02.api.letsencrypt.org/directory" parse:"directory" help:"directory of the certificate authority"`

	Registration bool   `key:"registration" default:"on" help:"on, or off to take no new accounts"`
	Guests       string `key:"guests" default:"invited" parse:"guests" help:"who may play without an account: off, invited or on"`
	KidMode      bool   `key:"kid_mode" default:"off" help:"on, to show only generated nicknames and shipped facts, and no outward links"`
	Kiosk        bool   `key:"kiosk" default:"off" help:"on, to let a shared tablet play at /kiosk, whatever guests says"`
	OpenGroups   bool   `key:"open_groups" default:"on" help:"on, or off to let only administrators make a family, class or club"`

	Games        []string `key:"games" default:"all" parse:"games" help:"games that can be started, separated by commas, or all"`
	DefaultRules string   `key:"default_rules" default:"auto" parse:"rules" help:"checkers rules that the pages offer first, or auto for those of each page's language"`
	DefaultBoard string   `key:"default_board" default:"classic" parse:"board" help:"checkers board for whoever has not chosen one"`
	Teeth        bool     `key:"teeth" default:"on" help:"on, or off to hide the total of teeth cleaned and the brushing timer"`
	Facts        bool     `key:"facts" default:"on" help:"on, or off to show no tooth facts"`

	Wikipedia        bool   `key:"wikipedia" default:"off" help:"on, to take tooth facts from Simple English Wikipedia"`
	WikipediaContact string `key:"wikipedia_contact" default:"" parse:"contact" help:"your email address or web page, sent to Wikipedia"`
	WikipediaURL     string `key:"wikipedia_url" wiring:"true" default:"https://simple.wikipedia.org" parse:"origin" help:"address of Simple English Wikipedia or a mirror"`

	// Locks holds, by key, the settings that cannot be stored because a file, variable or flag has set them.
	Locks map[string]Lock
}

// Lock says what has set a setting.
type Lock struct {
	// By is "flag", "variable" or "file".
	By string `json:"by"`
	// Name is the flag with its dashes, the variable or the file's path.
	Name string `json:"name"`
}

func (l Lock) String() string { return "the " + l.By + " " + l.Name }

// The values of [Config.Guests].
const (
	GuestsOff     = "off"
	GuestsInvited = "invited"
	GuestsOn      = "on"
)

// RulesByLanguage is the value of [Config.DefaultRules] that leaves the choice to each page's language.
const RulesByLanguage = "auto"

// Database says where the site's data is.
func (c Config) Database() db.Location { return db.Location{Dir: c.Data, URL: c.DatabaseURL} }

// Offers reports whether new matches of a game can be started.
func (c Config) Offers(game string) bool { return c.Games == nil || slices.Contains(c.Games, game) }

// UsesWikipedia reports whether facts are fetched from Wikipedia and shown.
func (c Config) UsesWikipedia() bool {
	return c.Facts && c.Wikipedia && c.WikipediaContact != "" && !c.KidMode
}

// Default returns the settings that hold when nothing is configured.
func Default() Config {
	var c Config
	for _, s := range settings {
		if err := s.set(&c, s.fallback); err != nil {
			panic("config: the default of " + s.key + ": " + err.Error())
		}
	}
	return c
}

// Flags adds --config and a flag for each setting.
func Flags(flags *pflag.FlagSet) {
	flags.String(fileFlag, "", "YAML file of settings (default "+defaultFile+", if it exists)")
	for _, s := range settings {
		flags.String(s.flag(), s.fallback, s.help)
	}
}

// Load reads the settings, given parsed flags that went through [Flags].
// Its error names every wrong or unknown setting and where it came from, one a line.
func Load(flags *pflag.FlagSet) (Config, error) { return LoadOver(Default(), flags) }

// LoadOver is [Load] for a command that has defaults of its own.
func LoadOver(c Config, flags *pflag.FlagSet) (Config, error) {
	if err := errors.Join(c.readFile(flags), c.readVariables(), c.readFlags(flags)); err != nil {
		return Config{}, err
	}
	if c.Wikipedia && c.WikipediaContact == "" {
		return Config{}, errors.New("wikipedia is on, so wikipedia_contact must hold your email address or web page")
	}
	if c.NATSURL != "" && c.DatabaseURL == "" {
		return Config{}, errors.New("nats_url is set, so database_url must name the PostgreSQL database that the servers share")
	}
	return c, nil
}
