package practice

import (
	"net/http"
	"strconv"
)

const opReconnect = 7

// AskToReconnect tells each client to reconnect and resume, as Discord does every few hours.
func (d *Discord) AskToReconnect() {
	defer d.change()()
	for s := range d.gateway.sockets {
		d.detach(s)
		s.send(encode(packet{Op: opReconnect}))
	}
}

// CloseGateway closes each connection with a code. After 4007 or 4009 the session cannot be resumed.
func (d *Discord) CloseGateway(code int) {
	defer d.change()()
	for s := range d.gateway.sockets {
		d.detach(s)
		s.closeWith(code, "")
	}
	if code == 4007 || code == 4009 {
		clear(d.gateway.sessions)
	}
}

// LoseResumeAddress ends the sessions so far, and the address at which they would resume never answers again.
func (d *Discord) LoseResumeAddress() {
	defer d.change()()
	d.gateway.node++
	for s := range d.gateway.sockets {
		d.detach(s)
		s.cut()
	}
	clear(d.gateway.sessions)
}

// SetIdentifies says how many of the day's thousand sessions have been started.
func (d *Discord) SetIdentifies(count int) {
	defer d.change()()
	d.gateway.identifies = count
}

func (d *Discord) resumeURL() string { return d.GatewayURL() + "/" + strconv.Itoa(d.gateway.node) }

func (d *Discord) serveResume(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	gone := r.PathValue("node") != strconv.Itoa(d.gateway.node)
	d.mu.Unlock()
	if gone {
		http.Error(w, "this node is gone", http.StatusServiceUnavailable)
		return
	}
	d.serveGateway(w, r)
}
