package frontiers_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"muster/internal/practice/scenario"
)

func TestATowerHoldsTenAndOnlyLeadersFillIt(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		guards, late := a.fill("A"), a.AddMember("Late")
		a.assign("A", late).Says("full")
		a.assign("A", guards[0]).Says("10 of 10").Lacks("full", "locked")
		late.Command("wof assign", scenario.Values{"tower": "B", "user": late}).Says("needs the rank R4")
		a.assign("B", guards[0]).Says("1 of 10")
		a.assign("A", late).Says("Late defends tower A", "10 of 10")
	})
}

func TestRacingOfficersCannotOverfillATower(t *testing.T) {
	t.Parallel()
	run(t, func(t *testing.T, a alliance) {
		var members []*scenario.Person
		for i := range 15 {
			members = append(members, a.AddMember(fmt.Sprint("Guard ", i)))
		}
		var racing sync.WaitGroup
		for _, member := range members {
			racing.Go(func() {
				_, err := a.Host.Member.Command(t.Context(), a.Channel, "wof assign", scenario.Values{"tower": "A", "user": member.Member})
				if err != nil {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		a.Advance(time.Minute)
		a.panel("Defence").Says("In all: 10/70")
	})
}

func TestTheLockFollowsTheClockUntilTheNextDefence(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		ada := a.AddMember("Ada")
		a.AdvanceTo(at("23h59m59s"))
		a.assign("A", ada).Says("Group round 1").Lacks("locked")

		a.Clock.SkipTo(at("24h"))
		a.assign("B", ada).Says("locked")
		a.Host.Command("wof assign", scenario.Values{"tower": "C", "user": ada, "round": 2}).Says("tower C in Group round 2")
		a.AdvanceTo(at("47h59m"))
		a.assign("B", ada).Says("locked")
		a.AdvanceTo(at("48h"))
		a.wantTimes("the planned tower", a.Sent().To(ada).Saying("Tower C"), "48h")
		a.assign("B", ada).Says("tower B in Group round 2")
	})
}

func TestAPlayerIsToldTheirTowerOnce(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		ada := a.defender("Ada", "A")
		a.AdvanceTo(at("1h"))
		a.wantTimes("at the opening", a.Sent().To(ada).Saying("Tower A"), "0s")
		first := ada.DMs().Frozen()

		a.assign("B", ada)
		a.Advance(50 * time.Second)
		a.assign("C", ada)
		a.AdvanceTo(at("2h"))
		a.assign("C", ada)
		a.AdvanceTo(at("3h"))
		a.wantTimes("after two moves", a.Sent().To(ada), "0s", "1h1m")

		inDM := ada.In(ada.DM())
		inDM.Press(first, "Confirm March Sent").Says("moved from tower A to tower C")
		inDM.Press(ada.DMs().Newest("You have a tower").Says("Tower C"), "Confirm March Sent").Says("March confirmed")
	})
}

func TestMovingAPlayerClearsTheirConfirmation(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		a.AdvanceTo(at("1h"))
		stays, moves := a.attacker("Stays", "19:00"), a.attacker("Moves", "19:00")
		a.AddMember("Benched").Press(a.panel("Defence"), "Confirm March Sent").Says("no tower")
		a.assign("A", stays)
		a.assign("B", moves)
		a.AdvanceTo(at("24h1m"))
		a.panel("Defence").Says("2/70 assigned, 1 confirmed", "locked")
		a.wantTimes("kept their tower", a.Sent().To(stays).Saying("Last call"))
		a.wantTimes("was moved", a.Sent().To(moves).Saying("Last call"), "23h")
	})
}

func TestTheOwnerOfTwoCastlesGetsOneReminderWithAButtonForEach(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		ada := a.defender("Ada", "A")
		a.secondCastle(ada, "Farm")
		a.Host.Press(a.assign("B", ada).Says("several castles"), "Farm").Says("Farm defends tower B")

		a.AdvanceTo(at("18h"))
		a.wantTimes("both castles", a.Sent().To(ada), "0s", "18h")
		ada.DMs().Newest("not confirmed yet").Offers("Confirm March Sent: Ada", "Confirm March Sent: Farm")
		ada.Press(ada.Press(a.panel("Defence"), "Confirm March Sent").Says("Which of your castles?"), "Farm").Says("Farm is in tower B")

		a.AdvanceTo(at("23h"))
		ada.DMs().Newest("Last call").Says("Ada").Lacks("Farm")
	})
}
