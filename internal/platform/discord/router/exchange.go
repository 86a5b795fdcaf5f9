package router

import (
	"cmp"
	"context"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"

	"muster/internal/platform/discord/client"
	"muster/internal/platform/discord/ui"
)

const (
	original = "@original"
	// A request about a reply is tried this often, with a pause that grows by retryStep.
	tries     = 3
	retryStep = 250 * time.Millisecond
)

// exchange is one interaction and what has been said in answer.
type exchange struct {
	discord.Interaction

	rest *client.Client
	in   *Input
	// public is whether a deferred reply would be shown to the whole channel.
	public bool
	// callback sends the first response, in the way that the interaction came.
	callback func(ctx context.Context, body any) error
	// inline is whether that is as the answer to Discord's own request.
	inline bool
	// late is whether Discord may have given up on the interaction already.
	late bool

	deferred discord.InteractionResponseType
	// replyID is the message that holds the answer.
	replyID string
}

type callbackBody struct {
	Type discord.InteractionResponseType `json:"type"`
	Data any                             `json:"data,omitempty"`
}

func (r *Router) newExchange(interaction discord.Interaction) *exchange {
	in := readInput(interaction)
	in.P = ui.Printer{Printer: r.config.Catalog.Printer(string(interaction.Locale()))}
	return &exchange{Interaction: interaction, rest: r.config.Discord, in: in, public: r.commands[in.command].Public, replyID: original}
}

// name says in a log what the interaction was for.
func (x *exchange) name() string { return cmp.Or(x.in.command, string(x.in.route)) }

func (x *exchange) callBackByREST(ctx context.Context, body any) error {
	return x.request(ctx, rest.CreateInteractionResponse.Compile(nil, x.ID(), x.Token()), body, nil)
}

// deferReply buys time for a slow handler.
func (x *exchange) deferReply(ctx context.Context) error {
	body := callbackBody{Type: discord.InteractionResponseTypeDeferredCreateMessage}
	switch {
	case x.in.focused != "":
		body = suggestionsBody(nil) // suggestions cannot wait
	case x.in.message != nil:
		body.Type = discord.InteractionResponseTypeDeferredUpdateMessage
	case !x.public:
		body.Data = map[string]discord.MessageFlags{"flags": discord.MessageFlagEphemeral}
	}
	x.deferred = body.Type
	return x.callback(ctx, body)
}

// onPrivate reports whether the interaction came from a component of a private reply.
func (x *exchange) onPrivate() bool {
	return x.in.message != nil && x.in.message.Flags.Has(discord.MessageFlagEphemeral)
}

// adapt turns a response into one that this interaction can still take.
func (x *exchange) adapt(response Response) Response {
	switch {
	case response.kind == modal && x.deferred != 0:
		response = notice(x.in.P.Md("router.too_slow"))
	case response.kind == replace && x.onPrivate():
		response.kind = update
	case response.kind == replace, response.kind == update && x.in.message == nil:
		response.kind = private
	}
	if x.GuildID() == nil {
		response.message = response.message.ForDM(x.in.scope)
		response.modal.CustomID = ui.ScopeID(x.in.scope, response.modal.CustomID)
	}
	return response
}

func (x *exchange) deliver(ctx context.Context, response Response) error {
	switch x.deferred {
	case 0:
		return x.answerAtOnce(ctx, response)
	case discord.InteractionResponseTypeAutocompleteResult:
		return nil
	case discord.InteractionResponseTypeDeferredUpdateMessage:
		if response.kind == update {
			return x.edit(ctx, response.message)
		}
	default:
		if x.public == (response.kind == public) {
			return x.edit(ctx, response.message)
		}
		// Who sees a deferred reply cannot be changed, so it makes way for a new one.
		if err := x.request(ctx, x.webhook(rest.DeleteInteractionResponse), nil, nil); err != nil {
			return err
		}
	}
	return x.followUp(ctx, response)
}

func (x *exchange) answerAtOnce(ctx context.Context, response Response) error {
	callback := callbackBody{discord.InteractionResponseTypeCreateMessage, response.payload()}
	switch response.kind {
	case modal:
		callback = callbackBody{discord.InteractionResponseTypeModal, response.modal}
	case suggestions:
		callback = suggestionsBody(response.suggestions)
	case update:
		callback.Type = discord.InteractionResponseTypeUpdateMessage
	case private, public, replace:
	}
	body, err := response.message.Body(callback)
	if err != nil {
		return err
	}
	return x.callback(ctx, body)
}

func (x *exchange) edit(ctx context.Context, message ui.Message) error {
	body, err := message.Body(message.Payload())
	if err != nil {
		return err
	}
	return x.request(ctx, x.webhook(rest.UpdateFollowupMessage, x.replyID), body, nil)
}

func (x *exchange) followUp(ctx context.Context, response Response) error {
	body, err := response.message.Body(response.payload())
	if err != nil {
		return err
	}
	var created struct{ ID string }
	err = x.request(ctx, x.webhook(rest.CreateFollowupMessage), body, &created)
	x.replyID = created.ID
	return err
}

func (x *exchange) webhook(endpoint *rest.Endpoint, more ...any) *rest.CompiledEndpoint {
	return endpoint.Compile(nil, append([]any{x.ApplicationID(), x.Token()}, more...)...)
}

// request tries again when Discord has not yet taken in an HTTP response, and after a passing
// fault, unless that could post a follow-up twice.
func (x *exchange) request(ctx context.Context, endpoint *rest.CompiledEndpoint, body, into any) error {
	for try := 1; ; try++ {
		err := x.rest.Do(endpoint, body, into, rest.WithCtx(ctx))
		code, refused := client.Refused(err)
		if try > 1 && code == client.Acknowledged {
			return nil // an earlier try arrived, and only its reply was lost
		}
		passing := !refused && endpoint.Endpoint != rest.CreateFollowupMessage
		early := x.inline && code == client.UnknownWebhook
		if err == nil || try == tries || !passing && !early {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(time.Duration(try) * retryStep):
		}
	}
}

func (r Response) payload() ui.Payload {
	payload := r.message.Payload()
	if r.kind == private {
		payload.Flags |= discord.MessageFlagEphemeral
	}
	return payload
}

func suggestionsBody(offered []Suggestion) callbackBody {
	return callbackBody{discord.InteractionResponseTypeAutocompleteResult, map[string][]Suggestion{"choices": append([]Suggestion{}, offered...)}}
}
