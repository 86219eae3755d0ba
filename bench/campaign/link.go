package main

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/Shopify/toxiproxy/v2/stream"
	"github.com/Shopify/toxiproxy/v2/toxics"
	"github.com/rs/zerolog"
)

func init() { toxics.Register("tap", new(tap)) }

// A link is a toxiproxy between clients and one server. Each of its faults
// reports whether it met any traffic.
type link struct {
	addr  string
	proxy *toxiproxy.Proxy

	streams atomic.Int64 // two for each open connection
	latency atomic.Int64 // a time.Duration
	delayed atomic.Int64
	trap    atomic.Pointer[trap]
}

// A trap waits for one message on any of a link's connections.
type trap struct {
	direction stream.Direction
	message   string
	// spring runs while the message is held.
	spring func() fate
	sprung chan struct{}
}

// A fate is what becomes of a message and its connection.
type fate int

const (
	passed fate = iota
	// severed closes the connection in the message's place.
	severed
	// silenced passes nothing more in that direction, not even the closing.
	silenced
)

func newLink(addr, server string) (*link, error) {
	l := &link{addr: addr}
	l.proxy = toxiproxy.NewProxy(toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop()), addr, addr, server)
	for _, direction := range []stream.Direction{stream.Upstream, stream.Downstream} {
		added, err := l.proxy.Toxics.AddToxicJson(strings.NewReader(fmt.Sprintf(`{"type": "tap", "stream": %q}`, direction)))
		if err != nil {
			return nil, err
		}
		*added.Toxic.(*tap) = tap{link: l, direction: direction}
	}
	return l, l.proxy.Start()
}

// cut closes every connection, and refuses new ones for a while.
func (l *link) cut(ctx context.Context, hold time.Duration) (struck bool, err error) {
	if l.streams.Load() == 0 {
		return false, nil
	}
	l.proxy.Stop()
	sleep(ctx, hold)
	return true, l.proxy.Start()
}

// delay makes all that passes late, in both directions, for a while.
func (l *link) delay(ctx context.Context, latency, hold time.Duration) (struck bool) {
	before := l.delayed.Load()
	l.latency.Store(int64(latency))
	sleep(ctx, hold)
	l.latency.Store(0)
	return l.delayed.Load() > before
}

// catch sets a trap, and returns when it has done its work or the wait is over.
func (l *link) catch(ctx context.Context, t trap, wait time.Duration) (struck bool) {
	t.sprung = make(chan struct{})
	if !l.trap.CompareAndSwap(nil, &t) {
		return false
	}
	select {
	case <-t.sprung:
		return true
	case <-ctx.Done():
	case <-time.After(wait):
	}
	if l.trap.CompareAndSwap(&t, nil) {
		return false
	}
	<-t.sprung
	return true
}

// tap is the toxic through which a link acts. Toxiproxy's own cannot aim at one
// message, nor tell whether they touched any.
type tap struct {
	link      *link
	direction stream.Direction
}

// Pipe carries one direction of one connection. It is never interrupted, since
// a link's toxics never change.
func (t *tap) Pipe(stub *toxics.ToxicStub) {
	t.link.streams.Add(1)
	defer t.link.streams.Add(-1)
	last := passed
	for chunk := range stub.Input {
		if last != passed {
			continue
		}
		switch last = t.inspect(chunk); last {
		case passed:
			stub.Output <- chunk
		case severed:
			stub.Close()
		case silenced:
		}
	}
	if last != silenced {
		stub.Close()
	}
}

func (t *tap) inspect(chunk *stream.StreamChunk) fate {
	l := t.link
	if latency := time.Duration(l.latency.Load()); latency > 0 {
		l.delayed.Add(1)
		time.Sleep(time.Until(chunk.Timestamp.Add(latency)))
	}
	set := l.trap.Load()
	if set == nil || set.direction != t.direction || !bytes.Contains(chunk.Data, []byte(set.message)) || !l.trap.CompareAndSwap(set, nil) {
		return passed
	}
	defer close(set.sprung)
	return set.spring()
}
