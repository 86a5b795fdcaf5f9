package practice

import (
	"encoding/json"
	"slices"
	"time"
)

type callbackType int

const (
	replyMessage callbackType = iota + 4
	deferMessage
	deferUpdate
	updateMessage
	suggestChoices
	openModal
)

func (i *Interaction) allowedCallbacks() []callbackType {
	if i.kind == autocompleteInteraction {
		return []callbackType{suggestChoices}
	}
	allowed := []callbackType{replyMessage, deferMessage}
	if i.source != nil {
		allowed = append(allowed, deferUpdate, updateMessage)
	}
	if i.kind != modalInteraction {
		allowed = append(allowed, openModal)
	}
	return allowed
}

func (d *Discord) callBack(r *request) (any, error) {
	i := d.interactions[r.param("secret")]
	if i == nil || i.ID != ParseID(r.param("interaction")) {
		return nil, UnknownInteraction
	}
	if err := d.acknowledge(i, r); err != nil {
		return nil, err
	}
	if r.Query.Get("with_response") != "true" {
		return noContent()
	}
	about, resource := object{"id": i.ID, "type": i.kind}, object{"type": i.callback}
	if m := i.original; m != nil {
		about["response_message_id"], about["response_message_loading"], about["response_message_ephemeral"] = m.ID, m.Loading(), m.Ephemeral()
		resource["message"] = *m
	}
	return object{"interaction": about, "resource": resource}, nil
}

// acknowledge takes an interaction's first answer.
func (d *Discord) acknowledge(i *Interaction, r *request) error {
	body := struct {
		Type callbackType    `json:"type"`
		Data json.RawMessage `json:"data"`
	}{Data: []byte("{}")}
	switch err := decode(r.Body, &body); {
	case err != nil:
		return err
	case i.callback != 0:
		return AlreadyAcknowledged
	case time.Since(i.sentAt) > answerDeadline:
		return UnknownInteraction
	case !slices.Contains(i.allowedCallbacks(), body.Type):
		return invalid("callback type %d cannot answer this interaction", body.Type)
	}
	var err error
	switch body.Type {
	case suggestChoices:
		i.choices, err = readChoices(body.Data)
	case openModal:
		i.modal, err = readModal(body.Data)
	default:
		i.original, err = d.reply(i, body.Type, body.Data, r.uploads)
	}
	if err == nil {
		i.callback = body.Type
		close(i.answered)
	}
	return err
}

// reply carries out an answer that makes or changes a message, and returns that message.
func (d *Discord) reply(i *Interaction, kind callbackType, data []byte, uploads []File) (*Message, error) {
	body, err := readDraft(data, uploads)
	switch {
	case err != nil:
		return nil, err
	case kind == replyMessage:
		return d.publish(i.channel, body, i.by.ID)
	case kind == updateMessage:
		return i.source, d.revise(i.channel, i.source, body)
	case kind == deferUpdate:
		return i.source, nil
	case body.Flags&^FlagEphemeral != 0:
		return nil, invalid("a deferred reply takes no flag but EPHEMERAL")
	default:
		return d.post(i.channel, Message{Author: d.bot, ReplyTo: i.by.ID, Flags: body.Flags | FlagLoading}), nil
	}
}

func readChoices(data []byte) ([]Choice, error) {
	var body struct {
		Choices []Choice `json:"choices"`
	}
	if err := decode(data, &body); err != nil {
		return nil, err
	}
	var found problems
	found.choices(body.Choices)
	return body.Choices, found.err()
}

func readModal(data []byte) (*Modal, error) {
	var modal Modal
	if err := decode(data, &modal); err != nil {
		return nil, err
	}
	if err := checkModal(modal); err != nil {
		return nil, err
	}
	number(modal.Components)
	return &modal, nil
}

func (d *Discord) followUp(r *request) (any, error) {
	i := r.interaction
	if i.callback == deferMessage && i.original.Loading() && i.channel.message(i.original.ID) != nil {
		return nil, invalid("filling in a deferred reply with a follow-up is deprecated: edit @original")
	}
	m, err := d.reply(i, replyMessage, r.Body, r.uploads)
	if err != nil {
		return nil, err
	}
	i.followUps = append(i.followUps, m)
	return *m, nil
}
