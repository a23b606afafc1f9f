package play

import (
	"slices"
	"time"
)

// widestScatter is the most that steady taps stray: three in four lie this near their median.
// Taps at random come out at twice as much or more.
const widestScatter = 50 * time.Millisecond

// lateness sums up how late some presses were; early is negative. A few wild ones do not move it.
type lateness struct {
	median  time.Duration
	scatter time.Duration // three in four lie this near the median
}

// latenessOf needs at least one press.
func latenessOf(offs []time.Duration) lateness {
	sorted, n := slices.Sorted(slices.Values(offs)), len(offs)
	median := (sorted[(n-1)/2] + sorted[n/2]) / 2
	for i, off := range sorted {
		sorted[i] = (off - median).Abs()
	}
	slices.Sort(sorted)
	return lateness{median, sorted[(3*n-1)/4]}
}

func (l lateness) steady() bool { return l.scatter <= widestScatter }

// ms returns the median as an offset is stored.
func (l lateness) ms() int { return int(l.median.Round(time.Millisecond).Milliseconds()) }
