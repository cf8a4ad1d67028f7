FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /wordlink ./cmd/wordlink

# The image holds no Postgres and no state: give it DATABASE_URL.
FROM alpine:3.22
RUN adduser -D -u 10001 wordlink
COPY --from=build /wordlink /usr/local/bin/wordlink
USER 10001
ENV WORDLINK_ADDR=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=60s \
    CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["wordlink"]
CMD ["serve"]
