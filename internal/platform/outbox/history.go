package outbox

import (
	"context"
	"time"

	"github.com/disgoorg/disgo/discord"
)

// longestDoubt is how long a message that may have arrived waits for its channel to be readable.
// It then counts as refused.
const longestDoubt = 24 * time.Hour

// noHistoryError means that Muster cannot tell whether a message arrived.
type noHistoryError struct{}

func (noHistoryError) Error() string {
	return "a message may have arrived, and Muster needs View Channel and Read Message History in its channel to find out"
}

// Temporary tells the job queue that this is no fault of Muster's.
func (noHistoryError) Temporary() bool { return true }

// checkHistory fails if Discord would show the letter's channel as empty, whatever is in it.
// A channel that the directory lacks is gone, or is an archived thread, which the message would have woken.
func (p *postman) checkHistory(ctx context.Context, l letter) error {
	if l.Place == inDM {
		return nil
	}
	server, err := p.Directory.Server(ctx, l.CommunityID)
	if err != nil {
		return err
	}
	_, known := server.Channels[l.ChannelID]
	if known && !server.PermissionsIn(server.Bot, l.ChannelID).Has(discord.PermissionReadMessageHistory) {
		return noHistoryError{}
	}
	return nil
}
