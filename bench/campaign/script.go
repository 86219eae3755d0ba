package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

// personal is part of every reference, name, email and note, so that one search finds any of them.
const personal = "zqxpersonal"

const manual = "manual"

// A script is all that one customer will do. It depends on the seed and the
// customer's number alone.
type script struct {
	reference  string
	provider   string
	currencies []string
	habit      habit
	story      story
	// hesitation is how long the customer takes over their part.
	hesitation time.Duration
	// triesAgain begins a second onboarding if the first does not complete.
	triesAgain bool
	// asksEarly asks for a wallet that the onboarding is about to open.
	asksEarly bool
	// laterWallet is opened directly, and laterOnboarding by an onboarding of the accepted holder.
	laterWallet, laterOnboarding string
	payments                     []payment
}

// A story is how an onboarding comes to its end.
type story int

const (
	approve story = iota
	reject
	review
	cancel
	expire
	raceCancellation
	raceDeadline
)

type payment struct {
	amount int64
	course course
}

// A course is what becomes of a deposit's payment.
type course int

const (
	pay course = iota
	confirmTwice
	failThenPay
	payTwice
	abandon
)

// Each is as likely as it is frequent here.
var (
	providers = []string{manual, "stripe", "persona"}
	stories   = []story{approve, approve, approve, approve, reject, review, cancel, expire, raceCancellation, raceCancellation, raceDeadline}
	courses   = []course{pay, pay, pay, confirmTwice, confirmTwice, failThenPay, payTwice, abandon}
)

func newScript(seed uint64, n int) script {
	dice := rand.New(rand.NewPCG(seed, uint64(n)))
	currencies := []string{"EUR", "USD", "GBP", "JPY", "CHF"}
	dice.Shuffle(len(currencies), func(i, j int) { currencies[i], currencies[j] = currencies[j], currencies[i] })
	s := script{
		reference:  fmt.Sprintf("%s-%d", personal, n),
		provider:   pick(dice, providers),
		currencies: slices.Clip(currencies[:1+dice.IntN(3)]),
		habit:      pick(dice, habits),
		story:      pick(dice, stories),
		hesitation: between(dice, 0, time.Second),
		triesAgain: dice.IntN(3) == 0,
		asksEarly:  dice.IntN(3) == 0,
	}
	if dice.IntN(5) == 0 {
		s.laterWallet = currencies[3]
	}
	if dice.IntN(12) == 0 {
		s.laterOnboarding = currencies[4]
	}
	for range pick(dice, []int{0, 0, 0, 1, 2}) {
		s.payments = append(s.payments, payment{amount: 100 + dice.Int64N(100_000), course: pick(dice, courses)})
	}
	return s
}

func pick[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

func between(dice *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(dice.Int64N(int64(most-least)+1))
}
