package frontiers

import (
	"context"
	"time"

	"muster/internal/platform/community"
	"muster/internal/platform/site/link"
)

// calendarLink only reads, because a calendar's provider gets to see it. Its subject is an account or a guest.
const calendarLink link.Kind = "frontiers.calendar"

var (
	issueCalendar  = action("calendar_issue", community.Member)
	revokeCalendar = action("calendar_revoke", community.Visitor)
)

// CalendarIssued returns when the actor made their calendar link, or the zero time.
func (s *Service) CalendarIssued(ctx context.Context, actor community.Actor) (at time.Time, err error) {
	err = s.communities.View(ctx, actor, View, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		issued, err := calendarLink.Issued(ctx, a.Tx)
		at = issued[actor.ID]
		return err
	})
	return at, err
}

// IssueCalendar makes the actor's calendar link, in place of any that they had, and returns its token.
func (s *Service) IssueCalendar(ctx context.Context, actor community.Actor) (token string, err error) {
	err = s.communities.Do(ctx, actor, issueCalendar, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		token, err = calendarLink.Issue(ctx, a.Tx, actor.ID)
		return err
	})
	return token, err
}

// RevokeCalendar ends the actor's calendar link.
func (s *Service) RevokeCalendar(ctx context.Context, actor community.Actor) error {
	return s.communities.Do(ctx, actor, revokeCalendar, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		return calendarLink.Revoke(ctx, a.Tx, actor.ID)
	})
}

// OpenCalendarLink returns whoever made a calendar link, as they stand now.
func (s *Service) OpenCalendarLink(ctx context.Context, token string) (community.Actor, error) {
	held, err := calendarLink.Open(ctx, s.store, token)
	if err != nil {
		return community.Actor{}, err
	}
	if playerID, isGuest := community.GuestSubject(held.SubjectID); isGuest {
		return deadIfGone(s.guest(ctx, held.CommunityID, playerID))
	}
	return deadIfGone(s.communities.Actor(ctx, held.CommunityID, held.SubjectID))
}

// CalendarFile is the last segment of a calendar link.
const CalendarFile = "calendar.ics"
