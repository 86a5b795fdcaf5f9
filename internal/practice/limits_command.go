package practice

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)
	locales     = strings.Fields(`id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko`)
)

func checkCommands(commands []Command) error {
	var found problems
	counts, name := map[int]int{}, found.distinct("command")
	for _, c := range commands {
		counts[c.Type]++
		name([2]any{c.Type, c.Name})
		if c.Type != slashCommand {
			found.length("a menu command's name", c.Name, 1, 32)
			found.within("menu commands", counts[c.Type], 0, 15)
			continue
		}
		found.within("characters in /"+c.Name, found.naming(c.Naming)+found.commandOptions(c.Options, 0), 0, 8000)
	}
	found.within("slash commands", counts[slashCommand], 0, 100)
	return found.err()
}

// naming returns how many characters count towards the command's size: the longest translation of each text.
func (p *problems) naming(n Naming) int {
	var longestName, longestDescription int
	for _, name := range append(slices.Collect(maps.Values(n.Names)), n.Name) {
		p.require(commandName.MatchString(name) && name == strings.ToLower(name), "%q is not a valid name", name)
		longestName = max(longestName, utf8.RuneCountInString(name))
	}
	for _, description := range append(slices.Collect(maps.Values(n.Descriptions)), n.Description) {
		p.length("the description of "+n.Name, description, 1, 100)
		longestDescription = max(longestDescription, utf8.RuneCountInString(description))
	}
	for _, locale := range slices.AppendSeq(slices.Collect(maps.Keys(n.Names)), maps.Keys(n.Descriptions)) {
		p.require(slices.Contains(locales, locale), "%q is not one of Discord's locales", locale)
	}
	return longestName + longestDescription
}

// commandOptions checks one level, whose parent is zero at the top, and returns its size.
func (p *problems) commandOptions(options []Option, parent OptionType) (size int) {
	p.within("options on one level", len(options), 0, 25)
	name := p.distinct("option")
	for i, o := range options {
		name(o.Name)
		nests := o.Type <= SubcommandGroup
		p.within("the type of "+o.Name, int(o.Type), int(Subcommand), int(AttachmentOption))
		p.require(nests == (options[0].Type <= SubcommandGroup), "%q mixes subcommands and values", o.Name)
		p.require(parent == 0 || parent == SubcommandGroup && o.Type == Subcommand || parent == Subcommand && !nests, "%q cannot be nested here", o.Name)
		p.require(!o.Required || i == 0 || options[i-1].Required, "required option %q follows an optional one", o.Name)
		p.require(!o.Autocomplete || len(o.Choices) == 0, "%q has both autocomplete and choices", o.Name)
		size += p.naming(o.Naming) + p.choices(o.Choices) + p.commandOptions(o.Options, o.Type)
	}
	return size
}

func (p *problems) choices(choices []Choice) (size int) {
	p.within("choices", len(choices), 0, 25)
	for _, c := range choices {
		p.length("a choice's name", c.Name, 1, 100)
		p.length("a choice's value", textOf(c.Value), 0, 100)
		size += utf8.RuneCountInString(c.Name + textOf(c.Value))
	}
	return size
}
