package practice_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

// times joins n copies of a piece of JSON, in which # stands for the copy's number.
func times(n int, piece string) string {
	pieces := make([]string, n)
	for i := range pieces {
		pieces[i] = strings.ReplaceAll(piece, "#", fmt.Sprint(i))
	}
	return strings.Join(pieces, ",")
}

func v2(components ...string) string {
	return `{"flags":32768,"components":[` + strings.Join(components, ",") + `]}`
}

func holder(kind int, children ...string) string {
	return fmt.Sprintf(`{"type":%d,"components":[%s]}`, kind, strings.Join(children, ","))
}

func text(content string) string { return `{"type":10,"content":"` + content + `"}` }

func menu(options int, extra string) string {
	return `{"type":3,"custom_id":"menu",` + extra + `"options":[` + times(options, `{"label":"Option #","value":"#"}`) + `]}`
}

const button = `{"type":2,"style":1,"label":"Go","custom_id":"go#"}`

// limitCase is a body and the words with which it is refused. With no words, it is just within a limit.
type limitCase struct{ name, body, refusal string }

func (c limitCase) check(t *testing.T, b *bot, a answer) {
	t.Helper()
	faults := strings.Join(b.Faults(), "\n")
	if c.refusal == "" {
		a.ok()
		equal(t, "faults", faults, "")
	} else if a.status < http.StatusBadRequest || !strings.Contains(faults, c.refusal) {
		t.Fatalf("got %d with faults %q, want a refusal with %q", a.status, faults, c.refusal)
	}
}

func TestMessageLimits(t *testing.T) {
	t.Parallel()
	x := func(n int) string { return strings.Repeat("x", n) }
	gallery := `{"type":12,"items":[` + times(10, `{"media":{"url":"http://127.0.0.1/#.png"}}`) + `]}`
	for _, c := range []limitCase{
		{"40 components", v2(holder(17, times(39, text("#")))), ""},
		{"41 components, nested", v2(holder(17, times(40, text("#")))), "components in a message: 41"},
		{"4,000 characters", v2(text(x(2000)), text(strings.Repeat("é", 2000))), ""},
		{"4,001 characters over two displays", v2(text(x(2000)), text(x(2001))), "characters in a message: 4001"},
		{"10,170 bytes", v2(text(strings.Repeat("戦", 3386))), ""},
		{"10,171 bytes", v2(text(strings.Repeat("戦", 3386) + "x")), "10171 bytes"},
		{"70 pictures", v2(times(7, gallery)), "70 media items"},
		{"blank text", v2(text(" ")), "a text display: 0"},
		{"content with V2", `{"flags":32768,"content":"a","components":[` + text("b") + `]}`, "content or embeds"},
		{"V2 without its flag", `{"components":[` + text("a") + `]}`, "without the V2 flag"},
		{"2,001 of content", `{"content":"` + x(2001) + `"}`, "content: 2001"},
		{"empty", `{}`, "empty message"},
		{"not JSON", `{`, "Invalid JSON"},
		{"five buttons", v2(holder(1, times(5, button))), ""},
		{"six buttons", v2(holder(1, times(6, button))), "in a row: 6"},
		{"a button outside a row", v2(button), "cannot hold a component of type 2"},
		{"a repeated custom id", v2(holder(1, button), holder(1, button)), "custom_id go# is repeated"},
		{"a repeated id", v2(times(2, `{"type":10,"id":7,"content":"a"}`)), "id 7 is repeated"},
		{"an id of 32 bits", v2(`{"type":10,"id":2147483648,"content":"a"}`), "31 bits"},
		{"a button with no id", v2(holder(1, `{"type":2,"style":1,"label":"Go"}`)), "custom_id: 0"},
		{"a custom id of 101", v2(holder(1, strings.Replace(button, "go#", x(101), 1))), "custom_id: 101"},
		{"a label of 81", v2(holder(1, strings.Replace(button, "Go", x(81), 1))), "label: 81"},
		{"a link with an id", v2(holder(1, `{"type":2,"style":5,"label":"Go","url":"http://127.0.0.1","custom_id":"a"}`)), "link button"},
		{"a select beside a button", v2(holder(1, menu(2, ""), button)), "alone in its row"},
		{"25 options", v2(holder(1, menu(25, `"max_values":25,`))), ""},
		{"26 options", v2(holder(1, menu(26, ""))), "options: 26"},
		{"more picks than options", v2(holder(1, menu(2, `"max_values":3,`))), "max_values: 3"},
		{"min above max", v2(holder(1, menu(3, `"min_values":2,`))), "min_values: 2"},
		{"a container in a container", v2(holder(17, holder(17, text("a")))), "a container cannot hold"},
		{"a section with no accessory", v2(holder(9, text("a"))), "needs a button or thumbnail"},
		{"a text input in a message", v2(holder(1, `{"type":4,"style":1,"custom_id":"a"}`)), "a row cannot hold"},
		{"a file that was not uploaded", v2(`{"type":13,"file":{"url":"attachment://a.txt"}}`), `no attachment is named "a.txt"`},
		{"a nonce of 25", `{"content":"a","nonce":"` + x(25) + `"}`, ""},
		{"a nonce of 26", `{"content":"a","nonce":"` + x(26) + `"}`, "nonce: 26"},
		{"mentions parsed and listed", `{"content":"a","allowed_mentions":{"parse":["users"],"users":["1"]}}`, "both parsed and listed"},
		{"101 allowed users", `{"content":"a","allowed_mentions":{"users":[` + times(101, `"1#"`) + `]}}`, "allowed users: 101"},
		{"ephemeral in a channel", `{"content":"a","flags":64}`, "can be ephemeral"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t)
			c.check(t, b, b.send(c.body))
		})
	}
}

func labelled(field string) string { return `{"type":18,"label":"Field","component":` + field + `}` }

func modal(components ...string) string {
	return `{"type":9,"data":{"custom_id":"form","title":"Form","components":[` + strings.Join(components, ",") + `]}}`
}

func TestCallbackLimits(t *testing.T) {
	t.Parallel()
	input := labelled(`{"type":4,"style":1,"custom_id":"field#"}`)
	for _, c := range []limitCase{
		{"five fields", modal(times(5, input)), ""},
		{"six fields", modal(times(6, input)), "components in a modal: 6"},
		{"a label of 46", modal(strings.Replace(input, "Field", strings.Repeat("x", 46), 1)), "a label: 46"},
		{"a title of 46", strings.Replace(modal(input), "Form", strings.Repeat("x", 46), 1), "title: 46"},
		{"a disabled select", modal(labelled(menu(2, `"disabled":true,`))), "disabled"},
		{"an optional select", modal(labelled(menu(2, `"min_values":0,"required":false,`))), ""},
		{"a required select of none", modal(labelled(menu(2, `"min_values":0,`))), "required to be false"},
		{"a select outside a label", modal(menu(2, "")), "a modal cannot hold"},
		{"a deferral with the V2 flag", `{"type":5,"data":{"flags":32832}}`, "no flag but EPHEMERAL"},
		{"an update with no message", `{"type":7,"data":{"content":"a"}}`, "callback type 7"},
		{"suggestions for a command", `{"type":8,"data":{"choices":[]}}`, "callback type 8"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := newListeningBot(t)
			c.check(t, b.bot, b.ping().answer(c.body))
		})
	}
}

func TestCommandLimits(t *testing.T) {
	t.Parallel()
	command := func(name string, options ...string) string {
		return `[{"name":"` + name + `","description":"Does it","options":[` + strings.Join(options, ",") + `]}]`
	}
	option := func(kind int, name, extra string) string {
		return fmt.Sprintf(`{"type":%d,"name":%q,%s"description":"A thing"}`, kind, name, extra)
	}
	long := `"choices":[` + times(25, `{"name":"`+strings.Repeat("x", 90)+`#","value":"#"}`) + `],`
	for _, c := range []limitCase{
		{"a group of subcommands", command("wof", option(2, "slot", `"options":[`+option(1, "set", "")+`],`)), ""},
		{"a subcommand in a subcommand", command("wof", option(1, "slot", `"options":[`+option(1, "set", "")+`],`)), "cannot be nested"},
		{"a bad name", command("Bad Name"), "not a valid name"},
		{"a capital", command("Menu"), "not a valid name"},
		{"26 options", command("a", times(26, option(3, "o#", ""))), "options on one level: 26"},
		{"required after optional", command("a", option(3, "b", ""), option(3, "c", `"required":true,`)), "follows an optional"},
		{"subcommands beside values", command("a", option(1, "b", ""), option(3, "c", "")), "mixes"},
		{"suggestions and choices", command("a", option(3, "b", long+`"autocomplete":true,`)), "both autocomplete and choices"},
		{"over 8,000 characters", command("a", option(3, "b", long), option(3, "c", long), option(3, "d", long), option(3, "e", long)), "characters in /a"},
		{"an unknown locale", command("a", option(3, "b", `"name_localizations":{"ar":"b"},`)), "locales"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t)
			c.check(t, b, b.register(c.body))
		})
	}
}

func TestEventLimits(t *testing.T) {
	t.Parallel()
	event := `{"name":"Defence","privacy_level":2,"entity_type":3,"entity_metadata":{"location":"Tower"},
		"scheduled_start_time":"2027-01-02T00:00:00Z","scheduled_end_time":"2027-01-03T00:00:00Z"}`
	for _, c := range []limitCase{
		{"tomorrow", event, ""},
		{"in the past", strings.Replace(event, "2027-01-02", "2026-01-02", 1), "in the past"},
		{"ending before it starts", strings.Replace(event, "2027-01-03", "2027-01-01", 1), "an end after its start"},
		{"nowhere", strings.Replace(event, "Tower", "", 1), "location: 0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t)
			c.check(t, b, b.do("POST /guilds/"+b.guild.ID.String()+"/scheduled-events", c.body))
		})
	}
}

func TestAnUnknownRouteIsAFault(t *testing.T) {
	t.Parallel()
	b := newBot(t)
	limitCase{refusal: "no such route"}.check(t, b, b.do("GET /nowhere", ""))
}
