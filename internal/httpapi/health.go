package httpapi

import (
	"context"

	"example.com/onceboard/internal/domain"
)

const (
	livePath  = "/healthz"
	readyPath = "/readyz"
)

type health struct {
	Status string `json:"status" enum:"ok"`
}

func (a *API) healthRoutes() {
	ok := health{Status: "ok"}

	get(a, route[health]{
		id: "live", path: livePath, tag: tagHealth, summary: "Check that the process runs",
		about:  "Asks nothing of any other server.",
		answer: ok,
	}, func(context.Context, domain.Caller, *struct{}) (health, error) { return ok, nil })

	get(a, route[health]{
		id: "ready", path: readyPath, tag: tagHealth, summary: "Check that requests can be accepted",
		about:  "That takes PostgreSQL alone. While Temporal is down, requests are accepted and take effect when it returns.",
		answer: ok, refusals: []domain.Code{domain.CodeUnavailable},
	}, func(ctx context.Context, _ domain.Caller, _ *struct{}) (health, error) { return ok, a.app.Ready(ctx) })
}
