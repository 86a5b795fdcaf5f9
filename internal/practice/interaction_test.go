package practice_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/gateway"

	"muster/internal/practice"
)

const commands = `[
	{"name":"ping","description":"Answers"},
	{"name":"admin","description":"For managers","default_member_permissions":"32","contexts":[0]},
	{"name":"wof","description":"Game","options":[{"type":2,"name":"slot","description":"Slots","options":[
		{"type":1,"name":"set","description":"Sets","options":[
			{"type":6,"name":"user","description":"Who","required":true},
			{"type":3,"name":"tower","description":"Where","choices":[{"name":"Tower A","value":"a"}]},
			{"type":4,"name":"round","description":"When","min_value":1,"max_value":6},
			{"type":3,"name":"note","description":"Why","autocomplete":true},
			{"type":8,"name":"role","description":"As"},
			{"type":7,"name":"channel","description":"In"},
			{"type":11,"name":"roster","description":"From"}]}]}]}]`

// listeningBot is on the gateway, with the commands above.
type listeningBot struct {
	*bot
	link *link
}

func (b *bot) register(commands string) answer {
	b.t.Helper()
	return b.do("PUT /applications/"+b.Bot().ID.String()+"/commands", commands)
}

func newListeningBot(t *testing.T) listeningBot {
	t.Helper()
	b := newBot(t)
	b.register(commands).ok()
	l, _ := b.connect(1)
	return listeningBot{b, l}
}

// exchange is an interaction that the bot has received, while the person waits for its answer.
type exchange struct {
	discord.Interaction
	bot    *bot
	done   chan struct{}
	result *practice.Interaction
	err    error
}

func (b listeningBot) receive(act func() (*practice.Interaction, error)) *exchange {
	b.t.Helper()
	e := &exchange{bot: b.bot, done: make(chan struct{})}
	go func() {
		defer close(e.done)
		e.result, e.err = act()
	}()
	for e.Interaction == nil {
		if event, ok := b.link.next().D.(gateway.EventInteractionCreate); ok {
			e.Interaction = event.Interaction
		}
	}
	return e
}

func (b listeningBot) ping() *exchange {
	b.t.Helper()
	return b.receive(func() (*practice.Interaction, error) {
		return b.guild.Owner.Command(b.t.Context(), b.guild.General, "ping", nil)
	})
}

func (e *exchange) answer(body string) answer {
	e.bot.t.Helper()
	return e.bot.do(fmt.Sprintf("POST /interactions/%s/%s/callback", e.ID(), e.Token()), body)
}

// answered answers, and returns the interaction as the person has it.
func (e *exchange) answered(body string) *practice.Interaction {
	e.bot.t.Helper()
	e.answer(body).ok()
	<-e.done
	must(e.bot.t, e.err)
	return e.result
}

func (e *exchange) webhook() string {
	return fmt.Sprintf("/webhooks/%s/%s", e.ApplicationID(), e.Token())
}

const saysHello = `{"type":4,"data":{"content":"Hello"}}`

func TestAnAnswerIsDueInThreeSeconds(t *testing.T) {
	t.Parallel()
	e := newListeningBot(t).ping()
	<-e.done
	equal(t, "no answer", errors.Is(e.err, practice.ErrNoAnswer), true)
	e.answer(saysHello).refused(practice.UnknownInteraction)
}

func TestATokenServesOneAnswerAndFifteenMinutesOfEdits(t *testing.T) {
	t.Parallel()
	b := newListeningBot(t)
	e := b.ping()
	original := "PATCH " + e.webhook() + "/messages/@original"
	b.do(original, v2(text("Early"))).refused(practice.UnknownWebhook)
	reply := e.answered(`{"type":5,"data":{"flags":64}}`)
	equal(t, "loading", reply.Deferred() && reply.Messages()[0].Loading(), true)
	e.answer(saysHello).refused(practice.AlreadyAcknowledged)
	b.do("POST "+e.webhook(), v2(text("Deprecated"))).refused(practice.InvalidForm)

	b.skip(15*time.Minute - time.Second)
	b.do(original, v2(text("Done"))).ok()
	b.do(original, `{"content":"Back to the old kind"}`).refused(practice.InvalidForm)
	b.do("POST "+e.webhook(), v2(text("For all"))).ok()
	equal(t, "reply", reply.Messages()[0].Text+", "+reply.Messages()[1].Text, "Done, For all")
	equal(t, "messages for the caller", len(b.guild.Owner.Messages(b.guild.General)), 2)
	equal(t, "messages for others", len(b.guild.AddMember("Ada").Messages(b.guild.General)), 1)

	b.skip(time.Second)
	b.do(original, v2(text("Late"))).refused(practice.ExpiredToken)
}

func TestACommandCarriesWhatItNames(t *testing.T) {
	t.Parallel()
	b := newListeningBot(t)
	role := b.guild.AddRole(practice.Role{Name: "Red"})
	ada := b.guild.AddMember("Ada", role.ID)
	ada.SetNick("Countess")
	ada.SetLocale("de")
	e := b.receive(func() (*practice.Interaction, error) {
		return ada.Command(t.Context(), b.guild.General, "wof slot set", practice.Values{
			"user": ada, "tower": "A", "round": 2, "role": role, "channel": b.guild.General,
			"roster": practice.File{Name: "roster.csv", Data: []byte("name")},
		})
	})
	data := e.Interaction.(discord.ApplicationCommandInteraction).SlashCommandInteractionData()
	equal(t, "what the bot reads",
		fmt.Sprint([]any{data.CommandPath(), data.Member("user").EffectiveName(), data.String("tower"), data.Int("round"),
			data.Role("role").Name, data.Channel("channel").Name, data.Attachment("roster").Size, e.Locale().Code()}),
		"[/wof/slot/set Countess a 2 Red general 4 de]")
}

func TestSuggestionsReachThePerson(t *testing.T) {
	t.Parallel()
	b := newListeningBot(t)
	var choices []practice.Choice
	e := b.receive(func() (_ *practice.Interaction, err error) {
		choices, err = b.guild.Owner.Autocomplete(t.Context(), b.guild.General, "wof slot set", "note", practice.Values{"note": "la"})
		return nil, err
	})
	equal(t, "typed", e.Interaction.(discord.AutocompleteInteraction).Data.String("note"), "la")
	e.answer(saysHello).refused(practice.InvalidForm)
	e.answer(`{"type":8,"data":{"choices":[` + times(26, `{"name":"#","value":"#"}`) + `]}}`).refused(practice.InvalidForm)
	e.answered(`{"type":8,"data":{"choices":[{"name":"Late","value":"late"}]}}`)
	equal(t, "choices", fmt.Sprint(choices), "[{Late late}]")
}

func TestTheClientRefusesWhatCannotBeTyped(t *testing.T) {
	t.Parallel()
	b := newListeningBot(t)
	ada, hidden := b.guild.AddMember("Ada"), b.guild.AddChannel("hidden")
	b.guild.SetOverwrite(hidden, b.guild.ID, 0, practice.ViewChannel)
	for _, c := range []struct {
		in      practice.ID
		line    string
		values  practice.Values
		refusal string
	}{
		{b.guild.General, "wof slot", nil, "not offered"},
		{b.guild.General, "admin", nil, "not offered"},
		{ada.DM(), "admin", nil, "not offered"},
		{hidden, "ping", nil, "not there"},
		{b.guild.General, "wof slot set", nil, `"user" is required`},
		{b.guild.General, "wof slot set", practice.Values{"user": ada, "colour": 1}, `no option "colour"`},
		{b.guild.General, "wof slot set", practice.Values{"user": ada, "tower": "Z"}, "not one of its choices"},
		{b.guild.General, "wof slot set", practice.Values{"user": ada, "round": 7}, "not a number that it takes"},
		{b.guild.General, "wof slot set", practice.Values{"user": ada, "channel": hidden}, "not among"},
		{b.guild.General, "wof slot set", practice.Values{"user": b.guild.BotRole}, "not among"},
	} {
		if _, err := ada.Command(t.Context(), c.in, c.line, c.values); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("/%s %v: got %v, want %q", c.line, c.values, err, c.refusal)
		}
	}
}

func TestAButtonInADMOpensAModalThatUpdatesIt(t *testing.T) {
	t.Parallel()
	b := newListeningBot(t)
	ada := b.guild.AddMember("Ada")
	b.do("POST /channels/"+ada.DM().String()+"/messages", v2(holder(1, button))).ok()
	pressed := b.receive(func() (*practice.Interaction, error) { return ada.Press(t.Context(), ada.Messages(ada.DM())[0], "go#") })
	equal(t, "a bare user", pressed.Member() == nil && pressed.User().EffectiveName() == "Ada", true)
	form := modal(
		labelled(`{"type":4,"style":1,"custom_id":"name","value":"Prefilled"}`),
		labelled(menu(2, "")),
		labelled(`{"type":19,"custom_id":"files"}`),
		labelled(`{"type":21,"custom_id":"radio","options":[{"label":"A","value":"a","default":true},{"label":"B","value":"b"}]}`),
		labelled(`{"type":23,"custom_id":"tick"}`),
	)
	opened := pressed.answered(form)

	if _, err := ada.Submit(t.Context(), opened, nil); err == nil {
		t.Fatal("a required field was left empty")
	}
	submitted := b.receive(func() (*practice.Interaction, error) {
		return ada.Submit(t.Context(), opened, practice.Values{"menu": "Option 1", "files": practice.File{Name: "a.txt"}, "tick": true})
	})
	data := submitted.Interaction.(discord.ModalSubmitInteraction).Data
	equal(t, "what the bot reads", fmt.Sprint([]any{data.Text("name"), data.StringValues("menu"), data.Attachments("files")[0].Filename}), "[Prefilled [1] a.txt]")
	submitted.answer(form).refused(practice.InvalidForm)
	submitted.answered(`{"type":7,"data":` + v2(text("Saved")) + `}`)
	equal(t, "the message", ada.Messages(ada.DM())[0].Text, "Saved")
}

func TestASelectResolvesWhatWasPicked(t *testing.T) {
	t.Parallel()
	b := newListeningBot(t)
	red, blue := b.guild.AddRole(practice.Role{Name: "Red"}), b.guild.AddRole(practice.Role{Name: "Blue"})
	b.send(v2(holder(1, `{"type":6,"custom_id":"roles","min_values":2,"max_values":2}`))).ok()
	message := b.Messages(b.guild.General)[0]
	if _, err := b.guild.Owner.Choose(t.Context(), message, "roles", red); err == nil {
		t.Fatal("one role was picked where two are needed")
	}
	e := b.receive(func() (*practice.Interaction, error) {
		return b.guild.Owner.Choose(t.Context(), message, "roles", red, blue.ID.String())
	})
	roles := e.Interaction.(discord.ComponentInteraction).RoleSelectMenuInteractionData().Roles()
	equal(t, "roles", roles[0].Name+" "+roles[1].Name, "Red Blue")
}
