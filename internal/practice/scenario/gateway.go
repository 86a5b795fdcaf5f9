package scenario

import (
	"context"
	"fmt"

	"github.com/disgoorg/disgo/gateway"
	"github.com/gorilla/websocket"

	"muster/internal/platform/discord/client"
)

// PlainGateway returns a connection to the gateway at address that opens at once, is free of data
// races, and never reconnects. disgo's own waits a second first, which would be most of a test's time.
func PlainGateway(address string) gateway.CreateFunc {
	return func(token string, handle gateway.EventHandlerFunc, _ ...gateway.ConfigOpt) gateway.Gateway {
		return &plainGateway{address: address, token: token, handle: handle, done: make(chan struct{})}
	}
}

type plainGateway struct {
	gateway.Gateway // nil: the client uses Open and Close alone

	address, token string
	handle         gateway.EventHandlerFunc
	conn           *websocket.Conn
	done           chan struct{}
}

func (g *plainGateway) Open(ctx context.Context) error {
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, g.address+"?v=10&encoding=json", nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	g.conn = conn
	opened := make(chan error, 2)
	go func() {
		defer close(g.done)
		opened <- g.listen(opened)
	}()
	return <-opened
}

func (g *plainGateway) listen(opened chan<- error) error {
	for {
		var message gateway.Message
		if err := g.conn.ReadJSON(&message); err != nil {
			return fmt.Errorf("read from the gateway: %w", err)
		}
		if message.Op == gateway.OpcodeHello {
			identify := gateway.MessageDataIdentify{Token: g.token, Intents: client.Intents, Shard: &[2]int{0, 1}}
			if err := g.conn.WriteJSON(gateway.Message{Op: gateway.OpcodeIdentify, D: identify}); err != nil {
				return err
			}
		}
		if event, ok := message.D.(gateway.EventData); ok && message.Op == gateway.OpcodeDispatch {
			g.handle(g, message.T, message.S, event)
		}
		if message.T == gateway.EventTypeReady {
			opened <- nil
		}
	}
}

func (g *plainGateway) Close(context.Context) {
	if g.conn != nil {
		_ = g.conn.Close()
		<-g.done
	}
}
