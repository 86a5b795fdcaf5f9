package frontiers

import (
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/i18n"
)

// This file holds what Discord and the web both say about opponents, scores and the battle board.

// OpponentsSentence names the round's opponents.
func (r Round) OpponentsSentence() i18n.Text {
	left, right := r.Result(rules.Left).Name, r.Result(rules.Right).Name
	switch {
	case left == "" && right == "":
		return i18n.M("frontiers.opponents.none")
	case right == "":
		return i18n.M("frontiers.opponents.left_only", "Left", left)
	case left == "":
		return i18n.M("frontiers.opponents.right_only", "Right", right)
	default:
		return i18n.M("frontiers.opponents.both", "Left", left, "Right", right)
	}
}

// ScoreSentence gives the score against one opponent.
func (r Round) ScoreSentence(side rules.Side) i18n.Text {
	return i18n.M("frontiers.result.against", "Opponent", r.Result(side).Title(), "Score", r.Score(side).Text())
}

// CrownsSentence gives the crowns that each side won in this round.
func (r Round) CrownsSentence() i18n.Text {
	crowns := func(side rules.Side) i18n.Text { return r.Result(side).Crowns.Text() }
	return i18n.M("frontiers.crowns.round", "Ours", crowns(rules.Ours), "Left", crowns(rules.Left), "Right", crowns(rules.Right))
}

// TileNotes gives a tile's strength and attacker.
func (r Round) TileNotes(tile rules.Tile) i18n.Text {
	attacker, err := r.Entries.Find(tile.AttackerID)
	switch {
	case err != nil && tile.Strength == "":
		return i18n.M("frontiers.board.notes.none")
	case err != nil:
		return i18n.M("frontiers.board.notes.strength", "Strength", tile.Strength)
	case tile.Strength == "":
		return i18n.M("frontiers.board.notes.attacker", "Name", attacker.Player.Name)
	default:
		return i18n.M("frontiers.board.notes.both", "Strength", tile.Strength, "Name", attacker.Player.Name)
	}
}

// OrderSentence says which tile an attacker has been sent against.
func (r Round) OrderSentence(tile rules.Tile) i18n.Text {
	return i18n.M("frontiers.board.order",
		"Opponent", r.Result(tile.Side).Title(), "Tower", tile.Tower, "Tile", tile.Number, "Notes", r.TileNotes(tile))
}

// BoardRules states the settings that the board counts by, so that leaders can check them against the game.
func (r Round) BoardRules() i18n.Text {
	return i18n.M("frontiers.board.settings", "Tiles", r.Template.TilesPerTower, "Bonus", r.Template.MainCastleBonus)
}
