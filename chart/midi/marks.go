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
	for _, i := range order {
		channel := int(parts[i].Channel) % channelCount
		velocities[i] = uint8((channel+channelCount*higher[channel])%highestVelocity + 1)
		higher[channel]++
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
	named, namedFit := bestFitting(song, sample, func(part int) bool { return velocities[part] == velocity })
	farBetter := func(fit int) bool { return 2*fit > 3*namedFit }
	if velocity >= lowestUsualVelocity || !farBetter(2*len(sample)) {
		return named
	}
	if other, fit := bestFitting(song, sample, func(int) bool { return true }); farBetter(fit) {
		return other
	}
	return named
}

// bestFitting returns the eligible part that fits some lane notes best, or chart.NoPart. A lane note adds one to
// the fit if the part plays with it, and another if it plays its pitch. Of equals, a busier part may fit by chance.
func bestFitting(song *chart.Song, sample []chart.LaneNote, eligible func(part int) bool) (best int32, bestFit int) {
	best = chart.NoPart
	for i := range song.Parts {
		if !eligible(i) {
			continue
		}
		notes := song.Parts[i].Notes
		fit := 0
		for _, key := range sample {
			if len(chart.StartingWith(notes, key.Time)) == 0 {
				continue
			}
			fit++
			key.Part = int32(i)
			if _, ok := song.NoteOf(key); ok {
				fit++
			}
		}
		if best == chart.NoPart || fit > bestFit || fit == bestFit && len(notes) < len(song.Parts[best].Notes) {
			best = int32(i)
			bestFit = fit
		}
	}
	return best, bestFit
}
