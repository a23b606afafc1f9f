package stepmania

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/problem"
)

const (
	beatsPerBar = 4
	rowsPerBeat = 48 // every change falls on one, though files round it to three decimals
	usualBPM    = 60
	lastBeat    = 1e7
)

// timingTags are those that a chart of an .ssc has its own of, all or none.
var timingTags = []string{"OFFSET", "BPMS", "STOPS", "FREEZES", "DELAYS", "WARPS", "FAKES"}

// timing turns beats into the audio's time. It is a mark at each beat where something changes.
type timing []mark

type mark struct {
	beat        float64
	bpm         float64 // from here on
	delay, stop float64 // seconds, before and after the beat's notes
	warp, fake  float64 // the beats until which notes take no time, and are not judged
	time        float64 // seconds, of the beat's notes
	reached     float64 // the latest time before them: negative tempos and stops run back over it
}

func (r *reader) readTiming(t tags) timing {
	marks := map[float64]*mark{0: {}}
	each := func(name string, set func(m *mark, value float64)) {
		for entry := range strings.SplitSeq(strings.Join(t[name].values, ""), ",") {
			first, second, _ := strings.Cut(entry, "=")
			beat, placed := importing.Number(first)
			value, ok := importing.Number(second)
			if !placed || !ok || beat > lastBeat || math.Abs(value) > lastBeat || name == "BPMS" && math.Abs(value) < 1e-3 {
				if strings.TrimSpace(entry) != "" {
					r.Skip(r.file.Path, t[name].line, "an entry of #"+name+" is not like 16.000=1.500")
				}
				continue
			}
			if beat = onRow(max(0, beat)); marks[beat] == nil {
				marks[beat] = &mark{beat: beat}
			}
			set(marks[beat], value)
		}
	}
	each("BPMS", func(m *mark, bpm float64) { m.bpm = bpm })
	each("STOPS", func(m *mark, seconds float64) { m.stop = seconds })
	each("FREEZES", func(m *mark, seconds float64) { m.stop = seconds })
	each("DELAYS", func(m *mark, seconds float64) { m.delay = seconds })
	each("WARPS", func(m *mark, beats float64) { m.warp = onRow(m.beat + beats) })
	each("FAKES", func(m *mark, beats float64) { m.fake = onRow(m.beat + beats) })
	var all timing
	for _, m := range marks {
		all = append(all, *m)
	}
	slices.SortFunc(all, func(a, b mark) int { return cmp.Compare(a.beat, b.beat) })
	if first := slices.IndexFunc(all, func(m mark) bool { return m.bpm != 0 }); first >= 0 {
		all[0].bpm = all[first].bpm
	} else {
		all[0].bpm = usualBPM
		r.Report(problem.In(r.file.Path, "#BPMS gives no tempo").Repaired("took it as 60"))
	}
	all.accumulate(-r.offset(t))
	return all
}

func (r *reader) offset(t tags) float64 {
	offset, ok := importing.Number(t.text("OFFSET"))
	if ok {
		return offset
	}
	if t.text("OFFSET") != "" {
		r.Report(problem.AtLine(r.file.Path, t["OFFSET"].line, "#OFFSET is %q, which is not a number such as -0.125", t.text("OFFSET")).Repaired("took it as 0"))
	}
	return 0
}

func onRow(beat float64) float64 { return math.Round(beat*rowsPerBeat) / rowsPerBeat }

// accumulate carries each mark's tempo and time on to the next.
func (t timing) accumulate(start float64) {
	t[0].time, t[0].reached = start+t[0].delay, start
	for i := 1; i < len(t); i++ {
		m, before := &t[i], t[i-1]
		m.bpm, m.warp, m.fake = cmp.Or(m.bpm, before.bpm), max(m.warp, before.warp), max(m.fake, before.fake)
		m.time, m.reached = before.after(m.beat)+m.delay, max(before.reached, before.time, before.time+before.stop)
	}
}

// after returns the seconds of a beat that follows the mark.
func (m mark) after(beat float64) float64 {
	return m.time + m.stop + max(0, beat-max(m.beat, m.warp))*60/m.bpm
}

// at returns when a beat's notes fall, and whether they are played rather than jumped over.
func (t timing) at(beat float64) (when time.Duration, played bool) {
	const rounding = 1e-3 // seconds
	m := t[max(0, sort.Search(len(t), func(i int) bool { return t[i].beat > beat })-1)]
	jumps := beat < m.warp || m.stop < 0 || m.bpm < 0
	seconds, warped := m.time, jumps && m.stop <= 0 && m.delay <= 0 // a pause on a jump's first beat keeps its notes
	if beat > m.beat {
		seconds, warped, m.reached = m.after(beat), beat < m.warp, max(m.reached, m.time)
	}
	return importing.Duration(max(seconds, m.reached), time.Second), !warped && beat >= m.fake && seconds > m.reached-rounding
}

// pulses returns the tempos that put each beat at its time. A stop becomes one slow beat.
func (t timing) pulses() []chart.Pulse {
	var beats []float64
	for _, m := range t {
		for _, beat := range []float64{m.beat, max(m.beat, m.warp)} {
			beats = append(beats, max(0, math.Ceil(beat)-1), beat, math.Floor(beat)+1, beatsPerBar*(math.Floor(beat/beatsPerBar)+1))
		}
	}
	slices.Sort(beats)
	beats = slices.Compact(beats)
	var pulses []chart.Pulse
	for i, beat := range beats {
		next := beat + 1
		if i+1 < len(beats) {
			next = beats[i+1]
		}
		from, _ := t.at(beat)
		to, _ := t.at(next)
		if to <= from {
			continue
		}
		p := chart.Pulse{Time: from, Quarter: time.Duration(float64(to-from) / (next - beat))}
		if math.Mod(beat, beatsPerBar) == 0 {
			p.Beats = beatsPerBar
		}
		pulses = append(pulses, p)
	}
	return pulses
}
