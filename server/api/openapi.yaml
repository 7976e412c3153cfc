openapi: 3.0.3
info:
  title: Parlor
  version: "1"
  description: |
    JSON over HTTP, with a cookie for the login. Every error is an RFC 9457 problem document with a stable `code`.
    Each write gets an answer. The websocket pushes changes, and takes actions in matches. Times are RFC 3339.
    A request that logs in may send `Parlor-Handheld: phone` or `tablet`, which the list of logins believes over a
    User-Agent that claims to be a Mac or a Linux computer.
servers:
  - url: /
security:
  - login: []

paths:
  /healthz:
    get:
      summary: The process is alive
      security: []
      responses:
        "200": { description: Alive }
  /readyz:
    get:
      summary: The database answers and the server is not shutting down
      security: []
      responses:
        "200": { description: Ready }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/openapi.yaml:
    get:
      summary: This document
      security: []
      responses:
        "200": { description: OpenAPI 3.0 in YAML }
  /api/v1/site:
    get:
      summary: All that a page needs to draw its header
      security: []
      responses:
        "200":
          description: The site, and who is logged in
          content: { application/json: { schema: { $ref: "#/components/schemas/Site" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/logo:
    get:
      summary: The site's logo, if it has one
      security: []
      parameters:
        - { name: v, in: query, description: "As in the site's `logo`. With it, the answer may be cached for good.", schema: { type: string } }
      responses:
        "200": { description: "A PNG, JPEG or WebP picture" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/brushing/charts:
    get:
      summary: One week of the brushing charts that I keep
      description: >-
        Those of the managed players in the families that I lead, and then my own. A managed player's days are in their
        group's time zone, and anyone else's in `timeZone`.
      parameters:
        - { name: group, in: query, description: "A group that I lead, for the charts of its managed players alone", schema: { type: string } }
        - { name: weeksAgo, in: query, schema: { type: integer, minimum: 0, maximum: 520, default: 0 } }
        - { $ref: "#/components/parameters/timeZone" }
      responses:
        "200":
          description: The charts
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/BrushingChart" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/brushing/charts/{id}/brushings:
    post:
      summary: Hand in a timed brushing, my own or that of a managed player whom I lead
      description: >-
        It ticks the morning or evening in which it finished, which may be up to 30 days ago and not in the future.
        Sending the same `finishedAt` again changes nothing, even after that tick was taken off.
      parameters:
        - { name: id, in: path, required: true, description: The account's id, schema: { type: integer } }
        - { $ref: "#/components/parameters/timeZone" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [finishedAt]
              properties:
                finishedAt: { type: integer, minimum: 1, description: "Milliseconds since 1970, by the sender's clock" }
                sentAt: { type: integer, minimum: 0, description: "The same clock now, so that the server can allow for its being wrong" }
      responses:
        "204": { description: Stored }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/brushing/charts/{id}/days/{day}/{part}:
    put:
      summary: Tick or untick a morning or an evening that has begun
      description: On my own chart, unless I am a managed player, or on that of a managed player whom I lead.
      parameters:
        - { name: id, in: path, required: true, description: The account's id, schema: { type: integer } }
        - { name: day, in: path, required: true, description: As 2026-12-31, schema: { type: string } }
        - { name: part, in: path, required: true, description: "`morning` or `evening`", schema: { type: string } }
        - { $ref: "#/components/parameters/timeZone" }
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [brushed], properties: { brushed: { type: boolean } } }
      responses:
        "204": { description: Stored }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/facts:
    get:
      summary: Today's ten tooth facts, the same for everyone, or none where they are switched off
      security: []
      parameters:
        - name: language
          in: query
          description: Facts from Wikipedia come only in English
          schema: { type: string, enum: [en, ar, es, fr, nl, pt, ru], default: en }
      responses:
        "200":
          description: The facts of the day, which changes at midnight UTC
          content:
            application/json:
              schema:
                type: object
                required: [day, items]
                properties:
                  day: { type: string, format: date }
                  items: { type: array, items: { $ref: "#/components/schemas/Fact" } }
        default: { $ref: "#/components/responses/Problem" }
  /ws:
    get:
      summary: The same websocket as /api/v1/ws
      security: []
      responses:
        "101": { description: Switching protocols }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/ws:
    get:
      summary: The websocket
      description: |
        Pushes `Push` messages and reads `Command` messages. A socket has the login that it was opened with, and is
        closed when that login ends.
      security: []
      responses:
        "101": { description: Switching protocols }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/accounts:
    post:
      summary: Register and log in
      description: A guest who registers keeps their id, matches and scores.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Credentials" } } }
      responses:
        "201": { $ref: "#/components/responses/MeWithCode" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/guests:
    post:
      summary: Log in as a new guest with a generated name
      description: >-
        Whoever is logged in already stays who they are, and gets 200. Any request with the header `Parlor-Kiosk: 1` or
        the query `kiosk=1` uses the kiosk's own cookie. Here it needs the setting `kiosk` and no invitation, and replaces
        the kiosk's last guest.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                matchId: { type: string, description: "The match that invites them; needed when `guests` is `invited`" }
                tournamentCode: { type: string, description: A tournament's join code invites them too }
      responses:
        "200": { $ref: "#/components/responses/Me" }
        "201": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/session:
    post:
      summary: Log in, by a password or by the code on a card
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Either `username` and `password`, or `code`.
              properties:
                username: { type: string }
                password: { type: string }
                code: { type: string, description: "Case, spaces, punctuation and look-alike letters do not matter" }
      responses:
        "200": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Log out
      description: A guest who logs out of their last login is deleted.
      security: []
      responses:
        "204": { description: Logged out }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me:
    get:
      summary: Who is logged in
      responses:
        "200": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Delete my account, its scores and its logins
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                password: { type: string, description: A guest has none }
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/recovery:
    post:
      summary: Set a new password with a recovery code, and log in
      description: Every other login ends. The code is spent, and the answer holds the next one.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username, code, password]
              properties:
                username: { type: string }
                code: { type: string, description: "Case, spaces and punctuation do not matter" }
                password: { type: string, minLength: 8, maxLength: 128 }
      responses:
        "200": { $ref: "#/components/responses/MeWithCode" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/recovery-code:
    post:
      summary: Replace my recovery code
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [password], properties: { password: { type: string } } }
      responses:
        "200": { $ref: "#/components/responses/MeWithCode" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/logins:
    get:
      summary: My logins, last visited first
      responses:
        "200":
          description: The logins
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Login" } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: End all my other logins, and close their sockets
      responses:
        "204": { description: Ended }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/logins/{id}:
    delete:
      summary: End one of my other logins, and close its sockets
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer } }
      responses:
        "204": { description: I have no such login any more }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/login-link:
    post:
      summary: Make a link that logs another device in as me
      description: |
        The link is `link#` and the token, under the site's address. It works once, and replaces this login's last one.
        It ends with this login, and when any other is ended from elsewhere. The kiosk, a shared screen and a managed player can make none.
      responses:
        "201":
          description: The token, which is never shown again
          content:
            application/json:
              schema:
                type: object
                required: [token, msLeft]
                properties:
                  token: { type: string }
                  msLeft: { type: integer, description: How long it works }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/login-link/check:
    post:
      summary: Whose account a login link opens, without using it up
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/LoginLinkToken" } } }
      responses:
        "200":
          description: The link works
          content:
            application/json:
              schema:
                type: object
                required: [id, username]
                properties:
                  id: { type: integer }
                  username: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/login-link:
    post:
      summary: Log in with a login link, and use it up
      description: The login in the cookie ends. If it is a guest's, that guest is merged into the account, as by `POST /me/merge`.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/LoginLinkToken" } } }
      responses:
        "200": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/merge:
    post:
      summary: As a guest, log in to an account and take my games along
      description: |
        The account gets the guest's seats, results, library and blocks, and the guest is deleted. The matches stay unrated.
        In an unfinished match that the account plays in too, the guest's seat becomes `local`. A finished one stays as it is.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Credentials" } } }
      responses:
        "200": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/archive:
    get:
      summary: All my data
      description: |
        `profile.json`, `logins.json`, `totals.json`, `ratings.json`, `rivals.json` and `library.json` are as the API
        gives them. `results.jsonl` has a line for each result, and `matches.jsonl` a `{match, log}` for each match.
        `challenges.json` has my challenges, and `blocks.json` whom I have blocked.
        `library/` holds the files as they were uploaded, `preferences.json` my `Preferences`, and `groups.json` each `GroupMembership`.
        A player with a picture PIN also gets `picture-pin.json`, with the count of wrong tries.
        `group-results.json` and `group-visits.json` are what my groups' leaders see of me, if there is anything.
      responses:
        "200": { description: A ZIP file, content: { application/zip: { schema: { type: string, format: binary } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/preferences:
    patch:
      summary: Choose how my checkers boards are shown
      description: A field that is left out stays as it is. `GET /site` gives the choices back, and my sockets get an `account` push.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Preferences" } } }
      responses:
        "204": { description: Stored }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Forget my choices, and follow the site's defaults again
      responses:
        "204": { description: Forgotten }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/password:
    put:
      summary: Change my password and end my other logins
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [oldPassword, password]
              properties:
                oldPassword: { type: string }
                password: { type: string, minLength: 8, maxLength: 128 }
      responses:
        "204": { description: Changed }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/groups/{id}/screens:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Make this device one of the group's shared screens, and end my login on it
      description: The screen's token is in the cookie `parlor_screen`. It lasts 180 days from the last `GET /site`.
      responses:
        "201":
          description: The screen
          content: { application/json: { schema: { $ref: "#/components/schemas/ScreenLabel" } } }
        default: { $ref: "#/components/responses/Problem" }
    get:
      summary: The group's shared screens, and its managed players' picture PINs
      responses:
        "200":
          description: For a leader
          content:
            application/json:
              schema:
                type: object
                required: [screens, players]
                properties:
                  screens: { type: array, items: { $ref: "#/components/schemas/SharedScreen" } }
                  players: { type: array, items: { $ref: "#/components/schemas/PlayerWithPin" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/screens/{screen}:
    parameters: [{ $ref: "#/components/parameters/id" }, { name: screen, in: path, required: true, schema: { type: integer } }]
    delete:
      summary: End a shared screen and the login on it, unless that is this one
      responses:
        "204": { description: The group has no such screen any more }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/pins:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Give a random picture PIN to each managed player who has none
      responses:
        "204": { description: Given }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Take away all of the group's picture PINs
      responses:
        "204": { description: Taken away }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/players/{member}/pin:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/member" }]
    put:
      summary: Set a managed player's picture PIN, and forget their wrong tries
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [pin], properties: { pin: { $ref: "#/components/schemas/PicturePin" } } }
      responses:
        "204": { description: Set }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Take away a managed player's picture PIN
      responses:
        "204": { description: They have none }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/screen:
    get:
      summary: The players that this shared screen offers
      description: It needs the screen's cookie and no login. Any other device gets `not_found`.
      security: []
      responses:
        "200":
          description: The group's managed players, in the order of their names
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/ScreenLabel"
                  - type: object
                    required: [players]
                    properties:
                      players: { type: array, items: { $ref: "#/components/schemas/ScreenPlayer" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/screen/session:
    post:
      summary: Log a player in on this shared screen, in place of whoever was
      description: From the fifth wrong PIN in a row, each is followed by a wait of 1 to 16 minutes, on every screen.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PickedPlayer" } } }
      responses:
        "200":
          description: Logged in
          content: { application/json: { schema: { $ref: "#/components/schemas/Me" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/screen/company:
    post:
      summary: Take the PIN of a player who sits down beside me at this shared screen
      description: Seats can then be credited to them until my login ends or their PIN is changed.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PickedPlayer" } } }
      responses:
        "204": { description: The PIN is right }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/creditable:
    get:
      summary: The managed players to whom I can credit a seat
      description: Those of the groups that I lead, and of the group whose shared screen I am logged in on, if I am in it.
      responses:
        "200":
          description: Each group that has any
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/CreditableGroup" } }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/me/groups:
    get:
      summary: My groups, and everyone in them
      description: >-
        Every other answer gives a private player by nickname. A page lays the names from here over those, by id.
      responses:
        "200":
          description: The groups and their people
          content: { application/json: { schema: { $ref: "#/components/schemas/MyGroups" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups:
    post:
      summary: Make a group, and lead it
      description: >-
        Only `name` is needed. Under `/groups/{id}` a stranger gets 404, and a member who does not lead gets
        `leader_required` from all that is for leaders.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/GroupChange" } } }
      responses:
        "201": { $ref: "#/components/responses/Group" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/join/check:
    post:
      summary: Which group a link leads to
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [token], properties: { token: { type: string } } } } }
      responses:
        "200":
          description: The link works
          content: { application/json: { schema: { $ref: "#/components/schemas/GroupInvitation" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/join:
    post:
      summary: Join a group by the fragment of its link
      description: >-
        It takes a registered account. Joining again changes nothing.
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [token], properties: { token: { type: string } } } } }
      responses:
        "200": { $ref: "#/components/responses/Group" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: A group and its members
      responses:
        "200": { $ref: "#/components/responses/Group" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      summary: Change a group
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/GroupChange" } } }
      responses:
        "200": { $ref: "#/components/responses/Group" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Delete a group, and its managed players with all their data
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/link:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Make a link to join by, in place of any other
      responses:
        "200": { $ref: "#/components/responses/Group" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: End the link to join by
      responses:
        "200": { $ref: "#/components/responses/Group" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/members/{member}:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/member" }]
    patch:
      summary: Rename a managed player, change a picture, or say who leads
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/GroupMemberChange" } } }
      responses:
        "200":
          description: The member
          content: { application/json: { schema: { $ref: "#/components/schemas/GroupMember" } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Leave a group, or as a leader remove someone who joined
      responses:
        "204": { description: They are out }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/players/preview:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: What a list would add, and what must be asked first
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PlayerList" } } }
      responses:
        "200":
          description: What was understood
          content: { application/json: { schema: { $ref: "#/components/schemas/PlayerListPreview" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/players:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Add a managed player for every name in a list, or for none
      description: >-
        A list with an open question is refused with `list_ambiguous`. A repeat of the request with the same
        `Idempotency-Key` adds nobody, and gets the same cards.
      parameters: [{ name: Idempotency-Key, in: header, schema: { type: string } }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PlayerList" } } }
      responses:
        "201":
          description: The new players' cards, in the order of the list
          content:
            application/json:
              schema: { type: object, required: [items], properties: { items: { type: array, items: { $ref: "#/components/schemas/Card" } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/players/move:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Move managed players to another group that I lead
      description: >-
        They keep their cards, logins and history.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PlayerMove" } } }
      responses:
        "204": { description: Moved }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/players/release:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Make managed players ordinary accounts, with their history
      description: >-
        They leave the group and their logins end. A card's code is then the token of that link, and
        `POST /session` answers it with `card_released`. Where registration is off, only an administrator may.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PlayerIds" } } }
      responses:
        "200":
          description: Where each chooses a name and a password
          content:
            application/json:
              schema: { type: object, required: [items], properties: { items: { type: array, items: { $ref: "#/components/schemas/ReleasedPlayer" } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/players/delete:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Delete managed players and all their data
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PlayerIds" } } }
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/players/{member}/card:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/member" }]
    post:
      summary: Replace a player's card, and end their logins
      responses:
        "200":
          description: The new card
          content: { application/json: { schema: { $ref: "#/components/schemas/Card" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/players/{member}/archive:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/member" }]
    get:
      summary: All of a managed player's data, as in /me/archive
      responses:
        "200": { description: A ZIP file, content: { application/zip: { schema: { type: string, format: binary } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/now:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Who is on in a group and what they are playing, for a leader
      responses:
        "200":
          description: The group at this moment
          content: { application/json: { schema: { $ref: "#/components/schemas/GroupNow" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/report:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Each player's results over a period, for a leader
      description: >-
        Every game of a managed player counts. For someone with an account of their own, only games with other members do.
      parameters:
        - { $ref: "#/components/parameters/firstDay" }
        - { $ref: "#/components/parameters/lastDay" }
        - { $ref: "#/components/parameters/gameFilter" }
      responses:
        "200":
          description: The table
          content: { application/json: { schema: { $ref: "#/components/schemas/GroupReport" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/report/export:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The same table as CSV that is safe to open in a spreadsheet
      parameters:
        - { $ref: "#/components/parameters/firstDay" }
        - { $ref: "#/components/parameters/lastDay" }
        - { $ref: "#/components/parameters/gameFilter" }
      responses:
        "200": { description: CSV in UTF-8, content: { text/csv: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/visit:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Say that I am at the page of a group that I am in
      description: The page repeats it every minute. Its leaders see that I am on, and when I last was.
      responses:
        "204": { description: Noted }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/cards:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The cards of a group's managed players, for a leader
      responses:
        "200":
          description: The cards, in the order of their names
          content:
            application/json:
              schema: { type: object, required: [items], properties: { items: { type: array, items: { $ref: "#/components/schemas/Card" } } } }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/reset/check:
    post:
      summary: Whose password a reset link sets, without using it up
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: { type: string, description: The link's fragment }
      responses:
        "200":
          description: The link works
          content:
            application/json:
              schema:
                type: object
                required: [username]
                properties:
                  username: { type: string }
                  unnamed: { type: boolean, description: "It is a released player's nickname, so they may choose a name" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/reset:
    post:
      summary: Use a reset link to set a password, end the account's logins and log in
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token, password]
              properties:
                token: { type: string }
                username: { type: string, description: "The name to take, if the account is `unnamed`" }
                password: { type: string, minLength: 8, maxLength: 128 }
      responses:
        "200": { $ref: "#/components/responses/MeWithCode" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/setup/check:
    post:
      summary: Whether a setup link would claim the site, without using it up
      description: A wrong or old link is `link_expired`. Once the site has an administrator, every link is `already_set_up`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token: { type: string, description: The link's fragment }
      responses:
        "204": { description: The link works }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/setup:
    post:
      summary: Use a setup link to become the first administrator
      description: >-
        With `username` and `password` it registers an account and logs in, even where registration is off. With neither,
        whoever is logged in becomes the administrator.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: { type: string }
                username: { type: string }
                password: { type: string }
      responses:
        "200":
          description: The administrator, with a recovery code if the account is new
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: "#/components/schemas/Me" }
                  - { type: object, properties: { recoveryCode: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/purpose:
    put:
      summary: Store the settings that suit what the site is for, and its name. Locked settings are skipped
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [purpose]
              properties:
                purpose: { $ref: "#/components/schemas/Purpose" }
                site_name: { type: string }
      responses:
        "204": { description: Stored }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/address:
    get:
      summary: The address at which other devices reach the site, for links that are made on the server's own machine
      responses:
        "200":
          description: There is no `url` if none is known, or if the request came from another machine
          content: { application/json: { schema: { type: object, properties: { url: { type: string } } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/network:
    get:
      summary: How other devices reach the server that answers. The settings `network` and `domain` change it
      responses:
        "200":
          description: The addresses and the certificate
          content: { application/json: { schema: { $ref: "#/components/schemas/Network" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/network/certificate:
    post:
      summary: Order the certificate again now, if the last order failed
      responses:
        "204": { description: Any such order is due }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/activity:
    get:
      summary: What is going on now. This and every route under /admin is for administrators
      responses:
        "200":
          description: The site's activity
          content: { application/json: { schema: { $ref: "#/components/schemas/Activity" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/settings:
    get:
      summary: The settings that can be stored, as they are in force
      responses:
        "200": { $ref: "#/components/responses/Settings" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      summary: Store some settings, all of them or none, and leave the others alone
      description: A refusal names each wrong setting in `fields`, by its key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [values]
              properties:
                values: { $ref: "#/components/schemas/SettingValues" }
      responses:
        "200": { $ref: "#/components/responses/Settings" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/logo:
    put:
      summary: Set the logo, a PNG, JPEG or WebP picture of up to 1 MiB and 2,048 pixels a side
      requestBody:
        required: true
        content: { application/octet-stream: { schema: { type: string, format: binary } } }
      responses:
        "204": { description: Stored }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Remove the logo
      responses:
        "204": { description: Removed }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/accounts:
    get:
      summary: Find accounts, 20 a page, by name with guests last
      parameters:
        - { name: q, in: query, description: Part of a name or nickname, schema: { type: string } }
        - { name: page, in: query, schema: { type: integer, minimum: 1, default: 1 } }
      responses:
        "200":
          description: One page of the accounts
          content:
            application/json:
              schema:
                type: object
                required: [items, pages]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/ManagedAccount" } }
                  pages: { type: integer }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Add an account with no password, even with registration off
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username]
              properties:
                username: { type: string }
      responses:
        "201":
          description: The account, and the link with which its owner chooses a password
          content:
            application/json:
              schema:
                type: object
                required: [account, link]
                properties:
                  account: { $ref: "#/components/schemas/ManagedAccount" }
                  link: { $ref: "#/components/schemas/ResetLink" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/accounts/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
    patch:
      summary: Rename, disable or enable a registered account, or set whether it is an administrator
      description: Disabling ends its logins and its reset link. One's own account can only be renamed.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                username: { type: string }
                admin: { type: boolean }
                disabled: { type: boolean }
      responses:
        "200":
          description: The account as it is now
          content: { application/json: { schema: { $ref: "#/components/schemas/ManagedAccount" } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Delete someone else's account, its scores and its logins
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/accounts/{id}/reset-link:
    parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
    post:
      summary: Make a reset link for someone else, in place of their last one
      responses:
        "201":
          description: The link, which cannot be read again
          content: { application/json: { schema: { $ref: "#/components/schemas/ResetLink" } } }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/admin/backups:
    get:
      summary: The newest 200 files in this server's backups folder, and how backing up and restoring have gone
      responses:
        "200":
          description: The backups
          content: { application/json: { schema: { $ref: "#/components/schemas/Backups" } } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Make a backup that stays until it is deleted
      responses:
        "201":
          description: The backup
          content: { application/json: { schema: { $ref: "#/components/schemas/Backup" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/backups/{name}:
    parameters: [{ name: name, in: path, required: true, schema: { type: string } }]
    get:
      summary: Download a backup
      responses:
        "200": { description: The file, content: { application/vnd.sqlite3: { schema: { type: string, format: binary } } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Delete a backup
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/restores:
    post:
      summary: Begin a restore, in place of any other. Nothing changes until it is confirmed.
      description: It belongs to this login, and runs out after an hour. A site with several servers answers `switched_off`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                password: { type: string }
                backup: { type: string, description: The name of a listed backup. Leave it out to upload a file next. }
                bytes: { type: integer, description: "The size of that upload, to hear now if it is too large" }
      responses:
        "201":
          description: The restore
          content: { application/json: { schema: { $ref: "#/components/schemas/Restore" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/restores/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    delete:
      summary: Cancel a restore that has not been confirmed
      responses:
        "204": { description: Cancelled }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/restores/{id}/file:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    put:
      summary: Upload a restore's file, and have all of it checked
      description: A wrong file ends the restore, and the field `file` gives the cause.
      requestBody:
        required: true
        description: The file's bytes, with a Content-Length
        content: { application/octet-stream: { schema: { type: string, format: binary } } }
      responses:
        "200":
          description: The restore, with its contents
          content: { application/json: { schema: { $ref: "#/components/schemas/Restore" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/admin/restores/{id}/confirm:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    post:
      summary: Replace the site's data. Confirming again changes nothing.
      responses:
        "202": { description: "The site is restarting. `lastRestore` in the list of backups then has this id, and the outcome." }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/lobby:
    get:
      summary: The newest 50 public matches that wait for players
      responses:
        "200":
          description: The matches
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Match" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/lobby/mine:
    get:
      summary: What the account waits for, and what waits for it
      description: The push `account` says when to read it again.
      responses:
        "200":
          description: Four lists
          content: { application/json: { schema: { $ref: "#/components/schemas/Pending" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/opponents:
    get:
      summary: The people whom I have played and have not blocked
      description: I can challenge them, and the people in my groups.
      responses:
        "200": { $ref: "#/components/responses/NamedPeople" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/challenges:
    post:
      summary: Ask someone for a game for two
      description: |
        It takes the place of my last challenge to them, and the same request again gives the same challenge. If they have
        asked me for the very same game, theirs comes back, accepted. The seats are drawn by lot. `GET /lobby/mine` lists challenges.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - { $ref: "#/components/schemas/ChallengeTerms" }
                - { type: object, required: [opponentId], properties: { opponentId: { type: integer } } }
      responses:
        "201": { $ref: "#/components/responses/Challenge" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/challenges/{id}/accept:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Accept a challenge to me, which starts its match
      responses:
        "200": { $ref: "#/components/responses/Challenge" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/challenges/{id}/decline:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Decline a challenge to me, if it is still open
      responses:
        "200": { $ref: "#/components/responses/Challenge" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/challenges/{id}/withdraw:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Withdraw my challenge, if it is still open
      responses:
        "200": { $ref: "#/components/responses/Challenge" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/challenges/{id}/seen:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Say that I have seen what became of my challenge
      responses:
        "204": { description: "It is no longer listed, unless it is open" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments:
    get:
      summary: The newest 100 tournaments that I organise or play in, or that my groups hold
      parameters: [{ name: group, in: query, description: Only this group's, schema: { type: string } }]
      responses:
        "200":
          description: The tournaments, unfinished ones first
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/TournamentSummary" } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Make a tournament
      description: Its organiser is its maker or, in a group's, every leader. Guests and managed players make none.
      parameters: [{ name: Idempotency-Key, in: header, description: A repeat gets the same tournament, schema: { type: string, maxLength: 64 } }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewTournament" } } }
      responses:
        "201": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/list:
    post:
      summary: Show what is understood of a pasted list of names
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PlayerList" } } }
      responses:
        "200":
          description: The names, or the questions to answer first
          content: { application/json: { schema: { $ref: "#/components/schemas/PlayerListPreview" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/join/check:
    post:
      summary: Say what a join code leads to
      description: Wrong codes are limited. A right one also lets `POST /guests` make an invited guest.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TournamentCode" } } }
      responses:
        "200":
          description: The tournament
          content: { application/json: { schema: { $ref: "#/components/schemas/TournamentSummary" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/join:
    post:
      summary: Join a tournament by its code, or come back to it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - { $ref: "#/components/schemas/TournamentCode" }
                - type: object
                  properties:
                    name: { type: string, maxLength: 60, description: "What a guest is called in the tournament and its games. Ignored for anyone else, and in kid mode." }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/arena:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Make and start a short arena of everyone in a group who is on, but for its leaders
      description: While one that was made this way is running, the answer is that one.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties:
                name: { type: string, description: The group's by default }
                game: { $ref: "#/components/schemas/GameName" }
                options: { $ref: "#/components/schemas/Options" }
                clock: { $ref: "#/components/schemas/Clock" }
                minutes: { type: integer, minimum: 1, maximum: 360, description: 15 by default }
      responses:
        "201": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Read a tournament
      description: |
        A group's is for its members and the players. Any other is for every login that has the link. The projector's token
        needs no login. Any socket may watch `tournament:ID` to hear when to read again.
      security: [{}, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/projectorToken" }
        - name: brief
          in: query
          description: Leaves out the log, and the pairings of earlier rounds or an arena's finished ones. For players' pages in a large event.
          schema: { type: boolean }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      summary: Change a tournament's settings, pause it, set its timer or add a round
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TournamentChange" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Delete a tournament. Games in play are called off, and finished ones stay in their players' histories.
      responses:
        "204": { description: It is gone }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/boards:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Read some of a tournament's matches, as the projector does every second or two
      security: [{}, { login: [] }]
      parameters:
        - { $ref: "#/components/parameters/projectorToken" }
        - { name: pairings, in: query, description: "Up to 32 pairings' ids, with commas between. Left out, the first 32 in play", schema: { type: string } }
      responses:
        "200":
          description: The match of each of those pairings that has one
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Match" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/standings:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Download a tournament's standings as CSV that is safe to open in a spreadsheet
      description: Only its organisers get the real names of a group's private players.
      responses:
        "200": { description: CSV in UTF-8, content: { text/csv: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/pdn:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Download the games of a checkers tournament that have a result
      description: Players are named as in the standings' file.
      parameters: [{ $ref: "#/components/parameters/timeZone" }]
      responses:
        "200": { description: PDN 3.0 in UTF-8, content: { text/plain: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/me:
    parameters: [{ $ref: "#/components/parameters/id" }]
    put:
      summary: Sit out, leave or come back. A member of its group, or an organiser, also joins this way.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [status]
              properties:
                status: { type: string, enum: [playing, resting, left] }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/players:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Add players, at any time before the end
      description: An account that is there already comes back. A name that is there already is refused, as `name_repeated`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TournamentEntrants" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/players/{playerId}:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/playerId" }]
    patch:
      summary: Set a player's status, or correct a typed name
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                status: { $ref: "#/components/schemas/TournamentPlayerStatus" }
                name: { type: string }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/apart:
    parameters: [{ $ref: "#/components/parameters/id" }]
    put:
      summary: Keep two players from being paired, or stop doing so
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [players, apart]
              properties:
                players: { $ref: "#/components/schemas/TwoPlayers" }
                apart: { type: boolean }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/pairings:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Pair the next round without starting it
      description: |
        Asking again changes nothing. If someone then comes, goes or is kept apart, a Swiss pairs again only the boards
        that this touches. Where that cannot be done, the pairings are withdrawn.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TournamentRound" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/swaps:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Swap two players in the round that is paired and not started. Two at one board change sides.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [players]
              properties:
                players: { $ref: "#/components/schemas/TwoPlayers" }
                version: { type: integer, description: "The version that was seen. If this has been done since, the answer is `stale`, so it is not done twice." }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/rounds:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Start a round, after pairing it if need be. An arena is one round.
      description: Asking again changes nothing. It ends a pause.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TournamentRound" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/pairings/{pairingId}:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/pairingId" }]
    patch:
      summary: Move a pairing with no result to a wooden board, which calls off its match, or back to the screens
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [wooden]
              properties:
                wooden: { type: boolean }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/pairings/{pairingId}/result:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/pairingId" }]
    put:
      summary: Enter a result, correct one, or adjudicate a game in play
      description: A correction changes the standings, and never a match's stored result.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [winner]
              properties:
                winner: { type: integer, nullable: true, minimum: 0, maximum: 1, description: "An index of `players`, or null for a draw" }
                forfeit: { type: boolean, description: "The game was not played. With no winner, neither came." }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Take back the result of a wooden board in the current round
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/time:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Add time to the timer and to every game in play, or to one game
      description: In a game it goes on both clocks, and on a no-show countdown or a timed turn.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seconds]
              properties:
                seconds: { type: integer, minimum: 1, maximum: 3600 }
                pairingId: { type: integer }
                version: { type: integer, description: "The version that was seen. If this has been done since, the answer is `stale`, so it is not done twice." }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/tournaments/{id}/finish:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Finish now. Games in play are called off, and count for nobody. After its last round a tournament finishes by itself.
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/blocks:
    get:
      summary: The people whom I have blocked
      responses:
        "200": { $ref: "#/components/responses/NamedPeople" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/blocks/{id}:
    parameters: [{ name: id, in: path, required: true, description: An account's id, schema: { type: integer } }]
    put:
      summary: Block someone who could challenge me
      description: Their challenges and requests for a rematch are left out of my lists, and quick match does not pair us. They are not told.
      responses:
        "204": { description: They are blocked }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Unblock someone
      responses:
        "204": { description: They are not blocked }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/inbox:
    get:
      summary: The account's turns, its other unfinished matches, and the endings that it has yet to see
      description: A socket that watches `inbox:` and the account's id is told when to read it again.
      responses:
        "200":
          description: Three lists
          content: { application/json: { schema: { $ref: "#/components/schemas/Inbox" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/inbox/endings/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    delete:
      summary: Say that the account has seen how a match ended
      responses:
        "204": { description: "It is not among the endings, or no longer" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/lobby/quick:
    post:
      summary: Play whoever waits for the same game, or else wait in the lobby
      description: |
        Only someone who waits with the same options and clock is paired. Asking again gives the same match. It is called
        off when its host gets a game with someone else, or has had a socket and then none for 15 seconds.
      parameters: [{ $ref: "#/components/parameters/idempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties:
                game: { $ref: "#/components/schemas/GameName" }
                options: { $ref: "#/components/schemas/Options" }
                clock: { $ref: "#/components/schemas/Clock" }
                daysPerMove: { $ref: "#/components/schemas/DaysPerMove" }
      responses:
        "200": { $ref: "#/components/responses/Match" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/assignments:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: What has been set for a group that I lead, who has done it, and where most went wrong
      responses:
        "200":
          description: The assignments, newest first
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/AssignmentOutcome" } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Set lessons or puzzles for a group that I lead
      parameters:
        - { name: Idempotency-Key, in: header, description: A request with the same key gets the same assignment, schema: { type: string } }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewAssignment" } } }
      responses:
        "201":
          description: The assignment
          content: { application/json: { schema: { $ref: "#/components/schemas/Assignment" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/groups/{id}/assignments/{assignment}:
    parameters:
      - { $ref: "#/components/parameters/id" }
      - { name: assignment, in: path, required: true, schema: { type: string } }
    delete:
      summary: Take an assignment back
      responses:
        "204": { description: It is gone }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/assignments:
    get:
      summary: What has been set in the groups that I am in and do not lead
      description: The latest day's come first, and each day's in the order set. The push `account` says when a leader has changed it.
      responses:
        "200":
          description: The newest 40
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/MyAssignment" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/puzzle-sets/{id}/themes:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The themes by which a set's puzzles can be picked for an assignment
      responses:
        "200":
          description: The themes
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { type: string } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/ladders:
    get:
      summary: The computer's levels that I have beaten, for each game that it plays
      security: []
      responses:
        "200":
          description: The ladders. With no login, nothing is beaten
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Ladder" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/stickers:
    get:
      summary: Every place in my sticker book
      description: An empty place is left out if the site does not offer what earns it.
      security: []
      responses:
        "200":
          description: The stickers, in the book's order. With no login, none is earned
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Sticker" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/stickers/seen:
    post:
      summary: Say that I have been shown some new stickers
      description: An id that is not that of a new sticker is passed over.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: { type: array, maxItems: 100, items: { type: string } }
      responses:
        "204": { description: They are no longer new }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/lessons:
    get:
      summary: Every lesson, in the order in which they are taught, with how far I am
      security: []
      responses:
        "200":
          description: The lessons
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/LessonSummary" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/lessons/{lesson}/steps/{step}:
    parameters:
      - { name: lesson, in: path, required: true, schema: { type: string } }
      - { name: step, in: path, required: true, schema: { type: string } }
    get:
      summary: One step of a lesson
      security: []
      responses:
        "200":
          description: Where it starts, and its goal
          content: { application/json: { schema: { $ref: "#/components/schemas/LessonStep" } } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Try a move in a step
      description: With a login, a finished step is stored, and so is each wrong try until then.
      parameters:
        - { name: Idempotency-Key, in: header, description: A wrong try with the same key as the one before counts once, schema: { type: string } }
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [moves]
              properties:
                moves:
                  type: array
                  description: The `moves` of the position that the step has reached, and then one of its `legal` moves
                  items: { type: string }
      responses:
        "200":
          description: The verdict
          content: { application/json: { schema: { $ref: "#/components/schemas/LessonAnswer" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/puzzles:
    get:
      summary: The sets of shipped puzzles for the games that the site offers, and whether a mistake of mine is due
      security: []
      responses:
        "200":
          description: What there is to solve
          content:
            application/json:
              schema:
                type: object
                required: [sets, mistakesDue]
                properties:
                  sets: { type: array, items: { $ref: "#/components/schemas/PuzzleSet" } }
                  mistakesDue: { type: boolean }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/puzzle-sets/{id}/next:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Pick a puzzle that suits my rating, or one that I missed and that is due again
      security: []
      parameters:
        - { name: seen, in: query, description: "Up to 30 ids to pass over, newest first, with commas between", schema: { type: string } }
        - { name: level, in: query, description: "With no login, about how hard it should be", schema: { type: integer, minimum: 0, maximum: 4000 } }
      responses:
        "200": { $ref: "#/components/responses/PickedPuzzle" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/puzzle-sets/{id}/daily:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The set's puzzle of the UTC day
      security: []
      responses:
        "200": { $ref: "#/components/responses/PickedPuzzle" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/me/mistakes/next:
    get:
      summary: Pick a mistake from my reviewed games that is due
      responses:
        "200": { $ref: "#/components/responses/PickedPuzzle" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/games/{id}/next-problem:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The next game of the same file that starts from a set position, as a puzzle
      responses:
        "200": { $ref: "#/components/responses/PickedPuzzle" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/puzzles/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: A puzzle, without its solution
      description: |
        A shipped puzzle is open to anyone. A mistake is mine alone, and so is a game of my library, whose puzzle has
        `library-` before the game's id. The computer works those two out, so they may be refused with `busy`,
        `game_in_play`, `not_a_problem` or `nothing_to_find`.
      security: []
      responses:
        "200":
          description: The puzzle
          content: { application/json: { schema: { $ref: "#/components/schemas/Puzzle" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/puzzles/{id}/tries:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Try a move in a puzzle
      description: The try is one more move, at the end of `moves`. Only the first try at a shipped puzzle is rated, and the same try counts once.
      security: []
      requestBody: { $ref: "#/components/requestBodies/PuzzleMoves" }
      responses:
        "200":
          description: The verdict
          content: { application/json: { schema: { $ref: "#/components/schemas/PuzzleAnswer" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/puzzles/{id}/hint:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Narrow down the next move, which counts as a miss
      security: []
      requestBody: { $ref: "#/components/requestBodies/PuzzleMoves" }
      responses:
        "200":
          description: The hint
          content: { application/json: { schema: { $ref: "#/components/schemas/PuzzleHint" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/puzzles/{id}/solution:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Give up and see the rest of the solution, which counts as a miss
      security: []
      requestBody: { $ref: "#/components/requestBodies/PuzzleMoves" }
      responses:
        "200":
          description: The solution, with the verdict `shown`
          content: { application/json: { schema: { $ref: "#/components/schemas/PuzzleAnswer" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/positions:
    post:
      summary: Play moves in a game for two, with no match
      description: A move that is not legal is refused as the field `moves.N`. Connect-X defaults to one round, which seat 0 opens.
      security: []
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PositionLine" } } }
      responses:
        "200":
          description: Where the moves lead
          content: { application/json: { schema: { $ref: "#/components/schemas/Position" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/positions/evaluation:
    post:
      summary: The computer's three best lines from a position
      description: |
        It needs a login unless anyone may be a guest. It is refused with `game_in_play` for a position of my unfinished
        rated or tournament game, or of anyone's if I am a guest or have no login.
      security: [{}, { login: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/PositionLine"
                - type: object
                  required: [effort]
                  properties:
                    effort: { type: integer, minimum: 1, maximum: 5, description: "From 0.1 to 4 seconds of thought, and less while others wait" }
      responses:
        "200":
          description: The lines
          content: { application/json: { schema: { $ref: "#/components/schemas/Evaluation" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/analyses:
    get:
      summary: My analyses, last saved first
      responses:
        "200":
          description: The analyses
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/AnalysisSummary" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/analyses/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: One of my analyses
      responses:
        "200":
          description: The analysis
          content: { application/json: { schema: { $ref: "#/components/schemas/SavedAnalysis" } } }
        default: { $ref: "#/components/responses/Problem" }
    put:
      summary: Save an analysis
      description: The caller chooses the id, of 16 to 32 random digits and small letters. Sending the same again changes nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [version, analysis]
              properties:
                version: { type: integer, description: "The one that was last read, or 0 for a new analysis. Any other is `stale`." }
                analysis: { $ref: "#/components/schemas/Analysis" }
      responses:
        "200":
          description: Saved
          content: { application/json: { schema: { $ref: "#/components/schemas/AnalysisSummary" } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Delete an analysis, with its link
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/analyses/{id}/link:
    parameters: [{ $ref: "#/components/parameters/id" }]
    put:
      summary: Give an analysis a link, unless it has one
      responses:
        "200":
          description: The analysis, with its token
          content: { application/json: { schema: { $ref: "#/components/schemas/AnalysisSummary" } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Withdraw the link for good
      responses:
        "200":
          description: The analysis, with no token
          content: { application/json: { schema: { $ref: "#/components/schemas/AnalysisSummary" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/shared-analyses/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The analysis that has this token
      description: In kid mode, or if its owner is private, it has no title, tags or comments.
      security: []
      responses:
        "200":
          description: The analysis as it was last saved
          content: { application/json: { schema: { $ref: "#/components/schemas/Analysis" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/pdn/write:
    post:
      summary: An analysis as a PDN file. A body over 16 kB needs a login.
      security: [{}, { login: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Analysis" } } }
      responses:
        "200":
          description: The file
          content: { text/plain: { schema: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/pdn/read:
    post:
      summary: A PDN file of one game as an analysis. A body over 16 kB needs a login.
      security: [{}, { login: [] }]
      requestBody:
        required: true
        description: The file's bytes as they are, in any encoding
        content: { application/octet-stream: { schema: { type: string, format: binary } } }
      responses:
        "200":
          description: The analysis, which is not saved
          content: { application/json: { schema: { $ref: "#/components/schemas/Analysis" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/games/{id}/analysis:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: A game of my library as an analysis
      responses:
        "200":
          description: The analysis, which is not saved
          content: { application/json: { schema: { $ref: "#/components/schemas/Analysis" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/checkers/position:
    post:
      summary: Read a FEN
      description: |
        A FEN does not say how large its board is. It is read as 8×8 unless a square lies beyond that, or its squares
        are numbers and `size` is 10. With a `variant`, it is read on that variant's board and in its numbers.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fen]
              properties:
                fen: { type: string, maxLength: 1024 }
                size: { type: integer, description: The size of the board in use }
                variant: { type: string }
      responses:
        "200":
          description: The position
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CheckersDiagram" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches:
    get:
      summary: My unfinished matches, last played first
      responses:
        "200":
          description: The matches
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Match" } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Make a match
      parameters: [{ $ref: "#/components/parameters/idempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewMatch" } } }
      responses:
        "201": { $ref: "#/components/responses/Match" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Read a match
      responses:
        "200": { $ref: "#/components/responses/Match" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/replay:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: A match's first position and each change to it, without what was taken back
      responses:
        "200":
          description: The replay
          content: { application/json: { schema: { $ref: "#/components/schemas/Replay" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/ratings:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The players' ratings in a rated match, and what its result did to them
      responses:
        "200":
          description: Empty for an unrated match
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/PlayerRating" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/invitation:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: What a match's link leads to, for someone who is not logged in
      security: []
      responses:
        "200":
          description: A match that was called off before everyone came is `lapsed`
          content:
            application/json:
              schema:
                type: object
                required: [game, status]
                properties:
                  game: { $ref: "#/components/schemas/GameName" }
                  status: { type: string, enum: [waiting, playing, finished, lapsed] }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/hint:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: A good move for my seat on turn. A rated match has no hints.
      responses:
        "200":
          description: The hint
          content: { application/json: { schema: { $ref: "#/components/schemas/Hint" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/review:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The review of a finished match for two, as far as it has come
      responses:
        "200": { $ref: "#/components/responses/Review" }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Start the review in the background, unless it is stored or under way
      responses:
        "200": { $ref: "#/components/responses/Review" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/reactions:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Show a player's reaction to whoever is watching now
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reaction]
              properties:
                reaction: { $ref: "#/components/schemas/Reaction" }
      responses:
        "204": { description: Sent }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/join:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Take the first open seat
      description: Someone who is already seated, or finds no seat left, gets the match unchanged and can watch it.
      responses:
        "200": { $ref: "#/components/responses/Match" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/actions:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Act in a match
      description: |
        Answers 403 `not_your_seat`, 409 `stale` or 422 `illegal`. Sending the same action at the same version again
        answers 200 and changes nothing, so a retry is safe.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Action" } } }
      responses:
        "200": { $ref: "#/components/responses/Match" }
        default: { $ref: "#/components/responses/Problem" }

  /api/v1/library/files:
    get:
      summary: My PDN files, newest first, and how much of my quota they use
      responses:
        "200":
          description: Ask again while a file is `queued` or `importing`
          content: { application/json: { schema: { $ref: "#/components/schemas/Library" } } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Add a PDN file to my library. It is imported in the background.
      description: A file that is too large, or that the library has no room for, is refused with `too_large`.
      parameters:
        - { name: name, in: query, required: true, schema: { type: string, maxLength: 200 } }
        - { name: variant, in: query, description: Inferred if left out, schema: { $ref: "#/components/schemas/LibraryVariant" } }
      requestBody:
        required: true
        description: The file's bytes as they are, in any encoding
        content: { application/octet-stream: { schema: { type: string, format: binary } } }
      responses:
        "202":
          description: The file, queued
          content: { application/json: { schema: { $ref: "#/components/schemas/LibraryFile" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/files/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: One of my files
      responses:
        "200":
          description: The file
          content: { application/json: { schema: { $ref: "#/components/schemas/LibraryFile" } } }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      summary: Delete a file with its games
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/files/{id}/reread:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      summary: Import a file again under other rules. A game that names its own keeps them, and ids stay the same.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: With no variant, it is inferred
              properties:
                variant: { $ref: "#/components/schemas/LibraryVariant" }
      responses:
        "202":
          description: The file, queued
          content: { application/json: { schema: { $ref: "#/components/schemas/LibraryFile" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/files/{id}/refusals:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The games of a file that could not be read, in the file's order
      parameters:
        - { name: cursor, in: query, description: The `next` of the page before, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/LibraryRefusal" } }
                  next: { type: string, nullable: true }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/games:
    get:
      summary: The games in my library, newest file first and then in the file's order
      parameters:
        - { name: file, in: query, description: A file's id, schema: { type: string } }
        - name: q
          in: query
          description: Up to 8 words, each of which must be in some tag's value, whatever the case or accents
          schema: { type: string, maxLength: 200 }
        - { name: cursor, in: query, description: The `next` of the page before, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/LibraryGameSummary" } }
                  next: { type: string, nullable: true }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/games/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: One game with its comments and variations
      responses:
        "200":
          description: The game
          content: { application/json: { schema: { $ref: "#/components/schemas/LibraryGame" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/games/{id}/review:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: The review of a library game's main line, as far as it has come
      responses:
        "200": { $ref: "#/components/responses/Review" }
        default: { $ref: "#/components/responses/Problem" }
    post:
      summary: Start the review in the background, unless it is stored or under way
      responses:
        "200": { $ref: "#/components/responses/Review" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/library/games/{id}/pdn:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Download one game of my library
      responses:
        "200": { description: PDN 3.0 in UTF-8, content: { text/plain: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/matches/{id}/pdn:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      summary: Download a checkers match as it stands, without the moves that were taken back
      parameters: [{ $ref: "#/components/parameters/timeZone" }]
      responses:
        "200": { description: PDN 3.0 in UTF-8, content: { text/plain: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/scores/pdn:
    get:
      summary: Download all my finished checkers matches, newest first
      parameters: [{ $ref: "#/components/parameters/timeZone" }]
      responses:
        "200": { description: PDN 3.0 in UTF-8, content: { text/plain: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/scores:
    get:
      summary: My finished matches, newest first
      parameters:
        - { $ref: "#/components/parameters/gameFilter" }
        - { $ref: "#/components/parameters/outcomeFilter" }
        - { $ref: "#/components/parameters/opponentFilter" }
        - { $ref: "#/components/parameters/ratedFilter" }
        - { name: cursor, in: query, description: The `next` of the page before, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Score" } }
                  next: { type: string, nullable: true }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/scores/export:
    get:
      summary: My finished matches as CSV that is safe to open in a spreadsheet
      parameters:
        - { $ref: "#/components/parameters/gameFilter" }
        - { $ref: "#/components/parameters/outcomeFilter" }
        - { $ref: "#/components/parameters/opponentFilter" }
        - { $ref: "#/components/parameters/ratedFilter" }
      responses:
        "200": { description: CSV in UTF-8, content: { text/csv: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/scores/tournaments:
    get:
      summary: My place in each of the last 30 finished tournaments that I took part in
      responses:
        "200":
          description: The newest first
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items: { $ref: "#/components/schemas/TournamentPlacing" }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/scores/ratings:
    get:
      summary: My Glicko-2 rating in each game and category that I have played rated
      responses:
        "200":
          description: The ratings
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Rating" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/scores/rivals:
    get:
      summary: My record against the 50 people I have played most
      responses:
        "200":
          description: The records
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Rival" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/leaderboard:
    get:
      summary: The best 20 registered players, by rating or, in a game against the clock, by time
      parameters:
        - { name: game, in: query, required: true, schema: { $ref: "#/components/schemas/GameName" } }
        - { name: category, in: query, required: true, schema: { type: string } }
      responses:
        "200":
          description: Best first
          content: { application/json: { schema: { $ref: "#/components/schemas/Leaderboard" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/scores/totals:
    get:
      summary: My totals for each game that I have finished
      responses:
        "200":
          description: The totals
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Total" } }
        default: { $ref: "#/components/responses/Problem" }
  /api/v1/scores/days:
    get:
      summary: The days on which I finished a game, and my streak
      parameters:
        - { name: game, in: query, required: true, schema: { $ref: "#/components/schemas/GameName" } }
        - { $ref: "#/components/parameters/timeZone" }
      responses:
        "200":
          description: A game counts for the day on which it was started
          content:
            application/json:
              schema:
                type: object
                required: [today, days, streak]
                properties:
                  today: { type: string, format: date }
                  days: { type: array, description: Newest first, items: { type: string, format: date } }
                  streak: { type: integer, description: Days running up to today or yesterday }
        default: { $ref: "#/components/responses/Problem" }

components:
  securitySchemes:
    login: { type: apiKey, in: cookie, name: parlor_session }
  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    member: { name: member, in: path, required: true, description: An account's id, schema: { type: integer } }
    playerId: { name: playerId, in: path, required: true, description: A player's id in a tournament, schema: { type: integer } }
    pairingId: { name: pairingId, in: path, required: true, schema: { type: integer } }
    projectorToken: { name: Projector-Token, in: header, description: The fragment of the projector's link, schema: { type: string } }
    idempotencyKey:
      name: Idempotency-Key
      in: header
      description: For a day, the same request with the same key gets the same match. Another request with it is refused.
      schema: { type: string, maxLength: 64 }
    timeZone: { name: timeZone, in: query, description: The IANA name of the zone that dates are given in, schema: { type: string, default: UTC } }
    firstDay: { name: from, in: query, description: "The first day, in the group's time zone. Left out, the first of all", schema: { type: string, format: date } }
    lastDay: { name: to, in: query, description: "The last day. Left out, today", schema: { type: string, format: date } }
    gameFilter: { name: game, in: query, schema: { $ref: "#/components/schemas/GameName" } }
    outcomeFilter: { name: outcome, in: query, schema: { type: string, enum: [won, drawn, lost] } }
    opponentFilter: { name: opponent, in: query, description: An account's id, schema: { type: integer } }
    ratedFilter: { name: rated, in: query, schema: { type: boolean } }
  requestBodies:
    PuzzleMoves:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [moves]
            properties:
              moves: { type: array, description: The `moves` of the position that the puzzle has reached, items: { type: string } }
  responses:
    PickedPuzzle:
      description: The puzzle's id, unless there is none to pick
      content: { application/json: { schema: { type: object, properties: { id: { type: string } } } } }
    Problem:
      description: What went wrong
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Me:
      description: The account that is logged in
      content: { application/json: { schema: { $ref: "#/components/schemas/Me" } } }
    Challenge:
      description: The challenge as it stands now
      content: { application/json: { schema: { $ref: "#/components/schemas/Challenge" } } }
    Tournament:
      description: The tournament as it stands now
      content: { application/json: { schema: { $ref: "#/components/schemas/Tournament" } } }
    NamedPeople:
      description: Up to 500 people, the latest first
      content:
        application/json:
          schema:
            type: object
            required: [items]
            properties:
              items: { type: array, items: { $ref: "#/components/schemas/NamedPerson" } }
    MeWithCode:
      description: The account that is logged in, and its new recovery code, which is never shown again
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Me" }
              - { type: object, required: [recoveryCode], properties: { recoveryCode: { type: string } } }
    Settings:
      description: The settings
      content: { application/json: { schema: { $ref: "#/components/schemas/Settings" } } }
    Group:
      description: The group
      content: { application/json: { schema: { $ref: "#/components/schemas/Group" } } }
    Review:
      description: The review
      content: { application/json: { schema: { $ref: "#/components/schemas/Review" } } }
    Match:
      description: The match
      content: { application/json: { schema: { $ref: "#/components/schemas/Match" } } }

  schemas:
    Problem:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        detail: { type: string, description: What happened and what to do next }
        code: { $ref: "#/components/schemas/ProblemCode" }
        retryAfter: { type: integer, description: "Seconds to wait before trying again, as in the `Retry-After` header" }
        fields:
          type: object
          description: What is wrong with each field, by its path in the request, such as `seats.1.name`
          additionalProperties:
            type: object
            required: [code, message]
            properties:
              code: { $ref: "#/components/schemas/FieldCode" }
              message: { type: string }
              subject: { type: string, description: "The part of the value that is at fault, such as a square of a FEN" }
    ProblemCode:
      type: string
      enum:
        - malformed
        - invalid
        - too_large
        - not_json
        - not_found
        - method_not_allowed
        - cross_site
        - switched_off
        - login_required
        - wrong_credentials
        - account_disabled
        - admin_required
        - own_account
        - last_admin
        - link_expired
        - already_set_up
        - name_taken
        - rate_limited
        - not_your_seat
        - stale
        - illegal
        - too_many_matches
        - cannot_challenge
        - challenge_gone
        - too_many_challenges
        - blocked_by_you
        - too_many_blocks
        - organiser_required
        - round_unfinished
        - no_pairing
        - too_few_players
        - already_met
        - kept_apart
        - tournament_over
        - tournament_full
        - too_many_tournaments
        - wrong_code
        - joining_closed
        - game_in_play
        - too_many_analyses
        - too_many_assignments
        - not_a_problem
        - nothing_to_find
        - too_many_backups
        - restore_ended
        - account_required
        - managed_player
        - leader_required
        - last_leader
        - outside_group
        - too_many_screens
        - wrong_pin
        - credit_refused
        - group_full
        - too_many_groups
        - wrong_card
        - card_released
        - busy
        - disk_full
        - unavailable
        - internal
    FieldCode:
      type: string
      enum:
        - required
        - invalid
        - wrong_type
        - out_of_range
        - name_length
        - name_characters
        - name_taken
        - name_look_alike
        - name_repeated
        - name_too_long
        - picture_taken
        - list_empty
        - list_name
        - list_ambiguous
        - list_unreadable
        - color_repeated
        - run_too_long
        - too_few_tokens
        - password_length
        - password_common
        - password_wrong
        - position_invalid
        - position_over
        - fen_syntax
        - move_illegal
        - analysis_too_large
        - pdn_unreadable
        - pdn_not_one
        - square_unknown
        - square_repeated
        - square_uncrowned
        - backup_empty
        - backup_archive
        - backup_text
        - backup_foreign
        - backup_cut_short
        - backup_damaged
        - backup_newer
        - setting_unknown
        - setting_locked
        - title_length
        - link_syntax
        - contact_syntax
        - contact_needed
        - count_syntax
        - no_games
        - domain_syntax
        - domain_ip
        - domain_private
        - domain_extra
        - picture_unreadable
        - picture_too_large

    Login:
      type: object
      required: [id, browser, system, current, createdAt, visitedAt]
      properties:
        id: { type: integer }
        browser: { type: string, description: "Such as Firefox, or empty if unknown" }
        system: { type: string, description: "Such as Android, or empty if unknown" }
        current: { type: boolean, description: Whether it is the login that asks }
        createdAt: { type: string, format: date-time }
        visitedAt: { type: string, format: date-time, description: Up to 15 minutes behind }
    Purpose: { type: string, enum: [family, class, club, waiting_room] }
    Credentials:
      type: object
      required: [username, password]
      properties:
        username:
          type: string
          description: |
            2 to 24 letters and digits, with spaces, dots, hyphens, underscores or apostrophes. Each word follows the
            PRECIS rules for usernames. A new name that looks like another account's is refused with `name_taken`.
        password: { type: string, minLength: 8, maxLength: 128 }
    Me:
      type: object
      required: [id, username, nickname, guest, admin]
      properties:
        id: { type: integer }
        username: { type: string }
        nickname: { type: string, description: Generated. In kid mode it is the only name that others see }
        guest: { type: boolean }
        admin: { type: boolean }
        managed: { type: boolean, description: "A group's player, who has no password. What they may not do is refused with `managed_player`" }
        private: { type: boolean, description: "Others see only the nickname, and no name that this account types for a seat" }
    Site:
      type: object
      required: [name, registration, guests, kidMode, kiosk, me, notice, teeth, games, defaultRules, defaultBoard, showFacts, showTeeth, settings, defaultSquareNumbers]
      properties:
        name: { type: string }
        registration: { type: boolean, description: Whether new accounts can be registered }
        guests: { type: string, enum: ["off", invited, "on"], description: "Who may be a guest: nobody, the invited, anybody" }
        kidMode: { type: boolean, description: Whether people are shown only by their nicknames }
        kiosk: { type: boolean, description: Whether the kiosk can make guests }
        me: { nullable: true, allOf: [{ $ref: "#/components/schemas/Me" }] }
        notice: { nullable: true, description: The last win announced, allOf: [{ $ref: "#/components/schemas/Win" }] }
        champions: { $ref: "#/components/schemas/Champions" }
        teeth: { type: integer, description: All the teeth that have been cleaned here }
        loggedOut:
          type: string
          description: Why the login in the cookie was ended, if something other than this browser or time did it. `DELETE /session` clears it.
          enum: [elsewhere, password_changed, disabled, deleted, restored, merged, card_replaced, released]
        restoredAt:
          type: integer
          description: When the site was last restored from a backup, in Unix milliseconds. If it changes, forget all that was read before.
        donationUrl: { type: string, description: "Where to donate, if the operator has set a link" }
        games: { type: array, description: The games of which a match can be started, items: { $ref: "#/components/schemas/GameName" } }
        rulesByLanguage: { description: "The site has chosen no rules, so a page may offer those of its language before `defaultRules`", type: boolean }
        defaultRules: { description: The rules to offer first, allOf: [{ $ref: "#/components/schemas/CheckersVariant" }] }
        defaultBoard: { description: The checkers board for whoever has not chosen one, allOf: [{ $ref: "#/components/schemas/BoardName" }] }
        defaultSquareNumbers: { type: boolean, description: "Whether squares are numbered for a caller who has not chosen. They are not for children." }
        preferences: { $ref: "#/components/schemas/Preferences" }
        inGroup: { type: boolean, description: Whether `/me/groups` has anything to say }
        mayMakeGroup: { type: boolean }
        organiser: { type: boolean, description: Whether the caller has made a tournament }
        keptToGroup: { type: boolean, description: "Whether the caller may play only their group and the computer, and post nothing" }
        screen: { description: Set if this device is a group's shared screen, allOf: [{ $ref: "#/components/schemas/ScreenLabel" }] }
        showFacts: { type: boolean, description: Whether the pages show tooth facts }
        showTeeth: { type: boolean, description: Whether the pages show the total of teeth }
        logo: { type: string, description: "The logo's address under the base path, if there is one" }
        settings: { type: integer, description: The version of the settings and the logo }
    ScreenLabel:
      type: object
      required: [number, groupId, groupName, groupKind]
      properties:
        number: { type: integer, description: Tells a group's screens apart }
        groupId: { type: string }
        groupName: { type: string }
        groupKind: { $ref: "#/components/schemas/GroupKind" }
    PicturePin:
      type: array
      description: "Three of heart, star, drop, leaf, moon, house, cloud, flower and boat, counted from 0"
      minItems: 3
      maxItems: 3
      items: { type: integer, minimum: 0, maximum: 8 }
    ScreenPlayer:
      type: object
      required: [id, name, picture, needsPin]
      properties:
        id: { type: integer }
        name: { type: string }
        picture: { type: integer }
        needsPin: { type: boolean }
    PickedPlayer:
      type: object
      required: [playerId]
      properties:
        playerId: { type: integer }
        pin: { $ref: "#/components/schemas/PicturePin" }
    PlayerWithPin:
      type: object
      required: [id, name, picture, locked]
      properties:
        id: { type: integer }
        name: { type: string }
        picture: { type: integer }
        pin: { $ref: "#/components/schemas/PicturePin" }
        locked: { type: boolean, description: They must wait after too many wrong tries }
    SharedScreen:
      type: object
      required: [id, number, browser, system, visitedAt, current]
      properties:
        id: { type: integer }
        number: { type: integer }
        browser: { type: string }
        system: { type: string }
        playerId: { type: integer, description: Whoever is logged in on it }
        visitedAt: { type: string, format: date-time, description: It may be behind by 15 minutes }
        current: { type: boolean, description: It is the device that asked }
    CreditableGroup:
      type: object
      required: [id, name, players]
      properties:
        id: { type: string }
        name: { type: string }
        players: { type: array, items: { $ref: "#/components/schemas/ScreenPlayer" } }
    BoardName: { type: string, enum: [classic, wood, green, contrast] }
    PiecesName: { type: string, enum: [pictures, club, tournament, bold] }
    BrushingChart:
      type: object
      additionalProperties: false
      required: [id, name, canTick, timeZone, today, part, streak, days]
      properties:
        id: { type: integer, description: The account's id }
        name: { type: string }
        picture: { type: integer, description: A managed player's }
        canTick: { type: boolean }
        timeZone: { type: string }
        today: { type: string, format: date, description: A day lasts until 04:00 on the next }
        part: { type: string, enum: [morning, evening], description: Which it is now. The evening begins at 14:00 }
        streak: { type: integer, description: "Days in a row with both ticks, up to today or yesterday" }
        days:
          type: array
          description: Monday to Sunday
          items:
            type: object
            required: [day, morning, evening]
            properties:
              day: { type: string, format: date }
              morning: { type: boolean }
              evening: { type: boolean }
    Preferences:
      type: object
      description: What the caller has chosen. A field is missing where they have not.
      properties:
        board: { $ref: "#/components/schemas/BoardName" }
        pieces: { $ref: "#/components/schemas/PiecesName" }
        squareNumbers: { type: boolean }
    SettingValues:
      type: object
      description: "Settings by their keys, spelt as in a variable: `on`, `24h`, `checkers,connectx`"
      additionalProperties: { type: string }
    Settings:
      type: object
      required: [values, locks]
      properties:
        values: { $ref: "#/components/schemas/SettingValues" }
        locks:
          type: object
          description: What has set each setting that cannot be changed here, by its key
          additionalProperties:
            type: object
            required: [by, name]
            properties:
              by: { type: string, enum: [flag, variable, file] }
              name: { type: string }
    Backup:
      type: object
      required: [name, kind, madeAt, bytes]
      properties:
        name: { type: string }
        kind: { type: string, enum: [scheduled, manual, before_restore, before_upgrade, other] }
        madeAt: { type: string, format: date-time }
        bytes: { type: integer }
    Backups:
      type: object
      required: [items, total, version, everySeconds, keep, maxUploadBytes, canRestore]
      properties:
        items: { type: array, description: Newest first, items: { $ref: "#/components/schemas/Backup" } }
        total: { type: integer }
        version: { type: string, description: Parlor's }
        freeBytes: { type: integer, description: "On the data folder's disk, if it tells" }
        everySeconds: { type: integer, description: "The time between scheduled backups, or 0 if there are none" }
        keep: { type: integer }
        maxUploadBytes: { type: integer }
        canRestore: { type: boolean, description: False on a site with several servers }
        failure: { description: Why the scheduled backup is failing, allOf: [{ $ref: "#/components/schemas/BackupFailure" }] }
        lastRestore:
          type: object
          description: The last restore, for a day or until the server is stopped
          required: [id, at, madeAt, you]
          properties:
            id: { type: string }
            at: { type: string, format: date-time }
            madeAt: { type: string, format: date-time }
            you: { $ref: "#/components/schemas/Counterpart" }
            kept: { type: string, description: The name of the backup of the old data }
            failure: { description: Why the site has kept its old data, allOf: [{ $ref: "#/components/schemas/BackupFailure" }] }
    BackupFailure:
      type: object
      required: [at, code, detail]
      properties:
        at: { type: string, format: date-time }
        code: { $ref: "#/components/schemas/ProblemCode" }
        detail: { type: string, description: As the log has it }
    Restore:
      type: object
      required: [id]
      properties:
        id: { type: string }
        contents:
          type: object
          description: What the file holds, once it has passed every check
          required: [madeAt, accounts, matches, you]
          properties:
            madeAt: { type: string, format: date-time, description: When its site was last running }
            accounts: { type: integer }
            matches: { type: integer }
            you: { $ref: "#/components/schemas/Counterpart" }
    Counterpart:
      type: object
      description: The account in the restored data that gets the password, logins and role of whoever restores
      required: [username, foundBy]
      properties:
        username: { type: string }
        foundBy:
          type: string
          description: It is the very same account, or another with the same name, or there is none and one is added
          enum: [identity, name, nothing]
    GroupKind: { type: string, enum: [family, class, club] }
    GroupChange:
      type: object
      description: A field that is left out stays as it is
      properties:
        name: { type: string, maxLength: 60 }
        kind: { description: "`class` for a new group", allOf: [{ $ref: "#/components/schemas/GroupKind" }] }
        timeZone: { type: string, description: "An IANA name, and UTC for a new group" }
        showNames: { type: boolean, description: "Whether the whole site sees the managed players' real names. It starts on only for a family" }
        openPlay: { type: boolean, description: "Whether the managed players may play anyone, and post games. It starts off" }
    GroupInvitation:
      type: object
      required: [id, name, kind]
      properties:
        id: { type: string }
        name: { type: string }
        kind: { $ref: "#/components/schemas/GroupKind" }
    GroupMembership:
      type: object
      required: [id, name, kind, timeZone, showNames, openPlay, leads, picture]
      properties:
        id: { type: string }
        name: { type: string }
        kind: { $ref: "#/components/schemas/GroupKind" }
        timeZone: { type: string }
        showNames: { type: boolean }
        openPlay: { type: boolean }
        leads: { type: boolean, description: Whether the caller leads it }
        picture: { type: integer, description: The caller's picture in it }
    Group:
      allOf:
        - { $ref: "#/components/schemas/GroupMembership" }
        - type: object
          required: [members]
          properties:
            members: { type: array, description: "Leaders too, in the order of their names", items: { $ref: "#/components/schemas/GroupMember" } }
            joinPath: { type: string, description: "For a leader, the link to join by, if there is one. It is relative to the site's address" }
    GroupMember:
      type: object
      required: [id, name, nickname, picture, managed, leader]
      properties:
        id: { type: integer }
        name: { type: string, description: "A managed player's real name or a leader's own, in kid mode too. For anyone else, what the whole site sees" }
        nickname: { type: string }
        picture: { type: integer, description: "From 0. Nobody else in the group has it" }
        managed: { type: boolean }
        leader: { type: boolean }
    GroupMemberChange:
      type: object
      properties:
        name: { type: string, maxLength: 60, description: Only for a managed player }
        picture: { type: integer, minimum: 0, maximum: 999 }
        leader: { type: boolean, description: Only for someone with an account of their own }
    MyGroups:
      type: object
      required: [groups, people]
      properties:
        groups: { type: array, items: { $ref: "#/components/schemas/GroupMembership" } }
        people:
          type: array
          items:
            type: object
            required: [id, name, nickname, picture]
            properties: { id: { type: integer }, name: { type: string }, nickname: { type: string }, picture: { type: integer } }
    Card:
      allOf:
        - { $ref: "#/components/schemas/GroupMember" }
        - type: object
          required: [code]
          properties:
            code: { type: string, description: "Such as `7KM-4TD-X2P`. The card's link is `card#` and the code" }
    PlayerList:
      type: object
      properties:
        list: { type: string, description: The text as it was pasted }
        file: { type: string, format: byte, description: "In place of `list`, a text or CSV file in any usual encoding" }
        answers: { type: object, description: "The id of a choice, by the id of its question", additionalProperties: { type: string } }
        skipKnown: { type: boolean, description: "Leave out the names that the group has already, rather than number them" }
    PlayerListPreview:
      type: object
      required: [list, items, skipped, questions, known]
      properties:
        list: { type: string, description: "The list as text, which a file has been turned into" }
        items:
          type: array
          description: Who would be added. It is empty while a question has no answer
          items:
            type: object
            required: [line, name, numbered]
            properties:
              line: { type: integer }
              name: { type: string }
              numbered: { type: boolean, description: 'The name was in use, and has a number, as in "Ana (2)"' }
        skipped:
          type: array
          description: The lines that were taken for a title or a header
          items: { type: object, required: [line, text], properties: { line: { type: integer }, text: { type: string } } }
        questions: { type: array, items: { $ref: "#/components/schemas/PlayerListQuestion" } }
        known: { type: integer, description: How many of the list's names the group has already }
    PlayerListQuestion:
      type: object
      required: [id, line, text, choices]
      properties:
        id:
          type: string
          enum: [heading, commas, columns]
          description: "Whether a line is a name; what the commas or spaces in a line mean; which columns hold the name, and in what order"
        line: { type: integer }
        text: { type: string, description: The line at which the doubt arose }
        choices:
          type: array
          items:
            type: object
            required: [id, sample]
            properties:
              id: { type: string }
              sample: { type: array, description: The first few names that this choice gives, items: { type: string } }
        answer: { type: string, description: "The choice that was given, or else the usual one. Without it the list cannot be added" }
    GroupNow:
      type: object
      required: ["on", matches]
      properties:
        "on": { type: array, description: The ids of the members who are here, items: { type: integer } }
        matches:
          type: array
          description: The newest 60 that were played in within 15 minutes, oldest first
          items: { $ref: "#/components/schemas/Match" }
    GroupReport:
      type: object
      required: [from, to, columns, rows]
      properties:
        from: { type: string, format: date }
        to: { type: string, format: date }
        columns: { type: array, description: The keys of the columns that other subjects add, items: { type: string } }
        rows:
          type: array
          description: Each member who does not lead, in the order of their names
          items:
            type: object
            required: [id, name, picture, games, won, drawn, lost, lastVisit, values]
            properties:
              id: { type: integer }
              name: { type: string }
              picture: { type: integer }
              games: { type: integer }
              won: { type: integer }
              drawn: { type: integer }
              lost: { type: integer }
              lastVisit: { type: string, format: date-time, nullable: true, description: "Whatever the period, and to within a minute" }
              values: { type: object, description: By the keys in `columns`, additionalProperties: { type: integer } }
    PlayerIds:
      type: object
      required: [ids]
      properties:
        ids: { type: array, minItems: 1, maxItems: 500, items: { type: integer } }
    PlayerMove:
      allOf:
        - { $ref: "#/components/schemas/PlayerIds" }
        - { type: object, required: [to], properties: { to: { type: string, description: The other group's id } } }
    ReleasedPlayer:
      type: object
      required: [id, name, link]
      properties:
        id: { type: integer }
        name: { type: string, description: The name that they had in the group }
        link: { $ref: "#/components/schemas/ResetLink" }
    Fact:
      type: object
      required: [text]
      properties:
        text: { type: string, description: Plain text }
        source:
          type: object
          description: The credit for a fact from Simple English Wikipedia, whose text is under CC BY-SA 4.0
          required: [title, url]
          properties:
            title: { type: string }
            url: { type: string }

    GameName: { type: string, enum: [checkers, connectx, freeboard, plaque] }
    Color: { type: string, enum: [red, black, pink, yellow, blue, green, purple] }
    SeatKind:
      type: string
      description: "`me` is the host, `local` someone at the host's screen, `open` whoever joins"
      enum: [me, local, open, computer]
    Options:
      description: The game's options. Each has a default.
      anyOf:
        - $ref: "#/components/schemas/CheckersOptions"
        - $ref: "#/components/schemas/ConnectXOptions"
        - $ref: "#/components/schemas/FreeboardOptions"
        - $ref: "#/components/schemas/PlaqueOptions"
    NewMatch:
      type: object
      required: [game, seats]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        options: { $ref: "#/components/schemas/Options" }
        clock: { $ref: "#/components/schemas/Clock" }
        daysPerMove: { $ref: "#/components/schemas/DaysPerMove" }
        public: { type: boolean, description: List the match in the lobby while it has a free seat }
        rated: { type: boolean, description: "True by default, and then rated if it can be" }
        seats:
          type: array
          items:
            type: object
            required: [kind]
            properties:
              kind: { $ref: "#/components/schemas/SeatKind" }
              name: { type: string, minLength: 1, maxLength: 24, description: Shown in place of the account's name or the colour }
              color: { $ref: "#/components/schemas/Color" }
              level: { type: integer, minimum: 1, maximum: 6, description: "A computer's strength, 2 by default" }
              memberId:
                type: integer
                description: >-
                  Who gets the result of a `local` seat with no `name`, in a match with no `open` seat.
                  It is one of `/me/creditable` who needs no PIN, and all of a match's are from one group.
    NamedPerson:
      type: object
      required: [id, name]
      properties:
        id: { type: integer }
        name: { type: string, description: As everyone sees it. A group's private player has only a nickname here. }
    ChallengeTerms:
      type: object
      required: [game]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        options: { $ref: "#/components/schemas/Options" }
        clock: { $ref: "#/components/schemas/Clock" }
        daysPerMove: { $ref: "#/components/schemas/DaysPerMove" }
        rated: { type: boolean, description: "True by default, and then rated if it can be" }
    Challenge:
      allOf:
        - { $ref: "#/components/schemas/ChallengeTerms" }
        - type: object
          required: [id, challenger, challenged, status, endsAt, options, rated]
          properties:
            id: { type: string }
            challenger: { $ref: "#/components/schemas/NamedPerson" }
            challenged: { $ref: "#/components/schemas/NamedPerson" }
            status: { type: string, enum: [open, accepted, declined, withdrawn, expired] }
            endsAt: { type: string, format: date-time, description: "When an open one expires, and when any other was closed" }
            matchId: { type: string, description: Once it is accepted }
    TournamentFormat: { type: string, enum: [round_robin, swiss, arena] }
    TournamentState:
      type: string
      description: "`between` is after a round's last result and before the next round's start"
      enum: [waiting, playing, between, finished]
    TournamentPlayerStatus:
      type: string
      description: |
        Only `playing` is paired. Someone who is `resting` or has `left` can come back, and only an organiser undoes `removed`.
        A game in play goes on. A no-show in an arena, or a second running in any other format, leads to `resting`.
      enum: [playing, resting, left, removed]
    TournamentCode:
      type: object
      required: [code]
      properties:
        code: { type: string, description: "Such as `7KM-4TD-X2P`, typed in any way that a card's code may be" }
    TournamentRound:
      type: object
      required: [round]
      properties:
        round: { type: integer, minimum: 1 }
    TwoPlayers: { type: array, description: Two players' ids, minItems: 2, maxItems: 2, items: { type: integer } }
    TournamentEntrants:
      type: object
      description: Players are seeded in the order that they are added. Someone given by name alone plays on a wooden board.
      properties:
        players:
          type: array
          maxItems: 500
          items:
            type: object
            description: One or the other
            properties:
              name: { type: string, maxLength: 60 }
              accountId: { type: integer, description: "A member of the tournament's group, or the caller" }
        list: { type: string, description: "Names as pasted, read as a group's list is" }
        answers: { type: object, description: The answers to the list's questions, additionalProperties: { type: string } }
    TournamentChange:
      type: object
      description: What is left out stays as it is, or has its default in a new tournament.
      properties:
        name: { type: string, maxLength: 60 }
        rounds:
          type: integer
          minimum: 0
          maximum: 30
          description: Of a Swiss, and ignored in the others. 0, the default, suits the number of players. More rounds reopen a finished one.
        double: { type: boolean, description: Everyone in a round robin meets twice. Setting it reopens a finished one. }
        minutes:
          type: integer
          minimum: 0
          maximum: 360
          description: An arena's length, 30 by default. In the others, the time that a round is shown to have, which ends no game.
        breakSeconds: { type: integer, minimum: 0, maximum: 86400, description: "The next round starts by itself this long after the last result. 0, the default, is by hand." }
        startsInSeconds: { type: integer, minimum: 0, maximum: 604800, description: "Sets the timer for the next start, such as the first. 0 stops it." }
        noShowSeconds: { type: integer, minimum: 10, maximum: 604800, description: "How long a first move may take: 120 by default, and 45 in an arena" }
        wooden: { type: boolean, description: Every pairing from now on is for a wooden board }
        open: { type: boolean, description: "People can join by themselves. True by default." }
        hints: { type: boolean }
        takebacks: { type: boolean }
        rated: { type: boolean, description: Refused for games that cannot be rated or that allow hints }
        paused: { type: boolean, description: Stops every board and the timer }
    NewTournament:
      allOf:
        - { $ref: "#/components/schemas/TournamentChange" }
        - { $ref: "#/components/schemas/TournamentEntrants" }
        - type: object
          required: [name, game, format]
          properties:
            name: { type: string }
            game: { $ref: "#/components/schemas/GameName" }
            options:
              description: With a start position, if any. Connect-X is one round, begun by the first player, unless they say otherwise.
              allOf: [{ $ref: "#/components/schemas/Options" }]
            clock: { $ref: "#/components/schemas/Clock" }
            format: { $ref: "#/components/schemas/TournamentFormat" }
            groupId: { type: string, description: A group that the caller leads }
            drawnOpenings:
              type: boolean
              description: Each pairing plays a drawn opening twice, once from each side. Whoever wins more of the two games wins the pairing.
    TournamentSummary:
      type: object
      required: [id, name, game, format, state, round, playerCount, organises, plays, createdAt]
      properties:
        id: { type: string }
        name: { type: string, description: "Empty in kid mode, except for its organisers and its group" }
        game: { $ref: "#/components/schemas/GameName" }
        format: { $ref: "#/components/schemas/TournamentFormat" }
        state: { $ref: "#/components/schemas/TournamentState" }
        round: { type: integer }
        groupId: { type: string }
        playerCount: { type: integer }
        organises: { type: boolean }
        plays: { type: boolean }
        createdAt: { type: string, format: date-time }
    Tournament:
      type: object
      required:
        [id, version, name, game, options, format, state, round, rounds, paired, paused, double, minutes, breakSeconds, noShowSeconds,
         wooden, open, hints, takebacks, rated, drawnOpenings, points, tieBreaks, createdAt, players, pairings, standings, apart, log,
         organises, me, myPairings]
      properties:
        id: { type: string }
        version: { type: integer, description: Grows with every change }
        name: { type: string, description: "Empty in kid mode, except for its organisers and its group" }
        game: { $ref: "#/components/schemas/GameName" }
        options: { $ref: "#/components/schemas/Options" }
        clock: { $ref: "#/components/schemas/Clock" }
        format: { $ref: "#/components/schemas/TournamentFormat" }
        groupId: { type: string }
        state: { $ref: "#/components/schemas/TournamentState" }
        round: { type: integer, description: "The last round that was started, or 0" }
        rounds: { type: integer, description: "How many there are to be. A latecomer adds to a round robin's." }
        paired: { type: boolean, description: The next round is in `pairings` and has not started }
        paused: { type: boolean }
        stalled: { description: Why the timer could not start the next round, allOf: [{ $ref: "#/components/schemas/ProblemCode" }] }
        timer:
          type: object
          required: [until, msLeft]
          properties:
            until: { type: string, enum: [start, end], description: "The start of the next round, or the end of this round's or the arena's time" }
            msLeft: { type: integer, description: When this was sent. It stays at 0 while the last games go on. }
        double: { type: boolean }
        minutes: { type: integer }
        breakSeconds: { type: integer }
        noShowSeconds: { type: integer }
        wooden: { type: boolean }
        open: { type: boolean }
        hints: { type: boolean }
        takebacks: { type: boolean }
        rated: { type: boolean }
        drawnOpenings: { type: boolean }
        points:
          type: object
          required: [win, draw, bye]
          properties: { win: { type: number }, draw: { type: number }, bye: { type: number } }
        tieBreaks: { type: array, description: In the order that they apply, items: { $ref: "#/components/schemas/TieBreak" } }
        createdAt: { type: string, format: date-time }
        finishedAt: { type: string, format: date-time }
        players: { type: array, description: In the order of seeding, items: { $ref: "#/components/schemas/TournamentPlayer" } }
        pairings: { type: array, description: "By round and board, or in an arena as they began", items: { $ref: "#/components/schemas/Pairing" } }
        standings: { type: array, description: Best first, items: { $ref: "#/components/schemas/TournamentStanding" } }
        apart: { type: array, items: { $ref: "#/components/schemas/TwoPlayers" } }
        log: { type: array, description: "The last 200 changes, newest first", items: { $ref: "#/components/schemas/TournamentLogEntry" } }
        organises: { type: boolean, description: Whether the caller does }
        me: { type: integer, nullable: true, description: The caller's id as a player }
        myPairings: { type: array, description: "All of the caller's, in a brief document too", items: { $ref: "#/components/schemas/Pairing" } }
        joinCode: { type: string, description: "For organisers and the projector, while people can join" }
        projectorToken: { type: string, description: For organisers }
    TournamentPlayer:
      type: object
      required: [id, kind, name, accountId, status]
      properties:
        id: { type: integer, description: From 1 in each tournament }
        kind: { type: string, enum: [account, name, deleted] }
        name:
          type: string
          description: |
            An account's is the one that the whole site sees, or the one that a guest gave on joining. A typed one is empty, except for the organisers and the group,
            in kid mode or if the group does not show names. A deleted account's is empty.
        accountId: { type: integer, nullable: true }
        picture: { type: integer, description: Their picture in the tournament's group }
        status: { $ref: "#/components/schemas/TournamentPlayerStatus" }
    Pairing:
      type: object
      required: [id, round, board, players, wooden, matchId, result]
      properties:
        id: { type: integer }
        round: { type: integer }
        board: { type: integer, description: "From 1, and 0 for a bye" }
        players: { type: array, description: "The first has seat 0. A bye's second is null.", minItems: 2, maxItems: 2, items: { type: integer, nullable: true } }
        wooden: { type: boolean, description: An organiser enters the result }
        matchId: { type: string, nullable: true, description: "Its match. With a drawn opening, the second once that has begun, in which the seats are the other way round." }
        opening: { type: array, description: The moves that were drawn, items: { type: string } }
        firstGame:
          type: object
          description: The first game of a drawn opening, once it is over
          required: [matchId, winner]
          properties:
            matchId: { type: string }
            winner: { type: integer, nullable: true }
        result: { nullable: true, allOf: [{ $ref: "#/components/schemas/PairingResult" }] }
    PairingResult:
      type: object
      required: [winner, kind]
      properties:
        winner: { type: integer, nullable: true, description: "An index of `players`. Null is a draw if the game was `played` or `entered`, and otherwise no points." }
        kind: { type: string, enum: [played, entered, forfeit, double_forfeit, bye, cancelled] }
    TieBreak: { type: string, enum: [direct, buchholz, sonnebornBerger] }
    TournamentPlacing:
      type: object
      required: [id, name, game, finishedAt, place, shared, points, players]
      properties:
        id: { type: string }
        name: { type: string, description: "Empty in kid mode, except for its organisers and its group" }
        game: { $ref: "#/components/schemas/GameName" }
        finishedAt: { type: string, format: date-time }
        place: { type: integer }
        shared: { type: boolean, description: Others have the same place }
        points: { type: number }
        players: { type: integer }
    TournamentStanding:
      type: object
      required: [playerId, place, points, tieBreaks, won, drawn, lost]
      properties:
        playerId: { type: integer }
        place: { type: integer, description: "True ties share one, as in 1, 1, 3" }
        points: { type: number }
        tieBreaks: { type: array, description: A value for each of the tournament's `tieBreaks`, items: { type: number } }
        won: { type: integer, description: Forfeits are counted and byes are not }
        drawn: { type: integer }
        lost: { type: integer }
    TournamentLogEntry:
      type: object
      required: [id, at, kind, by, round, players]
      properties:
        id: { type: integer }
        at: { type: string, format: date-time }
        kind:
          type: string
          description: "`unpaired` says that the next round's pairings were withdrawn"
          enum:
            [added, joined, playing, resting, left, removed, apart, together, swapped, unpaired, started, wooden, online, entered,
             corrected, adjudicated, cleared, paused, resumed, time_added, rounds_changed, finished]
        by: { nullable: true, description: "Null for the server, and for a deleted account", allOf: [{ $ref: "#/components/schemas/NamedPerson" }] }
        round: { type: integer }
        players: { type: array, description: "Whom it is about, in a pairing's order", items: { type: integer } }
        result: { $ref: "#/components/schemas/PairingResult" }
        was: { $ref: "#/components/schemas/PairingResult" }
        number: { type: integer, description: "The seconds of `time_added`, or the rounds of `rounds_changed`" }
    LoginLinkToken:
      type: object
      required: [token]
      properties:
        token: { type: string, description: The link's fragment }
    DaysPerMove:
      type: integer
      minimum: 0
      maximum: 14
      description: |
        How long each move may take, in a game for two with no clock or timer. A match's `expiry` then says when.
        It has no effect, and a match leaves it out, unless both players have their own screens.
    Clock:
      type: object
      description: For checkers. The clocks start once each side has moved; a first move may take two minutes.
      required: [seconds, increment]
      properties:
        seconds: { type: integer, minimum: 1, maximum: 10800 }
        increment: { type: integer, minimum: 0, maximum: 180 }
    Reaction: { type: string, enum: [hello, good_luck, nice_move, oops, thinking, good_game] }
    Seat:
      type: object
      required: [kind, name, color, playerId]
      properties:
        kind: { $ref: "#/components/schemas/SeatKind" }
        name: { type: string, description: "Empty for an unnamed `local` seat, a free seat or a deleted account" }
        color: { $ref: "#/components/schemas/Color" }
        playerId: { type: integer, nullable: true, description: "The account that acts for the seat, once it is taken" }
        memberId: { type: integer, description: "The member of a group who gets this `local` seat's result. `name` is then theirs." }
        level: { type: integer, description: A computer's strength }
        left: { type: boolean, description: The seat has resigned or was removed }
        may:
          type: array
          description: Which of these actions would be taken from the seat now
          items: { type: string, enum: [stand, offer_draw, offer_takeback] }
    PlayerRating:
      type: object
      required: [playerId, rating, provisional]
      properties:
        playerId: { type: integer }
        rating: { type: integer, description: Before the match }
        provisional: { type: boolean, description: The rating is still uncertain }
        change: { type: integer, description: Once the match is finished }
    Result:
      type: object
      required: [winner, reason]
      properties:
        winner: { type: integer, nullable: true, description: "A seat, or null in a draw" }
        reason: { $ref: "#/components/schemas/Reason" }
    Reason:
      type: string
      description: |
        There may be more later. `no_show` and `adjudication` (a ruling by whoever arranged the match) never end a match
        that players made themselves. After `aborted`, or `no_show` with no winner, the match counts for nobody.
      enum: [no_pieces, no_moves, resignation, repetition, no_progress, all_clean, rounds_won, board_full, agreement, time, abandonment, aborted, no_show, adjudication]
    Action:
      type: object
      required: [version, type]
      properties:
        version: { type: integer, minimum: 0, description: The version of the match that the sender saw }
        type:
          type: string
          description: |
            `abort` calls off a match before its first move, or at any time at one screen. `log` hands in a game that
            was played in the browser. `next` starts a round of Connect-X, and `resume` ends its pause.
            In a game for two, `offer_draw` and `offer_takeback` (once each position; carried out at once at one screen)
            are answered with `accept` or `decline`, and `claim` wins a timed game on the turn of an opponent who has been
            away for `graceMs`. At a larger table, `skip` passes over such a player's turn and `remove` puts them out.
            `stand` gives a joined seat back before play begins. After the end, `rematch` makes the next match once every
            player has sent it. Until then it can be met with `decline_rematch` or taken back with `withdraw_rematch`. It
            lapses when its sender gets another game or leaves the site, and after a day.
          enum: [move, resign, abort, log, next, resume, offer_draw, offer_takeback, accept, decline, claim, rematch, skip, remove, stand, decline_rematch, withdraw_rematch]
        offer: { type: integer, description: "The `version` of the offer that is answered. Any other offer makes the answer stale." }
        move: { type: string, description: One of `legal`. A capture may be shortened where that is not ambiguous. }
        seat: { type: integer, description: "Which of the sender's seats resigns; by default the one on turn" }
        data:
          description: The payload of `log`
          oneOf:
            - $ref: "#/components/schemas/FreeboardLog"
            - $ref: "#/components/schemas/PlaqueLog"
    MatchBase:
      type: object
      required: [id, version, status, turn, legal, seats, result, moves, rated, public, origin, hostId, createdAt]
      properties:
        id: { type: string }
        version: { type: integer, description: The number of actions in the log }
        status: { type: string, enum: [waiting, playing, finished] }
        paused:
          type: boolean
          description: Whoever arranged the match has stopped play. No clock runs, `legal` is empty, and moves and offers are `stale`.
        turn: { type: integer, nullable: true, description: The seat that must act }
        turnMsLeft: { type: integer, description: "What was left of a timed turn when this was sent" }
        noShow: { type: boolean, description: "`turnMsLeft` is a countdown, after which the seat on turn forfeits for not having come" }
        tournament:
          type: object
          required: [id, round, hints, takebacks]
          properties:
            id: { type: string }
            round: { type: integer }
            hints: { type: boolean, description: Whether the tournament allowed them when this match began }
            takebacks: { type: boolean, description: Whether the tournament allowed them when this match began }
        graceMs: { type: integer, description: "How long a player may be away before `claim`, `skip` or `remove` is allowed" }
        daysPerMove: { $ref: "#/components/schemas/DaysPerMove" }
        expiry:
          type: object
          description: When a match whose turn has no limit ends, if nobody acts
          required: [at, forfeit]
          properties:
            at: { type: string, format: date-time, description: An outage of the site puts it off }
            forfeit: { type: boolean, description: "The seat on turn loses then. Otherwise the match is aborted." }
        legal: { type: array, items: { type: string } }
        seats: { type: array, items: { $ref: "#/components/schemas/Seat" } }
        result: { nullable: true, allOf: [{ $ref: "#/components/schemas/Result" }] }
        moves: { type: integer }
        rated: { type: boolean, description: "A guest, a takeback or an end before both have moved makes a match unrated" }
        public: { type: boolean }
        clock:
          allOf:
            - $ref: "#/components/schemas/Clock"
            - type: object
              required: [msLeft, running]
              properties:
                msLeft: { type: array, description: Each seat's time when this was sent, items: { type: integer } }
                running: { type: boolean, description: The time of the seat on turn is going down }
        offer:
          type: object
          required: [type, seat, version]
          properties:
            version: { type: integer, description: The version of the match that it made }
            type: { type: string, enum: [offer_draw, offer_takeback] }
            seat: { type: integer }
        rematch:
          type: object
          required: [seats]
          properties:
            seats: { type: array, description: The seats that want one, items: { type: integer } }
            id: { type: string, description: "The new match, once all do" }
            declined: { type: integer, description: The seat that said no. Only its player can then ask. }
        origin: { type: string, description: "What the match was arranged for: `invitation`, `quick`, `challenge`, `rematch` or `tournament`. There may be more later." }
        hostId: { type: integer }
        createdAt: { type: string, format: date-time }
    Match:
      oneOf:
        - $ref: "#/components/schemas/CheckersMatch"
        - $ref: "#/components/schemas/ConnectXMatch"
        - $ref: "#/components/schemas/FreeboardMatch"
        - $ref: "#/components/schemas/PlaqueMatch"

    Inbox:
      type: object
      required: [turns, others, endings]
      properties:
        assignment:
          type: object
          description: The first of `/me/assignments` that it has yet to finish, if there is one
          required: [group, kind, left]
          properties:
            group: { type: string, description: The group's name }
            kind: { type: string, enum: [lessons, puzzles] }
            left: { type: integer, description: How many of them are not done }
        turns:
          type: array
          description: Where another person awaits its move. Timed turns lead, by when they run out, and then whoever has waited longest
          items: { $ref: "#/components/schemas/Match" }
        others: { type: array, description: "Its other unfinished matches, last played first", items: { $ref: "#/components/schemas/Match" } }
        endings:
          type: array
          description: The newest 20 of its matches that ended by no action of its own, and that it has not marked as seen
          items: { $ref: "#/components/schemas/Match" }
    Pending:
      type: object
      required: [postings, rematches, started, challenges]
      properties:
        challenges:
          type: array
          description: The open ones to it, oldest first, and then its own that are open or whose outcome it has yet to see, newest first
          items: { $ref: "#/components/schemas/Challenge" }
        tournaments:
          type: array
          description: The unfinished ones that it plays in and has not left, if there are any
          items:
            type: object
            required: [id, name]
            properties:
              id: { type: string }
              name: { type: string }
              matchId: { type: string, description: Its match that is in play there now }
              wooden:
                type: object
                description: Its pairing on a wooden board that has begun and has no result
                required: [pairingId, board]
                properties: { pairingId: { type: integer }, board: { type: integer } }
        postings: { type: array, description: Its matches in the lobby, items: { $ref: "#/components/schemas/Match" } }
        rematches: { type: array, description: Its finished matches for which someone asks for a rematch, items: { $ref: "#/components/schemas/Match" } }
        started:
          type: array
          description: Its matches against other people that began in the last 15 minutes, and in which it has done nothing yet
          items: { $ref: "#/components/schemas/Match" }

    CheckersMatch:
      allOf:
        - $ref: "#/components/schemas/MatchBase"
        - type: object
          required: [game, options, state]
          properties:
            game: { type: string, enum: [checkers] }
            options: { $ref: "#/components/schemas/CheckersOptions" }
            state: { $ref: "#/components/schemas/CheckersState" }
    CheckersVariant:
      type: string
      description: |
        `italian` and `spanish` have a mirrored board, whose playing cells are those where row + column is even.
        Squares are numbered in the order of their cells, but in `spanish` from the last cell back.
        `russian`, `brazilian` and `czech` name them a1 to h8.
        A capture is chosen by `most_pieces` in `international` and `brazilian`; by `most_pieces`, `with_king`,
        `most_kings`, then `king_soonest` in `italian`; by `most_pieces`, then `most_kings` in `spanish`; and by `with_king` in `czech`.
      enum: [english, international, russian, brazilian, pool, italian, spanish, czech]
    CheckersPiece:
      type: object
      required: [cell, color, king]
      properties:
        cell: { type: integer }
        color: { type: string, enum: [red, black] }
        king: { type: boolean }
    CheckersDiagram:
      type: object
      required: [size, turn, pieces]
      properties:
        size: { type: integer }
        turn: { type: string, enum: [red, black] }
        pieces: { type: array, items: { $ref: "#/components/schemas/CheckersPiece" } }
    CheckersOptions:
      type: object
      properties:
        variant: { $ref: "#/components/schemas/CheckersVariant" }
        optionalCaptures:
          type: boolean
          description: A house rule, never rated. No capture is compulsory, but one that is begun must be finished.
        fen: { type: string, description: "The position to start from, such as `B:W18,K24:B12`" }
    CheckersState:
      type: object
      description: |
        A cell is `row * size + column`, from the upper left of a board with Red (White, in notation) at the bottom.
      required: [size, fen, pieces, routes, last, moves, captured]
      properties:
        size: { type: integer }
        fen: { type: string }
        pieces: { type: array, items: { $ref: "#/components/schemas/CheckersPiece" } }
        routes: { type: array, description: The legal moves, items: { $ref: "#/components/schemas/CheckersRoute" } }
        last: { nullable: true, allOf: [{ $ref: "#/components/schemas/CheckersRoute" }] }
        moves: { type: array, description: Every move so far, items: { type: string } }
        captured: { type: array, description: How many pieces each seat has taken, items: { type: integer } }
        mirrored: { type: boolean, description: "True if the dark corner is at each player's right. Cells are as Red sees them, so they need no mirroring." }
        barred: { type: array, maxItems: 64, description: Captures that look possible but are not allowed; left out if there are none, items: { $ref: "#/components/schemas/CheckersBarred" } }
    CheckersBarred:
      type: object
      required: [path, reason]
      properties:
        path: { type: array, description: The first cell and each one that would be landed on, items: { type: integer } }
        reason:
          type: string
          description: |
            A legal capture takes more pieces (`most_pieces`), is made with a king (`with_king`), takes more kings
            (`most_kings`) or takes a king sooner (`king_soonest`); or a man cannot capture a king (`king_immune`).
          enum: [most_pieces, with_king, most_kings, king_soonest, king_immune]
    CheckersRoute:
      type: object
      required: [move, path, captures, crowns]
      properties:
        move: { type: string }
        path: { type: array, description: The first cell and each one landed on, items: { type: integer } }
        captures: { type: array, description: The cell jumped in each hop, items: { type: integer } }
        crowns: { type: boolean }
        crownsAt: { type: integer, description: "The index in `path` at which a man is crowned, if it then goes on as a king" }

    ConnectXMatch:
      description: Two to five seats, in red, yellow, blue, green or purple. A move is a column number from 1.
      allOf:
        - $ref: "#/components/schemas/MatchBase"
        - type: object
          required: [game, options, state]
          properties:
            game: { type: string, enum: [connectx] }
            options:
              required: [rows, columns, connect, winsNeeded, turnSeconds]
              allOf: [{ $ref: "#/components/schemas/ConnectXOptions" }]
            state: { $ref: "#/components/schemas/ConnectXState" }
    ConnectXOptions:
      type: object
      properties:
        rows: { type: integer, minimum: 2, maximum: 12, description: 6 by default }
        columns: { type: integer, minimum: 2, maximum: 16, description: 7 by default }
        connect: { type: integer, minimum: 2, maximum: 7, description: 4 by default }
        winsNeeded: { type: integer, minimum: 1, maximum: 20, description: "3 by default. With 1, a drawn round draws the match." }
        turnSeconds: { type: integer, minimum: 0, maximum: 600, description: "0, the default, is no timer" }
        firstSeat: { type: integer, minimum: 0, maximum: 4, description: "Who starts every round; random if left out" }
        opening:
          type: array
          description: Tokens already dropped, in this order, when the first round starts with `firstSeat` on turn. Such a match is unranked and never rated.
          maxItems: 191
          items:
            type: object
            required: [seat, column]
            properties:
              seat: { type: integer, minimum: 0, maximum: 4 }
              column: { type: integer, minimum: 1, maximum: 16 }
    ConnectXState:
      allOf:
        - $ref: "#/components/schemas/ConnectXChange"
        - type: object
          required: [cells]
          properties:
            cells: { type: array, description: "The seat whose token is in each cell, or -1", items: { type: integer } }
    ConnectXChange:
      type: object
      description: All of the state but its cells. A cell is `row * columns + column`, from the upper left.
      required: [phase, round, last, line, roundWinner, wins, skipped]
      properties:
        phase:
          type: string
          description: Any seat may send `next` in `round_over`, and `resume` in `paused`
          enum: [playing, round_over, paused, over]
        round: { type: integer, description: From 1 }
        last: { type: integer, nullable: true, description: The cell of this round's last token }
        line: { type: array, description: The cells of the runs that won this round, items: { type: integer } }
        roundWinner: { type: integer, nullable: true }
        wins: { type: array, description: The rounds that each seat has won, items: { type: integer } }
        skipped: { type: integer, nullable: true, description: The seat whose turn has just run out }

    FreeboardMatch:
      description: Seat 0 is red and seat 1 is black. The finished game is handed in as one `log` action.
      allOf:
        - $ref: "#/components/schemas/MatchBase"
        - type: object
          required: [game, options, state]
          properties:
            game: { type: string, enum: [freeboard] }
            options: { $ref: "#/components/schemas/FreeboardOptions" }
            state: { $ref: "#/components/schemas/FreeboardLog" }
    FreeboardOptions:
      type: object
      properties:
        size: { type: integer, minimum: 2, maximum: 100 }
    FreeboardLog:
      type: object
      required: [steps]
      properties:
        steps:
          type: array
          maxItems: 20000
          description: "`12-21` moves, `x12` removes and `k12` crowns; a number is a cell, `row * size + column`"
          items: { type: string }
        durationMs:
          type: integer
          minimum: 0
          maximum: 12000000000
          description: How long the game took, for its row in Scores. Without it, the time since the match was made.

    PlaqueMatch:
      description: One seat, of the kind `me`. The finished run is handed in as one `log` action, within a day.
      allOf:
        - $ref: "#/components/schemas/MatchBase"
        - type: object
          required: [game, options, state]
          properties:
            game: { type: string, enum: [plaque] }
            options: { $ref: "#/components/schemas/PlaqueOptions" }
            state:
              type: object
              required: [seed, timeMs]
              properties:
                seed: { type: integer, description: Decides the hole of each tooth }
                timeMs: { type: integer, nullable: true, description: The time of the run once it is handed in }
    PlaqueOptions:
      type: object
      properties:
        pace: { type: string, enum: [gentle, normal, quick] }
    PlaqueLog:
      type: object
      required: [hits]
      properties:
        hits:
          type: array
          minItems: 32
          maxItems: 32
          items:
            type: object
            required: [hole, at]
            properties:
              hole: { type: integer, description: "0 to 8, in reading order" }
              at: { type: integer, description: "Milliseconds of play since the start, less any pauses" }

    PuzzlePick:
      type: object
      required: [set, level, count]
      properties:
        set: { type: string, description: The id of a set of puzzles }
        level: { type: integer, minimum: 1, maximum: 3, description: "The easiest, middle or hardest third" }
        theme: { type: string }
        count: { type: integer, minimum: 1, maximum: 20, description: A rare theme may give fewer }
    NewAssignment:
      type: object
      description: It has either lessons or puzzles.
      properties:
        lessons: { type: array, maxItems: 50, items: { type: string } }
        puzzles: { $ref: "#/components/schemas/PuzzlePick" }
    Assignment:
      type: object
      required: [id, kind, items, setAt]
      properties:
        id: { type: string }
        kind: { type: string, enum: [lessons, puzzles] }
        items: { type: array, description: The ids of its lessons or puzzles, items: { type: string } }
        puzzles: { $ref: "#/components/schemas/PuzzlePick" }
        setAt: { type: integer, description: Milliseconds since 1970 }
    MyAssignment:
      allOf:
        - { $ref: "#/components/schemas/Assignment" }
        - type: object
          required: [group, done]
          properties:
            group: { type: string, description: Its group's name }
            done: { type: array, description: The items that I have finished, items: { type: string } }
    AssignmentOutcome:
      allOf:
        - { $ref: "#/components/schemas/Assignment" }
        - type: object
          required: [players, troubles]
          properties:
            players:
              type: array
              description: Everyone who does not lead, in the order of their names
              items:
                type: object
                required: [id, done, wrongTries]
                properties:
                  id: { type: integer }
                  done: { type: array, items: { type: string } }
                  wrongTries: { type: integer }
            troubles:
              type: array
              description: Up to six puzzles or steps of lessons, by how many players went wrong and then by their tries
              items:
                type: object
                required: [item, players, wrongTries]
                properties:
                  item: { type: string }
                  step: { type: string }
                  players: { type: integer, description: "Those who made a wrong try, or asked for a puzzle's hint or solution" }
                  wrongTries: { type: integer }
    Ladder:
      type: object
      required: [game, beaten]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        beaten: { type: array, description: "Levels, lowest first", items: { type: integer } }
    Sticker:
      type: object
      required: [id, kind, have, need, new]
      properties:
        id: { type: string }
        kind: { type: string, enum: [lesson, rung, puzzles, brushing] }
        game: { $ref: "#/components/schemas/GameName" }
        chapter: { type: string }
        lesson: { type: string }
        level: { type: integer, description: "From 1. A rung's, or the place in a series of growing totals" }
        have: { type: integer, description: "Steps, wins, puzzles or brushings. It is earned once this equals `need`" }
        need: { type: integer }
        new: { type: boolean, description: "It is earned, and has not been shown yet" }
    LessonSummary:
      type: object
      required: [id, chapter, steps, done, first]
      properties:
        id: { type: string }
        chapter: { type: string }
        steps: { type: array, description: Their ids, items: { type: string } }
        done: { type: array, description: The steps that I have finished. None without a login, items: { type: string } }
        first: { $ref: "#/components/schemas/LessonStep" }
    LessonStep:
      type: object
      required: [position, goal, shown, hint]
      properties:
        position: { $ref: "#/components/schemas/Position" }
        goal:
          type: object
          required: [kind, moves]
          properties:
            kind: { type: string, enum: [flag, capture, crown, safe, gain, survive, win] }
            moves: { type: integer, description: How many moves the learner has }
            count: { type: integer, description: "The pieces to capture or to gain, or the opponent's moves to survive" }
            flags: { type: array, description: "The cells, of which one is to be reached", items: { type: integer } }
        shown: { type: boolean, description: The right moves are pointed out without being asked for }
        hint: { type: string, description: A right first move }
    LessonAnswer:
      type: object
      required: [verdict, positions]
      properties:
        verdict:
          type: string
          description: >-
            `done` reaches the goal, and `right` is on the way. The rest are wrong: the move loses the game, loses a
            piece, only trades pieces, is stopped by a defence, or simply misses the goal.
          enum: [done, right, lost, captured, traded, stopped, missed]
        positions:
          type: array
          description: After the move, and after each move that follows. That is the reply, or the play that shows what is wrong
          items: { $ref: "#/components/schemas/Position" }
        hint: { type: string, description: "After `right`, a right move in the last position" }
    PuzzleSet:
      type: object
      required: [id, game, category]
      properties:
        id: { type: string }
        game: { $ref: "#/components/schemas/GameName" }
        category: { type: string, description: "As in scores, such as a rule set" }
    Puzzle:
      type: object
      required: [id, source, position, again]
      properties:
        id: { type: string }
        source: { type: string, enum: [shipped, mistake, library] }
        position: { $ref: "#/components/schemas/Position" }
        before: { description: "Before the opponent's last move, if that is known", allOf: [{ $ref: "#/components/schemas/Position" }] }
        set: { $ref: "#/components/schemas/PuzzleSet" }
        title: { type: string, description: What a library's file calls it }
        played: { type: string, description: The mistake that I made in this position }
        again: { type: boolean, description: It is a shipped puzzle that I have tried before }
        rating: { $ref: "#/components/schemas/PuzzleRating" }
    PuzzleRating:
      type: object
      description: Mine in the puzzle's set. It needs a login and a shipped puzzle.
      required: [rating]
      properties:
        rating: { type: integer }
        change: { type: integer, description: What my first try at this puzzle did to it }
    PuzzleAnswer:
      type: object
      required: [verdict, positions]
      properties:
        verdict:
          type: string
          description: As in a lesson, or `shown` for a solution that was asked for
          enum: [done, right, lost, captured, traded, stopped, missed, shown]
        positions:
          type: array
          description: After the move, and after each move that follows. That is the reply, the refutation or the solution
          items: { $ref: "#/components/schemas/Position" }
        alternative: { type: boolean, description: "The move is as good as the main line's, and ends the puzzle early" }
        themes: { type: array, description: Once it is done or shown, items: { type: string } }
        difficulty: { type: integer, description: "A shipped puzzle's own rating, once it is done or shown" }
        rating: { $ref: "#/components/schemas/PuzzleRating" }
    PuzzleHint:
      type: object
      properties:
        cell: { type: integer, description: "The piece to move, in a game whose pieces move" }
        moves: { type: array, description: "Otherwise up to two moves, of which one is right", items: { type: string } }
        rating: { $ref: "#/components/schemas/PuzzleRating" }
    PositionLine:
      type: object
      description: The options give the start, and the moves lead on from it.
      required: [game]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        options: { $ref: "#/components/schemas/Options" }
        moves: { type: array, maxItems: 1000, items: { type: string } }
    PositionBase:
      type: object
      required: [moves, legal, turn, outcome]
      properties:
        moves: { type: array, description: "The moves that led here, spelt in full", items: { type: string } }
        legal: { type: array, items: { type: string } }
        turn: { type: integer, nullable: true, description: The seat on turn }
        outcome:
          type: object
          nullable: true
          required: [winner, reason]
          properties:
            winner: { type: integer, nullable: true, description: "A seat, or null in a draw" }
            reason: { $ref: "#/components/schemas/Reason" }
    Position:
      oneOf:
        - $ref: "#/components/schemas/CheckersPosition"
        - $ref: "#/components/schemas/ConnectXPosition"
    CheckersPosition:
      allOf:
        - $ref: "#/components/schemas/PositionBase"
        - type: object
          required: [game, options, state]
          properties:
            game: { type: string, enum: [checkers] }
            options: { required: [variant], allOf: [{ $ref: "#/components/schemas/CheckersOptions" }] }
            state: { $ref: "#/components/schemas/CheckersState" }
    ConnectXPosition:
      allOf:
        - $ref: "#/components/schemas/PositionBase"
        - type: object
          required: [game, options, state]
          properties:
            game: { type: string, enum: [connectx] }
            options:
              required: [rows, columns, connect, winsNeeded, turnSeconds]
              allOf: [{ $ref: "#/components/schemas/ConnectXOptions" }]
            state: { $ref: "#/components/schemas/ConnectXState" }
    Evaluation:
      type: object
      required: [depth, lines]
      properties:
        depth: { type: integer, description: In single moves }
        lines:
          type: array
          description: Best first. Their worth is for seat 0, whoever is on turn.
          items:
            type: object
            required: [moves, score, chances, proved, plies]
            properties:
              moves: { type: array, items: { type: string } }
              score: { type: integer, description: "In checkers, hundredths of a man. It means nothing once the line is proved." }
              chances: { type: number, description: "From -1, lost, to 1, won" }
              proved: { type: boolean, description: "The result is certain. The sign of `chances` gives it, and 0 is a draw." }
              plies: { type: integer, description: The most single moves that a proved win or loss takes }
    Analysis:
      type: object
      description: Texts are kept on one line, and braces in a comment become parentheses, as PDN requires.
      required: [game, options, nodes]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        options: { $ref: "#/components/schemas/Options" }
        title: { type: string, maxLength: 200 }
        tags:
          type: array
          description: A PDN file's other tags
          items:
            type: object
            required: [name, value]
            properties:
              name: { type: string }
              value: { type: string }
        plyShift: { type: integer, description: How many single moves a file's numbers run ahead of the usual ones }
        nodes:
          type: array
          description: The start, and then each move after the node that it follows. The first move from a node is its main line.
          minItems: 1
          maxItems: 2000
          items: { $ref: "#/components/schemas/AnalysisNode" }
    AnalysisNode:
      type: object
      required: [parent, move]
      properties:
        parent: { type: integer, description: "An index in `nodes`. The start has 0, and an empty move." }
        move: { type: string }
        mark: { type: string, description: "Such as `!` or `?!`" }
        nags: { type: array, description: PDN's numbered annotations, items: { type: integer } }
        before: { type: string, maxLength: 4000, description: A comment that leads up to the move }
        comment: { type: string, maxLength: 4000 }
        shapes:
          type: array
          description: Arrows between cells. One from a cell to itself is a ring.
          maxItems: 32
          items:
            type: object
            required: [from, to, color]
            properties:
              from: { type: integer }
              to: { type: integer }
              color: { type: string, enum: [G, R, "Y", B] }
    AnalysisSummary:
      type: object
      required: [id, version, game, title, moves, token, savedAt]
      properties:
        id: { type: string }
        version: { type: integer }
        game: { $ref: "#/components/schemas/GameName" }
        title: { type: string }
        moves: { type: integer, description: Variations included }
        token: { type: string, nullable: true, description: "The secret part of its link, while it is shared" }
        savedAt: { type: string, format: date-time }
    SavedAnalysis:
      allOf:
        - $ref: "#/components/schemas/AnalysisSummary"
        - type: object
          required: [analysis]
          properties:
            analysis: { $ref: "#/components/schemas/Analysis" }

    Replay:
      type: object
      description: A free-board game has no steps here, since its state is its log.
      required: [match, start, steps]
      properties:
        match: { $ref: "#/components/schemas/Match" }
        start: { description: The game's state before any action }
        steps:
          type: array
          items:
            type: object
            required: [type, seat, move, change]
            properties:
              type: { type: string, enum: [move, timeout, next, resume, resign] }
              seat: { type: integer }
              move: { type: string }
              change:
                oneOf:
                  - $ref: "#/components/schemas/CheckersChange"
                  - $ref: "#/components/schemas/ConnectXChange"
    CheckersChange:
      type: object
      required: [route, fen]
      properties:
        route: { $ref: "#/components/schemas/CheckersRoute" }
        fen: { type: string }

    Hint:
      type: object
      required: [version, move]
      properties:
        version: { type: integer, description: The version of the match that it is for }
        move: { type: string, description: One of `legal` }
        reason:
          type: string
          description: Why the move is good, when that is simple
          enum: [only_move, wins, captures, wins_piece, crowns, saves_piece, blocks, double_threat]
    Review:
      type: object
      required: [status, total, steps]
      properties:
        status: { type: string, description: "A restart takes `working` back to `none`", enum: [none, working, done] }
        total: { type: integer, description: "How many steps there will be: one more than the replay has" }
        outdated: { type: boolean, description: An earlier release made it. Starting the review makes it afresh }
        steps:
          type: array
          description: One for each position so far, from the first
          items:
            type: object
            required: [chances]
            properties:
              chances: { type: number, description: "From -1 to 1, for seat 0" }
              best: { type: string, description: The engine's move in this position }
              path: { type: array, description: "In checkers, the cells of `best`", items: { type: integer } }
              verdict: { type: string, description: On the move that was then played, enum: [inaccuracy, mistake, blunder] }

    Rating:
      type: object
      required: [game, category, rating, deviation, games, history]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        category: { type: string }
        rating: { type: integer }
        deviation: { type: integer }
        games: { type: integer }
        history:
          type: array
          description: The rating after each of the last 200 rated games, oldest first
          items:
            type: object
            required: [at, rating]
            properties:
              at: { type: string, format: date-time }
              rating: { type: integer }
    Rival:
      type: object
      required: [id, name, won, drawn, lost]
      properties:
        id: { type: integer }
        name: { type: string, description: Empty for a deleted account }
        won: { type: integer }
        drawn: { type: integer }
        lost: { type: integer }
    Leaderboard:
      type: object
      required: [items, moreTied]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Leader" } }
        moreTied: { type: integer, description: How many more players share the last place listed }
    Leader:
      type: object
      required: [place, id, name, games]
      properties:
        place: { type: integer, description: "Shared by the same rating, or the same time to a hundredth of a second: 1, 1, 3" }
        id: { type: integer }
        name: { type: string }
        games: { type: integer }
        rating: { type: integer }
        deviation: { type: integer }
        timeMs: { type: integer }
    Score:
      type: object
      required: [matchId, game, options, category, outcome, reason, seat, seats, moves, durationMs, unranked, finishedAt]
      properties:
        matchId: { type: string }
        game: { $ref: "#/components/schemas/GameName" }
        category: { type: string, description: "What results are compared within, such as a rule set or a pace" }
        outcome: { type: string, enum: [won, drawn, lost] }
        reason: { $ref: "#/components/schemas/Reason" }
        seat: { type: integer, description: Mine; the others are the opponents }
        seats: { type: array, items: { $ref: "#/components/schemas/Seat" } }
        options: { $ref: "#/components/schemas/Options" }
        moves: { type: integer }
        tally: { type: array, description: The rounds that each seat won, items: { type: integer } }
        durationMs: { type: integer }
        unranked: { type: boolean }
        level: { type: integer, description: That of the strongest computer at the table }
        rating: { type: integer, description: Mine after a rated match }
        ratingChange: { type: integer }
        finishedAt: { type: string, format: date-time }
    Total:
      type: object
      required: [game, played, won, drawn, lost, teeth, bestMs, computer]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        played: { type: integer }
        won: { type: integer }
        drawn: { type: integer }
        lost: { type: integer }
        teeth: { type: integer }
        computer:
          type: array
          description: My games against each level of the computer that I have played, in ranked games
          items:
            type: object
            required: [level, played, won]
            properties:
              level: { type: integer }
              played: { type: integer }
              won: { type: integer }
        bestMs:
          type: object
          description: The best time in each category of a game against the clock
          additionalProperties: { type: integer }

    LibraryVariant: { type: string, enum: [english, international, russian, brazilian, pool, italian, spanish, czech] }
    Library:
      type: object
      required: [items, used, quota, maxFileBytes]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/LibraryFile" } }
        used: { $ref: "#/components/schemas/LibraryAmount" }
        quota: { $ref: "#/components/schemas/LibraryAmount" }
        maxFileBytes: { type: integer }
    LibraryAmount:
      type: object
      required: [bytes, files, games]
      properties:
        bytes: { type: integer }
        files: { type: integer }
        games: { type: integer }
    LibraryFile:
      type: object
      required: [id, name, bytes, status, progress, games, refused, variant, variants, createdAt]
      properties:
        id: { type: string }
        name: { type: string }
        bytes: { type: integer }
        status:
          type: string
          description: |
            `full` stopped at the quota of games, and `failed` at a fault of the server's.
            Both keep the games that were read, and can be read again.
          enum: [queued, importing, done, full, failed]
        progress: { type: number, minimum: 0, maximum: 1 }
        games: { type: integer, description: How many have been read }
        refused: { type: integer, description: How many could not be read. The first 1000 are listed. }
        variant: { nullable: true, description: The rules that I chose, type: string, enum: [english, international, russian, brazilian, pool, italian, spanish, czech, null] }
        variants:
          type: array
          description: The rules that its games were read under
          items:
            type: object
            required: [variant, inferred, games]
            properties:
              variant: { $ref: "#/components/schemas/LibraryVariant" }
              inferred: { type: boolean, description: Neither the file nor I named them }
              games: { type: integer }
        createdAt: { type: string, format: date-time }
    LibraryRefusal:
      type: object
      required: [number, line, move, cause, message]
      properties:
        number: { type: integer, description: "The game's place in the file, from 1" }
        line: { type: integer }
        move: { type: string, description: "The move at fault, or empty" }
        cause:
          type: string
          enum: [syntax, illegal_move, ambiguous_move, unsupported_variant, bad_fen, bad_result, too_deep, too_long]
        message: { type: string }
    LibraryGameSummary:
      type: object
      description: A tag that the game lacks is empty, and a long one is cut short.
      required: [id, fileId, number, white, black, event, date, result, variant, inferred, plies]
      properties:
        id: { type: string }
        fileId: { type: string }
        number: { type: integer, description: "Its place in the file, from 1" }
        white: { type: string }
        black: { type: string }
        event: { type: string }
        date: { type: string, description: As the file has it }
        result: { type: string, description: "As in PDN: `1-0`, `2-0`, `1/2-1/2`, `*`, or another score as the file has it" }
        variant: { $ref: "#/components/schemas/LibraryVariant" }
        inferred: { type: boolean }
        plies: { type: integer, description: The length of the main line }
    LibraryGame:
      allOf:
        - $ref: "#/components/schemas/LibraryGameSummary"
        - type: object
          required: [fileName, optionalCaptures, firstPly, tags, size, fen, pieces, comments, moves]
          properties:
            optionalCaptures: { type: boolean, description: It was played under the house rule }
            setPosition: { type: boolean, description: "It starts from a set position, so it can be solved as a puzzle" }
            firstPly: { type: integer, description: "The first move's number in the file: 0 for `1.`, 1 for `1...`, 2 for `2.`" }
            fileName: { type: string }
            tags:
              type: array
              items:
                type: object
                required: [name, value]
                properties:
                  name: { type: string }
                  value: { type: string }
            size: { type: integer }
            fen: { type: string, description: The first position }
            pieces:
              type: array
              description: The first position, as in CheckersState
              items:
                type: object
                required: [cell, color, king]
                properties:
                  cell: { type: integer }
                  color: { type: string, enum: [red, black] }
                  king: { type: boolean }
            comments: { type: array, description: On the game as a whole, items: { type: string } }
            moves: { type: array, description: The main line, items: { $ref: "#/components/schemas/LibraryMove" } }
    LibraryMove:
      type: object
      required: [route, fen, annotation, commentsBefore, comments, variations]
      properties:
        route: { $ref: "#/components/schemas/CheckersRoute" }
        fen: { type: string, description: The position after the move }
        annotation: { type: string, description: "Such as `!`, `?!` or `$7`; or empty" }
        commentsBefore: { type: array, description: Those that open a variation, items: { type: string } }
        comments: { type: array, description: Those after the move, items: { type: string } }
        variations:
          type: array
          description: Lines that are played instead of this move, from the position before it
          items: { type: array, items: { $ref: "#/components/schemas/LibraryMove" } }

    Command:
      oneOf:
        - $ref: "#/components/schemas/WatchCommand"
        - $ref: "#/components/schemas/ActCommand"
    ActCommand:
      description: |
        The same as `POST /api/v1/matches/{id}/actions`, in at most 512 bytes. It is answered by a `match` or a `problem`
        with its `ref`. A socket's commands are carried out one at a time, in order.
      type: object
      required: [type, id, ref, action]
      properties:
        type: { type: string, enum: [act] }
        id: { type: string }
        ref: { type: integer, description: Any whole number by which the sender knows the answer }
        action: { $ref: "#/components/schemas/Action" }
    WatchCommand:
      description: |
        A logged-in socket may watch up to 16 matches. `watch` is answered with the match as it stands, and with who is
        there. The id `lobby` watches the lobby, and for an administrator `admin` watches the list of accounts.
        `inbox:` and the account's own id watches its inbox, and for a member `group:` and a group's id watches that group.
      type: object
      required: [type, id]
      properties:
        type: { type: string, enum: [watch, unwatch] }
        id: { type: string }
    Push:
      oneOf:
        - $ref: "#/components/schemas/Win"
        - $ref: "#/components/schemas/Champions"
        - $ref: "#/components/schemas/Milestone"
        - $ref: "#/components/schemas/MatchPush"
        - $ref: "#/components/schemas/ProblemPush"
        - $ref: "#/components/schemas/PresencePush"
        - $ref: "#/components/schemas/ReactionPush"
        - $ref: "#/components/schemas/LobbyPush"
        - $ref: "#/components/schemas/InboxPush"
        - $ref: "#/components/schemas/GroupPush"
        - $ref: "#/components/schemas/TournamentPush"
        - $ref: "#/components/schemas/AccountPush"
        - $ref: "#/components/schemas/AdminPush"
        - $ref: "#/components/schemas/SettingsPush"
        - $ref: "#/components/schemas/Heartbeat"
        - $ref: "#/components/schemas/Refusal"
    Win:
      type: object
      required: [type, number, user, game, others]
      properties:
        type: { type: string, enum: [win] }
        number: { type: integer }
        userId: { type: integer, description: "The account of `user`, while it exists" }
        user: { type: string, description: "The winner, or the host when `color` is there. Empty once that account is deleted" }
        game: { $ref: "#/components/schemas/GameName" }
        color: { description: The `local` seat that won at the host's board, allOf: [{ $ref: "#/components/schemas/Color" }] }
        others: { type: integer, description: How many more wins were merged into this notice }
    Champions:
      type: object
      description: Who won the tournament that finished last, until the next win is announced. It comes again after a correction.
      required: [type, afterWin, game, winners, count]
      properties:
        type: { type: string, enum: [champions] }
        afterWin: { type: integer, description: The number of the last win before it }
        game: { $ref: "#/components/schemas/GameName" }
        count: { type: integer, description: How many share the first place }
        winners:
          type: array
          description: Up to three of them. A deleted account is left out, and so is a typed name that kid mode or its group hides.
          items:
            type: object
            required: [user]
            properties:
              user: { type: string }
              userId: { type: integer, description: Missing for a player who was entered by name }
    ManagedAccount:
      type: object
      required: [id, username, nickname, guest, admin, disabled, hasPassword, createdAt]
      properties:
        id: { type: integer }
        username: { type: string, description: "The name that was typed, in kid mode too. For a group's private player it is the nickname" }
        managed: { type: boolean, description: "A group's player, who can only be deleted here" }
        nickname: { type: string }
        guest: { type: boolean }
        admin: { type: boolean }
        disabled: { type: boolean }
        hasPassword: { type: boolean }
        createdAt: { type: string, format: date-time }
    ResetLink:
      type: object
      required: [path, expiresAt]
      properties:
        path: { type: string, description: "Relative to the site's address, with the token as its fragment" }
        expiresAt: { type: string, format: date-time }
    Network:
      type: object
      required: [kind, others, public]
      properties:
        kind:
          type: string
          description: "`addr` is on loopback or open to the network; or the server is in a container or behind a proxy, and cannot know its address"
          enum: [local, open, container, proxy]
        url: { type: string, description: The address to give out }
        nameUrl: { type: string, description: The same place by its name in multicast DNS }
        others:
          type: array
          description: Addresses that another device is less likely to reach
          items:
            type: object
            required: [url, interface]
            properties: { url: { type: string }, interface: { type: string } }
        public: { type: boolean, description: Whether one of the addresses is a public one }
        problem: { $ref: "#/components/schemas/NetworkProblem" }
        domain:
          type: object
          description: With neither `validUntil` nor `problem`, the certificate is on its way. With both, a renewal failed.
          required: [url]
          properties:
            url: { type: string }
            validUntil: { type: string, format: date-time }
            problem: { $ref: "#/components/schemas/NetworkProblem" }
            redirectProblem: { $ref: "#/components/schemas/NetworkProblem" }
    NetworkProblem:
      type: object
      required: [code]
      properties:
        code:
          type: string
          enum: [offline, port_busy, port_forbidden, failed, no_such_domain, not_reached, too_many_tries, no_authority, refused]
        port: { type: integer }
        detail: { type: string, description: "The system's or the authority's own words" }
    Activity:
      type: object
      required: [accounts, guests, connected, matches, wins]
      properties:
        accounts: { type: integer, description: Registered ones }
        guests: { type: integer }
        connected:
          type: object
          description: To the server that answers. Everything else is the whole site's
          required: [people, visitors, partial]
          properties:
            people: { type: integer, description: Accounts with a page open }
            visitors: { type: integer, description: Pages open with no login }
            partial: { type: boolean, description: The site may have other servers }
        matches:
          type: object
          description: Those with every seat taken and an action in the last 15 minutes
          required: [total, items]
          properties:
            total: { type: integer }
            items: { type: array, description: The newest 20, items: { $ref: "#/components/schemas/Match" } }
        wins: { type: array, description: "The last 10, newest first", items: { $ref: "#/components/schemas/Win" } }
    Milestone:
      type: object
      description: Sent once for each multiple of 1,000 teeth, and never merged
      required: [type, teeth]
      properties:
        type: { type: string, enum: [milestone] }
        teeth: { type: integer }
    MatchPush:
      type: object
      required: [type, match]
      properties:
        type: { type: string, enum: [match] }
        match: { $ref: "#/components/schemas/Match" }
        ref: { type: integer, description: "That of the `act` which this answers, for its sender alone" }
    ProblemPush:
      type: object
      description: The answer to an `act` that was refused
      required: [type, ref, problem]
      properties:
        type: { type: string, enum: [problem] }
        ref: { type: integer }
        problem: { $ref: "#/components/schemas/Problem" }
    PresencePush:
      type: object
      required: [type, id, players, awayMs]
      properties:
        awayMs: { type: object, description: "How long each other player has been away, by account id", additionalProperties: { type: integer } }
        type: { type: string, enum: [presence] }
        id: { type: string }
        players: { type: array, description: The seated accounts that have the match open, items: { type: integer } }
    ReactionPush:
      type: object
      required: [type, id, seat, reaction]
      properties:
        type: { type: string, enum: [reaction] }
        id: { type: string }
        seat: { type: integer }
        reaction: { $ref: "#/components/schemas/Reaction" }
    LobbyPush:
      type: object
      description: The lobby has changed, so read it again
      required: [type]
      properties:
        type: { type: string, enum: [lobby] }
    InboxPush:
      type: object
      description: The inbox may have changed, so read it again. A lost one is not sent again.
      required: [type, id]
      properties:
        type: { type: string, enum: [inbox] }
        id: { type: string, description: The account's id }
        match: { type: string, description: The match that has changed. The answer to `watch` has none }
    TournamentPush:
      type: object
      description: A tournament has changed, so read it again
      required: [type, id]
      properties:
        type: { type: string, enum: [tournament] }
        id: { type: string }
    GroupPush:
      type: object
      description: A group has changed, so read it again
      required: [type, id]
      properties:
        type: { type: string, enum: [group] }
        id: { type: string, description: The group's id }
    AdminPush:
      type: object
      description: The list of accounts has changed, so read it again. Whoever is no longer an administrator gets an error within four seconds, and no more of these.
      required: [type]
      properties:
        type: { type: string, enum: [admin] }
    SettingsPush:
      type: object
      description: The settings or the logo have changed, so read `/site` again. It needs no `watch`.
      required: [type]
      properties:
        type: { type: string, enum: [settings] }
    AccountPush:
      type: object
      description: Something of the socket's own account has changed, so read `/site` and `/lobby/mine` again. It needs no `watch`.
      required: [type, id]
      properties:
        type: { type: string, enum: [account] }
        id: { type: string, description: The account's id }
    Heartbeat:
      type: object
      description: Sent every four seconds. A client that is behind reads again; one that hears nothing reconnects.
      required: [type, notice, teeth, settings, versions]
      properties:
        type: { type: string, enum: [heartbeat] }
        notice: { type: integer, description: The number of the last win announced }
        teeth: { type: integer, description: All the teeth that have been cleaned here }
        settings: { type: integer, description: The version of the settings and the logo }
        versions:
          type: object
          description: The stored version of each watched match
          additionalProperties: { type: integer }
    Refusal:
      type: object
      description: The answer to a command that could not be carried out, or the end of a watch to which the right was lost
      required: [type, code]
      properties:
        type: { type: string, enum: [error] }
        code: { $ref: "#/components/schemas/ProblemCode" }
        id: { type: string }
