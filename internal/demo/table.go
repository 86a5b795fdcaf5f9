package demo

import (
	"context"

	"muster/internal/demo/chat"
	"muster/internal/platform/i18n"
	"muster/internal/practice"
)

// table is the Mage Knight sample: two heroes beside the walls, and a friend who has yet to join.
type table struct {
	*Demo

	first, second, onlooker chat.Seat
}

func newTable(d *Demo) *table {
	guild := d.Discord.AddGuild("Thursday Knights")
	guild.Owner.SetNick("Tamsin")
	seat := func(member *practice.Member) chat.Seat { return chat.Seat{Member: member, Channel: guild.General} }
	return &table{Demo: d, first: seat(guild.Owner), second: seat(guild.AddMember("Idris")), onlooker: seat(guild.AddMember("Pavel"))}
}

func (t *table) seed(ctx context.Context, s *script) {
	s.play(ctx, t.second, t.say("demo.table.chat.question"))
	s.play(ctx, t.first, t.say("demo.table.chat.answer"), run("knight new", practice.Values{"map": "walls"}), t.settle)
	s.play(ctx, t.second, press("Join"), t.catchUp)
}

func (t *table) server() chat.Server {
	link := []move{t.dismissReplies, press("Open on the web")}
	return chat.Server{
		Game: i18n.M("demo.table.game"), Icon: "swords", Accent: "amethyst",
		Home:  t.first,
		Intro: i18n.M("demo.table.intro"),
		Steps: []chat.Step{
			t.step(i18n.M("demo.table.keep"), i18n.M("demo.link.do"), t.first, link...),
			t.step(i18n.M("demo.table.board"), i18n.M("demo.table.board.do"), t.first, run("knight board", nil), t.settle),
			t.step(i18n.M("demo.table.orc", "Name", t.second.Member.Name), i18n.M("demo.table.orc.do", "Name", t.second.Member.Name),
				t.second, link...),
			t.step(i18n.M("demo.table.deal", "Name", t.onlooker.Member.Name), i18n.M("demo.table.deal.do"),
				t.onlooker, run("knight new", nil), t.settle),
		},
	}
}
