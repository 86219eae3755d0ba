package importfile

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/onceboard/internal/domain"
)

func read(t *testing.T, source io.Reader, options Options) (rows []domain.ImportRow) {
	t.Helper()
	file, err := Check(source, options)
	require.NoError(t, err)
	defer file.Close()
	for batch, err := range file.Batches(2) {
		require.NoError(t, err)
		rows = append(rows, batch...)
	}
	require.Len(t, rows, file.Rows)
	return rows
}

func encode(t *testing.T, e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

const plain = "reference,name,email,currencies\n0042,Åsa Núñez,asa@example.org,SEK GBP\nb-7,\"Lee, \"\"Kim\"\"\",,JPY\n"

func TestRead_EveryWayOfSavingGivesTheSameHolders(t *testing.T) {
	want := []domain.Start{
		{Reference: "0042", Name: "Åsa Núñez", Email: "asa@example.org", Currencies: []domain.Currency{"GBP", "SEK"}, Timeout: domain.DefaultTimeout},
		{Reference: "b-7", Name: `Lee, "Kim"`, Currencies: []domain.Currency{"JPY"}, Timeout: domain.DefaultTimeout},
	}
	for name, c := range map[string]struct {
		text    string
		options Options
	}{
		"plain":            {text: plain},
		"CRLF and a BOM":   {text: "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n")},
		"CR, none at last": {text: strings.ReplaceAll(strings.TrimSpace(plain), "\n", "\r")},
		"UTF-16 LE":        {text: encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), plain)},
		"UTF-16 BE":        {text: encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), plain)},
		"named encoding":   {text: encode(t, charmap.Windows1252, plain), options: Options{Encoding: "Latin1"}},
		"semicolons":       {text: "Customer ID;Full Name;E-Mail Address;Currency\n0042;Åsa Núñez;asa@example.org;sek, gbp\nb-7;Lee, \"Kim\";;jpy\n"},
		"tabs, short rows": {text: "currencies\treference\tname\temail\nSEK/GBP\t0042\tÅsa Núñez\tasa@example.org\t\nJPY\tb-7\tLee, \"Kim\"\n"},
		"sep line":         {text: "sep=:\nreference:name:email:currencies\n0042:Åsa Núñez:asa@example.org:SEK|GBP\nb-7:Lee, \"Kim\"::JPY\n"},
		"title and blanks": {text: "Reference\n\"Made by; a CRM\n,,,\n" + strings.ReplaceAll(plain, "\n", ",,\n , ,\n\n")},
		"joined files":     {text: strings.Replace(plain, "b-7", "\ufeffreference,name,email,currencies\nb-7", 1)},
		"padding":          {text: " Reference , name,email,currencies\n\u00a00042 , Åsa Núñez,asa@example.org, \"SEK,GBP\" \nb-7\u200b,\"Lee, \"\"Kim\"\"\", ,JPY\n"},
		"text formula":     {text: strings.Replace(plain, "0042", `="0042"`, 1)},
		"default currency": {text: strings.Replace(plain, "JPY", "", 1), options: Options{Currencies: []string{"jpy"}}},
		"split name, notes": {text: "ref,First name,Surname,email,currencies,notes\n" +
			"0042,Åsa,Núñez,asa@example.org,SEK GBP,\"one\ntwo, 3, 4, 5, 6, 7\"\nb-7,,\"Lee, \"\"Kim\"\"\",,JPY,\n"},
	} {
		t.Run(name, func(t *testing.T) {
			// The second is a pipe, which also cuts every line end and character in two.
			for _, source := range []io.Reader{strings.NewReader(c.text), iotest.OneByteReader(strings.NewReader(c.text))} {
				var got []domain.Start
				for _, row := range read(t, source, c.options) {
					require.NoError(t, row.Refusal, "line %d", row.Line)
					got = append(got, row.Start)
				}
				assert.Equal(t, want, got)
			}
		})
	}
}

func TestCheck_RefusesTheWholeFileWithItsCause(t *testing.T) {
	for cause, text := range map[string]string{
		"no header": "\n\n",
		`reference is missing: line 2 has "id", "name", "currency"`:     "Export\nid;name;currency\n1;A;EUR\n",
		`currencies is missing: line 1 has "reference", "name". Add it`: "reference,name\n1,A\n",
		`columns 2 ("Currency") and 3 ("currencies") on line 1`:         "reference,Currency,currencies\n",
		`columns 1 ("ref") and 2 ("Client ID")`:                         "ref,Client ID,currency\n",
		"line 102 holds bytes that cannot be decoded":                   "reference,currency\n" + strings.Repeat("a,EUR\n", 100) + "\xe5,EUR\n",
		"line 2 holds bytes that cannot be decoded":                     encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "reference,currency\n") + "\x00\xd8a\x00",
		"line 4 holds bytes that cannot be decoded":                     "\ufeff" + plain + "\xff",
		"--encoding utf-16le":                                           encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), plain),
		"save it as CSV":                                                "PK\x03\x04\x14\x00",
		"line 4 is longer than 256 KiB":                                 plain + strings.Repeat("x", maxLineBytes+1),
	} {
		_, err := Check(strings.NewReader(text), Options{})
		assert.ErrorContains(t, err, cause)
		assert.True(t, domain.IsRefusal(err), cause)
	}
	for cause, options := range map[string]Options{
		`--encoding "klingon" is not known`: {Encoding: "klingon"},
		`--currency: currency "EURO"`:       {Currencies: []string{"EURO"}},
		"line 4 holds bytes":                {Encoding: "windows-1252"},
	} {
		_, err := Check(strings.NewReader(plain+"\x81,,,EUR"), options)
		assert.ErrorContains(t, err, cause)
	}
}

func TestCheck_NamesTheColumnsThatItIgnores(t *testing.T) {
	file, err := Check(strings.NewReader(",Tier,reference,Customer ID,currency\n"), Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"Tier", "Customer ID"}, file.Ignored)
	assert.Zero(t, file.Rows)
}

func TestRead_BadRowIsRefusedByItsPhysicalLineAndCostsNoOther(t *testing.T) {
	for bad, cause := range map[string]string{
		",EUR,":                           "reference is required",
		"x,,":                             "at least one currency",
		"x,EUR GPB,":                      `"GPB" is not`,
		"x\x00,EUR,":                      "control character",
		"4.50036E+15,EUR,":                "rounded",
		"\"4,50036E+15\",EUR,":            "rounded",
		"1E+11,EUR,":                      "rounded",
		"#N/A,EUR,":                       "spreadsheet's error",
		"x,EUR,USD,note":                  "4 cells and the header 3",
		"Total: 2":                        "1 cell",
		"x,EUR,\"never closed":            "opens with a quote",
		"x,EUR,\"closed\" early":          "opens with a quote",
		"x,EUR,\"stray\ny,USD,5 inch\"":   "closes on line 6",
		strings.Repeat("x", 201) + ",EUR": "the limit is 200",
	} {
		for _, last := range []string{"12e45,EUR,", `12e45,EUR,"quoted"`} {
			rows := read(t, strings.NewReader("reference,currencies,evidence\n\na,EUR,\"two\nlines\"\n"+bad+"\n"+last), Options{})
			require.Len(t, rows, 3, bad)
			assert.Equal(t, "two\nlines", rows[0].Evidence)
			assert.Equal(t, []int{3, 5, 6 + strings.Count(bad, "\n")}, []int{rows[0].Line, rows[1].Line, rows[2].Line}, bad)
			assert.ErrorContains(t, rows[1].Refusal, cause, bad)
			assert.Equal(t, "12e45", rows[2].Start.Reference, bad)
		}
	}
}

func TestRead_OpenQuoteLooksOnlySoFarAhead(t *testing.T) {
	l := newLines(strings.NewReader("\"open\n" + strings.Repeat("a,EUR\n", 10*maxRecordLines)))
	require.Error(t, split(l, 0, ",").broken)
	assert.LessOrEqual(t, len(l.ahead), maxRecordLines+1)
}

// FuzzRead holds that any bytes are refused or give sound rows, and that on
// well-formed CSV the reader agrees with encoding/csv.
func FuzzRead(f *testing.F) {
	f.Add([]byte(plain), "a,b", "say \"hi\"\nthen go")
	f.Add([]byte("\xff\xfer\x00"), "\"", "")
	f.Add([]byte("sep=;\nref;ccy\n\"a\r\n\"\";EUR\rb;\"USD"), " ", ",")
	f.Fuzz(func(t *testing.T, content []byte, first, second string) {
		if file, err := Check(bytes.NewReader(content), Options{}); err != nil {
			require.True(t, domain.IsRefusal(err), err)
		} else {
			file.Close()
			line := 0
			for _, row := range read(t, bytes.NewReader(content), Options{}) {
				require.Greater(t, row.Line, line)
				if line = row.Line; row.Refusal == nil {
					require.NoError(t, domain.CheckReference(row.Start.Reference))
					require.NotEmpty(t, row.Start.Currencies)
					require.NotContains(t, fmt.Sprint(row), "\ufffd")
				}
			}
		}

		cells := first + " " + second
		if checkDecoded(cells, 2) != nil || strings.Contains(cells, "\r") || len(cells) >= maxRecordLines {
			return
		}
		var written bytes.Buffer
		require.NoError(t, csv.NewWriter(&written).WriteAll([][]string{{"header"}, {first, second}}))
		require.Equal(t, []string{trim(first), trim(second)}, split(newLines(&written), 1, ",").cells)
	})
}
