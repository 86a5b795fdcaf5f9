package outbox_test

import (
	"testing"
	"time"

	"muster/internal/platform/discord/client"
	"muster/internal/platform/outbox"
	"muster/internal/practice"
)

func (p *post) deny(permissions practice.Permissions) {
	p.Guild.SetOverwrite(p.Channel, p.Guild.BotRole, 0, permissions)
}

func TestAMessageInDoubtWaitsUntilItsChannelCanBeRead(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		trouble practice.Trouble
		denied  practice.Permissions
	}{
		"arrived, no history":       {lostReply, practice.ReadMessageHistory},
		"arrived, channel hidden":   {lostReply, practice.ViewChannel},
		"never arrived, no history": {outage, practice.ReadMessageHistory},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(_ *testing.T, p *post) {
				p.Discord.Disturb(practice.RouteSend, 1, c.trouble)
				p.send(p.general(), hello)
				p.deny(c.denied)
				p.Downtime(2 * practice.NonceWindow)
				p.Advance(time.Minute)
				p.deny(0)
				p.Advance(time.Minute)
				p.expectDelivered("Hello at 0")
			})
		})
	}
}

func TestAMessageInDoubtForADayCountsAsRefused(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.deny(practice.ReadMessageHistory)
		p.Discord.Disturb(practice.RouteSend, 1, lostReply)
		p.send(p.general(), hello)
		p.Downtime(25 * time.Hour)
		p.expectSent("Hello at 0")
		p.expectOutcome(outbox.Outcome{Refusal: client.MissingPermissions})
	})
}

func TestARefusedRepeatDoesNotHideThatTheMessageArrived(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.Discord.Disturb(practice.RouteSend, 1, lostReply)
		p.send(outbox.ToUser(p.Host.ID.String()), hello)
		p.Host.AllowDMs(false)
		p.Advance(time.Minute)
		p.expectDelivered("Hello at 0")
	})
}

func TestARefusalThatPassesOnlyDelaysAMessage(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.Discord.Disturb(practice.RouteOpenDM, 2, practice.Trouble{Code: practice.OpeningDMsTooFast})
		p.send(outbox.ToUser(p.Host.ID.String()), hello)
		p.Advance(time.Minute)
		p.expectDelivered("Hello at 0")
	})
}
