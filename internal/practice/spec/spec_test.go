package spec_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"muster/internal/practice"
	"muster/internal/practice/spec"
)

func TestRequestsAreCheckedAgainstTheOpenAPIFile(t *testing.T) {
	t.Parallel()
	file, err := spec.Load()
	if errors.Is(err, spec.ErrNotSet) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ request, body, refusal string }{
		{"POST /channels/1/messages", `{"content":"Hello"}`, ""},
		{"POST /channels/1/messages", `{"content":7}`, "/content"},
		{"POST /channels/1/messages", `{"content":"a","attachments":[{"id":0}]}`, ""},
		{"POST /channels/general/messages", `{"content":"Hello"}`, `parameter "channel_id"`},
		{"PUT /channels/1/messages", `{}`, "has no PUT"},
		{"GET /nowhere", "", "has no GET"},
		{"GET /users/@me", "", ""},
		{"GET /users/@me", "{}", "no body"},
		{"GET /guilds/1/members?limit=1000&after=0", "", ""},
		{"GET /guilds/1/members?limit=1001", "", `parameter "limit"`},
		{"GET /guilds/1/members?colour=red", "", `no parameter "colour"`},
		{"PUT /applications/1/commands", `[{"name":"menu","description":"Opens","default_member_permissions":"32"}]`, ""},
		{"PUT /applications/1/commands", `[{"description":"Has no name"}]`, "name"},
		{"POST /interactions/1/token/callback?with_response=true", `{"type":99}`, "/type"},
	} {
		method, target, _ := strings.Cut(c.request, " ")
		address, err := url.Parse(target)
		if err != nil {
			t.Fatal(err)
		}
		err = file.Validate(practice.Call{Method: method, Path: address.Path, Query: address.Query(), Body: []byte(c.body)})
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s %s: got %v, want %q", c.request, c.body, err, c.refusal)
		}
	}
}
