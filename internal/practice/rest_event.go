package practice

import (
	"slices"
	"time"
)

const (
	maxEvents     = 100
	externalEvent = 3
	guildOnly     = 2
)

// EventStatus is how far a scheduled event has got.
type EventStatus int

// The statuses of a scheduled event.
const (
	EventScheduled EventStatus = iota + 1
	EventActive
	EventCompleted
	EventCancelled
)

// Event is an external scheduled event.
type Event struct {
	ID          ID          `json:"id"`
	GuildID     ID          `json:"guild_id"`
	CreatorID   ID          `json:"creator_id"`
	ChannelID   ID          `json:"channel_id,omitempty"`
	Name        string      `json:"name"`
	Description string      `json:"description"`
	Start       time.Time   `json:"scheduled_start_time"`
	End         time.Time   `json:"scheduled_end_time"`
	Status      EventStatus `json:"status"`
	Privacy     int         `json:"privacy_level"`
	Type        int         `json:"entity_type"`
	Place       struct {
		Location string `json:"location"`
	} `json:"entity_metadata"`
}

// at returns the event as it stands at a time: external events start and end by themselves.
func (e Event) at(now time.Time) Event {
	if e.Status == EventScheduled && !now.Before(e.Start) {
		e.Status = EventActive
	}
	if e.Status == EventActive && !now.Before(e.End) {
		e.Status = EventCompleted
	}
	return e
}

// Events returns the server's scheduled and active events, oldest first.
func (g *Guild) Events() []Event {
	defer g.d.read()()
	return g.unfinishedEvents()
}

// EditEvent changes an event, as someone with Manage Events would. The edit must not call the practice Discord.
func (g *Guild) EditEvent(id ID, edit func(*Event)) {
	defer g.d.change()()
	event := g.events[id]
	edit(&event)
	g.events[id] = event
	g.emit("GUILD_SCHEDULED_EVENT_UPDATE", event)
}

// DeleteEvent deletes an event, as someone with Manage Events would.
func (g *Guild) DeleteEvent(id ID) {
	defer g.d.change()()
	g.deleteEvent(g.events[id])
}

func (g *Guild) deleteEvent(event Event) {
	delete(g.events, event.ID)
	g.emit("GUILD_SCHEDULED_EVENT_DELETE", event)
}

func (g *Guild) unfinishedEvents() []Event {
	events := []Event{}
	for _, event := range inOrder(g.events) {
		if event = event.at(g.d.clock.Now()); event.Status <= EventActive {
			events = append(events, event)
		}
	}
	return events
}

func (d *Discord) listEvents(r *request) (any, error) { return r.guild.unfinishedEvents(), nil }
func (d *Discord) getEvent(r *request) (any, error)   { return r.event, nil }

func (d *Discord) createEvent(r *request) (any, error) {
	if len(r.guild.unfinishedEvents()) >= maxEvents {
		return nil, TooManyEvents
	}
	return d.saveEvent(r, "GUILD_SCHEDULED_EVENT_CREATE", Event{ID: d.newID(), GuildID: r.guild.ID, CreatorID: d.bot.ID, Status: EventScheduled})
}

func (d *Discord) editEvent(r *request) (any, error) {
	switch {
	case r.held&(CreateEvents|ManageEvents) == 0:
		return nil, MissingPermissions
	case r.event.Status > EventActive:
		return nil, EventFinished
	}
	return d.saveEvent(r, "GUILD_SCHEDULED_EVENT_UPDATE", r.event)
}

func (d *Discord) saveEvent(r *request, announcement string, before Event) (any, error) {
	event := before
	event.Start = time.Time{}
	if err := decode(r.Body, &event); err != nil {
		return nil, err
	}
	var found problems
	if event.Start.IsZero() {
		event.Start = before.Start
	} else {
		found.require(before.Status == EventScheduled && event.Start.After(d.clock.Now()), "an event cannot be scheduled in the past")
	}
	next := map[EventStatus][]EventStatus{EventScheduled: {EventActive, EventCancelled}, EventActive: {EventCompleted}}
	found.require(event.Status == before.Status || slices.Contains(next[before.Status], event.Status), "status %d cannot follow %d", event.Status, before.Status)
	found.require(event.Type == externalEvent && event.ChannelID == 0, "an event must be external, with no channel")
	found.require(event.Privacy == guildOnly, "privacy_level must be %d", guildOnly)
	found.require(!event.Start.IsZero() && event.End.After(event.Start), "an external event needs an end after its start")
	found.length("an event's name", event.Name, 1, 100)
	found.length("an event's description", event.Description, 0, 1000)
	found.length("an event's location", event.Place.Location, 1, 100)
	if found != nil {
		return nil, found.err()
	}
	r.guild.events[before.ID] = event
	r.guild.emit(announcement, event)
	return event, nil
}

func (d *Discord) deleteEvent(r *request) (any, error) {
	if r.held&(CreateEvents|ManageEvents) == 0 {
		return nil, MissingPermissions
	}
	r.guild.deleteEvent(r.event)
	return noContent()
}
