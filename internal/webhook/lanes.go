package webhook

import (
	"maps"
	"sync"

	"example.com/onceboard/internal/domain"
)

// lanes counts the open requests at each endpoint.
type lanes struct {
	mu   sync.Mutex
	open map[domain.EndpointID]int
	// freed holds a value when a request has ended since it was last read.
	freed chan struct{}
}

func newLanes() lanes {
	return lanes{open: map[domain.EndpointID]int{}, freed: make(chan struct{}, 1)}
}

func (l *lanes) enter(id domain.EndpointID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open[id]++
}

func (l *lanes) leave(id domain.EndpointID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open[id]--; l.open[id] == 0 {
		delete(l.open, id)
	}
	select {
	case l.freed <- struct{}{}:
	default:
	}
}

func (l *lanes) busy() map[domain.EndpointID]int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.open)
}
