# Every setting of Parlor, at its default.
#
# Copy this file to configs/parlor.yaml, or name your copy with --config or PARLOR_CONFIG.
# A variable overrides the file, and a flag overrides both: site_name is PARLOR_SITE_NAME and --site-name.

# The host and port to listen on. The default answers this machine only; 0.0.0.0:8080 answers the network.
addr: 127.0.0.1:8080

# The folder that holds the database. A relative path starts from the working folder.
data: ./data

# A PostgreSQL database to use instead of SQLite, such as postgres://parlor:password@db/parlor.
database_url: ""

# The path under which the site is served, such as /games/. A reverse proxy must pass it on unchanged.
base_path: /

# Throttles password guessing and floods of requests. Turn it off only for a load test.
rate_limits: on

# The reverse proxies whose X-Forwarded headers are believed, as addresses or ranges: [127.0.0.1, 10.0.0.0/8].
# Behind a proxy that is not listed, all visitors share the proxy's address and so its rate limits.
trusted_proxies: []

# The least important messages to log: debug, info, warn or error.
log_level: info

# text for people, json for a log collector.
log_format: text

# A host and port, such as 127.0.0.1:9180, on which to serve Prometheus metrics and Go profiles.
# It asks for no login, so keep it away from visitors.
metrics_addr: ""

# Where the facts are fetched from, and where their credits link to.
wikipedia_url: https://simple.wikipedia.org

# Joins several servers into one site, together with database_url: nats://user:password@host:4222, or tls://….
# Separate the members of a NATS cluster with commas.
nats_url: ""

# The only interfaces that `network` opens, such as [eth0]. With none, it opens them all.
network_interfaces: []

# The host and port on which `domain` is served. Port 443 of the domain must lead here.
https_addr: ":443"

# The host and port that redirects `domain` from plain HTTP, or "" for none.
redirect_addr: ":80"

# The ACME directory of the authority that issues the certificate for `domain`.
acme_url: https://acme-v02.api.letsencrypt.org/directory

# An administrator changes the rest on the admin page. To fix one here instead, which locks it there, remove its #.

# The name at the top of every page, up to 60 characters.
#site_name: Parlor

# An http or https address. If it is set, a Donate button in the footer leads there.
#donation_url: ""

# on lets other devices join, at this machine's other addresses and by a name such as parlor.local.
#network: off

# A domain name to serve over HTTPS. Setting it accepts the terms of the authority at acme_url.
#domain: ""

# off takes no new accounts. Those that exist still log in, so register your own first.
#registration: on

# Who may play without an account: nobody (off), whoever has the link to a match or a replay (invited),
# or anybody, from the login page too (on).
#guests: invited

# Show people to each other only by generated nicknames, with only the shipped
# facts and no link to another site.
#kid_mode: off

# Let a shared tablet play at /kiosk, with a fresh guest for each child,
# whatever `guests` says.
#kiosk: off

# Let anyone with an account make a family, class or club. With off, only administrators can.
#open_groups: on

# The games that can be started: all, or a list from checkers, connectx, plaque and freeboard.
#games: all

# The checkers rules that the pages offer first: english, international, russian, brazilian, pool, italian, spanish or czech.
# With auto, each language offers the rules that most of its speakers play.
#default_rules: auto

# The checkers board for whoever has not chosen one: classic, wood, green or contrast.
#default_board: classic

# off hides the total of teeth cleaned, its cheers, and the links to the brushing timer.
#teeth: on

# off shows no tooth facts, and fetches none.
#facts: on

# Takes the day's tooth facts from Simple English Wikipedia. Anyone can edit a wiki, and children will read it.
#wikipedia: off

# Your email address or web page. It is required when wikipedia is on, and is sent to Wikipedia only.
#wikipedia_contact: ""

# The time between backups into the data folder's backups/, such as 30m or 6h, or off.
#backup_every: 24h

# How many of those backups to keep.
#backup_keep: 7
