// Package protocol names what passes through Temporal: steps, signals, queries
// and their payloads. Histories keep all of it for ever, so a name never
// changes, and a payload holds opaque ids and codes only.
package protocol

// Step is the name of an activity that takes an In and gives an Out. Workflows
// and activities both use it, so the compiler holds them to the same types.
type Step[In, Out any] string

// Answer is how every step's result is stored. A history has no record of a
// local activity's argument, so the answer says what it was for, and replay
// can tell when that changes.
type Answer[In, Out any] struct {
	For    In  `json:"for"`
	Result Out `json:"result"`
}

// Input starts a workflow: the id of its subject, which is the workflow's id too.
type Input struct {
	ID string `json:"id"`
}

// SignalWake tells a workflow that PostgreSQL has changed. It carries nothing,
// so that it can be repeated, reordered or made up without harm.
const SignalWake = "wake"
