package api_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"parlor/server/apptest"
	"parlor/server/config"
)

const recoveredPassword = "green kettle drum"

func registerForCode(c *apptest.Client, name string) string {
	return register(c, name, apptest.Password).Expect(201).At("recoveryCode").Str
}

func recoverWith(c *apptest.Client, name, code, password string) apptest.Response {
	return c.Post("/api/v1/recovery", object{"username": name, "code": code, "password": password})
}

func TestARecoveryCodeWorksOnceAndEndsOtherLogins(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	old, fresh := site.Visitor(), site.Visitor()
	code, socket := registerForCode(old, "Ana"), old.Socket()
	assert.Regexp(t, `^([0-9A-HJKMNP-TV-Z]{4}-){4}[0-9A-HJKMNP-TV-Z]{4}$`, code)
	assert.NotContains(t, old.Get("/api/v1/me").Body, code)

	bens := registerForCode(site.Visitor(), "Ben")
	wrong := recoverWith(fresh, "Ana", bens, recoveredPassword).Refused(401, "wrong_credentials")
	assert.Equal(t, wrong.Body, recoverWith(fresh, "Nobody", code, recoveredPassword).Body)
	assert.Equal(t, "password_common", recoverWith(fresh, "Ana", code, "password").Field("password"))
	old.Get("/api/v1/me").Expect(200)

	sloppy := strings.NewReplacer("-", " ", "0", "o", "1", "l", "v", "u").Replace(strings.ToLower(code))
	next := recoverWith(fresh, " ana", sloppy+"\n", recoveredPassword).Expect(200).At("recoveryCode").Str
	fresh.Get("/api/v1/me").Expect(200)
	old.Get("/api/v1/me").Expect(401)
	assert.Equal(t, 1008, socket.Closed())
	old.LogIn("Ana", apptest.Password).Expect(401)
	old.LogIn("Ana", recoveredPassword).Expect(200)
	recoverWith(old, "Ana", code, apptest.Password).Expect(401)

	var racers sync.WaitGroup
	statuses := make([]int, 3)
	for i := range statuses {
		racers.Go(func() { statuses[i] = recoverWith(site.Visitor(), "Ana", next, apptest.Password).Status })
	}
	racers.Wait()
	assert.ElementsMatch(t, []int{200, 401, 401}, statuses)
}

func TestAGuestWhoRegistersGetsACodeThatThePasswordReplaces(t *testing.T) {
	t.Parallel()
	c := apptest.Start(t, func(c *config.Config) { c.Guests = config.GuestsOn }).Visitor()
	replace := func(password string) apptest.Response {
		return c.Post("/api/v1/me/recovery-code", object{"password": password})
	}
	guest := c.Post("/api/v1/guests", object{}).Expect(201)
	recoverWith(c, guest.At("username").Str, "-", recoveredPassword).Expect(401)
	replace(apptest.Password).Expect(422)

	first := registerForCode(c, "Ana")
	assert.NotEmpty(t, first)
	assert.Equal(t, "password_wrong", replace("a wrong guess").Field("password"))
	second := replace(apptest.Password).Expect(200).At("recoveryCode").Str
	recoverWith(c, "Ana", first, recoveredPassword).Expect(401)
	assert.Equal(t, guest.At("id").Int(), recoverWith(c, "Ana", second, recoveredPassword).Expect(200).At("id").Int())
}

func TestADisabledAccountIsNotRecoveredAndLosesNothing(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t)
	c := site.Visitor()
	code := registerForCode(c, "Ana")
	site.Alter("UPDATE accounts SET disabled = TRUE")
	assert.Equal(t, "account_disabled", recoverWith(c, "Ana", code, recoveredPassword).At("code").Str)
	site.Alter("UPDATE accounts SET disabled = FALSE")
	c.LogIn("Ana", apptest.Password).Expect(200)
	recoverWith(c, "Ana", code, recoveredPassword).Expect(200)
}

func TestGuessingACodeIsThrottled(t *testing.T) {
	t.Parallel()
	c := apptest.Start(t, apptest.WithLimits).Visitor()
	code := registerForCode(c, "Ana")
	for range 10 {
		recoverWith(c, "Ana", "0000-0000-0000-0000-0000", recoveredPassword).Expect(401)
	}
	recoverWith(c, "ANA", code, recoveredPassword).Refused(429, "rate_limited")
}
