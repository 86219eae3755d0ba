package fakestripe

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func createSession(t *testing.T, s *Server, key string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, s.URL+"/v1/identity/verification_sessions",
		strings.NewReader("client_reference_id=ver_1"))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Idempotency-Key", key)
	response, err := s.Client().Do(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	require.Equal(t, http.StatusOK, response.StatusCode)
}

func TestAwait_ReturnsOnlyAfterTheCall(t *testing.T) {
	s := Start()
	defer s.Close()
	createSession(t, s, "a")

	session, err := s.Await(t.Context(), "ver_1")
	require.NoError(t, err)
	require.Equal(t, "ver_1", session.ClientReferenceID)

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = s.Await(ended, "ver_2")
	require.ErrorContains(t, err, "never called for ver_2")
}

func TestCreated_BillsEachKeyOnce(t *testing.T) {
	s := Start()
	defer s.Close()
	createSession(t, s, "a")
	createSession(t, s, "a")
	require.Len(t, s.Created("ver_1"), 1)
	createSession(t, s, "b")
	require.Len(t, s.Created("ver_1"), 2)
}
