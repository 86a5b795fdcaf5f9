package scenario

import (
	"context"
	"encoding/json"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/disgoorg/disgo/gateway"
	"github.com/gorilla/websocket"

	"muster/internal/platform/discord/client"
)

// plainGateway stands in for disgo's connection, which waits a second before it opens and has a
// data race on closing. It uses the same socket and disgo's parser, and never reconnects.
type plainGateway struct {
	gateway.Gateway // nil: Muster calls only Open and Close

	w       *World
	token   string
	handle  gateway.EventHandlerFunc
	conn    *websocket.Conn
	reading sync.WaitGroup
}

func (w *World) plainGateway(token string, handle gateway.EventHandlerFunc, _ ...gateway.ConfigOpt) gateway.Gateway {
	return &plainGateway{w: w, token: token, handle: handle}
}

func (g *plainGateway) Open(ctx context.Context) error {
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, g.w.Discord.GatewayURL()+"?v=10&encoding=json", nil)
	if err != nil {
		return err
	}
	response.Body.Close()
	g.conn = conn
	identify := gateway.MessageDataIdentify{Token: g.token, Intents: client.Intents}
	if err := conn.WriteJSON(gateway.Message{Op: gateway.OpcodeIdentify, D: identify}); err != nil {
		return err
	}
	for range 2 { // Hello, then Ready
		if err := g.read(); err != nil {
			return err
		}
	}
	g.reading.Go(func() {
		for g.read() == nil { //nolint:revive // Reading is the loop's whole work.
		}
	})
	return nil
}

func (g *plainGateway) read() error {
	_, data, err := g.conn.ReadMessage()
	if err != nil {
		return err
	}
	var message gateway.Message
	if err := json.Unmarshal(data, &message); err != nil {
		g.w.t.Errorf("disgo cannot read %s: %v", data, err)
	} else if event, ok := message.D.(gateway.EventData); ok {
		g.handle(g, message.T, message.S, event)
	}
	return nil
}

func (g *plainGateway) Close(context.Context) {
	if g.conn != nil {
		_ = g.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")) // It may be cut already.
		g.conn.Close()
		g.reading.Wait()
	}
}

func raceDetectorIsOn() bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
