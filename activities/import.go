package activities

import (
	"context"

	"example.com/onceboard/internal/protocol"
)

// completeImport completes some sets of an import's onboardings. A repeat takes
// up what is left, and opens no wallet twice.
func (s steps) completeImport(ctx context.Context, in protocol.ImportRef) (protocol.ImportProgress, error) {
	more, err := s.app.CompleteImport(ctx, in.ImportID)
	return protocol.ImportProgress{More: more}, err
}
