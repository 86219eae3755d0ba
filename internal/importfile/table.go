package importfile

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/onceboard/internal/domain"
)

// table is the rows below a header.
type table struct {
	lines  *lines
	header header
	// currencies are for rows that list none.
	currencies []string
}

func findTable(l *lines, currencies []string) (*table, error) {
	h := findHeader(l)
	if err := cmp.Or(l.err, h.check(len(currencies) == 0)); err != nil {
		return nil, err
	}
	l.take(h.line - 1 + h.span)
	return &table{lines: l, header: h, currencies: currencies}, nil
}

// records leaves out blank rows, and the header where joined files repeat it.
func (t *table) records() iter.Seq[record] {
	return func(yield func(record) bool) {
		for {
			if _, ok := t.lines.peek(0); !ok {
				return
			}
			r := split(t.lines, 0, t.header.delimiter)
			if t.swallowsRows(r) {
				r.broken = refuse("a quote opens here and closes on line %d, around what looks like other rows: "+
					"none of these lines was imported", r.line+r.span-1)
			}
			t.lines.take(r.span)
			repeatsHeader := slices.Equal(r.cells[:min(len(r.cells), len(t.header.cells))], t.header.cells)
			if !r.blank() && !repeatsHeader && !yield(r) {
				return
			}
		}
	}
}

// swallowsRows tells two stray quotes that happen to pair up from a cell of
// several lines: the first line and a later one would each be a row on its own.
func (t *table) swallowsRows(r record) bool {
	return r.span > 1 && t.looksLikeRow(t.lines.ahead[0]) && slices.ContainsFunc(t.lines.ahead[1:r.span], t.looksLikeRow)
}

func (t *table) looksLikeRow(line string) bool {
	cells := strings.Split(strings.ReplaceAll(line, `"`, ""), t.header.delimiter)
	if len(cells) < len(t.header.cells) {
		return false
	}
	_, err := domain.ParseCurrencies(t.currenciesOf(cells))
	return err == nil
}

func (t *table) row(r record) domain.ImportRow {
	row := domain.ImportRow{Line: r.line}
	if row.Refusal = cmp.Or(r.broken, t.checkWidth(r.cells)); row.Refusal != nil {
		return row
	}
	reference, referenceErr := readReference(t.cell(r.cells, fieldReference))
	start, err := domain.StartRequest{
		Reference:  reference,
		Currencies: t.currenciesOf(r.cells),
		Name:       cmp.Or(t.cell(r.cells, fieldName), t.cell(r.cells, fieldFirstName)+" "+t.cell(r.cells, fieldLastName)),
		Email:      t.cell(r.cells, fieldEmail),
	}.Parse()
	evidence := t.cell(r.cells, fieldEvidence)
	if row.Refusal = cmp.Or(referenceErr, err, domain.CheckEvidence(evidence)); row.Refusal == nil {
		row.Start, row.Evidence = start, evidence
	}
	return row
}

// checkWidth lets empty cells be added at the end, or left off it. A lone cell
// is more likely a footer, or a row with another delimiter, than a holder.
func (t *table) checkWidth(cells []string) error {
	width := len(t.header.cells)
	switch {
	case len(cells) > width && !(record{cells: cells[width:]}).blank():
		return refuse("the row has %d cells and the header %d: put quotes around a cell that holds %q", len(cells), width, t.header.delimiter)
	case len(cells) == 1 && width > 1:
		return refuse("the row has 1 cell and the header %d, divided by %q", width, t.header.delimiter)
	}
	return nil
}

// cell returns a copy, so that a batch does not keep whole lines alive.
func (t *table) cell(cells []string, f field) string {
	if at := t.header.columns[f]; len(at) > 0 && at[0] < len(cells) {
		return strings.Clone(cells[at[0]])
	}
	return ""
}

func (t *table) currenciesOf(cells []string) []string {
	codes := strings.FieldsFunc(t.cell(cells, fieldCurrencies), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;|/", r)
	})
	if len(codes) == 0 {
		return t.currencies
	}
	return codes
}

var (
	// scientific is how a spreadsheet saves a long number. With neither a point nor a plus, as in 12e45, it may be hexadecimal.
	scientific = regexp.MustCompile(`^\d([.,]\d+[eE]\+?|[eE]\+)\d+$`)
	// failedFormula is what a spreadsheet saves in place of a value.
	failedFormula = regexp.MustCompile(`^#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!|##+)$`)
	// textFormula is how exports keep a spreadsheet from dropping leading zeros.
	textFormula = regexp.MustCompile(`^="([^"]*)"$`)
)

// readReference refuses what a spreadsheet has destroyed. Taken as text, it
// would make one holder of many customers.
func readReference(cell string) (string, error) {
	switch {
	case scientific.MatchString(cell):
		return "", refuse("reference %.40q is a number that a spreadsheet has rounded: format the column as text and export it again", cell)
	case failedFormula.MatchString(cell):
		return "", refuse("reference %.40q is a spreadsheet's error, not a value", cell)
	}
	return textFormula.ReplaceAllString(cell, "$1"), nil
}
