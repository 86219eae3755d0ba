package main

import (
	"context"
	"syscall"

	"github.com/Shopify/toxiproxy/v2/stream"
	"github.com/prometheus/procfs"
)

func processFaults() []fault {
	serves := func(r *rig) []*node { return r.serves }
	workers := func(r *rig) []*node { return r.workers }
	return []fault{
		{"serve killed", 10, onNode(serves, killNode)},
		{"worker killed", 10, onNode(workers, killNode)},
		{"process killed as its COMMIT succeeds", 10, onNode((*rig).nodes, killAtCommit)},
		{"serve paused", 8, onNode(serves, pauseNode)},
		{"worker paused", 8, onNode(workers, pauseNode)},
		{"process drained and restarted", 4, onNode((*rig).nodes, drainNode)},
	}
}

// onNode aims a fault at one running process among some.
func onNode(among func(*rig) []*node, inject func(context.Context, attempt, *node) (bool, error)) func(context.Context, attempt) (bool, error) {
	return func(ctx context.Context, a attempt) (bool, error) {
		n := pick(a.dice, among(a.rig))
		if err := n.revive(ctx); err != nil {
			return false, err
		}
		return inject(ctx, a, n)
	}
}

func killNode(ctx context.Context, a attempt, n *node) (bool, error) {
	n.kill()
	sleep(ctx, a.hold/4)
	return true, n.start(ctx)
}

// killAtCommit leaves a fact stored, and all that was to follow it undone.
func killAtCommit(ctx context.Context, _ attempt, n *node) (bool, error) {
	kill := func() fate { n.kill(); return severed }
	if !n.postgres.catch(ctx, trap{direction: stream.Downstream, message: commitAnswer, spring: kill}, strikeWait) {
		return false, nil
	}
	return true, n.start(ctx)
}

func drainNode(ctx context.Context, _ attempt, n *node) (bool, error) {
	n.process.Stop()
	return true, n.start(ctx)
}

// pauseNode leaves a process holding its locks, leases and tasks, to carry on
// later as though no time had passed.
func pauseNode(ctx context.Context, a attempt, n *node) (struck bool, err error) {
	if err := n.process.Signal(syscall.SIGSTOP); err != nil {
		return false, err
	}
	sleep(ctx, a.hold)
	if process, err := procfs.NewProc(n.process.PID()); err == nil {
		stat, err := process.Stat()
		struck = err == nil && stat.State == "T"
	}
	return struck, n.process.Signal(syscall.SIGCONT)
}
