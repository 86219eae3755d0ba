package console

import (
	"strings"

	"example.com/onceboard/internal/domain"
)

// onboardingRow is an onboarding with its holder.
type onboardingRow struct {
	domain.Onboarding
	Holder domain.Holder
	// Typed fills the form for its decision, and FromQueue leads from that form back to the queue.
	Typed     domain.Verdict
	FromQueue bool
}

// Name is what to call the holder.
func (r onboardingRow) Name() string {
	if r.Holder.Name == "" {
		return r.Reference
	}
	return r.Holder.Name
}

func (c *console) withHolders(v *visit, onboardings ...domain.Onboarding) ([]onboardingRow, error) {
	holders, err := c.App.HoldersOf(v.ctx, v.caller, onboardings)
	rows := make([]onboardingRow, len(onboardings))
	for i, o := range onboardings {
		rows[i] = onboardingRow{Onboarding: o, Holder: holders[o.HolderID]}
	}
	return rows, err
}

type onboardingsPage struct {
	frame
	Status   domain.Status
	Statuses []domain.Status
	Rows     []onboardingRow
	Pager    pager
}

func (c *console) listOnboardings(v *visit) error {
	status := domain.Status(v.query("status"))
	found, err := c.App.Onboardings(v.ctx, v.caller, "", status, v.pageRequest())
	if err != nil {
		return err
	}
	p := &onboardingsPage{
		frame: frame{Title: "Onboardings", Section: "onboardings"}, Status: status, Statuses: domain.Statuses(),
		Pager: v.pager(Path+"/onboardings", "cursor", found.NextCursor),
	}
	if p.Rows, err = c.withHolders(v, found.Data...); err != nil {
		return err
	}
	return c.render(v, "onboardings", p)
}

type reviewPage struct {
	frame
	Rows  []onboardingRow
	Pager pager
}

func (c *console) showReviewQueue(v *visit) error {
	found, err := c.App.ReviewQueue(v.ctx, v.caller, v.pageRequest())
	if err != nil {
		return err
	}
	p := &reviewPage{frame: frame{Title: "Review queue", Section: "review"}, Pager: v.pager(reviewPath, "cursor", found.NextCursor)}
	if p.Rows, err = c.withHolders(v, found.Data...); err != nil {
		return err
	}
	for i := range p.Rows {
		p.Rows[i].FromQueue = true
	}
	if done := v.query("done"); done != "" {
		o, err := c.App.Onboarding(v.ctx, v.caller, domain.OnboardingID(done))
		if err != nil {
			return err
		}
		p.Notice = outcomeNotice(o)
	}
	return c.render(v, "review", p)
}

type searchPage struct {
	frame
	Rows []onboardingRow
	More bool
}

func (c *console) search(v *visit) error {
	text := v.query("q")
	p := &searchPage{frame: frame{Title: "Search", Query: text}}
	if strings.TrimSpace(text) == "" {
		p.Query = ""
		return c.render(v, "search", p)
	}
	found, err := c.App.Search(v.ctx, v.caller, text)
	switch {
	case domain.IsRefusal(err):
		p.Query, p.Refusal = strings.ToValidUTF8(text, "\uFFFD"), err
	case err != nil:
		return err
	case found.ID != "":
		return v.redirect(pathOf(found.ID))
	case len(found.Onboardings) == 1 && found.Onboardings[0].Reference == strings.TrimSpace(text):
		return v.redirect(pathOf(string(found.Onboardings[0].ID)))
	}
	p.More = found.More
	if p.Rows, err = c.withHolders(v, found.Onboardings...); err != nil {
		return err
	}
	return c.render(v, "search", p)
}
