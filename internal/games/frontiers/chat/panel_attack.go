package chat

import "muster/internal/platform/discord/ui"

func (v panel) slots() ui.Component {
	attackers := v.round.Attackers()
	var lines []ui.Markup
	for _, slot := range v.round.Slots() {
		lines = append(lines, slotLine(v.p, slot, len(attackers.InSlot(slot.Slot))))
	}
	return ui.Text(append(lines, v.p.Md("frontiers.panel.attackers",
		"Attackers", len(attackers), "NoSlot", len(attackers.InSlot("")), "Attacked", len(attackers.Attacked())))...)
}

func (v panel) attackButtons() ui.Component {
	ref := v.round.Ref()
	return ui.If(v.open(), ui.Row(
		slotButton(v.p, ref, ""),
		attackedButton(v.p, ref, "").DisabledIf(!v.live()),
		partButton(v.p, ref),
	))
}
