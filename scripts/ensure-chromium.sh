#!/bin/sh
# Installs Chromium unless the browser tests will find one. It looks where they look.
set -eu

for name in "${CHROMIUM:-}" chromium-headless-shell chromium google-chrome; do
	if [ -n "$name" ] && command -v "$name" >/dev/null; then
		exit 0
	fi
done
if [ -x "$(node -p 'require("@playwright/test").chromium.executablePath()')" ]; then
	exit 0
fi

echo "The browser tests need Chromium: installing it."
# Debian's package brings the libraries that it needs, which Playwright's download does not.
if [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium-headless-shell
elif ! npx playwright install chromium; then
	echo "Missing: Chromium. Install it with your package manager, or set CHROMIUM to its path." >&2
	exit 1
fi
