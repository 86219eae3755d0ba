package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTimeConsole_VisitsOnePageOfEachKindAndPostsOnlyToSignIn(t *testing.T) {
	first, second := "/console/onb_"+strings.Repeat("a", 26), "/console/onb_"+strings.Repeat("b", 26)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method == http.MethodPost && r.URL.Path == "/console/sign-in" && r.FormValue("key") == "right":
			http.SetCookie(w, &http.Cookie{Name: "session", Value: "1", Path: "/"})
		case len(r.Cookies()) == 0:
			fmt.Fprint(w, `<form method="post" action="/console/sign-in"><input type="password" name="key"></form>`)
		case r.Method != http.MethodGet:
			w.WriteHeader(http.StatusMethodNotAllowed)
		default:
			fmt.Fprintf(w, `<a href="#main"></a><a href="/docs"></a><a href=%q></a><a href=%q></a>
				<form action="/console/search"><input name="q"></form><form method="post" action="/console/sign-out"></form>`, first, second)
		}
	}))
	defer server.Close()

	pages, err := timeConsole(t.Context(), &client{url: server.URL, keys: []string{"right"}}, "cust-1")
	require.NoError(t, err)
	var paths []string
	for _, page := range pages {
		paths = append(paths, page.Path)
	}
	require.Equal(t, []string{"/console", first, "/console/search?q=cust-1"}, paths)

	_, err = timeConsole(t.Context(), &client{url: server.URL, keys: []string{"wrong"}}, "cust-1")
	require.ErrorContains(t, err, "asks for a key again")
}
