# The first two stages run on the builder's own processor, and the last runs no command, so no platform needs an emulator.
FROM --platform=$BUILDPLATFORM node:24-bookworm-slim AS site
WORKDIR /src
COPY package.json package-lock.json .npmrc ./
RUN npm ci
COPY vite.config.js tsconfig.json ./
COPY frontend frontend
RUN npm run build

FROM --platform=$BUILDPLATFORM golang:1.26-bookworm AS server
WORKDIR /src
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home --shell /usr/sbin/nologin parlor \
    && mkdir /empty
COPY go.mod go.sum ./
COPY server/db/nocgo server/db/nocgo
RUN go mod download
ARG TARGETARCH
ENV CGO_ENABLED=0 GOARCH=$TARGETARCH
# The largest libraries have a layer that outlasts edits to the source.
RUN go build -trimpath modernc.org/sqlite gorm.io/driver/postgres github.com/gofiber/fiber/v2
COPY pkg pkg
COPY server server
COPY --from=site /src/server/built/dist server/built/dist
ARG VERSION=dev
RUN go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /parlor ./server/cmd/parlor

FROM debian:bookworm-slim
COPY --from=server /etc/passwd /etc/group /etc/
# Debian's slim image trusts no certificate, and could reach no HTTPS address.
COPY --from=server /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=server --chown=10001:10001 --chmod=700 /empty /data
COPY --from=server /parlor /usr/local/bin/parlor
# A number, so that a platform can verify that it is not root.
USER 10001:10001
# Variables, not flags, so that the health check sees the same settings as the server.
ENV PARLOR_ADDR=:8080 PARLOR_DATA=/data
VOLUME /data
EXPOSE 8080 443 80
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s CMD ["parlor", "health"]
ENTRYPOINT ["parlor"]
CMD ["serve"]
