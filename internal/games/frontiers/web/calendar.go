package web

import (
	"context"
	"fmt"
	"strings"

	ics "github.com/arran4/golang-ical"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/site"
)

func (w pages) issueCalendar(ctx context.Context, r *site.Request) (site.Response, error) {
	token, err := w.wof.IssueCalendar(ctx, r.Actor)
	return site.Page{
		Title: r.Printer.T("frontiers.calendar.title"),
		Body:  calendarBody(w.site.LinkURL(token, frontiers.ID, frontiers.CalendarFile), w.site.Loopback(), minePath(ctx, r.Actor)),
	}, err
}

func (w pages) revokeCalendar(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("frontiers.calendar.revoked"), w.wof.RevokeCalendar(ctx, r.Actor)
}

// webcal turns a feed's address into one that a calendar app subscribes to.
func webcal(address string) string {
	_, rest, _ := strings.Cut(address, "://")
	return "webcal://" + rest
}

// calendarFeed serves the reader's towers and slots as iCalendar.
func (w pages) calendarFeed(ctx context.Context, r *site.Request) (site.Response, error) {
	rounds, err := w.wof.CalendarRounds(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	feed := ics.NewCalendarFor("Muster")
	feed.SetMethod(ics.MethodPublish)
	feed.SetXWRCalName(r.Printer.T("frontiers.title"))
	feed.SetRefreshInterval("PT1H")
	feed.SetXPublishedTTL("PT1H")
	for _, round := range rounds {
		addRound(feed, r.Printer, round, round.CastlesOf(r.Actor))
	}
	return site.Download{Type: "text/calendar; charset=utf-8", Content: []byte(feed.Serialize(ics.WithNewLineWindows))}, nil
}

// addRound adds each castle's duties, and one plain event for a phase in which none of them has any.
func addRound(feed *ics.Calendar, p i18n.Printer, round frontiers.Round, castles frontiers.Entries) {
	onDuty := map[rules.PhaseKind]bool{}
	for _, castle := range castles {
		for _, appointment := range round.Appointments(castle.Part, castle.PreferredSlot, round.Now()) {
			if appointment.Duty() {
				onDuty[appointment.Phase.Kind] = true
				addEvent(feed, round, appointment, castle.Player.ID, p.Print(dutyTitle(appointment, castle.Player.Name)))
			}
		}
	}
	for _, appointment := range round.Appointments(rules.Part{}, "", round.Now()) {
		if !onDuty[appointment.Phase.Kind] {
			addEvent(feed, round, appointment, "all", p.Print(appointment.Phase.Title()))
		}
	}
}

func dutyTitle(a rules.Appointment, name string) i18n.Text {
	if a.Phase.Kind == rules.Defence {
		return i18n.M("frontiers.calendar.defend", "Name", name, "Tower", a.Tower, "Round", a.Phase.Round.Title())
	}
	return i18n.M("frontiers.calendar.attack", "Name", name, "Round", a.Phase.Round.Title())
}

// addEvent keeps an event's id through a change of tower, slot or date, so that calendars move it.
func addEvent(feed *ics.Calendar, round frontiers.Round, a rules.Appointment, whose, title string) {
	event := feed.AddEvent(a.Phase.ID + "-" + whose + "@muster")
	event.SetDtStampTime(round.Now())
	event.SetStartAt(a.Start)
	event.SetEndAt(a.End)
	event.SetSummary(title)
	event.SetDescription(round.Tournament.Name)
	if a.Slot == "" { // A whole phase makes nobody busy.
		event.SetTimeTransparency(ics.TransparencyTransparent)
	}
	for _, at := range a.Alarms {
		alarm := event.AddAlarm()
		alarm.SetAction(ics.ActionDisplay)
		alarm.SetDescription(title)
		trigger := fmt.Sprintf("PT%.0fM", at.Sub(a.Start).Abs().Minutes())
		if at.Before(a.Start) {
			trigger = "-" + trigger
		}
		alarm.SetTrigger(trigger)
	}
}
