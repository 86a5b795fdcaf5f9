package frontiers

import (
	"context"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/players"
	"muster/internal/platform/refusal"
)

// Who says which player an action is for.
type Who struct {
	own      bool
	playerID string
	member   directory.Member
	seen     *int64
}

// Mine is one of the actor's own castles. An empty id means whichever they own.
func Mine(playerID string) Who { return Who{own: true, playerID: playerID} }

// Player is any player on the roster.
func Player(id string) Who { return Who{playerID: id} }

// Member is whichever castle a member of the server owns. Naming a member creates their player.
func Member(member directory.Member) Who { return Who{member: member} }

// Seen adds the version that the actor was looking at, of the row that the action changes.
// The action is refused if that row has changed since.
func (w Who) Seen(version int64) Who {
	w.seen = &version
	return w
}

// meet makes sure that the account that is meant has a player. It comes before loading the round.
// members is everyone on the server: see [players.Meet].
func (w Who) meet(ctx context.Context, a *community.Attempt, members ...directory.Member) error {
	switch {
	case w.playerID != "":
		return nil
	case w.own:
		return players.MeetActor(ctx, a)
	case w.member.ID == "":
		return players.ErrUnknown
	default:
		return players.Meet(ctx, a, w.member, members)
	}
}

func (w Who) account(actor community.Actor) directory.Member {
	if w.own {
		return actor.Member
	}
	return w.member
}

// castles returns the entries that could be meant, of which there is at least one.
func (w Who) castles(actor community.Actor, round Round) (Entries, error) {
	if w.playerID == "" {
		return round.Entries.OwnedBy(w.account(actor).ID), nil
	}
	entry, err := round.Entries.Find(w.playerID)
	if err != nil {
		return nil, err
	}
	if w.own && !entry.Player.OwnedBy(actor.ID) {
		return nil, refusal.New(refusal.Forbidden, "frontiers.castle.not_yours")
	}
	return Entries{entry}, nil
}
