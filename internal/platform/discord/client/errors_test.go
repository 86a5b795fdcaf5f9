package client_test

import (
	"net/http"
	"testing"

	"github.com/disgoorg/disgo/rest"

	"muster/internal/platform/discord/client"
)

func TestOnlyALastingAnswerIsARefusal(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		status  int
		code    rest.JSONErrorCode
		refused bool
	}{
		"a missing permission":       {http.StatusForbidden, 50013, true},
		"no shared server":           {http.StatusForbidden, 50278, true},
		"an expired interaction":     {http.StatusUnauthorized, 50027, true},
		"no such route":              {http.StatusNotFound, 0, true},
		"a bad token":                {http.StatusUnauthorized, 0, false},
		"a blocked address":          {http.StatusForbidden, 0, false},
		"blocked by Cloudflare":      {http.StatusForbidden, 40333, false},
		"opening DMs too fast":       {http.StatusBadRequest, 40003, false},
		"sending off for a time":     {http.StatusForbidden, 40004, false},
		"too many edits":             {http.StatusBadRequest, 30046, false},
		"a rate limit":               {http.StatusTooManyRequests, 0, false},
		"a server error with a code": {http.StatusServiceUnavailable, 130000, false},
	} {
		if _, refused := client.Refused(&rest.Error{Response: &http.Response{StatusCode: c.status}, Code: c.code}); refused != c.refused {
			t.Errorf("%s: refused is %t", name, refused)
		}
	}
}
