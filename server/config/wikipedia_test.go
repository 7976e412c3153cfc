package config

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWikipediaIsOffUntilSwitchedOnWithAContact(t *testing.T) {
	assert.False(t, Default().Wikipedia)
	_, err := sources{file: "wikipedia: on"}.load(t)
	assert.ErrorContains(t, err, "wikipedia_contact")
	for _, contact := range []string{"me@example.org", "https://example.org/contact"} {
		assert.True(t, sources{file: "wikipedia: on\nwikipedia_contact: " + contact}.mustLoad(t).Wikipedia)
	}
}

func TestWrongWikipediaSettingsAreNamed(t *testing.T) {
	for flag, values := range map[string][]string{
		"--wikipedia-contact": {"me", "me@example.org\r\nX: y", "me@example.org)"},
		"--wikipedia-url":     {"", "example.org", "ftp://example.org", "https://example.org/wiki", "https://a:b@example.org"},
	} {
		for _, value := range values {
			_, err := sources{flags: []string{flag, value}}.load(t)
			assert.ErrorContains(t, err, flag, value)
		}
	}
}
