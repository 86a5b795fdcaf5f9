package castlist

import (
	"context"
	"slices"

	"muster/internal/games/castlist/db"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/directory"
	"muster/internal/platform/store"
)

// cast is what is known of a season's players besides their names and roles.
type cast struct {
	cards    map[string]rules.Card
	awaiting map[string]bool
	// public keeps ages and time zones off the cards, for a reader from outside the server.
	public bool
}

// loadCast reads the players of a castlist's season. An archive has only the badges that are older than it.
func loadCast(ctx context.Context, tx *store.Tx, list stored) (cast, error) {
	queries := db.New(tx)
	details, err := queries.ListCards(ctx, tx.CommunityID)
	if err != nil {
		return cast{}, err
	}
	players, err := queries.PlayersWithBadges(ctx, tx.CommunityID, list.season)
	if err != nil {
		return cast{}, err
	}
	c := cast{cards: map[string]rules.Card{}, awaiting: map[string]bool{}}
	for _, row := range details {
		c.cards[row.UserID] = rules.Card{Pronouns: row.Pronouns, Age: int(row.Age), Zone: row.Zone}
	}
	for _, row := range players {
		card := c.cards[row.UserID]
		card.Placement = int(row.Placement)
		badge := rules.Tribe{RoleID: row.RoleID.String, Name: row.Name.String, Emoji: row.Emoji.String, Colour: int(row.Colour.Int64)}
		earned := row.RoleID.Valid && (!list.Archive || clock.FromMillis(row.AwardedAt.Int64).Before(list.createdAt))
		if earned && !slices.Contains(card.Badges, badge) {
			card.Badges = append(card.Badges, badge)
		}
		c.cards[row.UserID], c.awaiting[row.UserID] = card, row.Awaiting && row.Placement == 0
	}
	return c, nil
}

func (c cast) card(person rules.Person) rules.Card {
	card := c.cards[person.UserID]
	card.Person = person
	if c.public {
		card.Age, card.Zone = 0, ""
	}
	return card
}

// liveGroups fills a live castlist with whoever holds its roles now. On the default castlist, a player whom a
// swap left without a tribe awaits one until they hold one of its roles.
func (c cast) liveGroups(list stored, server *directory.Server, members []directory.Member) []rules.Group {
	tribes := list.liveTribes(server)
	people := map[string][]rules.Person{}
	for _, member := range members {
		if member.Bot {
			continue
		}
		placed := false
		for _, tribe := range tribes {
			if member.Has(tribe.RoleID) {
				people[tribe.RoleID], placed = append(people[tribe.RoleID], personOf(member)), true
			}
		}
		if !placed && list.ID == DefaultID && c.awaiting[member.ID] {
			people[""] = append(people[""], personOf(member))
		}
	}
	return c.groups(tribes, people)
}

// archivedGroups fills an archive with the people of its snapshot.
func (c cast) archivedGroups(ctx context.Context, tx *store.Tx, list stored) ([]rules.Group, error) {
	rows, err := db.New(tx).ListMembers(ctx, tx.CommunityID, list.ID)
	people := map[string][]rules.Person{}
	for _, row := range rows {
		people[row.RoleID] = append(people[row.RoleID], rules.Person{UserID: row.UserID, Name: row.Name, Avatar: row.Avatar})
	}
	return c.groups(list.tribes, people), err
}

// groups takes the people of each tribe by its role, and those who await one under "".
func (c cast) groups(tribes []rules.Tribe, people map[string][]rules.Person) []rules.Group {
	if len(people[""]) > 0 {
		tribes = slices.Concat(tribes, []rules.Tribe{{}})
	}
	groups := make([]rules.Group, len(tribes))
	for i, tribe := range tribes {
		groups[i].Tribe = tribe
		for _, person := range people[tribe.RoleID] {
			groups[i].Cards = append(groups[i].Cards, c.card(person))
		}
		rules.SortCards(groups[i].Cards)
	}
	return groups
}
