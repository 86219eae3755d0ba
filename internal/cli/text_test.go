package cli

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestShellQuote_AShellReadsBackTheSameWord(t *testing.T) {
	for _, word := range []string{
		"", "cust-1", "two words", "O'Neil", `"a"`, "$HOME", "`x`", "a;b", "*", "~", "#", "!!", `back\slash`, "Zoë 李", "a\u202eb", "a\nb",
	} {
		quoted := shellQuote(word)
		require.Equal(t, quoted, printable(quoted), "it survives being shown")
		read, err := exec.Command("bash", "-c", "printf '<%s>' "+quoted).Output()
		require.NoError(t, err)
		require.Equal(t, "<"+word+">", string(read))
	}
}

func TestTable_ACellCannotSteerTheTerminalOrAddARow(t *testing.T) {
	var out strings.Builder
	table(&out, []string{"A", "B"}, []string{"\x1b[2J\r\n\t\u202e", ""}, []string{"Zoë", "x"})
	require.Equal(t, `A                    B
\x1b[2J\r\n\t\u202e  -
Zoë                  x
`, out.String())
}
