package outbox

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/disgoorg/snowflake/v2"

	"muster/internal/platform/discord/client"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/outbox/db"
	"muster/internal/platform/store"
)

const (
	// doubtLasts is how long a restored Muster checks whether the one before it has sent a message already.
	doubtLasts = 24 * time.Hour
	// doubtDepth is how many of a channel's messages it reads for that, which must fit into a job's time.
	doubtDepth = 1000
)

// AwaitsResuming reports whether the data is a backup's, from which nothing has been sent yet.
func AwaitsResuming(ctx context.Context, tx *store.Tx) (bool, error) {
	restores, err := db.New(tx).RecentRestores(ctx, math.MaxInt64)
	return len(restores) > 0, err
}

// ForgetShown is for restored data, whose panels may have been edited since: no edit is left out as unchanged.
func ForgetShown(ctx context.Context, tx *store.Tx) error { return db.New(tx).ForgetFingerprints(ctx) }

// gap is the time between a backup and sending from it, of which the database knows nothing.
type gap struct{ from, until time.Time }

// openGap returns the zero gap unless the data was restored lately. The first call after a restore ends the gap.
func (p *postman) openGap(ctx context.Context) (gap, error) {
	var restores []db.Restore
	list := func(tx *store.Tx) (err error) {
		restores, err = db.New(tx).RecentRestores(ctx, tx.Now.Add(-doubtLasts).UnixMilli())
		return err
	}
	err := p.Store.Read(ctx, list)
	if err == nil && slices.ContainsFunc(restores, func(r db.Restore) bool { return r.ResumedAt == 0 }) {
		err = p.Store.Write(ctx, "", func(tx *store.Tx) error {
			if err := db.New(tx).MarkResumed(ctx, tx.Now.UnixMilli()); err != nil {
				return err
			}
			return list(tx)
		})
	}
	if err != nil || len(restores) == 0 {
		return gap{}, err
	}
	return gap{time.UnixMilli(restores[0].TakenAt), time.UnixMilli(restores[len(restores)-1].ResumedAt)}, nil
}

// adopt looks for a message that was sent on the letter's occasion after the backup was taken,
// and makes it the letter's own. It returns the message's id, or nothing if there is none.
func (p *postman) adopt(ctx context.Context, l *letter, message ui.Message, channelID string) (string, error) {
	lost, err := p.openGap(ctx)
	if err != nil || lost.from.IsZero() {
		return "", err
	}
	// One occasion can take several messages, and those that other letters account for are not this one.
	taken, err := store.Get(ctx, p.Store, func(tx *store.Tx) ([]string, error) {
		return db.New(tx).MessagesWithTagBetween(ctx, l.CommunityID, l.Tag&^tagCount, l.Tag|tagCount)
	})
	if err != nil {
		return "", err
	}
	messageID, err := p.search(ctx, channelID, lost.from, doubtDepth, func(tag int32, id snowflake.ID) bool {
		return l.sharesOccasion(tag) && !id.Time().After(lost.until) && !slices.Contains(taken, id.String())
	})
	if _, refused := client.Refused(err); refused {
		return "", nil // sending will meet the refusal too, and deal with it
	}
	if messageID == "" {
		return "", err
	}
	return messageID, p.update(ctx, l, func(_ *store.Tx, l *letter) error {
		l.ChannelID, l.ThreadName = channelID, message.Thread
		if l.Key != l.ID {
			l.Wanted++ // a panel must show the restored data
		}
		return nil
	})
}
