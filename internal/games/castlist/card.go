package castlist

import (
	"context"
	"strconv"
	"strings"
	"unicode/utf8"

	"muster/internal/games/castlist/db"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

var editCard = community.Action{Game: ID, Name: "card_edit", Hosts: true}

// Details is what a player says of themselves, as it is typed. Any of it may be blank.
type Details struct {
	Pronouns, Age, Zone string
}

// Profile is one person's card, with what editing it needs.
type Profile struct {
	Standing

	// Details leaves out what the card takes from roles.
	Details        Details
	DetailsVersion int64
	Season         Season
}

// Profile returns the actor's own card, or anybody's for a host.
func (s *Service) Profile(ctx context.Context, actor community.Actor, userID string) (profile Profile, err error) {
	members, err := s.members(ctx, actor, Read)
	if err != nil {
		return Profile{}, err
	}
	err = s.guard.View(ctx, actor, editCard, func(a *community.Attempt) (err error) {
		if err := a.Authorize(cardOf(actor, userID)); err != nil {
			return err
		}
		if profile.Season, err = loadSeason(ctx, a, members); err != nil {
			return err
		}
		if profile.Standing, err = profile.Season.find(userID); err != nil {
			return err
		}
		profile.Details, profile.DetailsVersion, err = loadDetails(ctx, a.Tx, userID)
		return err
	})
	return profile, err
}

// EditCard saves the details of the actor's own card, or of any member's for a host.
func (s *Service) EditCard(ctx context.Context, actor community.Actor, userID string, version int64, details Details) error {
	members, err := s.members(ctx, actor, Read)
	if err != nil {
		return err
	}
	return s.guard.Do(ctx, actor, editCard, func(a *community.Attempt) error {
		if err := a.Authorize(cardOf(actor, userID)); err != nil {
			return err
		}
		member, present := findHuman(members, userID)
		if !present {
			return errNoPlayer
		}
		card, err := details.parse()
		if err != nil {
			return err
		}
		_, current, err := loadDetails(ctx, a.Tx, userID)
		if err != nil {
			return err
		}
		if err := a.CheckEdit(version, community.Edit{Version: current, What: i18n.M("castlist.card.stale", "Player", member.Name)}); err != nil {
			return err
		}
		a.Publish(Topic(a.CommunityID))
		return db.New(a).SaveCard(ctx, db.SaveCardParams{
			CommunityID: a.CommunityID, UserID: userID, Pronouns: card.Pronouns, Age: int64(card.Age), Zone: card.Zone,
		})
	})
}

func cardOf(actor community.Actor, userID string) community.Subject {
	return community.Subject{ID: userID, Delegated: userID == actor.ID}
}

// loadDetails gives the version 0 to a card that was never saved.
func loadDetails(ctx context.Context, tx *store.Tx, userID string) (Details, int64, error) {
	row, err := db.New(tx).OwnCard(ctx, tx.CommunityID, userID)
	if store.Missing(err) {
		return Details{}, 0, nil
	}
	details := Details{Pronouns: row.Pronouns, Zone: rules.ZoneLabel(row.Zone)}
	if row.Age > 0 {
		details.Age = strconv.FormatInt(row.Age, 10)
	}
	return details, row.Version, err
}

func (d Details) parse() (card rules.Card, err error) {
	if card.Pronouns, err = parsePronouns(d.Pronouns); err != nil {
		return rules.Card{}, err
	}
	if d.Age != "" {
		if card.Age, err = strconv.Atoi(d.Age); err != nil || card.Age < rules.MinAge || card.Age > rules.MaxAge {
			return rules.Card{}, refusal.New(refusal.Invalid, "castlist.card.bad_age", "Min", rules.MinAge, "Max", rules.MaxAge)
		}
	}
	card.Zone, err = parseZone(d.Zone)
	return card, err
}

func parsePronouns(text string) (string, error) {
	if text = players.CleanName(text); utf8.RuneCountInString(text) > rules.MaxPronouns {
		return "", refusal.New(refusal.Invalid, "castlist.card.long_pronouns", "Max", rules.MaxPronouns)
	}
	return text, nil
}

// parseZone returns the IANA name for a zone, a city, an offset or an abbreviation such as "est".
func parseZone(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	zone, err := players.ParseZone(text)
	if err == nil {
		return zone.String(), nil
	}
	if suggested := suggestZone(strings.ToUpper(text)); suggested != "" {
		return suggested, nil
	}
	return "", err
}

// suggestZone is [rules.SuggestZone], for the zones that exist.
func suggestZone(text string) string {
	name := rules.SuggestZone(text)
	if _, err := players.LoadZone(name); err != nil {
		return ""
	}
	return name
}
