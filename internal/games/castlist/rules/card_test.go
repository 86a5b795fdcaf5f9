package rules_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"muster/internal/games/castlist/rules"
)

func TestRoleNamesSuggestPronounsAndZones(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]struct{ pronouns, zone string }{
		"She/Her":            {pronouns: "she/her"},
		"💜 he / they":        {pronouns: "he/they"},
		"Pronouns: ask me":   {pronouns: "ask for pronouns"},
		"Any Pronouns":       {pronouns: "any pronouns"},
		"EST":                {zone: "America/New_York"},
		"PDT (UTC-7)":        {zone: "America/Los_Angeles"},
		"Central Time":       {zone: "America/Chicago"},
		"CST (UTC+8)":        {zone: "Etc/GMT-8"},
		"GMT+1":              {zone: "Etc/GMT-1"},
		"GMT / BST":          {zone: "Europe/London"},
		"UTC−3:30":           {zone: "America/St_Johns"},
		"utc +5:30":          {zone: "Asia/Kolkata"},
		"UTC+0":              {zone: "UTC"},
		"🕑 Australia/Darwin": {zone: "Australia/Darwin"},
		"UTC+4:17":           {},
		"Fiji":               {},
		"WEST Beach":         {},
		"Est. 2019":          {},
		"Them":               {},
		"Host/Helper":        {},
	} {
		pronouns, zone := rules.SuggestPronouns(name), rules.SuggestZone(name)
		if _, err := time.LoadLocation(zone); pronouns != want.pronouns || zone != want.zone || err != nil {
			t.Errorf("%q suggests %q and %q (%v), want %+v", name, pronouns, zone, err, want)
		}
	}
}

func TestRolesFillOnlyWhatACardLeavesBlank(t *testing.T) {
	t.Parallel()
	roles := []rules.CardRole{
		{RoleID: "1", Field: rules.PronounsField, Value: "she/her"},
		{RoleID: "2", Field: rules.ZoneField, Value: "Asia/Tokyo"},
		{RoleID: "3", Field: rules.PronounsField, Value: "they/them"},
		{RoleID: "4", Field: rules.ZoneField, Value: "UTC"},
		{RoleID: "5", Field: rules.PronounsField, Value: "he/him"},
	}
	held := []string{"4", "3", "2", "1"}
	if got := (rules.Card{}).WithRoles(roles, held); got.Pronouns != "she/her, they/them" || got.Zone != "Asia/Tokyo" {
		t.Errorf("a blank card became %+v", got)
	}
	if got := (rules.Card{Pronouns: "xe", Zone: "Europe/Oslo"}).WithRoles(roles, held); got.Pronouns != "xe" || got.Zone != "Europe/Oslo" {
		t.Errorf("a filled card became %+v", got)
	}
}
