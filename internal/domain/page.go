package domain

import "cmp"

// Page sizes.
const (
	DefaultPageSize = 50
	MaxPageSize     = 200
)

// Page is one stretch of a list.
type Page[T any] struct {
	Data       []T     `json:"data" nullable:"false"`
	NextCursor *string `json:"next_cursor" doc:"Pass it as cursor for the next page. Null on the last."`
}

// PageRequest asks for the items after Cursor. The zero value is the first
// page, of the default size.
type PageRequest struct {
	Cursor string
	Limit  int
}

// CheckPage refuses a request that no list of K could have led to.
func CheckPage[K ID](r PageRequest) error {
	if r.Limit < 0 || r.Limit > MaxPageSize {
		return Errorf(CodeInvalidRequest, "limit must be between 1 and %d", MaxPageSize)
	}
	if r.Cursor != "" && !ValidID(K(r.Cursor)) {
		return Errorf(CodeInvalidRequest, "cursor is not a next_cursor of this list")
	}
	return nil
}

// Fetch is how many items to read: one more than the page holds, which tells
// whether another page follows.
func (r PageRequest) Fetch() int { return cmp.Or(r.Limit, DefaultPageSize) + 1 }

// NewPage cuts the items read for r down to a page.
func NewPage[T any, K ID](r PageRequest, items []T, id func(T) K) Page[T] {
	if len(items) < r.Fetch() {
		return Page[T]{Data: append([]T{}, items...)}
	}
	items = items[:r.Fetch()-1]
	return Page[T]{Data: items, NextCursor: new(string(id(items[len(items)-1])))}
}
