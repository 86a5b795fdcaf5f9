package frontiers

import (
	"context"
	"database/sql"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/store"
)

// Result is what has been typed about one side in this round: its name, crowns and totals.
func (r Round) Result(side rules.Side) rules.Result { return r.Results.Of(r.Number, side) }

// Score is what the alliance won from one opponent.
func (r Round) Score(side rules.Side) rules.Score { return r.Board.Score(r.Template, r.Result(side)) }

// TotalScore is what the alliance won from both opponents.
func (r Round) TotalScore() rules.Score { return r.Score(rules.Left).Plus(r.Score(rules.Right)) }

// Targets lists an opponent's towers.
func (r Round) Targets(side rules.Side) []rules.Target { return r.Board.Targets(r.Template, side) }

// Standings ranks the alliances by their crowns, up to and including this round.
func (r Round) Standings() []rules.Standing { return r.Results.Standings(r.Number) }

// loadBattle fills in the tournament's results and the round's board.
func (r *Round) loadBattle(ctx context.Context, tx *store.Tx) error {
	results, err := db.New(tx).ListResults(ctx, tx.CommunityID, r.Tournament.ID)
	if err != nil {
		return err
	}
	for _, row := range results {
		r.Results = append(r.Results, resultFromRow(row))
	}
	tiles, err := db.New(tx).ListTiles(ctx, tx.CommunityID, r.Attack.ID)
	r.Board = make(rules.Board, len(tiles))
	for _, row := range tiles {
		spot := rules.Spot{Side: rules.Side(row.Side), Tower: rules.Tower(row.Tower), Number: int(row.Tile)}
		r.Board[spot] = rules.Tile{
			Spot: spot, Strength: row.Strength, AttackerID: row.AttackerID.String, ClearedAt: clock.FromMillis(row.ClearedAt),
			Version: row.Version, UpdatedBy: row.UpdatedBy,
		}
	}
	return err
}

func resultFromRow(row db.FrontiersResult) rules.Result {
	figure := func(n sql.NullInt64) rules.Figure { return rules.Figure{N: int(n.Int64), Known: n.Valid} }
	result := rules.Result{
		Round: rules.RoundNumber(row.Round), Side: rules.Side(row.Side), Name: row.Name, Crowns: figure(row.Crowns),
		Totals:  rules.Totals{Tiles: figure(row.TilesCleared), Towers: figure(row.TowersCaptured)},
		Version: row.Version, UpdatedBy: row.UpdatedBy,
	}
	result.MainCastles.Known = row.MainCaptured.Valid
	if row.MainCaptured.Bool {
		result.MainCastles.N = 1
	}
	return result
}
