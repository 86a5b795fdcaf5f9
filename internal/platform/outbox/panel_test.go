package outbox_test

import (
	"testing"
	"time"

	"muster/internal/platform/outbox"
	"muster/internal/practice"
)

const routeThread = "POST /channels/{channel}/messages/{message}/threads"

var (
	panel    = note{Text: "Panel", Thread: "Reminders"}
	reminder = note{Text: "Reminder"}
)

func (p *post) postPanel() practice.Message {
	p.t.Helper()
	p.send(p.general().Keyed("panel"), panel)
	return p.Sent()[0]
}

func (p *post) expectPanel(text string, edits int) {
	p.t.Helper()
	if shown := p.Discord.Messages(p.Channel); len(shown) != 1 || shown[0].Text != text || shown[0].Edits != edits {
		p.t.Fatalf("the channel has %+v, want only %q after %d edits", shown, text, edits)
	}
}

func TestRefreshesCloseTogetherShareOneEdit(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.postPanel()
		for score := 1; score <= 5; score++ {
			p.refresh(score)
		}
		p.expectPanel("Panel at 1", 1)
		p.Advance(10 * time.Second)
		p.expectPanel("Panel at 5", 2)
		p.refresh(5)
		p.Advance(time.Hour)
		p.expectPanel("Panel at 5", 2)
	})
}

func TestAnEditWithALostReplyCanStillBeUndone(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.postPanel()
		p.Discord.Disturb(practice.RouteEdit, 1, lostReply)
		p.refresh(1)
		p.refresh(0)
		p.Advance(time.Minute)
		p.expectPanel("Panel at 0", 2)
	})
}

func TestAPanelThatChangedWhileItsReplyWasLostCatchesUp(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.Discord.Disturb(practice.RouteSend, 1, lostReply)
		p.postPanel()
		p.refresh(1)
		p.Advance(time.Minute)
		p.expectPanel("Panel at 1", 1)
	})
}

func TestADeletedPanelIsPostedAgain(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.Discord.DeleteMessage(p.Channel, p.postPanel().ID)
		p.refresh(1)
		p.expectPanel("Panel at 1", 0)
		p.refresh(2)
		p.Advance(time.Minute)
		p.expectPanel("Panel at 2", 1)
	})
}

func TestARefusedPanelIsPostedOnceItMayBe(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.Guild.SetOverwrite(p.Channel, p.Guild.ID, 0, practice.SendMessages)
		p.send(p.general().Keyed("panel"), panel)
		p.Guild.SetOverwrite(p.Channel, p.Guild.ID, 0, 0)
		p.refresh(1)
		p.Advance(time.Minute)
		p.expectPanel("Panel at 1", 0)
	})
}

func TestAPanelInAnArchivedThreadIsStillEdited(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.send(p.general(), note{Text: "Talk", Thread: "Talk"})
		thread := p.Sent()[0].ID
		p.send(outbox.ToChannel(thread.String()).Keyed("panel"), note{Text: "Panel"})
		p.Guild.ArchiveThread(thread)
		p.refresh(1)
		p.Host.In(thread).Sees().Says("Panel at 1").Lacks("Panel at 0")
	})
}

func TestAThreadIsStartedOnceAndWokenByAMessage(t *testing.T) {
	run(t, func(t *testing.T, p *post) {
		p.Discord.Disturb(routeThread, 1, lostReply)
		thread := p.postPanel().ID
		p.Advance(time.Minute)
		p.Guild.ArchiveThread(thread)
		p.send(outbox.ToThread("panel"), reminder)
		if sent := p.Sent().In(thread); len(sent) != 1 || len(p.Host.Channels()) != 2 {
			t.Errorf("the server has %+v, and the thread:\n%s", p.Host.Channels(), sent)
		}
	})
}

func TestAMessageForAThreadHasItsPanelPostedFirst(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.send(p.general().Keyed("panel").At(p.Now().Add(time.Hour)), panel)
		p.send(outbox.ToThread("panel"), reminder)
		p.Advance(2 * time.Hour)
		p.expectSent("Panel at 0", "Reminder at 0")
		p.Host.In(p.Sent()[0].ID).Sees().Says("Reminder")
	})
}

func TestWithoutAUsableThreadTheChannelServes(t *testing.T) {
	t.Parallel()
	deny := func(p *post, denied practice.Permissions) {
		p.Guild.SetOverwrite(p.Channel, p.Guild.BotRole, 0, denied)
		p.postPanel()
	}
	for name, prepare := range map[string]func(*post){
		"may not start one":   func(p *post) { deny(p, practice.CreatePublicThreads) },
		"may not post in one": func(p *post) { deny(p, practice.SendMessagesInThreads) },
		"deleted":             func(p *post) { p.Guild.DeleteChannel(p.postPanel().ID) },
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(_ *testing.T, p *post) {
				prepare(p)
				p.send(outbox.ToThread("panel"), reminder)
				p.expectSent("Panel at 0", "Reminder at 0")
				p.Host.Sees().Says("Reminder")
			})
		})
	}
}

func TestAMessageForTheThreadOfARefusedPanelGoesToItsChannel(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.Guild.SetOverwrite(p.Channel, p.Guild.ID, 0, practice.SendMessages)
		p.send(p.general().Keyed("panel"), panel)
		p.Guild.SetOverwrite(p.Channel, p.Guild.ID, 0, 0)
		p.send(outbox.ToThread("panel"), reminder)
		p.Host.Sees().Says("Reminder")
	})
}
