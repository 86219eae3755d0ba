package console

import (
	"fmt"
	"slices"
	"time"

	"example.com/onceboard/internal/domain"
)

// bar is one bar of a chart.
type bar struct {
	Name  string
	Count int64
	// Share is of all the bars' counts, and Length a percentage of the longest bar's.
	Share  string
	Length float64
}

// shortestBar keeps a count that is not zero visible.
const shortestBar = 1.5

func funnel(byStatus map[domain.Status]int64) []bar {
	var bars []bar
	for _, status := range domain.Statuses() {
		bars = append(bars, bar{Name: string(status), Count: byStatus[status]})
	}
	return scaled(bars)
}

func histogram(times domain.Durations) []bar {
	bounds := []time.Duration{10 * time.Second, time.Minute, 10 * time.Minute, time.Hour, day}
	bars := []bar{{Name: "≤ 10 s"}, {Name: "≤ 1 min"}, {Name: "≤ 10 min"}, {Name: "≤ 1 h"}, {Name: "≤ 1 day"}, {Name: "longer"}}
	for _, d := range times {
		i, _ := slices.BinarySearch(bounds, d)
		bars[i].Count++
	}
	return scaled(bars)
}

func scaled(bars []bar) []bar {
	var total, longest int64
	for _, b := range bars {
		total, longest = total+b.Count, max(longest, b.Count)
	}
	for i, b := range bars {
		if b.Count > 0 {
			bars[i].Share = percent(b.Count, total)
			bars[i].Length = max(float64(1000*b.Count/longest)/10, shortestBar)
		}
	}
	return bars
}

// percent never rounds a part to none or to all.
func percent(part, whole int64) string {
	switch share := 100 * float64(part) / float64(whole); {
	case part == 0:
		return "0%"
	case share < 1:
		return "<1%"
	case share > 99 && part < whole:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", share)
	}
}
