package rules

import (
	"fmt"
	"slices"
	"time"
)

// State is where a ceremony stands. It is saved at every change, so a ceremony carries on from any of them.
//
//	Opening → Waiting → Revealing → Granting → Waiting → … → Closing → Complete
//	a lasting failure, a cancel or an undo → RollingBack → RolledBack → Opening, if a host tries again
type State string

const (
	// Opening waits for Discord to take the opening message.
	Opening State = "opening"
	// Waiting is the pause before the next step, which comes at DueAt.
	Waiting State = "waiting"
	// Revealing waits for Discord to take one player's reveal.
	Revealing State = "revealing"
	// Granting makes the role changes of the player just revealed.
	Granting State = "granting"
	// Closing makes the role changes that belong to no reveal.
	Closing State = "closing"
	// Complete has filed the archive and replaced the tribes.
	Complete State = "complete"
	// RollingBack takes the ceremony's role changes back, for as long as that takes.
	RollingBack State = "rolling_back"
	// RolledBack has left the roles and castlists as they were.
	RolledBack State = "rolled_back"
)

var successors = map[State][]State{
	Opening:     {Waiting, RollingBack},
	Waiting:     {Revealing, Closing, RollingBack},
	Revealing:   {Granting, RollingBack},
	Granting:    {Waiting, RollingBack},
	Closing:     {Complete, RollingBack},
	RollingBack: {RolledBack},
	RolledBack:  {Opening},
}

// Running reports whether the ceremony still has work to do. A server has at most one that does.
func (s State) Running() bool {
	return s != Complete && s != RolledBack
}

// Failure is why a ceremony was stopped or taken back.
type Failure string

const (
	// RoleDeleted means that a new tribe's role no longer exists.
	RoleDeleted Failure = "role_deleted"
	// RoleRefused means that Discord would not let Muster give or take a role.
	RoleRefused Failure = "role_refused"
	// RolePowers means that a new tribe's role has gained moderation or administration permissions.
	RolePowers Failure = "role_powers"
	// PostRefused means that Discord would not take a message in the ceremony's channel.
	PostRefused Failure = "post_refused"
	// Cancelled means that a host stopped the ceremony before its end.
	Cancelled Failure = "cancelled"
	// Undone means that a host took the ceremony back after its end.
	Undone Failure = "undone"
)

// Player is somebody on a ceremony's roster.
type Player struct {
	Person
	// OldTribe is the role of the tribe that they come from; empty if they had none.
	OldTribe string
	// NewTribe is the role that they are to get; empty if they are to await a tribe. Secret until Revealed.
	NewTribe string
	// Turn numbers their reveal, from 1; 0 if they have none. Secret until Revealed.
	Turn     int
	Revealed bool
	// Left is true once they are known to have left the server.
	Left bool
}

// Ceremony is one swap or merge, from Start on.
type Ceremony struct {
	ID     string
	HostID string
	Plan   Plan
	Pace   time.Duration
	// Attempt counts the season's ceremonies since the last complete one, this one included.
	Attempt int
	// Run counts how often this ceremony has been started: 1, and one more for each retry.
	Run       int
	OldTribes []Tribe
	NewTribes []Tribe
	Players   []Player

	Secret     string
	Commitment string
	// OpeningID is the first opening message that Discord took.
	OpeningID string

	State State
	DueAt time.Time
	Orders
	// Failure and FailedRole say why the ceremony is rolling back, or did.
	Failure    Failure
	FailedRole string
}

// Enter moves the ceremony on to the next state, if that may follow the present one.
func (c *Ceremony) Enter(next State) error {
	if !slices.Contains(successors[c.State], next) {
		return fmt.Errorf("ceremony %s cannot go from %s to %s", c.ID, c.State, next)
	}
	c.State = next
	return nil
}

// Shape is how the ceremony was planned to go.
func (c *Ceremony) Shape() Shape {
	return c.Plan.Shape(len(c.Players), len(c.NewTribes), c.Pace)
}

// Terms returns what the draw depends on.
func (c *Ceremony) Terms() Terms {
	terms := Terms{
		Secret: c.Secret, Attempt: c.Attempt, Mode: c.Plan.Mode, EqualTribes: c.Plan.Odd != OddDrawn,
		OldTribes: RoleIDs(c.OldTribes), NewTribes: RoleIDs(c.NewTribes),
	}
	for _, player := range c.Players {
		terms.Entrants = append(terms.Entrants, Entrant{UserID: player.UserID, OldTribe: player.OldTribe})
	}
	return terms
}

// Open records that an opening message was posted, and starts the first pause. The first such message settles
// the draw, so a retry reveals the same one.
func (c *Ceremony) Open(messageID string, now time.Time) error {
	shape := c.Shape()
	if c.OpeningID == "" {
		c.OpeningID = messageID
		for i, pick := range c.Terms().Draw(messageID) {
			player := c.Player(pick.UserID)
			player.NewTribe = pick.Tribe
			if shape.Drawn {
				player.Turn = i + 1
			}
		}
	}
	c.DueAt = now
	if shape.Drawn {
		c.DueAt = now.Add(c.Pace)
	}
	return c.Enter(Waiting)
}

// Next returns the player whose reveal comes next or is being posted, or nil when none remains.
func (c *Ceremony) Next() *Player {
	var next *Player
	for i, player := range c.Players {
		if player.Turn > 0 && !player.Revealed && !player.Left && (next == nil || player.Turn < next.Turn) {
			next = &c.Players[i]
		}
	}
	return next
}

// Reveal records that this player's reveal was posted. The pause counts from now, however late that is.
func (c *Ceremony) Reveal(player *Player, now time.Time) error {
	player.Revealed = true
	c.DueAt = now.Add(c.Pace)
	return c.Enter(Granting)
}

// Fail starts the rollback. roleID is the role at fault, if one is.
func (c *Ceremony) Fail(failure Failure, roleID string) error {
	c.Failure, c.FailedRole, c.Orders = failure, roleID, Orders{}
	return c.Enter(RollingBack)
}

// Retry starts a ceremony that was rolled back again, with the same draw.
func (c *Ceremony) Retry() error {
	c.Run++
	c.Failure, c.FailedRole = "", ""
	for i := range c.Players {
		c.Players[i].Revealed, c.Players[i].Left = false, false
	}
	return c.Enter(Opening)
}

// Verified recomputes the commitment and the draw, and reports whether both agree with what was saved.
func (c *Ceremony) Verified() bool {
	terms := c.Terms()
	for i, pick := range terms.Draw(c.OpeningID) {
		if player := c.Player(pick.UserID); player.NewTribe != pick.Tribe || player.Turn != i+1 {
			return false
		}
	}
	return terms.Commitment() == c.Commitment
}

// Player returns the player with this id, or nil.
func (c *Ceremony) Player(userID string) *Player {
	if i := slices.IndexFunc(c.Players, func(p Player) bool { return p.UserID == userID }); i >= 0 {
		return &c.Players[i]
	}
	return nil
}

// People returns the players who match.
func (c *Ceremony) People(match func(Player) bool) []Person {
	var people []Person
	for _, player := range c.Players {
		if match(player) {
			people = append(people, player.Person)
		}
	}
	return people
}

// Tribe returns the new or old tribe with this role, as it was at Start.
func (c *Ceremony) Tribe(roleID string) Tribe {
	for _, tribe := range slices.Concat(c.NewTribes, c.OldTribes) {
		if tribe.RoleID == roleID {
			return tribe
		}
	}
	return Tribe{}
}
