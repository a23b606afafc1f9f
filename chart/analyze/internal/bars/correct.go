package bars

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// corrected returns a pulse as the player has corrected it.
func (p pulse) corrected(song *chart.Song, c chart.Corrections) pulse {
	for range min(c.Doublings, chart.MaxDoublings) {
		p = p.doubled()
	}
	for range min(-c.Doublings, chart.MaxDoublings) {
		p = p.halved()
	}
	if c.Metre.Beats > 0 && c.Metre.Unit > 0 {
		p = p.inMetre(chart.Metre{Beats: c.Metre.Beats, Unit: c.Metre.Unit})
	}
	if c.Shift != 0 {
		p = p.shifted(c.Shift)
	}
	for _, taps := range c.Tapped {
		p = p.tapped(snapped(song, taps))
	}
	return p
}

// doubled has a beat between each two, and a bar line in the middle of each bar, so the metre stays.
func (p pulse) doubled() pulse {
	p = p.fromStart()
	var twice pulse
	for i, b := range p {
		twice = append(twice, b)
		if i+1 < len(p) && p[i+1].time-b.time >= 2*closestBeats {
			twice = append(twice, beat{time: (b.time + p[i+1].time) / 2, value: b.value})
		}
	}
	bars := twice.bars()
	for _, bar := range bars[:len(bars)-1] {
		bar[len(bar)/2].downbeat = true
	}
	return twice
}

// halved joins the bars in pairs, and keeps every other beat of each pair.
func (p pulse) halved() pulse {
	var half pulse
	bars := p.bars()
	if !p[0].downbeat {
		for i := len(bars[0]) % 2; i < len(bars[0]); i += 2 {
			half = append(half, bars[0][i])
		}
		bars = bars[1:]
	}
	for pair := range slices.Chunk(bars, 2) {
		beats := slices.Concat(pair...)
		for i := 0; i < len(beats); i += 2 {
			half = append(half, beat{time: beats[i].time, downbeat: i == 0, value: beats[i].value})
		}
	}
	if len(half) < 2 {
		return p
	}
	return half
}

// inMetre counts the same beats in bars of another length. It keeps as many of the bar lines as it can.
func (p pulse) inMetre(metre chart.Metre) pulse {
	value := beatValue(metre)
	beats := metre.Beats / value.count
	kept := make([]int, beats) // how many lines each place in the new bar would keep
	first := slices.IndexFunc(p, func(b beat) bool { return b.downbeat })
	for i, b := range p {
		if b.downbeat {
			kept[i%beats]++
		}
	}
	place := max(first, 0) % beats
	if most := slices.Max(kept); most > kept[place]+1 {
		place = slices.Index(kept, most)
	}
	counted := make(pulse, len(p))
	for i, b := range p {
		counted[i] = beat{time: b.time, downbeat: i%beats == place, value: value}
	}
	return counted
}

// shifted moves every bar line later by some beats.
func (p pulse) shifted(beats int) pulse {
	p = p.fromStart()
	firstBar, _ := p.edgeBars()
	moved := slices.Clone(p)
	for i := range moved {
		from := i - beats
		if from < 0 {
			moved[i].downbeat = from%firstBar == 0
		} else {
			moved[i].downbeat = from < len(p) && p[from].downbeat
		}
	}
	return moved
}

// A tap is taken to mean a note that starts, or a beat that falls, within this time of it.
const tapLeeway = 120 * time.Millisecond

// snapped returns taps that are moved to the notes that they mean. Those that leave no room for a bar are dropped.
func snapped(song *chart.Song, taps []time.Duration) (downbeats []time.Duration) {
	for _, tap := range taps {
		nearest := tap + tapLeeway
		for _, part := range song.Parts {
			i := chart.FirstAt(part.Notes, tap)
			for _, n := range part.Notes[max(0, i-1):min(i+1, len(part.Notes))] {
				if (n.Time - tap).Abs() < (nearest - tap).Abs() {
					nearest = n.Time
				}
			}
		}
		downbeat := tap
		if nearest != tap+tapLeeway {
			downbeat = chordStart(song, nearest)
		}
		if downbeat >= 0 && (len(downbeats) == 0 || downbeat-downbeats[len(downbeats)-1] >= 2*quickestBeat) {
			downbeats = append(downbeats, downbeat)
		}
	}
	return downbeats
}

// chordStart returns when the first note starts, of those that are heard with one at t.
func chordStart(song *chart.Song, t time.Duration) time.Duration {
	start := t
	for _, part := range song.Parts {
		if i := chart.FirstAt(part.Notes, t-chart.ChordSpread); i < len(part.Notes) {
			start = min(start, part.Notes[i].Time)
		}
	}
	return start
}

// tapped puts bar lines on some downbeats, and none between them. Each tapped bar has as many beats as the
// bars around it. They are the pulse's own if it has that many there, and are otherwise spread evenly.
func (p pulse) tapped(downbeats []time.Duration) pulse {
	if len(downbeats) == 0 {
		return p
	}
	from, to := downbeats[0], downbeats[len(downbeats)-1]
	value := p[min(p.firstAt(from), len(p)-1)].value
	beatsInBar := p.usualBeatsInBar()
	result := slices.Clone(p[:p.firstAt(from-tapLeeway)])
	for i, line := range downbeats {
		result = append(result, beat{time: line, downbeat: true, value: value})
		if i+1 == len(downbeats) {
			break
		}
		length := downbeats[i+1] - line
		own := p[p.firstAt(line+tapLeeway):p.firstAt(line+length-tapLeeway)]
		for j := 1; j < beatsInBar; j++ {
			inner := beat{time: line + length*time.Duration(j)/time.Duration(beatsInBar), value: value}
			if len(own) == beatsInBar-1 {
				inner.time = own[j-1].time
			}
			result = append(result, inner)
		}
	}
	result = append(result, p[p.firstAt(to+tapLeeway):]...)
	if len(result) < 2 {
		return p
	}
	return result
}

func (p pulse) firstAt(t time.Duration) int {
	i, _ := slices.BinarySearchFunc(p, t, func(b beat, t time.Duration) int { return cmp.Compare(b.time, t) })
	return i
}

// usualBeatsInBar returns the median of the beats in a bar.
func (p pulse) usualBeatsInBar() int {
	bars := p.bars()
	slices.SortFunc(bars, func(a, b pulse) int { return len(a) - len(b) })
	return len(bars[len(bars)/2])
}
