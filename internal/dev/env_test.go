package dev

import (
	"os/exec"
	"testing"

	"github.com/joho/godotenv"
	"github.com/stretchr/testify/require"
)

func TestEnvValue_AShellAndTheCommandsReadTheSame(t *testing.T) {
	for _, value := range []string{
		"", "postgres://u:p@127.0.0.1:5432/db?sslmode=disable", "/my files/x", "O'Neil", `a "b" c`, "$HOME/x", "`x` & y", `a\b`, "~ # é",
	} {
		line := "V=" + envValue(value) + "\n"
		read, err := godotenv.Unmarshal(line)
		require.NoError(t, err)
		require.Equal(t, value, read["V"])
		sourced, err := exec.Command("sh", "-c", line+`printf %s "$V"`).Output()
		require.NoError(t, err)
		require.Equal(t, value, string(sourced))
	}
}
