package midi

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// A lane note is marked with the note of the music that it stands for: its velocity names the part, and its release
// velocity is the pitch. Both move and are copied with the note in a sequencer. Velocities also outlast a merge
// into format 0 and a trip through notation software, which channels and text events do not.

const (
	highestVelocity = 127

	// lowestUsualVelocity is the least that a sequencer gives a new note. A lower one is taken to be meant as a mark.
	lowestUsualVelocity = 64

	markSample = 100 // how many of the notes with one velocity are tried against a part
)

// partVelocities returns the velocity that names each part. It is the part's channel, from 1 to 16, and 16 more
// for each part on that channel that plays higher. So it does not depend on the order of the tracks.
// Where that would pass highestVelocity, it is the lowest that is free, or 0 if none is.
func partVelocities(parts []chart.Part) []uint8 {
	heights := make([]int64, len(parts))
	order := make([]int, len(parts))
	for i, part := range parts {
		heights[i] = meanPitch(part.Notes)
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(heights[b], heights[a]), cmp.Compare(len(parts[b].Notes), len(parts[a].Notes)))
	})
	velocities := make([]uint8, len(parts))
	var higher [channelCount]int
	var taken [highestVelocity + 1]bool
	for _, i := range order {
		channel := int(parts[i].Channel) % channelCount
		if velocity := 1 + channel + channelCount*higher[channel]; velocity <= highestVelocity {
			velocities[i] = uint8(velocity)
			taken[velocity] = true
		}
		higher[channel]++
	}
	free := 1
	for _, i := range order {
		for free <= highestVelocity && taken[free] {
			free++
		}
		if velocities[i] == 0 && free <= highestVelocity {
			velocities[i] = uint8(free)
			taken[free] = true
		}
	}
	return velocities
}

// meanPitch is in thousandths of a semitone.
func meanPitch(notes []chart.Note) int64 {
	var sum int64
	for i := range notes {
		sum += int64(notes[i].Pitch)
	}
	return 1000 * sum / int64(max(1, len(notes)))
}

// readMarks turns the velocities of a set's notes into the parts that they name. Only the band's notes are always
// marked. Other parts' lane tracks once had no marks, and their velocities may be anything: those are
// believed only in a level where most of them name a note exactly.
func (s *laneSet) readMarks(song *chart.Song, velocities []uint8) {
	var samples [highestVelocity + 1][]chart.LaneNote
	for rank := len(s.levels) - 1; rank >= 0; rank-- {
		for _, n := range s.levels[rank].Notes {
			if len(samples[n.Part]) < markSample {
				samples[n.Part] = append(samples[n.Part], n)
			}
		}
	}
	var named [highestVelocity + 1]int32
	for velocity, sample := range samples {
		named[velocity] = partNamed(song, velocities, uint8(velocity), sample)
	}
	for rank := range s.levels {
		level := &s.levels[rank]
		exact := 0
		for i := range level.Notes {
			n := &level.Notes[i]
			n.Part = named[n.Part]
			if _, ok := song.NoteOf(*n); ok {
				exact++
			}
		}
		level.Marked = s.part == chart.BandPart || 2*exact > len(level.Notes)
		if !level.Marked {
			clearMarks(level.Notes)
		}
	}
}

func clearMarks(notes []chart.LaneNote) {
	for i := range notes {
		notes[i].Part = 0
		notes[i].Pitch = 0
	}
}

// partNamed returns the index of the part that a velocity names, or chart.NoPart. Some programs give the parts
// other channels as they save, so a part that fits the velocity's notes far better than the named one takes its place.
func partNamed(song *chart.Song, velocities []uint8, velocity uint8, sample []chart.LaneNote) int32 {
	if len(sample) == 0 {
		return chart.NoPart
	}
	named := int32(slices.Index(velocities, velocity)) // NoPart if there is none
	namedFit := fitOf(song, named, sample)
	farBetter := func(fit int) bool { return 2*fit > 3*namedFit }
	if velocity >= lowestUsualVelocity || len(song.Parts) > highestVelocity || !farBetter(2*len(sample)) {
		return named
	}
	best, bestFit := named, namedFit
	for i, part := range song.Parts {
		fit := fitOf(song, int32(i), sample)
		// Of parts that fit equally, the busier may do so by chance.
		if farBetter(fit) && (fit > bestFit || fit == bestFit && len(part.Notes) < len(song.Parts[best].Notes)) {
			best = int32(i)
			bestFit = fit
		}
	}
	return best
}

// fitOf returns how well a part fits some lane notes. Each adds one if the part plays with it, and another if it plays its pitch.
func fitOf(song *chart.Song, part int32, sample []chart.LaneNote) (fit int) {
	if part == chart.NoPart {
		return 0
	}
	for _, key := range sample {
		key.Part = part
		if _, exact := song.NoteOf(key); exact {
			fit += 2
		} else if len(chart.StartingWith(song.Parts[part].Notes, key.Time)) > 0 {
			fit++
		}
	}
	return fit
}
