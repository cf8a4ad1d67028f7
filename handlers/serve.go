package handlers

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"
)

// shutdownTime is how long requests under way get to finish.
const shutdownTime = 20 * time.Second

// Serve answers on the listener until ctx ends, then lets the requests under
// way finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer stop()
	watching.Go(func() { s.app.Watch(ctx, s.cfg.ListenURL, s.live.Channels()) })
	// The event streams end with ctx, so that a shutdown need not wait for them.
	watching.Go(func() { s.live.Run(ctx) })
	// The last batch comes after the last request.
	serving, served := context.WithCancel(context.WithoutCancel(ctx))
	defer served()
	watching.Go(func() { s.app.StoreBatches(serving) })

	server := &http.Server{
		Handler:           s.handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       ordinary.time,
		WriteTimeout:      2 * ordinary.time,
		IdleTimeout:       90 * time.Second,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.cfg.Log.Handler(), slog.LevelWarn),
	}
	dropUnusedOnShutdown(server)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		return errors.Join(err, server.Close())
	}
	return nil
}

// dropUnusedOnShutdown closes the connections on which no request has begun.
// Browsers open such spares, and Shutdown would wait five seconds for each.
func dropUnusedOnShutdown(server *http.Server) {
	var unused sync.Map
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(conn, nil)
		} else {
			unused.Delete(conn)
		}
	}
	server.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			_ = conn.(net.Conn).Close()
		}
	})
}
