package importing

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/limit"
)

// Number reads a decimal number, and reports whether it is one and finite.
func Number(written string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(written), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

// Duration returns count units. It is capped at twice the longest song, so that sums cannot overflow.
func Duration(count float64, unit time.Duration) time.Duration {
	const most = float64(2 * limit.SongLength)
	return time.Duration(math.Round(min(max(count*float64(unit), -most), most)))
}
