package fretsfile

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
)

// yellowTomPitch marks the yellow gems under it as toms, on every level. Blue and green follow.
const yellowTomPitch = 110

// notesMIDI returns the score as a notes.mid, and enters in keys what song.ini must say for that to be read right.
func (s score) notesMIDI(keys map[string]string) chart.File {
	cutoff := midi.ShortestHold(s.grid)
	if hold := s.shortestHold(); hold <= cutoff+1 { // games differ by a tick in where they cut
		cutoff = max(2, hold-2)
		keys[CutoffKey] = strconv.FormatInt(cutoff, 10)
	}
	var tracks []midi.Track
	for _, part := range s.parts {
		gems := midi.Keys(s.grid, part.levels, cutoff)
		for _, phrase := range part.StarPower {
			gems = append(gems, midi.Key{Tick: phrase.Tick, End: phrase.End, Pitch: StarPowerPitch})
		}
		for _, fill := range part.Fills {
			for lane := range uint8(Lanes) {
				gems = append(gems, midi.Key{Tick: fill.Tick, End: fill.End, Pitch: firstFillPitch + lane})
			}
		}
		if part.hasCymbals() {
			gems = append(gems, s.tomMarkers(part)...)
		}
		tracks = append(tracks, midi.Track{Name: part.Tracks[0], Keys: gems})
	}
	events := midi.Track{Name: "EVENTS"}
	for _, section := range s.sections {
		events.Texts = append(events.Texts, midi.Event{Tick: s.grid.Tick(section.Time), Body: []byte("[section " + section.Name + "]")})
	}
	return chart.FileOf("notes.mid", midi.Write(s.song.Title, nil, s.grid, append(tracks, events)...))
}

// shortestHold returns the ticks of the shortest hold, and at most a quarter note.
func (s score) shortestHold() int64 {
	shortest := s.grid.Resolution
	for _, part := range s.parts {
		for _, level := range part.levels {
			for _, n := range level.Notes {
				if n.Length > 0 {
					shortest = min(shortest, s.grid.Tick(n.End())-s.grid.Tick(n.Time))
				}
			}
		}
	}
	return shortest
}

// tomMarkers returns a marker for each gem of the drums that is not a cymbal, which a notes.mid takes it for otherwise.
func (s score) tomMarkers(drums scorePart) (markers []midi.Key) {
	for _, level := range drums.levels {
		for _, n := range level.Notes {
			if n.Lane >= yellowPad && !isCymbal(n) {
				tick := s.grid.Tick(n.Time)
				markers = append(markers, midi.Key{Tick: tick, End: tick + 1, Pitch: uint8(yellowTomPitch + n.Lane - yellowPad)})
			}
		}
	}
	slices.SortFunc(markers, func(a, b midi.Key) int { return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Pitch, b.Pitch)) })
	return slices.Compact(markers)
}
