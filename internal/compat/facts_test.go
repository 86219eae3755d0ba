package compat

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// facts describe a surface, one a line. Most are offers, which a later version
// must still make. "SUBJECT demands RULE VALUE" is the opposite: a later version
// may drop or loosen it, and may add one only to a subject that is new itself.
type facts map[string]bool

// demands begins with a tab, which no quoted value can hold.
const demands = "\tdemands "

func (f facts) offer(format string, args ...any) { f[fmt.Sprintf(format, args...)] = true }

func (f facts) demand(subject, rule, value string) { f[subject+demands+rule+" "+value] = true }

func (f facts) lines() []string { return slices.Sorted(maps.Keys(f)) }

func (f facts) text() []byte { return []byte(strings.Join(f.lines(), "\n") + "\n") }

func factsOf(lines ...string) facts {
	f := facts{}
	for _, line := range lines {
		f[line] = true
	}
	return f
}

func (r release) facts(t *testing.T, name string) facts {
	t.Helper()
	return factsOf(strings.Split(strings.TrimSpace(string(r.read(t, name))), "\n")...)
}

// breaks lists what would stop a program that was written against old.
func breaks(old, now facts) (found []string) {
	for _, line := range old.lines() {
		if !now[line] && !strings.Contains(line, demands) {
			found = append(found, "no longer true: "+line)
		}
	}
	for _, line := range now.lines() {
		subject, demand, isDemand := strings.Cut(line, demands)
		if isDemand && old[subject] && !old[line] && !loosens(old, subject, demand) {
			found = append(found, "new or tighter: "+line)
		}
	}
	return found
}

// loosens reports whether old had the same rule, and let less through it.
func loosens(old facts, subject, demand string) bool {
	rule, now, _ := strings.Cut(demand, " ")
	for line := range old {
		before, sameRule := strings.CutPrefix(line, subject+demands+rule+" ")
		if !sameRule {
			continue
		}
		was, _ := strconv.ParseFloat(before, 64)
		is, _ := strconv.ParseFloat(now, 64)
		switch rule := strings.TrimPrefix(strings.ToLower(rule), "exclusive"); {
		case strings.HasPrefix(rule, "max"):
			return is >= was
		case strings.HasPrefix(rule, "min"):
			return is <= was
		case rule == "one-of":
			return len(breaks(factsOf(strings.Split(before, "|")...), factsOf(strings.Split(now, "|")...))) == 0
		}
	}
	return false
}

func requireNoBreaks(t *testing.T, what string, old, now facts) {
	t.Helper()
	require.NotEmpty(t, old, what)
	if found := breaks(old, now); len(found) > 0 {
		t.Fatalf("%s has changed since the release:\n  %s", what, strings.Join(found, "\n  "))
	}
}

// edit is a planted change to a text, and a part of the break that it must be
// reported as. With none, it must pass.
type edit struct{ old, new, reported string }

func requireVerdicts(t *testing.T, text string, describe func(string) facts, edits map[string]edit) {
	t.Helper()
	for name, e := range edits {
		require.Contains(t, text, e.old, name)
		found := breaks(describe(text), describe(strings.Replace(text, e.old, e.new, 1)))
		if e.reported == "" {
			require.Empty(t, found, name)
		} else {
			require.Contains(t, strings.Join(found, "\n"), e.reported, name)
		}
	}
}
