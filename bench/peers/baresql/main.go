// Baresql does an onboarding's steps inside its two requests, with no engine.
// It has no deadline, and nothing finishes a request that a crash cuts short.
package main

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"example.com/onceboard/bench/internal/peer"
)

func main() {
	peer.Main(func(ctx context.Context) (peer.Engine, error) {
		pool, err := peer.OpenDatabase(ctx)
		return engine{pool}, err
	})
}

type engine struct{ pool *pgxpool.Pool }

func (e engine) Start(ctx context.Context, reference string, o peer.Onboarding) error {
	if err := peer.Create(reference, o).Run(ctx, e.pool); err != nil {
		return err
	}
	return peer.Verify(ctx, e.pool, o)
}

func (e engine) Decide(ctx context.Context, id, outcome string) error {
	var o peer.Onboarding
	err := e.pool.QueryRow(ctx, `SELECT holder_id, currencies FROM onboardings WHERE id = $1`, id).Scan(&o.HolderID, &o.Currencies)
	if err != nil {
		return err
	}
	if err := peer.Decide(id, outcome).Run(ctx, e.pool); err != nil || outcome != "approved" {
		return err
	}
	for _, currency := range o.Currencies {
		if err := peer.OpenWallet(o.HolderID, currency).Run(ctx, e.pool); err != nil {
			return err
		}
	}
	return peer.Complete(id).Run(ctx, e.pool)
}
