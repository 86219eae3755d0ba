package replay

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	historypb "go.temporal.io/api/history/v1"
)

// Files is the named files, and every *.json below the named folders except
// hidden ones. A path that yields no history is reported as unreadable, so that
// a typing mistake cannot pass.
func Files(paths ...string) Source {
	var found files
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			found = append(found, folderEntries(path)...)
		} else {
			found = append(found, fileEntry(path))
		}
	}
	return found
}

type files []entry

func (f files) count(context.Context) (int, error) { return len(f), nil }

func (f files) each(_ context.Context, visit func(entry) error) error {
	for _, e := range f {
		if err := visit(e); err != nil {
			return err
		}
	}
	return nil
}

func folderEntries(dir string) []entry {
	var found []entry
	// The callback turns every error into an entry, so the walk returns none.
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		path := filepath.Join(dir, name)
		switch {
		case err != nil:
			found = append(found, failedEntry(path, err))
		case name != "." && strings.HasPrefix(d.Name(), "."):
			if d.IsDir() {
				return fs.SkipDir
			}
		case !d.IsDir() && strings.EqualFold(filepath.Ext(name), ".json"):
			found = append(found, fileEntry(path))
		}
		return nil
	})
	if len(found) == 0 {
		return []entry{failedEntry(dir, errors.New("the folder holds no *.json file"))}
	}
	return found
}

func fileEntry(path string) entry {
	return entry{name: path, load: func(context.Context) (*historypb.History, error) {
		file, err := os.Open(path) //nolint:gosec // The user names the files to replay.
		if err != nil {
			return nil, unreadable(err)
		}
		defer func() { _ = file.Close() }()
		history, err := Read(file)
		if err != nil {
			return nil, unreadable(err)
		}
		return history, nil
	}}
}

func failedEntry(path string, err error) entry {
	return entry{name: path, load: func(context.Context) (*historypb.History, error) {
		return nil, unreadable(err)
	}}
}

// unreadable drops the path from err, as the report names it already.
func unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return unreadableError{err}
}
