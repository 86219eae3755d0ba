package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"net/http"
	"slices"

	"example.com/onceboard/bench/internal/fakestripe"
	"example.com/onceboard/bench/internal/report"
)

const (
	depositAmount     = 2500
	depositsPerWallet = 10
)

// measureBacklog delivers a payment's confirmation for each of many deposits twice, in
// any order. There is one round, as making the deposits takes far longer than crediting them.
func (b *bench) measureBacklog(ctx context.Context) error {
	count := b.backlog
	p, err := b.deploy(ctx, "backlog")
	if err != nil {
		return err
	}
	if _, err := b.fill(ctx, p, max(1, count/depositsPerWallet)); err != nil {
		return err
	}
	return p.contender(p.Name, noReconciliation).with(ctx, func(r running) error {
		events, err := b.makeDeposits(ctx, r, count)
		if err != nil {
			return err
		}
		deliveries := slices.Concat(events, events)
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(deliveries), func(i, j int) { deliveries[i], deliveries[j] = deliveries[j], deliveries[i] })
		return b.profiled(ctx, r.process, p.Name, func() error {
			elapsed, err := b.times(len(deliveries)).run(ctx, func(ctx context.Context, number int) error {
				return r.client.deliver(ctx, p.webhookPath, deliveries[number])
			})
			if err == nil {
				err = b.checkCredited(ctx, p, count)
			}
			if err == nil {
				b.results.Backlog = &report.Backlog{Events: count, PerSecond: float64(count) / elapsed.Seconds()}
			}
			return err
		})
	})
}

// makeDeposits returns the event that would confirm each, once Temporal has nothing left to do.
func (b *bench) makeDeposits(ctx context.Context, r running, count int) ([]fakestripe.Event, error) {
	wallets, err := read[[]string](ctx, b.observer, r.site.Name, `SELECT array_agg(id) FROM wallets WHERE currency = 'EUR'`)
	if err != nil {
		return nil, err
	}
	events := make([]fakestripe.Event, count)
	_, err = b.times(count).run(ctx, func(ctx context.Context, number int) error {
		if number%1000 == 0 {
			log.Printf("making deposits: %d of %d", number, count)
		}
		body := fmt.Appendf(nil, `{"wallet_id":%q,"amount":%d,"reference":"top-up-%d"}`, wallets[number%len(wallets)], depositAmount, number)
		deposit, err := decode[struct{ ID string }](r.client.call(ctx, http.MethodPost, "/v1/deposits", nil, body, http.StatusCreated))
		if err != nil {
			return err
		}
		intent, err := b.provider.Await(ctx, deposit.ID)
		events[number] = fakestripe.Succeeded(intent)
		return err
	})
	if err != nil {
		return nil, err
	}
	return events, b.observer.awaitRunning(ctx, r.site, 0)
}

func (b *bench) checkCredited(ctx context.Context, p *product, count int) error {
	return errors.Join(
		b.observer.expect(ctx, count, "credited deposits", p.Name, `SELECT count(*) FROM deposits WHERE status = 'credited'`),
		b.observer.expect(ctx, count*depositAmount, "cents in its wallets", p.Name, `SELECT sum(balance)::bigint FROM wallets`),
		p.audit(ctx))
}
