package postgres

import (
	"context"

	"example.com/onceboard/internal/domain"
)

// InsertFinding adds a finding, unless the same thing has been found before.
func (q Queries) InsertFinding(ctx context.Context, f domain.Finding) (inserted bool, err error) {
	return exec(ctx, q, `
		INSERT INTO findings (id, account_id, kind, subject_id, provider_id, external_id, detail, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
		f.ID, f.AccountID, f.Kind, f.SubjectID, f.ProviderID, f.ExternalID, f.Detail, f.CreatedAt)
}
