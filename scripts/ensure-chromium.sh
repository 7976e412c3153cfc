#!/bin/sh
# Installs Chromium unless the browser tests will find one. It looks where they look.
set -eu

# Playwright's download brings none of the system's libraries, so it may be there and still not start.
playwrights_starts() {
	node -e 'require("@playwright/test").chromium.launch().then((browser) => browser.close())' 2>/dev/null
}

for name in "${CHROMIUM:-}" chromium-headless-shell chromium google-chrome; do
	if [ -n "$name" ] && command -v "$name" >/dev/null; then
		exit 0
	fi
done
if playwrights_starts; then
	exit 0
fi

echo "The browser tests need Chromium: installing it."
if [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium-headless-shell
elif ! npx playwright install --only-shell chromium || ! playwrights_starts; then
	cat >&2 <<-END
		Missing: Chromium. Playwright's could not be downloaded, or lacks a library. Do one of these, then run this again:
		  On Debian:  sudo apt install chromium-headless-shell
		  On Ubuntu:  sudo env "PATH=\$PATH" npx playwright install-deps chromium
		  Anywhere:   install Chromium or Chrome, and set CHROMIUM to its path
	END
	exit 1
fi
