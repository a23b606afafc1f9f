package musicxml

import (
	"cmp"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// graceLength is how long a quick grace note lasts, where there is room. It is longer than chart.ChordSpread,
// so that it is not heard as part of the chord that it leads to.
const graceLength = 70 * time.Millisecond

// graceTimes says how grace notes share the time around a chord.
type graceTimes struct {
	// Grace notes that come before the beat take their time from the note before.
	room         int64 // that note's ticks
	count, ahead int64 // how many of them there are, and how many from this one to the beat

	// Those that come on the beat take it from the note that they lead to.
	delay int64 // how late this grace note or main note starts
	ticks int64 // how long this grace note lasts
}

// timeGraceNotes decides how each run of grace notes is played. The chords must still be in the order of the file.
func (r *measureReader) timeGraceNotes() {
	chords := r.own.chords
	for first := 0; first < len(chords); first++ {
		if !chords[first].Grace {
			continue
		}
		belongs := func(i int) bool {
			return i < len(chords) && chords[i].Voice == chords[first].Voice && chords[i].Offset == chords[first].Offset
		}
		end := first
		for belongs(end) && chords[end].Grace {
			end++
		}
		graces := chords[first:end]
		opensPiece := r.shared.index == 0 && graces[0].Offset == 0
		switch {
		case belongs(end) && isAppoggiatura(graces):
			playOnBeat(graces, &chords[end], valueTicks(graces[0].Value, graces[0].Dots))
		case belongs(end) && opensPiece:
			playOnBeat(graces, &chords[end], valueTicks(chart.ThirtySecond, 0))
		default:
			for i := range graces {
				graces[i].graceTimes.count = int64(len(graces))
				graces[i].graceTimes.ahead = int64(len(graces) - i)
			}
		}
		first = end - 1
	}
}

// isAppoggiatura reports whether grace notes are a single one that leans on the beat: no short one, and not slashed.
func isAppoggiatura(graces []chord) bool {
	return len(graces) == 1 && !graces[0].Slashed && graces[0].Value <= chart.Eighth
}

// playOnBeat gives each grace note some ticks of the main chord, and all of them at most half.
func playOnBeat(graces []chord, main *chord, each int64) {
	each = max(1, min(each, main.Ticks/2/int64(len(graces))))
	for i := range graces {
		graces[i].graceTimes.delay = int64(i) * each
		graces[i].graceTimes.ticks = each
	}
	main.graceTimes.delay = int64(len(graces)) * each
}

// graceSpan returns when a grace note that is printed at a tick starts and ends.
func (p *performer) graceSpan(times graceTimes, tick int64) (start, end int64) {
	if times.count == 0 {
		return tick + times.delay, tick + times.delay + times.ticks
	}
	room := min(cmp.Or(times.room, resolution), tick)
	each := max(1, min(p.ticksIn(graceLength, tick), room/(times.count+1)))
	start = max(0, tick-times.ahead*each)
	return start, start + each
}
