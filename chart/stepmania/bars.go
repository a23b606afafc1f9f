package stepmania

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
)

// signature is a time signature from a beat on, where it starts a bar. It changes only the bar
// lines: the rows between two commas of #NOTES always span four beats.
type signature struct {
	beat        float64
	count, unit int // 6 and 8 for six eighth notes to the bar
}

// signatures is in order, and starts at beat 0.
type signatures []signature

// grid returns the tempos and bars that put each beat of a chart at its time. A stop becomes one slow beat.
func (r *reader) grid(c firstChart) chart.Grid {
	bars := r.readSignatures(r.tagsWith(c.tags, "TIMESIGNATURES"))
	beats := turningPoints(c.timing, bars)
	var pulses []importing.Pulse
	for i, beat := range beats {
		next := beat + 1
		if i+1 < len(beats) {
			next = beats[i+1]
		}
		from, _ := c.timing.at(beat)
		to, _ := c.timing.at(next)
		if to <= from {
			continue
		}
		p := importing.Pulse{Time: from + r.delay, Quarter: time.Duration(float64(to-from) / (next - beat))}
		if s := bars.at(beat); s.startsBarAt(beat) {
			p.Beats = s.count
			p.Unit = s.unit
		}
		pulses = append(pulses, p)
	}
	return importing.GridThrough(pulses)
}

// turningPoints returns the beats, in order, between which time runs evenly: each change of timing,
// the whole beats on either side of it, and the bar line after it.
func turningPoints(t timing, bars signatures) []float64 {
	var beats []float64
	for _, m := range t {
		for _, beat := range []float64{m.beat, max(m.beat, m.warpEnd)} {
			beats = append(beats, max(0, math.Ceil(beat)-1), beat, math.Floor(beat)+1, bars.at(beat).barLineAfter(beat))
		}
	}
	for _, s := range bars {
		beats = append(beats, s.beat)
	}
	slices.Sort(beats)
	return slices.Compact(beats)
}

// readSignatures reads #TIMESIGNATURES, leaving out those that change nothing.
func (r *reader) readSignatures(t tags) signatures {
	var written []signature
	for entry := range strings.SplitSeq(t.list("TIMESIGNATURES"), ",") {
		if strings.TrimSpace(entry) == "" || !r.AllowEvents(1) {
			continue
		}
		if s, ok := parseSignature(entry); ok {
			written = append(written, s)
		} else {
			r.Skip(r.file.Path, t["TIMESIGNATURES"].line, "an entry of #TIMESIGNATURES is not like 16.000=3=4")
		}
	}
	slices.SortStableFunc(written, func(a, b signature) int { return cmp.Compare(a.beat, b.beat) })
	all := signatures{{count: 4, unit: 4}}
	for _, s := range written {
		last := all[len(all)-1]
		changes := s.count != last.count || s.unit != last.unit || !last.startsBarAt(s.beat)
		if changes && r.rules.useToday() {
			all = append(all, s)
		}
	}
	return all
}

// parseSignature reads "beat=count=unit".
func parseSignature(entry string) (signature, bool) {
	fields := strings.SplitN(entry, "=", 3)
	if len(fields) < 3 {
		return signature{}, false
	}
	beat, isBeat := importing.Number(fields[0])
	count, _ := strconv.Atoi(strings.TrimSpace(fields[1]))
	unit, _ := strconv.Atoi(strings.TrimSpace(fields[2]))
	valid := isBeat && beat >= 0 && beat <= largest && count >= 1 && count <= 255 && unit >= 1 && rowsPerMeasure%unit == 0
	return signature{onRow(beat), count, unit}, valid
}

// at returns the signature in force at a beat. Of two on one beat, the later wins.
func (all signatures) at(beat float64) signature {
	next := sort.Search(len(all), func(i int) bool { return all[i].beat > beat })
	return all[max(0, next-1)]
}

func (s signature) startsBarAt(beat float64) bool { return s.rowsUntil(beat)%s.barRows() == 0 }

func (s signature) barLineAfter(beat float64) float64 {
	bars := s.rowsUntil(beat)/s.barRows() + 1
	return onRow(s.beat + float64(bars*s.barRows())/rowsPerBeat)
}

func (s signature) barRows() int { return s.count * rowsPerMeasure / s.unit }

func (s signature) rowsUntil(beat float64) int { return int(math.Round((beat - s.beat) * rowsPerBeat)) }
