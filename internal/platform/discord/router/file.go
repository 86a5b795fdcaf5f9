package router

import (
	"context"
	"io"
	"net/http"
	"time"

	"muster/internal/platform/discord/client"
	"muster/internal/platform/refusal"
)

const downloadTimeout = 20 * time.Second

// File downloads what was uploaded to an option or field, and refuses more than maxBytes.
// The address is Discord's own word, not the user's, and needs no token.
func (in *Input) File(ctx context.Context, name string, maxBytes int) ([]byte, error) {
	attachment, given := in.resolved.Attachments[client.ID(in.String(name))]
	if !given {
		return nil, refusal.New(refusal.Invalid, "router.file.none")
	}
	if attachment.Size > maxBytes {
		return nil, refusal.New(refusal.Invalid, "router.file.too_large", "Kilobytes", maxBytes>>10)
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	// The cause is left out, since it would repeat the signed address.
	failed := refusal.New(refusal.Unavailable, "router.file.failed")
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, attachment.URL, http.NoBody)
	if err != nil {
		return nil, failed
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, failed
	}
	defer response.Body.Close()
	data, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, int64(maxBytes)))
	if err != nil || response.StatusCode != http.StatusOK {
		return nil, failed
	}
	return data, nil
}
