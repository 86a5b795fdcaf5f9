package router

import (
	"context"
	"maps"
	"sync"
	"time"

	"muster/internal/platform/discord/ui"
	"muster/internal/platform/ids"
	"muster/internal/platform/refusal"
)

const (
	reapplyRoute Route = "router.reapply"
	// reapplyFor is how long a stale write can be reapplied.
	reapplyFor = 15 * time.Minute
)

// staleWrite is an interaction that was refused because somebody else got there first.
type staleWrite struct {
	input    Input
	receipts []string
	expires  time.Time
}

// staleWrites keeps them in memory, since a select's values or a form's fields do not fit in a button's id.
type staleWrites struct {
	mu   sync.Mutex
	byID map[string]staleWrite
}

func (s *staleWrites) keep(in Input, receipts []string, now time.Time) (id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byID == nil {
		s.byID = map[string]staleWrite{}
	}
	maps.DeleteFunc(s.byID, func(_ string, write staleWrite) bool { return now.After(write.expires) })
	id = ids.New()
	s.byID[id] = staleWrite{input: in, receipts: receipts, expires: now.Add(reapplyFor)}
	return id
}

// take hands a write back once, and only to whoever made it.
func (s *staleWrites) take(id string, in *Input, now time.Time) (staleWrite, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	write := s.byID[id]
	if author := write.input.Actor; author.ID != in.Actor.ID || author.Community.ID != in.Actor.Community.ID {
		return staleWrite{}, false
	}
	delete(s.byID, id)
	return write, !now.After(write.expires)
}

// offerReapply says who changed what, with a button that sends the same input again.
func (r *Router) offerReapply(in *Input, refused *refusal.Error) Response {
	id := r.stale.keep(*in, refused.Receipts, r.config.Clock.Now())
	button := ui.Button(reapplyRoute.ID(id), in.P.T("router.reapply.button")).Primary()
	return notice(in.P.MdText(refused.Reason), ui.Text("-# "+in.P.Md("router.reapply.hint")), ui.Row(button))
}

// reapply runs the refused input's handler again, for the actor as they stand now.
func (r *Router) reapply(ctx context.Context, in *Input) (Response, error) {
	write, kept := r.stale.take(in.Arg(0), in, r.config.Clock.Now())
	if !kept {
		return Response{}, refusal.New(refusal.NotFound, "router.reapply.expired")
	}
	was := write.input
	in.command, in.route, in.args = was.command, was.route, was.args
	in.Values, in.fields, in.resolved = was.Values, was.fields, was.resolved
	in.Actor.Receipts = write.receipts
	response, err := r.handlerFor(in)(ctx, in)
	if response.kind == private {
		response.kind = replace // the offer has been used
	}
	return response, err
}
