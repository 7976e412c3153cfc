package account

import "strings"

// Device is all that is kept of a User-Agent: enough to tell one's own logins
// apart. Each part is one of a few fixed names, or empty, and never the client's text.
type Device struct {
	Browser string `json:"browser"`
	System  string `json:"system"`
}

type clue struct{ token, name string }

// Each names its ancestors too, so the first clue that is found decides.
var (
	browsers = []clue{
		{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser/", "Samsung Internet"}, {"Silk/", "Silk"},
		{"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"},
	}
	systems = []clue{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"CrOS", "ChromeOS"},
		{"Windows", "Windows"}, {"Macintosh", "Mac"}, {"Linux", "Linux"},
	}
)

// DeviceOf reads a User-Agent header.
func DeviceOf(userAgent string) Device {
	return Device{Browser: firstClue(userAgent, browsers), System: firstClue(userAgent, systems)}
}

func firstClue(userAgent string, clues []clue) string {
	for _, c := range clues {
		if strings.Contains(userAgent, c.token) {
			return c.name
		}
	}
	return ""
}
