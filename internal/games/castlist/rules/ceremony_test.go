package rules_test

import (
	"slices"
	"testing"
	"time"

	"muster/internal/games/castlist/rules"
)

func opened(t *testing.T) *rules.Ceremony {
	t.Helper()
	c := &rules.Ceremony{
		State: rules.Opening, Secret: "5eed", Pace: rules.DefaultPace, Plan: rules.Plan{Mode: rules.Random, Odd: rules.OddByHand},
		OldTribes: []rules.Tribe{{RoleID: "old"}, {RoleID: "reused"}},
		NewTribes: []rules.Tribe{{RoleID: "reused"}, {RoleID: "new"}},
	}
	for _, id := range []string{"1", "2", "3", "4", "5"} {
		c.Players = append(c.Players, rules.Player{Person: rules.Person{UserID: id}, OldTribe: "old"})
	}
	c.Commitment = c.Terms().Commitment()
	if err := c.Open("900", time.Time{}); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestRetryKeepsTheDraw(t *testing.T) {
	t.Parallel()
	c := opened(t)
	drawn := slices.Clone(c.Players)
	for _, err := range []error{
		c.Enter(rules.Revealing), c.Reveal(c.Next(), time.Time{}), c.Fail(rules.RoleRefused, "new"),
		c.Enter(rules.RolledBack), c.Retry(), c.Open("901", time.Time{}),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(c.Players, drawn) || !c.Verified() {
		t.Errorf("the retry draws %v, want %v", c.Players, drawn)
	}
}

func TestCompleteCeremonyCannotRollBack(t *testing.T) {
	t.Parallel()
	c := rules.Ceremony{State: rules.Complete}
	if err := c.Fail(rules.PostRefused, ""); err == nil || c.State != rules.Complete {
		t.Errorf("the state is %s, with the error %v", c.State, err)
	}
}

func TestVerifyNoticesAnyChange(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*rules.Ceremony){
		"secret":  func(c *rules.Ceremony) { c.Secret = "0" },
		"attempt": func(c *rules.Ceremony) { c.Attempt++ },
		"roster":  func(c *rules.Ceremony) { c.Players = c.Players[1:] },
		"opening": func(c *rules.Ceremony) { c.OpeningID = "901" },
		"result":  func(c *rules.Ceremony) { c.Next().NewTribe = "old" },
	} {
		c := opened(t)
		change(c)
		if c.Verified() {
			t.Errorf("a changed %s went unnoticed", name)
		}
	}
}

func TestRoleChangesLeaveAPlayerInOneNewTribe(t *testing.T) {
	t.Parallel()
	held := []string{"old", "reused", "unrelated"}
	give := func(role string, before bool) rules.RoleChange {
		return rules.RoleChange{RoleID: role, Give: true, HeldBefore: before}
	}
	take := func(role string) rules.RoleChange { return rules.RoleChange{RoleID: role, HeldBefore: true} }
	c, removing := opened(t), opened(t)
	removing.Plan.RemoveOldRoles = true

	for name, changes := range map[string][2][]rules.RoleChange{
		"moves out":      {c.Move(rules.Player{NewTribe: "new"}, held), {give("new", false), take("reused")}},
		"stays":          {c.Move(rules.Player{NewTribe: "reused"}, held), {give("reused", true)}},
		"awaits a tribe": {c.Close(rules.Player{}, held), {take("reused")}},
		"keeps old role": {c.Close(rules.Player{NewTribe: "reused", Revealed: true}, held), nil},
		"loses old role": {removing.Close(rules.Player{NewTribe: "reused", Revealed: true}, held), {take("old")}},
	} {
		if !slices.Equal(changes[0], changes[1]) {
			t.Errorf("%s: got %v, want %v", name, changes[0], changes[1])
		}
	}
}
