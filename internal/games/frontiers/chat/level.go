package chat

import (
	"context"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/i18n"
)

const levelRoute router.Route = "wof.level"

var levelNews = map[rules.Level]i18n.Text{
	rules.AllReminders:    i18n.M("frontiers.level.set_all"),
	rules.UrgentReminders: i18n.M("frontiers.level.set_urgent"),
	rules.NoReminders:     i18n.M("frontiers.level.set_none"),
}

// levelSelect lets a player choose how many reminders they get.
func levelSelect(p ui.Printer) ui.Component {
	var options []ui.Option
	for _, level := range rules.Levels() {
		options = append(options, ui.Option{Label: p.Print(level.Label()), Value: string(level)})
	}
	return ui.Row(ui.Select(levelRoute.ID(), p.T("frontiers.level.choose"), options...))
}

func (c *Chat) setLevel(ctx context.Context, in *router.Input) (router.Response, error) {
	level := rules.Level(in.Value())
	if err := c.wof.SetLevel(ctx, in.Actor, level); err != nil {
		return router.Response{}, err
	}
	return router.Private(ui.Say(done(in.P.MdText(levelNews[level])))), nil
}
