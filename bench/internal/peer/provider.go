package peer

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

var providerClient = &http.Client{Timeout: 30 * time.Second, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

type session struct{ ID string }

// Verify looks for the onboarding's verification at the provider, creates it
// if there is none, and stores its id. Those are the calls that Onceboard makes.
func Verify(ctx context.Context, pool *pgxpool.Pool, o Onboarding) error {
	sessions := os.Getenv(EnvProvider) + "/v1/identity/verification_sessions"
	form := url.Values{"client_reference_id": {o.VerificationID}}
	found, err := callProvider[struct{ Data []session }](ctx, http.MethodGet, sessions+"?"+form.Encode(), "")
	if err != nil {
		return err
	}
	if len(found.Data) > 0 {
		return SaveVerification(o.ID, found.Data[0].ID).Run(ctx, pool)
	}
	form.Set("type", "document")
	created, err := callProvider[session](ctx, http.MethodPost, sessions, form.Encode())
	if err != nil {
		return err
	}
	return SaveVerification(o.ID, created.ID).Run(ctx, pool)
}

func callProvider[T any](ctx context.Context, method, url, form string) (T, error) {
	var answer T
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(form))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := providerClient.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return answer, fmt.Errorf("the provider answers %s", response.Status)
	}
	err = json.NewDecoder(response.Body).Decode(&answer)
	return answer, err
}
