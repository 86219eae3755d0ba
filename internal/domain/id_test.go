package domain_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/onceboard/internal/domain"
)

func TestNewID_SortsByCreation(t *testing.T) {
	last := domain.FirstIDAt[domain.EventID](time.Now())
	for range 2000 {
		id := domain.NewID[domain.EventID]()
		require.True(t, domain.ValidID(id), id)
		require.Less(t, last, id)
		last = id
	}
	require.Less(t, last, domain.FirstIDAt[domain.EventID](time.Now().Add(time.Second)))
}

func TestValidID_RefusesWhatCouldNotBeStored(t *testing.T) {
	good := string(domain.NewID[domain.WalletID]())
	for _, id := range []string{"", "wal_", "onb_" + good[4:], good + "0", good[:10] + "\x00" + good[11:], good[:29] + "\xff"} {
		require.False(t, domain.ValidID(domain.WalletID(id)), id)
	}
}
