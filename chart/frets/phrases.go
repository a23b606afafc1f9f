package frets

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
)

// soloPitch marks a solo in a notes.mid. Early games marked star power with it.
const soloPitch = 103

// phrases is the marked stretches of one level, in ticks.
type phrases struct{ starPower, solos []fretsfile.Phrase }

// phraseOf returns the phrase from one tick up to another. One of no length still holds the gems on its tick.
func phraseOf(tick, end int64) fretsfile.Phrase {
	return fretsfile.Phrase{Tick: tick, End: max(end, tick+1)}
}

// phrasesOfTrack returns the phrases that all the levels of a MIDI track share.
func (r *reader) phrasesOfTrack(track midi.Track) (found phrases) {
	for _, key := range track.Keys {
		switch key.Pitch {
		case fretsfile.StarPowerPitch:
			found.starPower = append(found.starPower, phraseOf(key.Tick, key.End))
		case soloPitch:
			found.solos = append(found.solos, phraseOf(key.Tick, key.End))
		}
	}
	multiplierNote, _ := r.ini.Count("multiplier_note")
	starPowerNote, _ := r.ini.Count("star_power_note")
	stated := cmp.Or(max(0, multiplierNote), starPowerNote)
	if stated == soloPitch || stated != fretsfile.StarPowerPitch && len(found.starPower) == 0 {
		return phrases{starPower: found.solos}
	}
	return found
}

// sectionMarks is the lines of one section of a .chart that mark phrases.
type sectionMarks struct {
	starPower            []fretsfile.Phrase
	soloStarts, soloEnds []int64 // ticks
}

// phrases pairs each start of a solo with the next end. The gems on the tick of that end are part of the solo.
func (m sectionMarks) phrases() phrases {
	found := phrases{starPower: m.starPower}
	ends := slices.Sorted(slices.Values(m.soloEnds))
	for _, start := range slices.Sorted(slices.Values(m.soloStarts)) {
		next, _ := slices.BinarySearch(ends, start)
		if next == len(ends) {
			break
		}
		found.solos = append(found.solos, phraseOf(start, ends[next]+1))
		ends = ends[next+1:]
	}
	return found
}

// spansOf returns phrases in song time.
func spansOf(grid chart.Grid, inTicks []fretsfile.Phrase) (spans []chart.Span) {
	for _, p := range inTicks {
		spans = append(spans, chart.Span{From: grid.Time(p.Tick), To: grid.Time(p.End)})
	}
	return spans
}
