package compat

import (
	"crypto/sha256"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

func TestReleasedFiles_AreNeverEdited(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		requireNoBreaks(t, "a migration or a recorded history", r.facts(t, checksumsFile), checksums(t, checkout))
	})
}

func checksums(t *testing.T, module fs.FS) facts {
	t.Helper()
	f := facts{}
	for _, pattern := range []string{"migrations/*.sql", "workflows/testdata/*.json"} {
		names, err := fs.Glob(module, pattern)
		require.NoError(t, err)
		for _, name := range names {
			text, err := fs.ReadFile(module, name)
			require.NoError(t, err)
			f.offer("%x  %s", sha256.Sum256(text), name)
		}
	}
	return f
}

func TestChecksums_CatchAnEditAndAllowANewFile(t *testing.T) {
	t.Parallel()
	module := fstest.MapFS{"migrations/1.sql": {Data: []byte("a")}, "workflows/testdata/a.json": {Data: []byte("{}")}}
	old := checksums(t, module)
	module["migrations/2.sql"] = &fstest.MapFile{Data: []byte("b")}
	require.Empty(t, breaks(old, checksums(t, module)))
	module["migrations/1.sql"].Data = []byte("a ")
	require.Len(t, breaks(old, checksums(t, module)), 1)
	delete(module, "workflows/testdata/a.json")
	require.Len(t, breaks(old, checksums(t, module)), 2)
}
