package outbox

import (
	"context"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"
)

const (
	historyPage = 100
	// attemptDepth is more than a channel gets in the minutes around an attempt. To read on through
	// all that came in a long outage could take longer than a job has, each time.
	attemptDepth = 2000
	// clockSlack allows for this machine's clock being ahead of Discord's.
	clockSlack = 5 * time.Minute
)

// readBack looks for the letter's tag among the channel's messages since it was attempted.
// It returns the message's id, or nothing if it is not there.
func (p *postman) readBack(ctx context.Context, l letter) (string, error) {
	if err := p.checkHistory(ctx, l); err != nil {
		return "", err
	}
	return p.search(ctx, l.ChannelID, time.UnixMilli(l.AttemptedAt), attemptDepth, func(tag int32, _ snowflake.ID) bool { return tag == l.tag() })
}

// search returns the id of a message of Muster's since a time that fits, reading about depth messages at most.
func (p *postman) search(ctx context.Context, channelID string, since time.Time, depth int, fits func(tag int32, id snowflake.ID) bool) (string, error) {
	identity, err := p.Discord.Identity(ctx)
	if err != nil {
		return "", err
	}
	after := snowflake.New(since.Add(-clockSlack))
	for read := historyPage; ; read += historyPage {
		var page []struct {
			ID         snowflake.ID
			Author     struct{ ID string }
			Components []struct{ ID int32 }
		}
		endpoint := rest.GetMessages.Compile(discord.QueryValues{"after": after, "limit": historyPage}, channelID)
		if err := p.Discord.Do(endpoint, nil, &page, rest.WithCtx(ctx)); err != nil {
			return "", err
		}
		for _, message := range page {
			if message.Author.ID == identity.BotID && len(message.Components) > 0 && fits(message.Components[0].ID, message.ID) {
				return message.ID.String(), nil
			}
			after = max(after, message.ID)
		}
		if len(page) < historyPage || read >= depth {
			return "", nil
		}
	}
}
