package rules

import (
	"slices"
	"time"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// mentionGap is the least time between two mentions on one ladder. It is a minute short of the hour,
// so that the seconds that the T-1h mention took to send do not cost the player the Start.
const mentionGap = time.Hour - time.Minute

// Level is how many reminders a player wants.
type Level string

// The levels that a player can choose.
const (
	AllReminders    Level = "all"
	UrgentReminders Level = "urgent"
	NoReminders     Level = "none"
)

// Levels lists them in the order in which they are offered.
func Levels() []Level {
	return []Level{AllReminders, UrgentReminders, NoReminders}
}

// Check refuses anything that is not one of [Levels].
func (l Level) Check() error {
	if !slices.Contains(Levels(), l) {
		return refusal.New(refusal.Invalid, "frontiers.level.unknown")
	}
	return nil
}

// Label names the level.
func (l Level) Label() i18n.Text {
	return i18n.M(map[Level]string{
		AllReminders:    "frontiers.level.all",
		UrgentReminders: "frontiers.level.urgent",
		NoReminders:     "frontiers.level.none",
	}[l])
}

// Reason says why a reminder did not simply go by DM.
type Reason string

// Why a reminder was skipped.
const (
	AlreadyConfirmed Reason = "confirmed"
	NeverConfirmed   Reason = "unconfirmed"
	AlreadyAttacked  Reason = "attacked"
	PhaseCancelled   Reason = "cancelled"
	PlayerLeft       Reason = "left"
	NoAccount        Reason = "no_account"
	NotYetDue        Reason = "not_yet_due" // the rung passed before the player was due it
	Expired          Reason = "expired"
	Superseded       Reason = "superseded" // the tower, the slot or the dates changed
	OptedOut         Reason = "opted_out"
	MentionedLately  Reason = "mentioned_lately"
)

// Why a reminder was held, went to the thread, or failed.
const (
	InQuietHours  Reason = "quiet_hours"
	NeverUsed     Reason = "never_used"
	RefusesDMs    Reason = "dm_refused"
	Undeliverable Reason = "undeliverable"
)

// Action is what to do with a reminder that is due.
type Action string

// A reminder is sent by DM or as a mention in the phase's thread, held for later, or dropped.
const (
	DM      Action = "dm"
	Mention Action = "mention"
	Hold    Action = "hold"
	Skip    Action = "skip"
)

// Recipient is what decides whether, and how, a player can be reached.
type Recipient struct {
	HasAccount bool
	Left       bool
	// AllowsDMs is true once the account has used a War of Frontiers button or command.
	AllowsDMs bool
	// RefusedDM is true when Discord has refused this very reminder as a DM.
	RefusedDM bool
	Level     Level
	Quiet     QuietHours
	// LastMention is when the player was last mentioned on this reminder's ladder.
	LastMention time.Time
}

// Verdict is the decision on one reminder.
type Verdict struct {
	Action Action
	Reason Reason
	// Until is when to decide again about a reminder that is held.
	Until time.Time
}

// Decide says what to do with a reminder now. It is asked when the rung falls due, and again when sending.
func (r Round) Decide(reminder Reminder, to Recipient, now time.Time) Verdict {
	if reason := r.skipReason(reminder, to, now); reason != "" {
		return Verdict{Action: Skip, Reason: reason}
	}
	critical := reminder.Urgent && r.Template.UrgentPassesQuietHours
	switch {
	case now.Before(reminder.Start):
		return Verdict{Action: Hold, Until: reminder.Start}
	case to.Quiet.Contains(now) && !critical:
		return Verdict{Action: Hold, Reason: InQuietHours, Until: to.Quiet.Release(now)}
	case to.AllowsDMs && !to.RefusedDM:
		return Verdict{Action: DM}
	case reminder.Topic != TowerTopic && now.Sub(to.LastMention) < mentionGap:
		return Verdict{Action: Skip, Reason: MentionedLately}
	case to.RefusedDM:
		return Verdict{Action: Mention, Reason: RefusesDMs}
	default:
		return Verdict{Action: Mention, Reason: NeverUsed}
	}
}

func (r Round) skipReason(reminder Reminder, to Recipient, now time.Time) Reason {
	switch {
	case r.Phase(reminder.Phase).Cancelled():
		return PhaseCancelled
	case to.Left:
		return PlayerLeft
	case reminder.Settled != "":
		return reminder.Settled
	case reminder.Start.Before(reminder.Since):
		return NotYetDue
	case reminder.Over(now):
		return Expired
	case !to.HasAccount:
		return NoAccount
	case to.Level == NoReminders, to.Level == UrgentReminders && !reminder.Urgent:
		return OptedOut
	default:
		return ""
	}
}
