package main

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestScript_DependsOnTheSeedAndTheNumberAlone(t *testing.T) {
	first, otherSeed, again := newScript(7, 3), newScript(8, 3), newScript(7, 3)
	require.Equal(t, first, again)
	require.NotEqual(t, first, otherSeed)
}

func TestShortRun_HasEveryStoryHabitAndCourse(t *testing.T) {
	opts, err := parseOptions([]string{"-short"})
	require.NoError(t, err)
	seenStories, seenHabits, seenCourses := map[story]bool{}, map[habit]bool{}, map[course]bool{}
	for n := range opts.customers {
		s := newScript(opts.seed, n)
		seenStories[s.story], seenHabits[s.habit] = true, true
		for _, p := range s.payments {
			if s.story == approve || s.story == review {
				seenCourses[p.course] = true
			}
		}
	}
	require.Len(t, seenStories, int(raceDeadline)+1)
	require.Len(t, seenHabits, len(habits))
	require.Len(t, seenCourses, len(actions))
}

func TestDeck_TheFullRunHas200FaultsAndTheShortEachKindOnce(t *testing.T) {
	dice, faults := rand.New(rand.NewPCG(1, 1)), 0
	for _, kinds := range lanes() {
		faults += len(deck(kinds, full.everyKindOnce, dice))
		require.Len(t, deck(kinds, short.everyKindOnce, dice), len(kinds))
	}
	require.GreaterOrEqual(t, faults, 200)
}
