package main

import (
	"context"
	"fmt"

	"example.com/onceboard/bench/internal/report"
)

// measureGrowth compares new onboardings in two installations, one of which stores ten times the other's rows.
func (b *bench) measureGrowth(ctx context.Context) error {
	var contenders []contender
	for _, rows := range []int{b.rows / 10, b.rows} {
		p, err := b.storing(ctx, rows)
		if err != nil {
			return err
		}
		contenders = append(contenders, p.contender(fmt.Sprintf("%d stored", rows)))
	}
	series, err := b.interleave(ctx, contenders...)
	if err == nil {
		b.results.Growth = &report.Burden{Size: b.rows, Light: series[0], Heavy: series[1]}
	}
	return err
}
