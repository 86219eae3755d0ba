package domain

import "time"

// EntryID names a ledger entry.
type EntryID string

func (EntryID) prefix() string { return "ent_" }

// Entry is a wallet's side of a movement of money. It is never changed or removed.
type Entry struct {
	ID           EntryID   `json:"id" example:"ent_06h2k8w3j9t5b7m4q1x0c6r8dg"`
	WalletID     WalletID  `json:"wallet_id" example:"wal_06h2k8w3j9t5b7m4q1x0c6r8dg"`
	DepositID    DepositID `json:"deposit_id" example:"dep_06h2k8w3j9t5b7m4q1x0c6r8dg"`
	Amount       int64     `json:"amount" doc:"In ISO 4217 minor units." example:"2500"`
	Currency     Currency  `json:"currency" example:"EUR"`
	BalanceAfter int64     `json:"balance_after" doc:"The wallet's balance once this entry was made." example:"2500"`
	CreatedAt    time.Time `json:"created_at"`
}
