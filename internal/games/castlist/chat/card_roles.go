package chat

import (
	"context"

	"muster/internal/games/castlist"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

const (
	cardRolesRoute     router.Route = "castlist.card_roles"
	cardRoleAdoptRoute router.Route = "castlist.card_role_adopt"
	cardRoleFormRoute  router.Route = "castlist.card_role_form"
	cardRoleSetRoute   router.Route = "castlist.card_role_set"
	cardRoleDropRoute  router.Route = "castlist.card_role_drop"
)

// The fields of the form that sets a card role.
const (
	cardRoleField  = "role"
	cardKindField  = "field"
	cardValueField = "value"
)

func (c Chat) cardRoles(ctx context.Context, in *router.Input) (router.Response, error) {
	roles, err := c.game.CardRoles(ctx, in.Actor)
	p := in.P
	return router.Replace(fit(func(most int) ui.Message {
		return ui.NewMessage(ui.Card(colour,
			ui.Text("## "+p.Md("castlist.card_roles"), p.Md("castlist.card_roles.intro"),
				when(len(roles.Adopted)+len(roles.Suggested) == 0, p.Md("castlist.card_roles.none"))),
			cardRoleList(p, p.Md("castlist.card_roles.suggested"), roles.Suggested, most),
			cardRoleList(p, p.Md("castlist.card_roles.adopted"), roles.Adopted, most),
			ui.If(len(roles.Adopted) > 0, ui.Row(ui.RoleSelect(cardRoleDropRoute.ID(), p.T("castlist.card_roles.drop")))),
			ui.Row(
				ui.If(len(roles.Suggested) > 0,
					ui.Button(cardRoleAdoptRoute.ID(), p.T("castlist.card_roles.adopt", "Count", len(roles.Suggested))).Primary()),
				ui.Button(cardRoleFormRoute.ID(), p.T("castlist.card_roles.set")),
				standingsButton(p),
			),
		))
	})), err
}

func cardRoleList(p ui.Printer, heading ui.Markup, roles []rules.CardRole, most int) ui.Component {
	lines := []ui.Markup{"### " + heading}
	for _, role := range roles[:min(len(roles), most)] {
		lines = append(lines, ui.Escape(role.Name)+" → "+ui.Escape(rules.ZoneLabel(role.Value)))
	}
	lines = append(lines, when(len(roles) > most, p.Md("castlist.names.more", "Count", len(roles)-most)))
	return ui.If(len(roles) > 0, ui.Text(lines...))
}

func (c Chat) adoptCardRoles(ctx context.Context, in *router.Input) error {
	return c.game.AdoptSuggestedRoles(ctx, in.Actor)
}

func (c Chat) openCardRoleForm(ctx context.Context, in *router.Input) (router.Response, error) {
	p := in.P
	return router.Open(ui.NewModal(cardRoleSetRoute.ID(), p.T("castlist.card_roles.set"),
		ui.Field(p.T("castlist.card_roles.field.role"), "", ui.RoleSelect(cardRoleField, "")),
		ui.Field(p.T("castlist.card_roles.field.kind"), "", ui.Select(cardKindField, "",
			ui.Option{Value: string(rules.PronounsField), Label: p.T("castlist.card.field.pronouns")},
			ui.Option{Value: string(rules.ZoneField), Label: p.T("castlist.card.field.zone")},
		)),
		ui.Field(p.T("castlist.card_roles.field.value"), p.T("castlist.card_roles.field.value.hint"),
			ui.TextInput(cardValueField, "", "", rules.MaxZone)),
	)), c.game.Allow(ctx, in.Actor, castlist.AdoptRoles)
}

func (c Chat) setCardRole(ctx context.Context, in *router.Input) error {
	return c.game.SetCardRole(ctx, in.Actor, in.String(cardRoleField), rules.CardField(in.String(cardKindField)), in.String(cardValueField))
}

func (c Chat) dropCardRole(ctx context.Context, in *router.Input) error {
	return c.game.DropCardRole(ctx, in.Actor, in.Value())
}
