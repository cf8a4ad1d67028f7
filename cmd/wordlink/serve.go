package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/wordlink/wordlink/db/localpg"
	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app"
)

type serveCommand struct {
	Addr           string        `env:"WORDLINK_ADDR" default:"127.0.0.1:8080" help:"The address to listen on."`
	Database       databaseFlags `embed:""`
	BaseURL        string        `env:"WORDLINK_BASE_URL" placeholder:"URL" help:"The site's public address, for links and cookies."`
	TrustedProxies []string      `env:"WORDLINK_TRUSTED_PROXIES" placeholder:"CIDR" help:"Proxies whose X-Forwarded-For is believed."`
	RateLimit      string        `env:"WORDLINK_RATE_LIMIT" enum:"on,off" default:"on" help:"Whether to limit how fast each caller may go: on or off."`
	LogFormat      string        `env:"WORDLINK_LOG_FORMAT" enum:"text,json" default:"text" help:"How the log is written: text or json."`
	LogLevel       slog.Level    `env:"WORDLINK_LOG_LEVEL" default:"info" help:"The least that is logged: debug (every request), info, warn or error."`
}

// Run serves until ctx ends.
func (s *serveCommand) Run(ctx context.Context, terminal console) error {
	log := s.logger(terminal.err)
	cfg, err := s.config(log)
	if err != nil {
		return err
	}
	// Listening comes first, so that a port in use is reported at once.
	listener, err := net.Listen("tcp", s.Addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with --addr)", err)
	}
	defer listener.Close()
	address := cmp.Or(cfg.BaseURL, localURL(listener))

	return s.Database.reach(ctx, localpg.Options{Serve: true, Log: log}, func(database location) error {
		cfg.ListenURL = database.directURL
		return database.withApp(ctx, app.Config{Log: log, AdminToken: os.Getenv("WORDLINK_ADMIN_TOKEN")}, func(a *app.App) error {
			server, err := handlers.New(a, cfg)
			if err != nil {
				return err
			}
			setupPath, err := a.Players.SetupPath(ctx)
			if err != nil {
				return fmt.Errorf("make the first admin's link: %w", err)
			}
			fmt.Fprintf(terminal.out, "Wordlink is ready at %s\n", address)
			if setupPath != "" {
				fmt.Fprintf(terminal.out, "It has no admin yet. This link creates one, once, within the hour:\n%s%s\n", address, setupPath)
			}
			return serveAndSweep(ctx, server, a, listener)
		})
	})
}

func serveAndSweep(ctx context.Context, server *handlers.Server, a *app.App, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	var sweeping sync.WaitGroup
	defer sweeping.Wait()
	defer stop()
	sweeping.Go(func() { a.Sweep(ctx) })
	return server.Serve(ctx, listener)
}

func (s *serveCommand) logger(out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: s.LogLevel}
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}

func (s *serveCommand) config(log *slog.Logger) (handlers.Config, error) {
	cfg := handlers.Config{BaseURL: strings.TrimSuffix(s.BaseURL, "/"), RateLimit: s.RateLimit == "on", Log: log}
	if cfg.BaseURL != "" && !isOrigin(cfg.BaseURL) {
		return cfg, fmt.Errorf("--base-url must be a scheme and a host, such as https://example.org, not %q", s.BaseURL)
	}
	for _, proxy := range s.TrustedProxies {
		proxy = strings.TrimSpace(proxy)
		if proxy == "" {
			continue
		}
		prefix, err := parseProxy(proxy)
		if err != nil {
			return cfg, fmt.Errorf("--trusted-proxies takes addresses or ranges, such as 10.0.0.0/8, not %q", proxy)
		}
		cfg.TrustedProxies = append(cfg.TrustedProxies, prefix)
	}
	return cfg, nil
}

func isOrigin(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && address == u.Scheme+"://"+u.Host
}

func parseProxy(text string) (netip.Prefix, error) {
	if addr, err := netip.ParseAddr(text); err == nil {
		return addr.Prefix(addr.BitLen())
	}
	return netip.ParsePrefix(text)
}

// localURL is an address at which a browser on this machine finds the listener.
func localURL(listener net.Listener) string {
	if tcp, ok := listener.Addr().(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", tcp.Port)
	}
	return "http://" + listener.Addr().String()
}
