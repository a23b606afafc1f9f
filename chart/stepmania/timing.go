package stepmania

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/problem"
)

const (
	rowsPerBeat = 48 // every change of timing falls on a row, though files round its beat to three decimals
	defaultBPM  = 60
	slowestBPM  = 1e-3
	fastestBPM  = 9999999 // StepMania takes a faster tempo as a warp: its beats are jumped over
	largest     = 1e7     // of a beat, or of any other value
)

// timingTags are those that a chart of an .ssc has its own of, all or none.
var timingTags = []string{"OFFSET", "BPMS", "STOPS", "FREEZES", "DELAYS", "WARPS", "FAKES"}

// timing turns beats into the audio's time. It has a mark at beat 0, and at each beat where something changes.
type timing []mark

// mark is the timing from one beat on. A negative tempo or stop runs time backwards, and the notes
// until it has caught up are jumped over: that is how an .sm writes a warp.
type mark struct {
	beat    float64
	bpm     float64 // infinite for a tempo that is a warp
	delay   float64 // seconds of pause before the beat's notes
	stop    float64 // seconds of pause after them
	warpEnd float64 // the beat until which beats take no time
	fakeEnd float64 // the beat until which notes are not judged
	time    float64 // seconds, of the beat's notes
	reached float64 // seconds, of the latest moment that has passed before those notes
}

// readTiming reads the timing tags of a song or a chart.
func (r *reader) readTiming(t tags) timing {
	marks := map[float64]*mark{0: {}}
	markAt := func(beat float64) *mark {
		beat = onRow(max(0, beat))
		if marks[beat] == nil {
			marks[beat] = &mark{beat: beat}
		}
		return marks[beat]
	}
	for beat, bpm := range r.entries(t, "BPMS") {
		if math.Abs(bpm) <= fastestBPM || !r.rules.useToday() {
			markAt(beat).bpm = bpm
		} else {
			markAt(beat).bpm = math.Inf(1)
		}
	}
	earlyStops := 0.0 // seconds: a stop before beat 0 makes the whole chart later
	for _, name := range []string{"STOPS", "FREEZES"} {
		for beat, seconds := range r.entries(t, name) {
			if beat < 0 && r.rules.useToday() {
				earlyStops += seconds
			} else {
				markAt(beat).stop = seconds
			}
		}
	}
	for beat, seconds := range r.entries(t, "DELAYS") {
		markAt(beat).delay = seconds
	}
	for beat, length := range r.entries(t, "WARPS") {
		m := markAt(beat)
		m.warpEnd = onRow(m.beat + length)
	}
	for beat, length := range r.entries(t, "FAKES") {
		m := markAt(beat)
		m.fakeEnd = onRow(m.beat + length)
	}

	all := make(timing, 0, len(marks))
	for _, m := range marks {
		all = append(all, *m)
	}
	slices.SortFunc(all, func(a, b mark) int { return cmp.Compare(a.beat, b.beat) })
	all[0].bpm = r.firstBPM(all)
	all.accumulate(earlyStops - r.offset(t))
	return all
}

// entries yields the beat and value of each "beat=value" in a tag, and reports whatever else it has.
func (r *reader) entries(t tags, name string) iter.Seq2[float64, float64] {
	return func(yield func(beat, value float64) bool) {
		for entry := range strings.SplitSeq(t.list(name), ",") {
			if strings.TrimSpace(entry) == "" {
				continue
			}
			if !r.AllowEvents(1) {
				return
			}
			before, after, _ := strings.Cut(entry, "=")
			beat, isBeat := importing.Number(before)
			value, isValue := importing.Number(after)
			if !isBeat || !isValue || beat > largest || !r.inRange(name, value) {
				r.Skip(r.file.Path, t[name].line, "an entry of #"+name+" is not like 16.000=1.500")
			} else if !yield(beat, value) {
				return
			}
		}
	}
}

// inRange reports whether the named tag may have a value.
func (r *reader) inRange(name string, value float64) bool {
	size := math.Abs(value)
	if name == "BPMS" {
		return size >= slowestBPM && (size <= largest || r.rules.useToday())
	}
	return size <= largest
}

// firstBPM returns the first tempo that any of marks has.
func (r *reader) firstBPM(marks []mark) float64 {
	for _, m := range marks {
		if m.bpm != 0 {
			return m.bpm
		}
	}
	r.Report(problem.In(r.file.Path, "#BPMS gives no tempo").Repaired("took it as 60"))
	return defaultBPM
}

// offset returns #OFFSET, which is the seconds by which beat 0 comes before the audio starts.
func (r *reader) offset(t tags) float64 {
	written := t.text("OFFSET")
	if offset, ok := importing.Number(written); ok {
		return offset
	}
	if written != "" {
		p := problem.AtLine(r.file.Path, t["OFFSET"].line, "#OFFSET is %q, which is not a number such as -0.125", written)
		r.Report(p.Repaired("took it as 0"))
	}
	return 0
}

func onRow(beat float64) float64 { return math.Round(beat*rowsPerBeat) / rowsPerBeat }

// accumulate works out each mark's time, from the seconds at which beat 0 falls, and carries on
// the tempos, warps and fakes that outlast a mark.
func (t timing) accumulate(start float64) {
	t[0].time = start + t[0].delay
	t[0].reached = start
	for i := 1; i < len(t); i++ {
		m := &t[i]
		before := t[i-1]
		m.bpm = cmp.Or(m.bpm, before.bpm)
		m.warpEnd = max(m.warpEnd, before.warpEnd)
		m.fakeEnd = max(m.fakeEnd, before.fakeEnd)
		m.time = before.secondsAt(m.beat) + m.delay
		m.reached = max(before.reached, before.time, before.time+before.stop)
	}
}

// secondsAt returns the time of a beat that comes after the mark's own, and no later than the next mark's.
func (m mark) secondsAt(beat float64) float64 {
	beats := max(0, beat-max(m.beat, m.warpEnd))
	return m.time + m.stop + beats*60/m.bpm
}

// markAt returns the mark in force at a beat.
func (t timing) markAt(beat float64) mark {
	next := sort.Search(len(t), func(i int) bool { return t[i].beat > beat })
	return t[max(0, next-1)]
}

// fate is what becomes of the notes on a beat.
type fate int

const (
	judged     fate = iota
	faked           // they are shown, and never judged
	jumpedOver      // likewise, and they never pass the line
)

// at returns when a beat's notes fall, and what becomes of them.
func (t timing) at(beat float64) (time.Duration, fate) {
	const rounding = 1e-3 // seconds
	m := t.markAt(beat)
	seconds := m.time
	reached := m.reached
	warped := beat < m.warpEnd || math.IsInf(m.bpm, 1)
	if beat > m.beat {
		seconds = m.secondsAt(beat)
		reached = max(reached, m.time)
	} else {
		// A jump takes the notes on its first beat with it, unless there is a pause on that beat.
		jumps := warped || m.stop < 0 || m.bpm < 0
		warped = jumps && m.stop <= 0 && m.delay <= 0
	}
	when := importing.Duration(max(seconds, reached), time.Second)
	switch {
	case warped || seconds <= reached-rounding:
		return when, jumpedOver
	case beat < m.fakeEnd:
		return when, faked
	}
	return when, judged
}

// arrivalAt returns when a beat is reached, which is before any delay on it.
func (t timing) arrivalAt(beat float64) time.Duration {
	when, _ := t.at(beat)
	if m := t.markAt(beat); m.beat == beat {
		when -= importing.Duration(max(0, m.delay), time.Second)
	}
	return when
}
