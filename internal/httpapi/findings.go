package httpapi

import (
	"context"

	"example.com/onceboard/internal/domain"
)

type resolutionRequest struct {
	Note string `json:"note,omitempty" maxLength:"2000" doc:"What was done about it."`
}

type (
	findingsInput struct {
		Status domain.FindingStatus `query:"status" enum:"open,resolved" doc:"Only those in this status."`
		PageParams
	}
	resolveInput struct {
		ID   domain.FindingID   `path:"id" doc:"The finding's id." example:"fnd_06h2kb3d8q1v5y9g2w7s4m0xfa"`
		Body *resolutionRequest // optional, yet never nil: an empty body is read as {}
	}
)

func (a *API) findingRoutes() {
	get(a, route[domain.Page[domain.Finding]]{
		id: "listFindings", path: "/v1/findings", tag: tagFindings, role: domain.RoleOperator,
		summary: "List findings", about: "Newest first.",
		answer: examplePage(exampleFinding()),
	}, func(ctx context.Context, caller domain.Caller, in *findingsInput) (domain.Page[domain.Finding], error) {
		return a.app.Findings(ctx, caller, in.Status, in.page())
	})

	post(a, route[domain.Finding]{
		id: "resolveFinding", path: "/v1/findings/{id}/resolve", tag: tagFindings, role: domain.RoleOperator,
		summary: "Resolve a finding", about: "Closes it, and moves no money and no onboarding.",
		repeat:  "A repeat gets 200 and changes nothing, not even the note.",
		request: `{"note": "Recovered by bank transfer."}`,
		answer:  exampleResolved(),
	}, func(ctx context.Context, caller domain.Caller, in *resolveInput) (domain.Finding, error) {
		return a.app.ResolveFinding(ctx, caller, in.ID, in.Body.Note)
	})
}
