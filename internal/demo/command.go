package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
)

const (
	defaultAddress = "127.0.0.1:8080"
	anyFreePort    = "127.0.0.1:0"
)

// Command is `muster demo`. It reads none of the MUSTER_ settings, so it cannot touch a real database or bot.
type Command struct {
	Listen string `help:"The loopback address to serve on. The default is 127.0.0.1:8080, or a free port if that is taken." placeholder:"HOST:PORT"`
}

// Run serves the demo until it is interrupted. Only errors are logged.
func (c *Command) Run(ctx context.Context, out io.Writer, log *slog.Logger) error {
	listener, err := c.listen(ctx)
	if err != nil {
		return err
	}
	demo, err := Start(ctx, listener, slog.New(errorsOnly{log.Handler()}))
	if ctx.Err() != nil && err != nil {
		return nil //nolint:nilerr // An interrupt cut the start short.
	} else if err != nil {
		return err
	}
	fmt.Fprintln(out, demo.catalog.Printer().T("demo.ready", "URL", demo.URL))
	return errors.Join(demo.muster.Wait(ctx), demo.Close())
}

func (c *Command) listen(ctx context.Context) (net.Listener, error) {
	var config net.ListenConfig
	if c.Listen == "" {
		if listener, err := config.Listen(ctx, "tcp", defaultAddress); err == nil {
			return listener, nil
		}
		return config.Listen(ctx, "tcp", anyFreePort)
	}
	if host, _, err := net.SplitHostPort(c.Listen); err != nil || !isLoopback(host) {
		return nil, fmt.Errorf("--listen is %q, but must be a loopback address and a port, such as %s: "+
			"whoever reaches the demo can act as any member", c.Listen, defaultAddress)
	}
	listener, err := config.Listen(ctx, "tcp", c.Listen)
	if err != nil {
		return nil, fmt.Errorf("%w (leave out --listen to get a free port)", err)
	}
	return listener, nil
}

func isLoopback(host string) bool {
	address, _ := netip.ParseAddr(host) // The zero address is not loopback.
	return address.IsLoopback() || strings.EqualFold(host, "localhost")
}

// errorsOnly keeps the terminal quiet, so that the demo's address stays in sight.
type errorsOnly struct{ slog.Handler }

func (h errorsOnly) Enabled(_ context.Context, level slog.Level) bool {
	return level >= slog.LevelError
}

func (h errorsOnly) WithAttrs(attrs []slog.Attr) slog.Handler {
	return errorsOnly{h.Handler.WithAttrs(attrs)}
}

func (h errorsOnly) WithGroup(name string) slog.Handler { return errorsOnly{h.Handler.WithGroup(name)} }
