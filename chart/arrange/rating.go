package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// A chart is rated on the principle of osu!mania's stars, so that the two put charts in one order. Each key adds
// to two strains that fade with time: one of its own finger, and one of the whole player.

// What a key adds, in thousandths of a tap.
const (
	playerEffort  = 1000
	fingerEffort  = 2000
	heldPercent   = 125  // of those, while another key is held past its end
	releaseEffort = 1000 // for a hold that outlasts another, unless the two are let go together
)

const (
	playerHalfLife = 576 * ms
	fingerHalfLife = 333 * ms
	releaseSpread  = 30 * ms // holds that end within this are let go together

	strainSlice = 400 * ms // the song is cut into slices of this length, and each has one peak
	peakFalloff = 90       // each peak counts this percent as much as the next higher one

	ratingOfTap = 36 // the hundredths of a rating for each tap of strain
)

// Rating returns how hard a chart is, to two decimal places: about 1 for a note a second, and 0 for no notes.
// A rating is about twice osu!mania's stars. It comes from the peaks of the strain, the highest counting most.
// A piano chart is rated on the same scale, by what the hands must do.
func Rating(c chart.Chart) float64 { return RatingAt(c, 1) }

// RatingAt is Rating for a chart that is played at a speed, where 1 is as written.
func RatingAt(c chart.Chart, speed float64) float64 { return float64(hundredths(c, speed)) / 100 }

func hundredths(c chart.Chart, speed float64) int {
	if len(c.Notes) == 0 {
		return 0
	}
	if c.Piano() {
		return pianoHundredths(c, speed)
	}
	peaks := strainPeaks(c, speed)
	slices.Sort(peaks)
	const whole = 1 << 16
	var strain int64
	weight := int64(whole * (100 - peakFalloff) / 100) // so that all the weights of a long chart make a whole
	for i := len(peaks) - 1; i >= 0 && weight > 0; i-- {
		strain += weight * peaks[i]
		weight = weight * peakFalloff / 100
	}
	return int(max(1, strain*ratingOfTap/(whole*1000)))
}

// strain is work that fades.
type strain struct {
	level int64
	at    time.Duration
}

// add adds some effort at a time, and returns the level.
func (s *strain) add(effort int64, at, halfLife time.Duration) int64 {
	const whole = 1 << 12
	elapsed := at - s.at
	part := int64(elapsed % halfLife * whole / halfLife)
	left := whole - part*(43*whole-11*part)/(64*whole) // a parabola, which is within 0.4% of 2 to the power of -part
	s.level = (s.level*left/whole)>>min(elapsed/halfLife, 63) + effort
	s.at = at
	return s.level
}

// strainPeaks returns the highest strain of each slice of time that has a row.
func strainPeaks(c chart.Chart, speed float64) (peaks []int64) {
	var (
		player  strain
		fingers = make([]strain, c.Lanes)
		holds   []chart.LaneNote // that are down
		slice   = time.Duration(-1)
	)
	for row := range c.Rows() {
		at := time.Duration(float64(row[0].Time-c.Notes[0].Time) / speed)
		holds = slices.DeleteFunc(holds, func(h chart.LaneNote) bool { return h.End() <= row[0].Time })
		var finger int64
		for _, n := range row {
			percent, release := holdEffort(holds, n)
			player.add((playerEffort+release)*percent/100, at, playerHalfLife)
			finger = max(finger, fingers[n.Lane].add(fingerEffort*percent/100, at, fingerHalfLife))
		}
		for _, n := range row {
			if n.Length > 0 {
				holds = append(holds, n)
			}
		}
		if at/strainSlice != slice {
			slice = at / strainSlice
			peaks = append(peaks, 0)
		}
		peaks[len(peaks)-1] = max(peaks[len(peaks)-1], player.level+finger)
	}
	return peaks
}

// holdEffort returns how the holds that are down add to a note's effort: in percent, and for its release.
func holdEffort(holds []chart.LaneNote, n chart.LaneNote) (percent, release int64) {
	percent = 100
	together := false
	for _, h := range holds {
		together = together || (h.End()-n.End()).Abs() <= releaseSpread
		if h.End() > n.End() {
			percent = heldPercent
		} else {
			release = releaseEffort
		}
	}
	if together {
		release = 0
	}
	return percent, release
}
