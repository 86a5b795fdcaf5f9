package knight_test

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/snowflake/v2"

	"muster/internal/games/knight"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/refusal"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// sitting is a table beside the walls that Ada hosts as Tovak, with Bo as Arythea, reached through its use cases.
type sitting struct {
	*knight.Service
	t       *testing.T
	id      string
	ada, bo community.Actor
}

func sitDown(t *testing.T, w *scenario.World) sitting {
	t.Helper()
	ada, bo := w.AddMember("Ada"), w.AddMember("Bo")
	ada.Command("knight new", wallsMap)
	bo.Press(bo.Sees(), "Join")
	s := sitting{Service: knight.New(w.App.Platform), t: t, id: path.Base(atTable(t, ada.SignIn()).table)}
	var err error
	s.ada, err = w.App.Platform.Communities.Actor(t.Context(), fmt.Sprint(w.Guild.ID), fmt.Sprint(ada.ID))
	s.ok(err)
	s.bo, err = w.App.Platform.Communities.Actor(t.Context(), fmt.Sprint(w.Guild.ID), fmt.Sprint(bo.ID))
	s.ok(err)
	return s
}

func (s sitting) ok(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s sitting) refused(err error, key string) {
	s.t.Helper()
	if refused, is := refusal.From(err); !is || refused.Reason.Key != key {
		s.t.Errorf("got %v, want the refusal %s", err, key)
	}
}

func (s sitting) view() knight.Table {
	s.t.Helper()
	table, err := s.Table(s.t.Context(), s.ada, s.id)
	s.ok(err)
	return table
}

func (s sitting) do(actor community.Actor, action rules.Action) error {
	return s.Play(s.t.Context(), actor, s.id, s.view().Version, action)
}

func (s sitting) guest(hero rules.Hero) (guest community.Actor, token string) {
	s.t.Helper()
	token, err := s.IssueLink(s.t.Context(), s.ada, s.id, hero)
	s.ok(err)
	guest, err = s.OpenLink(s.t.Context(), token)
	s.ok(err)
	return guest, token
}

func TestALinkPlaysOneHeroAtOneTableUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		s, ctx := sitDown(t, w), t.Context()
		_, err := s.IssueLink(ctx, s.bo, s.id, "Goldyx")
		if !refusal.Is(err, refusal.Forbidden) {
			t.Errorf("a player who is not the host made a link: %v", err)
		}
		_, err = s.IssueLink(ctx, s.ada, s.id, "Arythea")
		s.refused(err, "knight.join.taken")

		guest, seatToken := s.guest("Goldyx")
		spectator, watchToken := s.guest("")
		note := rules.Action{Kind: rules.Note, Hero: "Goldyx", Text: "Hello"}
		s.ok(s.do(guest, note))
		s.refused(s.do(spectator, note), "knight.turn.not_your_hero")
		s.refused(s.do(guest, rules.Action{Kind: rules.EndTurn, Hero: "Tovak"}), "knight.turn.not_your_hero")
		_, err = s.Join(ctx, spectator, s.id, "")
		s.refused(err, "knight.join.by_link")
		other, err := s.Open(ctx, s.ada, knight.Opening{})
		s.ok(err)
		_, err = s.Table(ctx, guest, other)
		s.refused(err, "knight.table.unknown")

		s.ok(s.FreeSeat(ctx, s.ada, s.id, "Goldyx"))
		s.ok(s.RevokeWatchLink(ctx, s.ada, s.id))
		for _, token := range []string{seatToken, watchToken} {
			_, err = s.OpenLink(ctx, token)
			s.refused(err, "site.link.dead")
		}
	})
}

func TestUndoCorrectCloseAndExport(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		s, ctx := sitDown(t, w), t.Context()
		endTurn := rules.Action{Kind: rules.EndTurn, Hero: "Tovak"}
		s.ok(s.do(s.ada, endTurn))
		version := s.view().Version
		s.refused(s.Undo(ctx, s.bo, s.id, version), "knight.undo.not_yours")
		s.ok(s.Undo(ctx, s.ada, s.id, version))
		s.refused(s.Undo(ctx, s.ada, s.id, version), "community.conflict")

		famous := rules.Action{Kind: rules.SetSheet, Hero: "Arythea", Sheet: &rules.Sheet{Fame: 9, Armour: 3, HandLimit: 5}}
		s.refused(s.do(s.bo, rules.Action{Kind: rules.Skip, Hero: "Arythea", ByHost: true}), "knight.turn.not_yours")
		if err := s.Correct(ctx, s.bo, s.id, s.view().Version, famous); !refusal.Is(err, refusal.Forbidden) {
			t.Errorf("a player who is not the host made a correction: %v", err)
		}
		s.ok(s.Correct(ctx, s.ada, s.id, s.view().Version, famous))

		s.ok(s.SetClosed(ctx, s.ada, s.id, true))
		s.refused(s.do(s.ada, endTurn), "knight.table.closed")
		_, file, err := s.Export(ctx, s.bo, s.id)
		s.ok(err)
		s.ok(s.SetClosed(ctx, s.ada, s.id, false))
		s.ok(s.do(s.ada, endTurn))

		s.id, err = s.Open(ctx, s.ada, knight.Opening{Position: file})
		s.ok(err)
		hero, err := s.Join(ctx, s.bo, s.id, "")
		s.ok(err)
		if got := s.view().Figure(hero); got.Hero != "Arythea" || got.Fame != 9 {
			t.Errorf("the imported table seats %+v", got)
		}
	})
}

func TestErasureFreesASeatAndBlanksNotesAndAnIdleTableIsDeleted(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		s, ctx, privacy := sitDown(t, w), t.Context(), w.App.Platform.Privacy
		s.ok(s.do(s.bo, rules.Action{Kind: rules.Note, Hero: "Arythea", Text: "Away until Friday"}))
		held := func() string {
			data, err := privacy.Export(ctx, s.bo)
			s.ok(err)
			return string(data) + fmt.Sprint(s.view().Log)
		}
		if data := held(); !strings.Contains(data, `"Away until Friday"`) || !strings.Contains(data, `"Arythea"`) {
			t.Errorf("the export lacks the seat or the note: %s", data)
		}
		s.ok(privacy.Erase(ctx, s.bo))
		if data := held(); strings.Contains(data, "Friday") || !s.view().Seats[1].Vacant {
			t.Errorf("the seat or the note is left: %s", data)
		}

		_, token := s.guest("Arythea")
		const day = 24 * time.Hour
		w.Downtime(364 * day)
		s.Service = knight.New(w.App.Platform)
		s.view()
		w.Advance(2 * day)
		_, err := s.Table(ctx, s.ada, s.id)
		s.refused(err, "knight.table.unknown")
		_, err = s.OpenLink(ctx, token)
		s.refused(err, "site.link.dead")
	})
}

func TestATableInAnArchivedThreadOutlastsARestart(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		thread, err := w.App.Platform.Discord.CreateThread(snowflake.ID(w.Channel), discord.GuildPublicThreadCreate{Name: "Our game"})
		if err != nil {
			t.Fatal(err)
		}
		w.Settle()
		member := w.AddMember("Ada")
		member.In(practice.ID(thread.ID())).Command("knight new", wallsMap)
		w.Guild.ArchiveThread(practice.ID(thread.ID()))
		w.Restart()
		ada := atTable(t, member.SignIn())
		ada.play("Tovak", rules.EndRound).Is(http.StatusOK).Says("Round 2")

		w.Guild.SetOverwrite(w.Channel, w.Guild.ID, 0, practice.ViewChannel)
		w.Settle()
		ada.page().Is(http.StatusForbidden)
	})
}
