package importfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// headerWithin is how many lines are searched for the header.
const headerWithin = 50

// field is something that a column can hold.
type field string

const (
	fieldReference  field = "reference"
	fieldCurrencies field = "currencies"
	fieldName       field = "name"
	fieldFirstName  field = "first name"
	fieldLastName   field = "last name"
	fieldEmail      field = "email"
	fieldEvidence   field = "evidence"
)

// headings lists what each field's column may be called, as simplify writes it.
// An alias counts only where no column has one of the field's own names.
var headings = []struct {
	field        field
	own, aliases []string
}{
	{fieldReference, []string{"reference"}, []string{
		"ref", "customerreference", "customerref", "customerid", "customernumber", "clientreference", "clientid", "externalid",
	}},
	{fieldCurrencies, []string{"currencies", "currency"}, []string{"currencycode", "currencycodes", "ccy"}},
	{fieldName, []string{"name"}, []string{"fullname", "customername", "clientname", "holdername"}},
	{fieldFirstName, []string{"firstname"}, []string{"givenname"}},
	{fieldLastName, []string{"lastname"}, []string{"surname", "familyname"}},
	{fieldEmail, []string{"email"}, []string{"emailaddress", "mail", "customeremail"}},
	{fieldEvidence, []string{"evidence"}, []string{"kycevidence"}},
}

// simplify keeps a heading's letters and digits, in lower case.
func simplify(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// header is a record, read as if it named the columns.
type header struct {
	record
	delimiter string
	// columns are those that each field could be in.
	columns map[field][]int
}

func readHeader(r record, delimiter string) header {
	for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	simple := make([]string, len(r.cells))
	for i, cell := range r.cells {
		simple[i] = simplify(cell)
	}
	h := header{record: r, delimiter: delimiter, columns: map[field][]int{}}
	for _, known := range headings {
		for _, names := range [][]string{known.own, known.aliases} {
			for i, heading := range simple {
				if slices.Contains(names, heading) {
					h.columns[known.field] = append(h.columns[known.field], i)
				}
			}
			if h.has(known.field) {
				break
			}
		}
	}
	if h.has(fieldName) {
		delete(h.columns, fieldFirstName)
		delete(h.columns, fieldLastName)
	}
	return h
}

func (h header) has(f field) bool { return len(h.columns[f]) > 0 }

// findHeader tries each of the first lines with each delimiter, and takes the
// first that names the most fields. What is above it is a title.
func findHeader(l *lines) header {
	delimiters := []string{",", ";", "\t", "|"}
	var best header
	for ahead := range headerWithin {
		line, ok := l.peek(ahead)
		if !ok {
			break
		}
		if declared, ok := strings.CutPrefix(strings.ToLower(strings.Trim(line, `"`)), "sep="); ok && ahead == 0 && declared != "" {
			delimiters = []string{string([]rune(declared)[0])}
			continue
		}
		for _, delimiter := range delimiters {
			h := readHeader(split(l, ahead, delimiter), delimiter)
			// With no field named, the widest is what the refusal shows.
			if len(h.columns) > len(best.columns) || len(best.columns) == 0 && len(h.cells) > len(best.cells) {
				best = h
			}
		}
	}
	return best
}

// check refuses a header that leaves it open what a row means.
func (h header) check(needCurrencies bool) error {
	switch {
	case len(h.cells) == 0:
		return refuse("the file has no header in its first %d lines: it needs the columns reference and currencies", headerWithin)
	case !h.has(fieldReference):
		return refuse("the column reference is missing: line %d has %s", h.line, Quote(h.cells))
	case needCurrencies && !h.has(fieldCurrencies):
		return refuse("the column currencies is missing: line %d has %s. Add it, or pass --currency", h.line, Quote(h.cells))
	}
	for _, known := range headings {
		if at := h.columns[known.field]; len(at) > 1 {
			return refuse("columns %d (%.40q) and %d (%.40q) on line %d could both be the %s: rename or remove one",
				at[0]+1, h.cells[at[0]], at[1]+1, h.cells[at[1]], h.line, known.field)
		}
	}
	return nil
}

// unread names the columns that hold no field.
func (h header) unread() (names []string) {
	read := map[int]bool{}
	for _, at := range h.columns {
		read[at[0]] = true
	}
	for i, heading := range h.cells {
		if heading != "" && !read[i] {
			names = append(names, heading)
		}
	}
	return names
}

// Quote lists columns' names for a message, within bounds.
func Quote(names []string) string {
	const most = 30
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(names)-most))
	}
	return strings.Join(quoted, ", ")
}
