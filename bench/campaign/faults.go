package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"time"
)

// strikeWait is how long a fault lies in wait for what it is aimed at.
const strikeWait = 3 * time.Second

// A fault is one kind of thing that goes wrong.
type fault struct {
	name string
	// times is how often the full run injects it.
	times int
	// inject returns when the fault has been undone. One that met nothing did not strike.
	inject func(ctx context.Context, a attempt) (struck bool, err error)
}

// An attempt is one try at injecting a fault.
type attempt struct {
	*rig
	dice *rand.Rand
	// hold is how long a fault that lasts should last.
	hold time.Duration
}

// The faults of a lane come one after another. The lanes run side by side, so
// faults of different lanes overlap.
func lanes() [][]fault {
	return [][]fault{processFaults(), serverFaults(), networkFaults(), providerFaults(), workflowFaults()}
}

// deck lists a lane's faults in the order in which they are to strike.
func deck(kinds []fault, everyKindOnce bool, dice *rand.Rand) (faults []fault) {
	for _, f := range kinds {
		if everyKindOnce {
			f.times = 1
		}
		faults = append(faults, slices.Repeat([]fault{f}, f.times)...)
	}
	dice.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
	return faults
}

// runLane spreads a lane's faults evenly over the customers, and tries each until it strikes.
func (c *campaign) runLane(ctx context.Context, lane uint64, kinds []fault) error {
	// The customers have the streams from zero up.
	dice := rand.New(rand.NewPCG(c.seed, ^lane))
	faults := deck(kinds, c.everyKindOnce, dice)
	for i, f := range faults {
		a := attempt{rig: c.rig, dice: rand.New(rand.NewPCG(dice.Uint64(), 0))}
		// Most faults are brief, and a few as long as the scale allows.
		if a.hold = between(a.dice, time.Second/2, 2*time.Second); a.dice.IntN(6) == 0 {
			a.hold = c.longestHold
		}
		for c.arrived.Load() < int64((i+1)*c.customers/(len(faults)+1)) {
			if !sleep(ctx, c.arrival) {
				return ctx.Err()
			}
		}
		var err error
		var began time.Time
		struck := eventually(ctx, c.patience, func() (struck bool) {
			began = time.Now()
			struck, err = f.inject(ctx, a)
			return struck || err != nil
		})
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", f.name, err)
		case !struck && c.without != "":
			// Such a build may never get as far as what the fault is aimed at. The checks must still have their say.
			log.Printf("%s: found nothing to strike", f.name)
			continue
		case !struck:
			return fmt.Errorf("%s: found nothing to strike", f.name)
		}
		c.strikes.add(f.name)
		if err := c.logStrike(f, began); err != nil {
			return err
		}
	}
	return nil
}

// logStrike keeps the faults' times beside the processes' logs.
func (c *campaign) logStrike(f fault, began time.Time) error {
	file, err := os.OpenFile(c.cluster.Path("faults.log"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = fmt.Fprintf(file, "%s %6.1fs %s\n", began.UTC().Format("15:04:05.000"), time.Since(began).Seconds(), f.name)
	return err
}
