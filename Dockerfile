FROM golang:1.26.8-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /onceboard .

# Alpine brings the root certificates for providers and webhooks, and wget for health checks.
FROM alpine:3.23.3
RUN adduser -D -H -u 10001 onceboard
COPY --from=build /onceboard /usr/local/bin/onceboard
USER 10001
EXPOSE 8080
ENTRYPOINT ["onceboard"]
CMD ["--help"]
