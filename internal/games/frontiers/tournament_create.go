package frontiers

import (
	"context"
	"encoding/json"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/ids"
	"muster/internal/platform/players"
	"muster/internal/platform/refusal"
)

// MaxNameLength is in characters. It leaves room for a phase's title in the name of a thread.
const MaxNameLength = 60

// MaxTournaments is how many a community can have, drafts and ended ones included.
const MaxTournaments = 200

// NewTournament is what an officer gives to create a tournament.
type NewTournament struct {
	Name string
	// Start is the first Defence's start, in a form that [rules.ParseStart] reads.
	Start string
	// ChannelID is where its panels go. A thread stands for the channel that it is in.
	ChannelID string
}

// Create makes a draft that the actor owns, and returns its id. Nobody is told until it is published.
func (s *Service) Create(ctx context.Context, actor community.Actor, input NewTournament) (string, error) {
	tournament := Tournament{
		ID: ids.New(), Name: players.CleanName(input.Name), ChannelID: parentChannel(actor.Community, input.ChannelID),
	}
	return tournament.ID, s.communities.Do(ctx, actor, Create, func(a *community.Attempt) error {
		if err := a.Authorize(tournament.Subject()); err != nil {
			return err
		}
		if err := checkTournamentName(tournament.Name); err != nil {
			return err
		}
		template, err := communityTemplate(ctx, a.Tx)
		if err != nil {
			return err
		}
		start, err := rules.ParseStart(input.Start)
		if err != nil {
			return err
		}
		if tournament.Schedule, err = rules.NewSchedule(template.Template, start, a.Now); err != nil {
			return err
		}
		if err := checkChannel(actor.Community, tournament.ChannelID); err != nil {
			return err
		}
		a.Publish(Topic(a.CommunityID))
		return addTournament(ctx, a, tournament)
	})
}

func addTournament(ctx context.Context, a *community.Attempt, tournament Tournament) error {
	template, err := json.Marshal(tournament.Schedule[0].Template)
	if err != nil {
		return err
	}
	queries := db.New(a)
	kept, err := queries.CountTournaments(ctx, a.CommunityID)
	if err != nil {
		return err
	}
	if kept >= MaxTournaments {
		return refusal.New(refusal.Invalid, "frontiers.create.too_many", "Limit", MaxTournaments)
	}
	err = queries.AddTournament(ctx, db.AddTournamentParams{
		ID: tournament.ID, CommunityID: a.CommunityID, Name: tournament.Name, ChannelID: tournament.ChannelID,
		OwnerID: a.Actor.ID, Template: string(template), Now: a.Now.UnixMilli(),
	})
	if err != nil {
		return err
	}
	for _, phase := range tournament.Phases() {
		err := queries.AddPhase(ctx, db.AddPhaseParams{
			ID: ids.New(), CommunityID: a.CommunityID, TournamentID: tournament.ID, Round: int64(phase.Round), Kind: string(phase.Kind),
			StartsAt: phase.Start.UnixMilli(), EndsAt: phase.End.UnixMilli(), UpdatedAt: a.Now.UnixMilli(), UpdatedBy: a.Actor.ID,
		})
		if err != nil {
			return err
		}
	}
	return nil
}
