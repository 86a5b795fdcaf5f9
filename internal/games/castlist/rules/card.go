package rules

import (
	"slices"
	"strings"
)

// Limits of a card and a season. Discord admits nobody below MinAge.
const (
	MinAge        = 13
	MaxAge        = 120
	MaxPronouns   = 30
	MaxZone       = 60
	MaxBadges     = 12
	MaxSeasonName = MaxArchiveName

	maxPronounRoles = 3
)

// CardField is a part of a card that a role can stand for.
type CardField string

// The fields that roles can fill.
const (
	PronounsField CardField = "pronouns"
	ZoneField     CardField = "zone"
)

// CardRole is a role of the server that stands for its holders' pronouns or time zone.
type CardRole struct {
	RoleID string
	Name   string
	Field  CardField
	Value  string
}

// WithRoles fills in what the card leaves blank from the roles that its player holds. Of the card roles, which
// come highest first, one gives the zone, and up to three give pronouns.
func (c Card) WithRoles(roles []CardRole, held []string) Card {
	var pronouns []string
	for _, role := range roles {
		switch {
		case !slices.Contains(held, role.RoleID):
		case role.Field == ZoneField && c.Zone == "":
			c.Zone = role.Value
		case role.Field == PronounsField && len(pronouns) < maxPronounRoles && !slices.Contains(pronouns, role.Value):
			pronouns = append(pronouns, role.Value)
		}
	}
	if c.Pronouns == "" {
		c.Pronouns = strings.Join(pronouns, ", ")
	}
	return c
}
