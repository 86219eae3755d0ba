// Package importfile reads a file of holders, as a CRM or a spreadsheet saves it.
package importfile

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/onceboard/internal/domain"
)

const maxFileBytes = 2 << 30

// Options say how to read a file.
type Options struct {
	// Encoding is for a file with no byte order mark. Empty is UTF-8.
	Encoding string
	// Currencies are for rows that list none.
	Currencies []string
}

// File is a file that has been read through once, and is fit to import. It can
// be read any number of times, in the same memory however long it is.
type File struct {
	// Rows counts all but the header, what is above it, and blank rows.
	Rows int
	// Ignored names the columns that are not read.
	Ignored []string

	source     io.ReadSeeker
	spool      *os.File
	encoding   encoding.Encoding
	currencies []string
}

// Check reads the source to its end, so that what is wrong with the file as a
// whole is known before any row is imported. Close the result.
func Check(source io.Reader, options Options) (_ *File, err error) {
	f := &File{encoding: unicode.UTF8, currencies: options.Currencies}
	if options.Encoding != "" {
		if f.encoding, err = htmlindex.Get(options.Encoding); err != nil {
			return nil, refuse("--encoding %q is not known: try a name such as windows-1252, iso-8859-2 or shift_jis", options.Encoding)
		}
	}
	if len(f.currencies) > 0 {
		if _, err := domain.ParseCurrencies(f.currencies); err != nil {
			return nil, fmt.Errorf("--currency: %w", err)
		}
	}
	if err = f.hold(source); err == nil {
		err = f.count()
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// hold makes the source one that can be read again. A pipe is copied to a
// file that has no name, so that not even a kill leaves people's data behind.
func (f *File) hold(source io.Reader) (err error) {
	if seeker, ok := source.(io.ReadSeeker); ok {
		if size, err := seeker.Seek(0, io.SeekEnd); err == nil && size > 0 {
			f.source = seeker
			return checkSize(size)
		}
	}
	if f.spool, err = os.CreateTemp("", "onceboard-import-"); err != nil {
		return err
	}
	f.source = f.spool
	if err := os.Remove(f.spool.Name()); err != nil {
		return err
	}
	size, err := io.Copy(f.spool, io.LimitReader(source, maxFileBytes+1))
	return errors.Join(err, checkSize(size))
}

func checkSize(size int64) error {
	if size > maxFileBytes {
		return domain.Errorf(domain.CodeTooLarge, "the file is larger than %d GiB: split it", maxFileBytes>>30)
	}
	return nil
}

func (f *File) count() error {
	t, err := f.rewind()
	if err != nil {
		return err
	}
	f.Ignored = t.header.unread()
	for range t.records() {
		f.Rows++
	}
	return t.lines.err
}

// Batches reads the rows from the start, size at a time. A malformed row has its
// Refusal set. An error means that the file has changed, or can no longer be read.
func (f *File) Batches(size int) iter.Seq2[[]domain.ImportRow, error] {
	return func(yield func([]domain.ImportRow, error) bool) {
		t, err := f.rewind()
		if err != nil {
			yield(nil, err)
			return
		}
		var batch []domain.ImportRow
		for r := range t.records() {
			if batch = append(batch, t.row(r)); len(batch) == size {
				if !yield(batch, nil) {
					return
				}
				batch = nil
			}
		}
		if len(batch) > 0 || t.lines.err != nil {
			yield(batch, t.lines.err)
		}
	}
}

func (f *File) rewind() (*table, error) {
	if _, err := f.source.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	text := transform.NewReader(f.source, unicode.BOMOverride(f.encoding.NewDecoder()))
	return findTable(newLines(text), f.currencies)
}

// Close frees the copy of a pipe. It leaves the source open.
func (f *File) Close() {
	if f.spool != nil {
		_ = f.spool.Close() // nothing in it is needed any more
	}
}

func refuse(format string, args ...any) error {
	return domain.Errorf(domain.CodeInvalidRequest, format, args...)
}
