package community

import (
	"context"
	"strings"

	"muster/internal/platform/directory"
)

const guestPrefix = "guest:"

// GuestID stands in place of an account's id for whoever holds a link to this subject.
func GuestID(subjectID string) string { return guestPrefix + subjectID }

// GuestSubject undoes [GuestID]. It reports false for an account's id.
func GuestSubject(actorID string) (string, bool) { return strings.CutPrefix(actorID, guestPrefix) }

// Guest returns the actor for whoever holds a link to a subject. A guest ranks as a Member at most.
// Where an account stands behind the subject, the guest has no more than that account has now.
// With an empty userID no role or channel applies, so the link's routes are its only bounds.
func (s *Service) Guest(ctx context.Context, communityID, subjectID, userID string) (Actor, error) {
	guest := Actor{Member: directory.Member{ID: GuestID(subjectID)}, Rank: Member, sees: func(string) bool { return true }}
	if userID == "" {
		var err error
		guest.Community, err = s.Get(ctx, communityID)
		return guest, err
	}
	account, err := s.Actor(ctx, communityID, userID)
	guest.Community, guest.Language = account.Community, account.Language
	guest.Rank, guest.sees = min(account.Rank, Member), account.CanView
	return guest, err
}

// Onlooker returns the actor for whoever holds a link that is meant for the public. They rank as a Visitor, and
// see only the channels that somebody without any role would.
func (s *Service) Onlooker(ctx context.Context, communityID, subjectID string) (Actor, error) {
	community, err := s.Get(ctx, communityID)
	return Actor{Member: directory.Member{ID: GuestID(subjectID)}, Community: community, Rank: Visitor}, err
}
