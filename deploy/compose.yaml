# From the top of the repository: docker compose -f deploy/compose.yaml up --build --detach
name: parlor

services:
  parlor:
    build: ..
    image: parlor
    pull_policy: build
    restart: unless-stopped
    ports:
      # Open to the network. Behind a reverse proxy on the same host, use "127.0.0.1:8080:8080".
      - "8080:8080"
    environment:
      # Any setting of configs/parlor.example.yaml can go here, as PARLOR_ and its key in capitals.
      PARLOR_SITE_NAME: Parlor
      PARLOR_LOG_FORMAT: json
    volumes:
      - data:/data
    read_only: true
    # SQLite's scratch files.
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
