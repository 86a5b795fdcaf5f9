//go:build rugged

package rugged

import (
	"context"
	"io"
	"net"
	"net/url"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

// proxy stands on loopback between Muster and its database, so that a test can take the database away.
type proxy struct {
	// address is the database's, by way of the proxy.
	address string

	mu   sync.Mutex
	down bool
	open []net.Conn
}

func newProxy(t *testing.T, database string) *proxy {
	t.Helper()
	address, err := url.Parse(database)
	if err != nil {
		t.Fatal(err)
	}
	config, err := pgconn.ParseConfig(database)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	query := address.Query()
	query.Del("host")
	query.Del("port")
	address.Host, address.RawQuery = listener.Addr().String(), query.Encode()
	p := &proxy{address: address.String()}
	t.Cleanup(func() {
		listener.Close()
		p.cut()
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go p.relay(t.Context(), near, config)
		}
	}()
	return p
}

func (p *proxy) relay(ctx context.Context, near net.Conn, database *pgconn.Config) {
	defer near.Close()
	network, address := pgconn.NetworkAddress(database.Host, database.Port)
	far, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return
	}
	defer far.Close()
	if !p.admit(near) {
		return
	}
	go func() {
		defer near.Close()
		_, _ = io.Copy(near, far) // either side's going ends both
	}()
	_, _ = io.Copy(far, near)
}

func (p *proxy) admit(conn net.Conn) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open = append(p.open, conn)
	return !p.down
}

// cut drops every connection, and each new one until restore.
func (p *proxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.open {
		conn.Close()
	}
	p.down, p.open = true, nil
}

func (p *proxy) restore() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = false
}
