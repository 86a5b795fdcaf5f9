package practice

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// SetEndpoint sends interactions to a URL as signed POSTs, in place of the gateway. An empty URL undoes that.
func (d *Discord) SetEndpoint(url string) {
	defer d.change()()
	d.endpoint = url
}

// Sign returns the headers with which Discord would post this body at that time.
func (d *Discord) Sign(body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	header := http.Header{}
	header.Set("Content-Type", "application/json")
	header.Set("X-Signature-Timestamp", timestamp)
	header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(d.signingKey, append([]byte(timestamp), body...))))
	return header
}

func (d *Discord) deliver(ctx context.Context, i *Interaction) error {
	d.mu.Lock()
	endpoint := d.endpoint
	heard := endpoint == "" && d.dispatch(i.channel.GuildID, "INTERACTION_CREATE", i.payload)
	d.mu.Unlock()
	switch {
	case endpoint != "":
		return d.postInteraction(ctx, endpoint, i)
	case heard:
		return nil
	default:
		return ErrNoAnswer
	}
}

// postInteraction takes a 200 as the first answer. After a 202 the answer comes by REST.
func (d *Discord) postInteraction(ctx context.Context, endpoint string, i *Interaction) error {
	body := encode(i.payload)
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint, bytes.NewReader(body))
	if err != nil {
		return fmt.Errorf("practice: %w", err)
	}
	post.Header, post.Close = d.Sign(body, d.clock.Now()), true
	response, err := http.DefaultClient.Do(post)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoAnswer, err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusAccepted {
		return nil
	}
	answer := &request{Call: Call{
		At: time.Now(), Method: http.MethodPost, Route: RouteCallback, Path: fmt.Sprintf("/interactions/%s/%s/callback", i.ID, i.token),
	}}
	if response.StatusCode != http.StatusOK || answer.read(response.Header.Get("Content-Type"), response.Body) != nil {
		return fmt.Errorf("%w: its endpoint said %s", ErrNoAnswer, response.Status)
	}
	time.Sleep(d.inspect(answer.Call).Delay)

	defer d.change()()
	if err = answer.unreadable; err == nil {
		err = d.acknowledge(i, answer)
	}
	if err != nil {
		d.refusal(answer.Call, err)
		return fmt.Errorf("%w: %w", ErrNoAnswer, err)
	}
	return nil
}
