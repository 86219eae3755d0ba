package persona

import (
	"context"
	"encoding/json"
	"iter"
	"slices"
	"strings"
	"time"

	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/provider/wire"
)

// eventNames are the events that tell of an inquiry's new status.
var eventNames = []string{
	"inquiry.created", "inquiry.started", "inquiry.completed", "inquiry.failed",
	"inquiry.expired", "inquiry.marked-for-review", "inquiry.approved", "inquiry.declined",
}

// Events reads back until it passes since: Persona has no filter by time.
func (a *Adapter) Events(ctx context.Context, since time.Time) iter.Seq2[domain.ProviderEvent, error] {
	return wire.Events(a.list(ctx, "/events", "name", strings.Join(eventNames, ",")), since, parseEvent)
}

func parseEvent(body []byte) (domain.ProviderEvent, error) {
	var envelope struct {
		ID         string `json:"id"`
		Attributes struct {
			Name      string    `json:"name"`
			CreatedAt time.Time `json:"created-at"`
			Payload   struct {
				Data json.RawMessage `json:"data"`
			} `json:"payload"`
		} `json:"attributes"`
	}
	err := json.Unmarshal(body, &envelope)
	attributes := envelope.Attributes
	event := domain.ProviderEvent{ID: wire.Token(envelope.ID), Type: wire.Token(attributes.Name), CreatedAt: attributes.CreatedAt.UTC()}
	if err != nil || event.ID == "" || event.Type == "" || !wire.Dated(event.CreatedAt) {
		return domain.ProviderEvent{}, notAnEvent()
	}
	if !slices.Contains(eventNames, event.Type) {
		return event, nil
	}

	var subject inquiry
	decodeErr := json.Unmarshal(attributes.Payload.Data, &subject)
	report, err := subject.report()
	if decodeErr != nil || err != nil {
		return domain.ProviderEvent{}, domain.Errorf(domain.CodeInvalidRequest, "the payload of %s is not an inquiry with an id and a status", event.Type)
	}
	event.Verification = &report
	return event, nil
}

func notAnEvent() error {
	return domain.Errorf(domain.CodeInvalidRequest,
		"the body is not a Persona event with an id, a name and a created-at; the webhook must use API version %s and kebab-case keys", apiVersion)
}
