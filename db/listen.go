package db

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
)

// ListenerName is the application_name of the connection that each running
// server listens on.
const ListenerName = "wordlink listener"

const (
	pingInterval   = 10 * time.Second
	reconnectDelay = 500 * time.Millisecond
)

// Channels says what to do with the notices of each Postgres channel. A
// function must return quickly. After every (re)connection it is called with
// an empty payload, since notices may have been missed.
type Channels map[string]func(payload string)

// Listen delivers notices until ctx ends, and reconnects by itself. It pings
// when idle, which is how it learns of a connection that died in silence.
// The url must not be a pooler in transaction mode.
func Listen(ctx context.Context, url string, channels Channels, log *slog.Logger) {
	lost := false
	for {
		err := listen(ctx, url, channels, func() { lost = false })
		if ctx.Err() != nil {
			return
		}
		if !lost {
			log.Warn("lost the database's notices; reconnecting", "error", err)
			lost = true
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectDelay):
		}
	}
}

func listen(ctx context.Context, url string, channels Channels, connected func()) error {
	conn, err := Connect(ctx, url, ListenerName)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()

	for name, deliver := range channels {
		if _, err := conn.Exec(ctx, "LISTEN "+pgx.Identifier{name}.Sanitize()); err != nil {
			return err
		}
		deliver("")
	}
	connected()
	for {
		if err := deliverOrPing(ctx, conn, channels); err != nil {
			return err
		}
	}
}

func deliverOrPing(ctx context.Context, conn *pgx.Conn, channels Channels) error {
	waiting, stopWaiting := context.WithTimeout(ctx, pingInterval)
	defer stopWaiting()
	notice, err := conn.WaitForNotification(waiting)
	if err == nil {
		channels[notice.Channel](notice.Payload)
		return nil
	}
	if !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	pinging, stopPinging := context.WithTimeout(ctx, connectTimeout)
	defer stopPinging()
	return conn.Ping(pinging)
}
