// Dbos is the onboarding as a DBOS workflow. Its tables share DBOS's own
// database, so that a step and its checkpoint are one commit.
package main

import (
	"context"
	"errors"

	"github.com/dbos-inc/dbos-transact-golang/dbos"
	"github.com/jackc/pgx/v5/pgxpool"

	"example.com/onceboard/bench/internal/peer"
)

const decisionTopic = "decision"

func main() { peer.Main(open) }

type engine struct {
	dbos   dbos.Context
	pool   *pgxpool.Pool
	source *dbos.DataSource
}

func open(ctx context.Context) (peer.Engine, error) {
	pool, err := peer.OpenDatabase(ctx)
	if err != nil {
		return nil, err
	}
	e := &engine{pool: pool}
	if e.dbos, err = dbos.NewContext(ctx, dbos.Config{AppName: "peer", SystemDBPool: pool}); err != nil {
		return nil, err
	}
	if e.source, err = dbos.NewDataSource(e.dbos, pool); err != nil {
		return nil, err
	}
	dbos.RegisterWorkflow(e.dbos, e.onboard)
	return e, dbos.Launch(e.dbos)
}

func (e *engine) Start(ctx context.Context, reference string, o peer.Onboarding) error {
	if err := peer.Create(reference, o).Run(ctx, e.pool); err != nil {
		return err
	}
	_, err := dbos.RunWorkflow(e.dbos, e.onboard, o, dbos.WithWorkflowID(o.ID))
	return err
}

func (e *engine) Decide(_ context.Context, id, outcome string) error {
	return dbos.Send(e.dbos, id, outcome, decisionTopic)
}

func (e *engine) onboard(ctx dbos.Context, o peer.Onboarding) (string, error) {
	_, err := dbos.RunAsStep(ctx, func(ctx context.Context) (bool, error) { return true, peer.Verify(ctx, e.pool, o) })
	if err != nil {
		return "", err
	}
	outcome, err := dbos.Recv[string](ctx, decisionTopic, peer.Deadline)
	if errors.Is(err, dbos.ErrTimeout) {
		outcome = "expired"
	} else if err != nil {
		return "", err
	}
	if err := e.write(ctx, peer.Decide(o.ID, outcome)); err != nil || outcome != "approved" {
		return outcome, err
	}
	for _, currency := range o.Currencies {
		if err := e.write(ctx, peer.OpenWallet(o.HolderID, currency)); err != nil {
			return "", err
		}
	}
	return "completed", e.write(ctx, peer.Complete(o.ID))
}

func (e *engine) write(ctx dbos.Context, w peer.Write) error {
	_, err := dbos.RunAsTransaction(ctx, e.source, func(ctx context.Context, tx dbos.Tx) (bool, error) {
		_, err := tx.Exec(ctx, w.SQL, w.Args...)
		return true, err
	})
	return err
}
