package protocol

import "example.com/onceboard/internal/domain"

// CompleteImport is the Import workflow's one step.
const CompleteImport Step[ImportRef, ImportProgress] = "CompleteImport"

// ImportRef names an import.
type ImportRef struct {
	ImportID domain.ImportID `json:"import_id"`
}

// ImportProgress says whether an import may have onboardings left to complete.
type ImportProgress struct {
	More bool `json:"more"`
}
