package wire

import (
	"encoding/json"
	"iter"
	"time"

	"example.com/onceboard/internal/domain"
)

// Pages yields the items of a list that is paged by the id of the last one
// seen. fetch is first called with no id.
func Pages(fetch func(after string) (items []json.RawMessage, more bool, err error)) iter.Seq2[json.RawMessage, error] {
	return func(yield func(json.RawMessage, error) bool) {
		for after := ""; ; {
			items, more, err := fetch(after)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, item := range items {
				if !yield(item, nil) {
					return
				}
			}
			if !more {
				return
			}
			var last struct {
				ID string `json:"id"`
			}
			// A list that does not advance would be read for ever.
			if len(items) == 0 || json.Unmarshal(items[len(items)-1], &last) != nil || last.ID == "" || last.ID == after {
				yield(nil, Unreadable())
				return
			}
			after = last.ID
		}
	}
}

// Events parses a list that runs newest first, as far back as since. An event
// that cannot be read is reported after the others, so that it hides none.
func Events(list iter.Seq2[json.RawMessage, error], since time.Time, parse func([]byte) (domain.ProviderEvent, error)) iter.Seq2[domain.ProviderEvent, error] {
	// Some providers date events to the second.
	since = since.Truncate(time.Second)
	return func(yield func(domain.ProviderEvent, error) bool) {
		var failure error
		for item, err := range list {
			if err != nil {
				failure = err
				break
			}
			event, err := parse(item)
			if err != nil {
				failure = Unreadable()
				continue
			}
			if event.CreatedAt.Before(since) {
				break
			}
			if !yield(event, nil) {
				return
			}
		}
		if failure != nil {
			yield(domain.ProviderEvent{}, failure)
		}
	}
}
