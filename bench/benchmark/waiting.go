package main

import (
	"context"
	"fmt"
	"log"

	"example.com/onceboard/bench/internal/report"
)

// measureWaiting times new onboardings before and after many others are left
// waiting for a decision. One process does it all, so it holds whatever it has
// cached of them. The rounds cannot be interleaved: Temporal too must have none at first.
func (b *bench) measureWaiting(ctx context.Context) error {
	p, err := b.deploy(ctx, "waiting")
	if err != nil {
		return err
	}
	burden := report.Burden{Size: b.waiting}
	burden.Light.Name, burden.Heavy.Name = "none waiting", fmt.Sprintf("%d waiting", burden.Size)
	err = p.contender(p.Name).with(ctx, func(r running) error {
		if err := b.roundsOf(ctx, r, &burden.Light); err != nil {
			return err
		}
		if err := b.leaveWaiting(ctx, r, burden.Size); err != nil {
			return err
		}
		if err := b.roundsOf(ctx, r, &burden.Heavy); err != nil {
			return err
		}
		return b.observer.awaitRunning(ctx, r.site, burden.Size)
	})
	if err == nil {
		b.results.Waiting = &burden
	}
	return err
}

func (b *bench) roundsOf(ctx context.Context, r running, series *report.Series) error {
	for range b.rounds {
		if err := b.round(ctx, r, series); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) leaveWaiting(ctx context.Context, r running, count int) error {
	_, err := b.times(count).run(ctx, func(ctx context.Context, number int) error {
		if number%1000 == 0 {
			log.Printf("leaving onboardings waiting: %d of %d", number, count)
		}
		_, err := b.startAndVerify(ctx, r)
		return err
	})
	if err != nil {
		return err
	}
	return b.observer.awaitRunning(ctx, r.site, count)
}
