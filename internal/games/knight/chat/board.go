package chat

import (
	"context"

	"muster/internal/games/knight"
	"muster/internal/games/knight/board"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/outbox"
)

const (
	// logLines is how much of the log stands below the board, and logLineLimit how long each line may be.
	logLines     = 4
	logLineLimit = 300
)

// Messages returns the writers of the game's messages.
func (c Chat) Messages() []outbox.Handler {
	return []outbox.Handler{knight.BoardMessage.Handler(c.writeBoard, nil)}
}

func (c Chat) writeBoard(ctx context.Context, draft outbox.Draft[knight.Board]) (ui.Message, error) {
	table, current, err := c.tables.Posting(ctx, draft.CommunityID, draft.Args)
	if err != nil {
		return ui.Message{}, err
	}
	p := draft.P
	if !current {
		return ui.Say("-# " + p.Md("knight.chat.moved", "Table", table.Title())), nil
	}
	image, err := board.PNG(table.State)
	if err != nil {
		return ui.Message{}, err
	}
	picture := ui.File{Name: "board.png", Data: image}
	join := ui.Button(joinRoute.ID(table.ID), p.T("knight.join.button")).Primary().DisabledIf(len(table.FreeHeroes()) == 0)
	message := ui.NewMessage(ui.Card(colour,
		ui.Text("## "+p.Md("knight.chat.heading", "Table", table.Title()), p.MdText(table.Status())),
		ui.Picture(picture, p.T("knight.chat.picture", "Count", len(table.Board.Tiles), "Hero", table.Turn.Hero, "At", table.Position().At)),
		ui.Text(seatLines(p, table)...),
		ui.Divider(),
		ui.Text(latestLines(p, table)...),
		ui.Row(join, webButton(p, table.ID)),
	))
	message.Files = []ui.File{picture}
	return message, nil
}

func seatLines(p ui.Printer, table knight.Table) []ui.Markup {
	lines := make([]ui.Markup, len(table.Seats))
	for i, seat := range table.Seats {
		var inPlay ui.Markup
		if seat.Hero == table.Turn.Hero {
			inPlay = "👑 " + p.Md("knight.seat.in_play")
		}
		lines[i] = ui.Join(" · ", "**"+ui.Escape(string(seat.Hero))+"**", ui.Escape(seat.Name), inPlay)
	}
	return lines
}

func latestLines(p ui.Printer, table knight.Table) []ui.Markup {
	var lines []ui.Markup
	for _, event := range table.Log[max(0, len(table.Log)-logLines):] {
		lines = append(lines, "-# "+ui.Escape(ui.Clip(p.Print(event.Text), logLineLimit)))
	}
	return lines
}
