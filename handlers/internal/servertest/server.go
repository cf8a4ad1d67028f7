// Package servertest runs the whole server for a test, on loopback and real
// Postgres, and calls its API.
package servertest

import (
	"cmp"
	"context"
	"net"
	"sync"
	"testing"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
)

// Server is a running server, with the use cases behind it.
type Server struct {
	*apptest.App
	// URL is the server's address, with no slash at the end.
	URL string
	// Stop shuts the server down. The end of the test does that too.
	Stop func()

	cfg handlers.Config
}

// New starts a server on a fresh database. Rate limits are off, unless one of
// the edits turns them on.
func New(t testing.TB, edits ...func(*handlers.Config)) *Server {
	t.Helper()
	var cfg handlers.Config
	for _, edit := range edits {
		edit(&cfg)
	}
	return start(t, apptest.New(t), cfg, "127.0.0.1:0")
}

// Another starts a second server on the same database and clock.
func (s *Server) Another(t testing.TB) *Server {
	t.Helper()
	return start(t, s.App.Another(t), s.cfg, "127.0.0.1:0")
}

// Restart stops the server and starts a new one at its address.
func (s *Server) Restart(t testing.TB) {
	t.Helper()
	s.Stop()
	*s = *start(t, s.App.Another(t), s.cfg, s.URL[len("http://"):])
}

func start(t testing.TB, a *apptest.App, cfg handlers.Config, address string) *Server {
	t.Helper()
	kept := cfg
	cfg.ListenURL, cfg.Log = a.DatabaseURL, cmp.Or(cfg.Log, a.Log)
	server, err := handlers.New(a.App, cfg)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := server.Serve(ctx, listener); err != nil {
			t.Errorf("serve: %v", err)
		}
	})
	stop := func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(stop)
	return &Server{App: a, URL: "http://" + listener.Addr().String(), Stop: stop, cfg: kept}
}
