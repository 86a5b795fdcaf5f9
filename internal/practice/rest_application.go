package practice

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"slices"
)

func (d *Discord) getGateway(*request) (any, error) {
	return object{"url": d.GatewayURL(), "shards": max(d.gateway.shards, 1), "session_start_limit": object{
		"total": 1000, "remaining": 1000 - d.gateway.identifies, "reset_after": 86400000, "max_concurrency": 1,
	}}, nil
}

func (d *Discord) getBot(*request) (any, error) { return d.bot, nil }

func (d *Discord) getUser(r *request) (any, error) {
	user, ok := d.users[ParseID(r.param("user"))]
	if !ok {
		return nil, UnknownUser
	}
	return user.User, nil
}

func (d *Discord) getApplication(*request) (any, error) {
	application := object{
		"id": d.bot.ID, "name": d.bot.GlobalName, "description": "", "bot": d.bot, "owner": d.operator,
		"flags": d.applicationFlags(), "verify_key": hex.EncodeToString(d.signingKey[ed25519.SeedSize:]),
	}
	if d.endpoint != "" {
		application["interactions_endpoint_url"] = d.endpoint
	}
	return application, nil
}

func (d *Discord) listGuilds(r *request) (any, error) {
	limit, err := r.limit(200, 200)
	page := []object{}
	for _, g := range inOrder(d.guilds) {
		if g.ID > ParseID(r.Query.Get("after")) && len(page) < limit {
			page = append(page, object{"id": g.ID, "name": g.Name, "permissions": g.permissions(d.bot.ID)})
		}
	}
	return page, err
}

func (d *Discord) openDM(r *request) (any, error) {
	var body struct {
		Recipient ID `json:"recipient_id"`
	}
	if err := decode(r.Body, &body); err != nil {
		return nil, err
	}
	user, ok := d.users[body.Recipient]
	if !ok {
		return nil, UnknownUser
	}
	return d.directChannel(user).Channel, nil
}

func (d *Discord) listCommands(*request) (any, error) {
	return append([]Command{}, d.commands...), nil
}

func (d *Discord) replaceCommands(r *request) (any, error) {
	var commands []Command
	if err := decode(r.Body, &commands); err != nil {
		return nil, err
	}
	for i := range commands {
		c := &commands[i]
		c.ID, c.ApplicationID, c.Version, c.Type = d.newID(), d.bot.ID, d.newID(), cmp.Or(c.Type, slashCommand)
		if at := slices.IndexFunc(d.commands, func(old Command) bool { return old.Name == c.Name && old.Type == c.Type }); at >= 0 {
			c.ID = d.commands[at].ID
		}
	}
	if err := checkCommands(commands); err != nil {
		return nil, err
	}
	d.commands = commands
	return d.listCommands(r)
}
