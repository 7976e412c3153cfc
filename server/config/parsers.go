package config

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"parlor/pkg/checkers"
	"parlor/server/look"
)

const (
	maxTitleLength = 60
	allGames       = "all"
)

// parser turns a setting's text into a value of its field's type.
type parser func(text string) (any, error)

// parsers is keyed by a field's parse tag or, for a field without one, by its type.
var parsers = map[string]parser{
	"bool":           parseSwitch,
	"slog.Level":     parseLevel,
	"[]netip.Prefix": parsePrefixes,
	"time.Duration":  parseInterval,

	"address":    parseAddress,
	"base path":  parseBasePath,
	"board":      oneOf(look.Boards()...),
	"contact":    parseContact,
	"directory":  parseDirectory,
	"domain":     parseDomain,
	"games":      parseGames,
	"guests":     oneOf(GuestsOff, GuestsInvited, GuestsOn),
	"link":       parseLink,
	"log format": oneOf("text", "json"),
	"names":      parseNames,
	"nats":       parseNATS,
	"origin":     parseOrigin,
	"count":      parseCount,
	"postgres":   parsePostgres,
	"required":   parseRequired,
	"rules":      parseRules,
	"title":      parseTitle,

	"optional address": optional(parseAddress),
}

// refusals holds the field code by which a page explains a parser's refusal, where "invalid" would say too little.
var refusals = map[string]string{
	"contact": "contact_syntax",
	"count":   "count_syntax",
	"games":   "no_games",
	"link":    "link_syntax",
	"title":   "title_length",
}

// codedError is a refusal with a field code of its own, from a parser that has several causes to tell apart.
type codedError struct{ code, message string }

func (e codedError) Error() string { return e.message }

// parseNames splits at commas only, since a name may have spaces.
func parseNames(text string) (any, error) {
	var names []string
	for name := range strings.SplitSeq(text, ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}

func parseSwitch(text string) (any, error) {
	switch strings.ToLower(text) {
	case "on", "true", "yes", "1":
		return true, nil
	case "off", "false", "no", "0":
		return false, nil
	}
	return nil, fmt.Errorf("%q is neither on nor off", text)
}

// parseInterval gives 0 for off.
func parseInterval(text string) (any, error) {
	if on, err := parseSwitch(text); err == nil && on == false {
		return time.Duration(0), nil
	}
	interval, err := time.ParseDuration(text)
	if err != nil || interval < time.Second {
		return nil, fmt.Errorf("%q is neither off nor a time of a second or more, such as 30m or 24h", text)
	}
	return interval, nil
}

func parseCount(text string) (any, error) {
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 {
		return nil, fmt.Errorf("%q is not a number from 1 up", text)
	}
	return count, nil
}

// parseGames gives nil for all of them. Which names exist is checked where the games are known.
func parseGames(text string) (any, error) {
	names := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " ")))
	slices.Sort(names)
	switch names = slices.Compact(names); {
	case len(names) == 0:
		return nil, errors.New("needs at least one game, or all")
	case slices.Equal(names, []string{allGames}):
		return []string(nil), nil
	}
	return names, nil
}

func parseRules(text string) (any, error) {
	if strings.EqualFold(text, RulesByLanguage) {
		return RulesByLanguage, nil
	}
	variant, err := checkers.ParseVariant(strings.ToLower(text))
	if err != nil {
		return nil, err
	}
	return variant.Name(), nil
}

// parsePostgres does not repeat a wrong value, which may hold a password.
func parsePostgres(text string) (any, error) {
	if u, err := url.Parse(text); text != "" && (err != nil || u.Scheme != "postgres" && u.Scheme != "postgresql") {
		return nil, errors.New("is not an address such as postgres://user:password@host/database")
	}
	return text, nil
}

func parseLevel(text string) (any, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(text)) != nil {
		return nil, fmt.Errorf("%q is not one of debug, info, warn, error", text)
	}
	return level, nil
}

func parsePrefixes(text string) (any, error) {
	var prefixes []netip.Prefix
	for item := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if addr, err := netip.ParseAddr(item); err == nil {
			addr = addr.Unmap()
			prefixes = append(prefixes, netip.PrefixFrom(addr, addr.BitLen()))
			continue
		}
		prefix, err := netip.ParsePrefix(item)
		if err != nil {
			return nil, fmt.Errorf("%q is neither an IP address nor a range such as 10.0.0.0/8", item)
		}
		prefixes = append(prefixes, prefix.Masked())
	}
	return prefixes, nil
}

func parseAddress(text string) (any, error) {
	_, port, err := net.SplitHostPort(text)
	if err != nil {
		return nil, fmt.Errorf("%q is not a host and port such as 127.0.0.1:8080", text)
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return nil, fmt.Errorf("the port in %q is not a number from 0 to 65535", text)
	}
	return text, nil
}

// pathSegment admits only what needs no escaping in a URL, a route, a cookie or HTML. It keeps out "." and "..".
var pathSegment = regexp.MustCompile(`^[\w~-][\w.~-]*$`)

func parseBasePath(text string) (any, error) {
	trimmed := strings.Trim(text, "/")
	if trimmed == "" {
		return "/", nil
	}
	for segment := range strings.SplitSeq(trimmed, "/") {
		if !pathSegment.MatchString(segment) {
			return nil, fmt.Errorf("%q is not a path such as /games/: use A-Z, a-z, 0-9 and - _ . ~ between slashes", text)
		}
	}
	return "/" + trimmed + "/", nil
}

// contact is an email address or a web page, in characters that may stand between brackets in a User-Agent.
var contact = regexp.MustCompile(`^([\w.+-]{1,64}@|https?://)[\w.~:/?#@%&=+-]{3,200}$`)

func parseContact(text string) (any, error) {
	if text != "" && !contact.MatchString(text) {
		return nil, fmt.Errorf("%q is neither an email address nor a web address", text)
	}
	return text, nil
}

// parseLink takes an address that every visitor will see and may follow, or nothing.
func parseLink(text string) (any, error) {
	if text == "" {
		return "", nil
	}
	u, err := url.Parse(text)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || u.User != nil {
		return nil, fmt.Errorf("%q is not a web address such as https://example.org/donate", text)
	}
	return u.String(), nil
}

func parseOrigin(text string) (any, error) {
	origin := strings.TrimSuffix(text, "/")
	u, err := url.Parse(origin)
	if err != nil || u.Hostname() == "" || (origin != "http://"+u.Host && origin != "https://"+u.Host) {
		return nil, fmt.Errorf("%q is not an address with no path, such as https://example.org", text)
	}
	return origin, nil
}

// parseNATS never repeats the text, which may hold a password.
func parseNATS(text string) (any, error) {
	addresses := strings.Fields(strings.ReplaceAll(text, ",", " "))
	for _, address := range addresses {
		u, err := url.Parse(address)
		if err != nil || (u.Scheme != "nats" && u.Scheme != "tls") || u.Hostname() == "" || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
			return nil, errors.New("is not an address such as nats://user:password@host:4222, with any punctuation in the password percent-encoded")
		}
	}
	return strings.Join(addresses, ","), nil
}

func parseRequired(text string) (any, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("cannot be empty")
	}
	return text, nil
}

func parseTitle(text string) (any, error) {
	title := strings.TrimSpace(text)
	length := utf8.RuneCountInString(title)
	if length == 0 || length > maxTitleLength || !utf8.ValidString(title) || strings.ContainsFunc(title, unicode.IsControl) {
		return nil, fmt.Errorf("%q is not one line of 1 to %d characters", text, maxTitleLength)
	}
	return title, nil
}

// optional lets a setting be empty.
func optional(parse parser) parser {
	return func(text string) (any, error) {
		if text == "" {
			return "", nil
		}
		return parse(text)
	}
}

func oneOf(choices ...string) parser {
	return func(text string) (any, error) {
		if choice := strings.ToLower(text); slices.Contains(choices, choice) {
			return choice, nil
		}
		return nil, fmt.Errorf("%q is not one of %s", text, strings.Join(choices, ", "))
	}
}
