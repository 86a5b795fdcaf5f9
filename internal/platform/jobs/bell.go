package jobs

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/riverqueue/river/riverdriver"
)

// belledDriver has River listen to the alarm in this process instead of to the database.
// Jobs then start at once on both databases, and nothing polls quickly while idle.
type belledDriver struct {
	riverdriver.Driver[*sql.Tx]

	bell *bell
}

func (belledDriver) SupportsListener() bool     { return true }
func (belledDriver) SupportsListenNotify() bool { return false }

func (d belledDriver) GetListener(*riverdriver.GetListenenerParams) riverdriver.Listener {
	return d.bell
}

// bell is a listener whose only notifications are its rings.
type bell struct{ rings chan string }

func newBell() *bell { return &bell{rings: make(chan string, 64)} }

// ring tells a queue's workers that it has new jobs.
func (b *bell) ring(queue string) {
	select {
	case b.rings <- queue:
	default: // the next poll finds them
	}
}

func (b *bell) WaitForNotification(ctx context.Context) (*riverdriver.Notification, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case queue := <-b.rings:
		return &riverdriver.Notification{Topic: "river_insert", Payload: fmt.Sprintf(`{"queue":%q}`, queue)}, nil
	}
}

func (*bell) Close(context.Context) error            { return nil }
func (*bell) Connect(context.Context) error          { return nil }
func (*bell) Listen(context.Context, string) error   { return nil }
func (*bell) Ping(context.Context) error             { return nil }
func (*bell) Schema() string                         { return "" }
func (*bell) SetAfterConnectExec(string)             {}
func (*bell) Unlisten(context.Context, string) error { return nil }
