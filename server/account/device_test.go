package account

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADeviceIsNamedForItselfAndNotItsAncestors(t *testing.T) {
	const blink = " AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36"
	for userAgent, want := range map[string]Device{
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64)" + blink + " Edg/126.0.0.0":               {"Edge", "Windows"},
		"Mozilla/5.0 (Linux; Android 10; K)" + blink:                                         {"Chrome", "Android"},
		"Mozilla/5.0 (X11; CrOS x86_64 14541.0.0)" + blink:                                   {"Chrome", "ChromeOS"},
		"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) FxiOS/127.0 Safari/605.1.15": {"Firefox", "iPhone"},
		"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.5 Safari/605.1.15":       {"Safari", "Mac"},
		"curl/8.5.0": {},
	} {
		assert.Equal(t, want, DeviceOf(userAgent), userAgent)
	}
}
