package frontiers

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/ids"
	"muster/internal/platform/outbox"
	"muster/internal/platform/players"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// Alert is a sort of private message about a tournament, with arguments A that are stored as JSON.
// It goes by DM to those who may be sent one. Anyone else, and anyone whose DM is refused, is
// mentioned in the thread with a button that shows it to them alone. Its writer is listed in chat/alert.go.
type Alert[A any] struct {
	Name string
}

// Envelope is one alert on its way to one account.
type Envelope struct {
	Key          string          `json:"key"`
	Alert        string          `json:"alert"`
	Args         json.RawMessage `json:"args"`
	TournamentID string          `json:"tournament"`
	UserID       string          `json:"user"`
	// Mention is true when it goes to the thread, where its contents must not show.
	Mention bool `json:"mention,omitempty"`
	// Recurs is true for an alert with no occasion. Its key is random, so after a restore it is known by what it says.
	Recurs bool `json:"recurs,omitempty"`
}

// AlertMessage carries every [Alert].
var AlertMessage = outbox.Kind[Envelope]{Name: "frontiers.alert"}

// ErrAlertGone answers the button of an alert that has been overtaken by events.
var ErrAlertGone = refusal.New(refusal.NotFound, "frontiers.alert.gone")

// ToLeaders queues the alert for the tournament's owner and delegates. See [Alert.To] for occasion.
func (k Alert[A]) ToLeaders(ctx context.Context, tx *store.Tx, t Tournament, occasion string, args A) error {
	return k.To(ctx, tx, t, occasion, args, t.Leaders()...)
}

// To queues the alert for some accounts. It leaves out empty ids, and whoever has turned reminders
// off and does not lead the tournament. An account is sent an alert once for each occasion, such as
// a phase's id; an empty occasion is always a new one.
func (k Alert[A]) To(ctx context.Context, tx *store.Tx, t Tournament, occasion string, args A, userIDs ...string) error {
	return k.queue(ctx, tx, t, occasion, args, tx.Now, userIDs...)
}

// ToPlayer is [Alert.To] for news that can wait: it goes when it is due, or else when the player's quiet hours end.
func (k Alert[A]) ToPlayer(ctx context.Context, tx *store.Tx, t Tournament, occasion string, args A, to players.Player, due time.Time) error {
	return k.queue(ctx, tx, t, occasion, args, quietHoursOf(to).Release(due), to.UserID)
}

func (k Alert[A]) queue(ctx context.Context, tx *store.Tx, t Tournament, occasion string, args A, due time.Time, userIDs ...string) error {
	encoded, err := json.Marshal(args)
	if err != nil {
		return fmt.Errorf("encode the alert %s: %w", k.Name, err)
	}
	subscribers, err := loadSubscribers(ctx, tx)
	if err != nil {
		return err
	}
	recurs := occasion == ""
	if recurs {
		occasion = ids.New()
	}
	for _, userID := range userIDs {
		account := subscribers[userID]
		if userID == "" || account.level == rules.NoReminders && !slices.Contains(t.Leaders(), userID) {
			continue
		}
		envelope := Envelope{
			Key: alertKey(k.Name, occasion, userID), Alert: k.Name, Args: encoded,
			TournamentID: t.ID, UserID: userID, Mention: !account.subscribed, Recurs: recurs,
		}
		if err := envelope.send(ctx, tx, t, due); err != nil {
			return err
		}
	}
	return nil
}

// alertKey is short enough for a button to carry.
func alertKey(name, occasion, userID string) string {
	sum := sha256.Sum256([]byte(name + "\n" + occasion + "\n" + userID))
	return "alert-" + hex.EncodeToString(sum[:16])
}

func (e Envelope) send(ctx context.Context, tx *store.Tx, t Tournament, due time.Time) error {
	to := outbox.ToUser(e.UserID)
	if e.Mention {
		// Between phases there is no thread.
		to = outbox.ToChannel(t.ChannelID)
		if phase := t.CurrentPhase(tx.Now); t.PanelDue(phase, tx.Now) {
			if err := postPanel(ctx, tx, t, phase); err != nil {
				return err
			}
			to = outbox.ToThread(panelKey(phase))
		}
	}
	if e.Recurs {
		to = to.On(e.Alert + string(e.Args) + e.UserID)
	}
	return AlertMessage.Send(ctx, tx, to.Keyed(e.Key).At(due), e)
}

// SettleAlert turns a refused DM into a mention.
func SettleAlert(ctx context.Context, tx *store.Tx, e Envelope, outcome outbox.Outcome) error {
	if e.Mention || outcome.Sent || outcome.Skipped {
		return nil
	}
	tournament, err := loadTournament(ctx, tx, e.TournamentID)
	if err != nil {
		return unlessGone(err)
	}
	e.Key, e.Mention = e.Key+"-mention", true
	return e.send(ctx, tx, tournament, tx.Now)
}

// CheckAddressee returns [outbox.ErrSkip] if an alert's account has left, or has lost sight of the tournament.
func (s *Service) CheckAddressee(ctx context.Context, communityID string, e Envelope) error {
	actor, err := s.communities.Actor(ctx, communityID, e.UserID)
	if err != nil {
		return skipIfGone(err)
	}
	round, err := s.RoundFor(ctx, communityID, RoundRef{TournamentID: e.TournamentID, Number: 1})
	if err == nil && !actor.May(View, round.Tournament.Subject()) {
		return outbox.ErrSkip
	}
	return err
}

// OpenAlert returns the alert behind a mention, to the account that it is for.
func (s *Service) OpenAlert(ctx context.Context, actor community.Actor, key string) (e Envelope, err error) {
	err = s.communities.View(ctx, actor, View, func(a *community.Attempt) error {
		e, err = AlertMessage.Args(ctx, a.Tx, key)
		switch {
		case store.Missing(err):
			return ErrAlertGone
		case err != nil:
			return err
		case e.UserID != actor.ID:
			return refusal.New(refusal.Forbidden, "frontiers.alert.not_yours")
		}
		tournament, err := loadTournament(ctx, a.Tx, e.TournamentID)
		if err != nil {
			return err
		}
		return a.Authorize(tournament.Subject())
	})
	return e, err
}
