package workflows

import (
	"example.com/onceboard/internal/domain"
	"example.com/onceboard/internal/protocol"
)

// state is what an onboarding's workflow believes, and the rules by which that
// changes. They hold under any order and repetition of their inputs.
type state protocol.State

func newState(in protocol.OnboardingInput) *state {
	return &state{
		Wallets:              map[domain.Currency]protocol.WalletState{},
		IgnoredConfirmations: in.IgnoredConfirmations,
		Anomalies:            in.Anomalies,
	}
}

// learn takes in what PostgreSQL holds, which overrules any confirmation.
func (s *state) learn(stored protocol.Progress) {
	s.Status = stored.Status
	for _, currency := range stored.Currencies {
		if _, known := s.Wallets[currency]; !known {
			s.Wallets[currency] = protocol.WalletState{State: protocol.WalletRequested}
		}
	}
	for _, wallet := range stored.Wallets {
		if s.isOpen(wallet.Currency) && s.Wallets[wallet.Currency].WalletID != wallet.WalletID {
			s.Anomalies++
		}
		s.open(wallet)
	}
}

// confirm takes in a step's result or a signal. The first for a currency opens
// it. A later one changes nothing and is counted: as ignored if it names the
// same wallet, and else as an anomaly.
func (s *state) confirm(wallet protocol.WalletOpened) {
	current, listed := s.Wallets[wallet.Currency]
	switch {
	case !listed || wallet.WalletID == "":
		s.Anomalies++
	case current.State == protocol.WalletRequested:
		s.open(wallet)
	case current.WalletID == wallet.WalletID:
		s.IgnoredConfirmations++
	default:
		s.Anomalies++
	}
}

func (s *state) open(wallet protocol.WalletOpened) {
	s.Wallets[wallet.Currency] = protocol.WalletState{State: protocol.WalletOpen, WalletID: wallet.WalletID}
}

func (s *state) isOpen(currency domain.Currency) bool {
	return s.Wallets[currency].State == protocol.WalletOpen
}

func (s *state) allOpen(currencies []domain.Currency) bool {
	for _, currency := range currencies {
		if !s.isOpen(currency) {
			return false
		}
	}
	return true
}
