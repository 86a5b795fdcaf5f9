package client_test

import (
	"context"
	"testing"
	"time"

	"muster/internal/platform/discord/client"
	"muster/internal/practice"
)

func TestRefusalsStopShortOfABan(t *testing.T) {
	t.Parallel()
	const halfOfTheBan = 5000
	l := newLine(t, 1_000_000, practice.RateLimits{})
	l.guild.SetOverwrite(l.guild.General, l.guild.BotRole, 0, practice.SendMessages)
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	for range halfOfTheBan {
		if err := l.send(ctx, l.guild.General); !client.RefusedWith(err, client.MissingPermissions) {
			if _, refused := client.Refused(err); err == nil || refused || ctx.Err() != nil {
				t.Fatalf("got %v, want the request put off at once", err)
			}
			return
		}
	}
	t.Error("Muster kept asking")
}
