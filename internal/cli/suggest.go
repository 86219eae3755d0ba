package cli

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

// suggest writes a command that the user can paste into a shell. It keeps this
// run's --dir and --account, so that it acts on the same things.
func (t *tool) suggest(args ...string) string {
	words := []string{"onceboard"}
	if strings.Contains(os.Args[0], "go-build") {
		words[0] = "go run ." // there may be no installed binary
	}
	for _, name := range []string{"dir", "account"} {
		if flag := t.root.PersistentFlags().Lookup(name); flag.Changed {
			words = append(words, "--"+name, shellQuote(flag.Value.String()))
		}
	}
	for _, arg := range args {
		words = append(words, shellQuote(arg))
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\w@+,./:-]+$`)

// shellQuote makes text one word to a POSIX shell.
func shellQuote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '\'':
			b.WriteString(`'\''`)
		case steers(r):
			b.WriteString(`'$'`)
			for _, octet := range []byte(string(r)) {
				fmt.Fprintf(&b, `\x%02x`, octet)
			}
			b.WriteString(`''`)
		default:
			b.WriteRune(r)
		}
	}
	return "'" + b.String() + "'"
}
