package wire

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/onceboard/internal/provider"
)

// maxQueueing is the longest that a call waits for its turn. Beyond it the
// caller is told when to come back, and frees its worker meanwhile.
const maxQueueing = 2 * time.Second

// pace keeps calls under the provider's rate limit, and stops them for as long
// as the provider has asked.
type pace struct {
	limiter *rate.Limiter

	mu       sync.Mutex
	resumeAt time.Time
}

func newPace(perSecond int) *pace {
	return &pace{limiter: rate.NewLimiter(rate.Limit(perSecond), perSecond)}
}

func (p *pace) pause(length time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(length); until.After(p.resumeAt) {
		p.resumeAt = until
	}
}

func (p *pace) wait(ctx context.Context) error {
	delay, err := p.reserve()
	if err != nil || delay == 0 {
		return err
	}
	select {
	case <-time.After(delay):
		return nil
	case <-ctx.Done():
		return unanswered(ctx.Err())
	}
}

func (p *pace) reserve() (time.Duration, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	paused := p.resumeAt.Sub(now)
	if paused > maxQueueing {
		return 0, &provider.Error{Failure: provider.Throttled, Code: "paused as it asked", RetryAfter: paused}
	}
	// Turns count from the end of a pause, so that its queue does not leave all at once.
	from := now.Add(max(paused, 0))
	turn := p.limiter.ReserveN(from, 1)
	delay := turn.DelayFrom(now)
	if delay > maxQueueing {
		turn.CancelAt(from)
		return 0, &provider.Error{Failure: provider.Throttled, Code: "over our own rate", RetryAfter: delay}
	}
	return delay, nil
}
