package practice

import (
	"sync"

	"github.com/gorilla/websocket"
)

const maxGatewayPayload = 4096

// socket is one gateway connection. Writes are queued, so a slow client never holds up Discord's lock.
type socket struct {
	conn    *websocket.Conn
	session *session // guarded by Discord's lock

	mu     sync.Mutex
	queued *sync.Cond
	frames []frame
	pongs  []chan struct{} // one for each ping not yet answered, in order
	closed bool
}

type frame struct {
	kind int
	data []byte
}

func newSocket(conn *websocket.Conn) *socket {
	s := &socket{conn: conn}
	s.queued = sync.NewCond(&s.mu)
	conn.SetReadLimit(maxGatewayPayload)
	conn.SetPongHandler(s.pong)
	go s.writeAll()
	return s
}

func (s *socket) send(data []byte) { s.enqueue(frame{websocket.TextMessage, data}) }

func (s *socket) closeWith(code int, reason string) {
	s.enqueue(frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, reason)})
}

func (s *socket) enqueue(f frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.frames = append(s.frames, f)
	s.queued.Signal()
}

// ping returns a channel that is closed once the client has read all that is queued, or is gone.
func (s *socket) ping() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	pong := make(chan struct{})
	if s.closed {
		close(pong)
		return pong
	}
	s.pongs, s.frames = append(s.pongs, pong), append(s.frames, frame{kind: websocket.PingMessage})
	s.queued.Signal()
	return pong
}

func (s *socket) pong(string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.pongs) > 0 {
		close(s.pongs[0])
		s.pongs = s.pongs[1:]
	}
	return nil
}

// cut drops the connection without a closing handshake.
func (s *socket) cut() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, pong := range s.pongs {
		close(pong)
	}
	s.pongs, s.closed = nil, true
	s.queued.Signal()
	_ = s.conn.Close() // It may be closed already.
}

func (s *socket) writeAll() {
	for frames := s.take(); frames != nil; frames = s.take() {
		for _, f := range frames {
			if s.conn.WriteMessage(f.kind, f.data) != nil {
				s.cut()
				return
			}
		}
	}
}

// take waits for queued frames. It returns nil once the socket is cut.
func (s *socket) take() []frame {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.frames) == 0 && !s.closed {
		s.queued.Wait()
	}
	if s.closed {
		return nil
	}
	frames := s.frames
	s.frames = nil
	return frames
}
