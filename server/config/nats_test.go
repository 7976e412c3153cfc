package config

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNATSNeedsPostgreSQLAndItsPasswordIsNeverRepeated(t *testing.T) {
	with := func(url string) sources {
		return sources{flags: []string{"--database-url=postgres://db/parlor", "--nats-url", url}}
	}
	assert.Equal(t, "nats://me:secret@a:4222,tls://b", with("nats://me:secret@a:4222, tls://b").mustLoad(t).NATSURL)
	for _, url := range []string{"me:secret@a", "http://me:secret@a", "nats://me:secret%@a", "nats://me:1/secret@a", "nats://me:secret,x@a"} {
		_, err := with(url).load(t)
		require.ErrorContains(t, err, "--nats-url: is not an address", url)
		assert.NotContains(t, err.Error(), "secret")
	}
	_, err := sources{flags: []string{"--nats-url=nats://a"}}.load(t)
	assert.ErrorContains(t, err, "database_url must name")
}
