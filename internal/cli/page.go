package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/onceboard/internal/domain"
)

// pageFlags gives a list its --cursor and --limit.
func pageFlags(cmd *cobra.Command, page *domain.PageRequest) {
	cmd.Flags().StringVar(&page.Cursor, "cursor", "", "continue from the previous page's next_cursor")
	cmd.Flags().IntVar(&page.Limit, "limit", domain.DefaultPageSize, fmt.Sprintf("the most to list, up to %d", domain.MaxPageSize))
}

// listing is how people see a list.
type listing[T any] struct {
	// empty is said when there is nothing to list.
	empty   string
	heading []string
	row     func(T) []string
}

// printPage prints one page of a list, as {"data", "next_cursor"} or as a table.
func printPage[T any](t *tool, page domain.Page[T], l listing[T]) error {
	page.Data = append([]T{}, page.Data...) // never null
	err := t.print(page, func(w io.Writer) {
		if len(page.Data) == 0 {
			fmt.Fprintln(w, l.empty)
			return
		}
		rows := [][]string{l.heading}
		for _, item := range page.Data {
			rows = append(rows, l.row(item))
		}
		table(w, rows...)
	})
	if page.NextCursor != nil && !t.json {
		t.notice("There are more: add --cursor %s", shellQuote(*page.NextCursor))
	}
	return err
}
