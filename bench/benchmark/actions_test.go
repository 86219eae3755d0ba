package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	temporal "go.temporal.io/sdk/client"
)

func TestActions_CountLocalActivitiesOncePerWorkflowTask(t *testing.T) {
	file, err := os.Open("../../workflows/testdata/completed-by-provider.json")
	require.NoError(t, err)
	defer file.Close()
	history, err := temporal.HistoryFromJSON(file, temporal.HistoryJSONOptions{})
	require.NoError(t, err)
	// The start, the timer, the provider's call, the signal, and three tasks with local activities.
	require.Equal(t, 7, actions(history.GetEvents()))
}
