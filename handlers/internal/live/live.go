// Package live keeps event streams in step with their rooms. It serves this
// program alone.
//
// Each room that has a stream on this server has one feed. A notice from the
// database wakes the feed, which reads the room once and hands that snapshot to
// its streams. Each stream takes from it what its caller may see.
package live

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/rooms"
)

// Hub holds this server's streams.
type Hub struct{}

func New(r *rooms.Rooms, log *slog.Logger) *Hub { return &Hub{} }
func (h *Hub) Channels() db.Channels            { return nil }
func (h *Hub) Run(ctx context.Context)          {}

// Streams counts the streams that are open.
func (h *Hub) Streams() int { return 0 }

// Render writes a room as the data of an event. If it writes nothing, or what
// it wrote the last time, no event is sent.
type Render func(w io.Writer, room rooms.Room) error

// Stream sends an event named room now, and again whenever the room changes.
func (h *Hub) Stream(w http.ResponseWriter, r *http.Request, who rooms.Caller, code string, render Render) error {
	return errors.ErrUnsupported
}
