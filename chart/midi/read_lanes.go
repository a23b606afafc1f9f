package midi

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// laneSet is the levels of one part in one number of lanes, which may be spread over several tracks.
type laneSet struct {
	laneName
	firstTrack int
	sources    []laneSource
	charted    string // the id of its charts' part, which differs from its name's if the part has moved
	// Until readMarks has run, a note's Part holds its velocity, and its Pitch holds its release velocity.
	levels [len(chart.Levels)]chart.Authored
}

// takeLaneTracks takes the notes of the lane tracks out of the music, and returns them as charts.
func (r *reader) takeLaneTracks() (sets []*laneSet) {
	for number := range r.tracks {
		t := &r.tracks[number]
		if t.laneName == nil {
			continue
		}
		name, ok := parseLaneName(r.decode(t.laneName))
		if !ok {
			if len(t.parts) > 0 {
				r.repairs.add(number, 0, `the track's name lacks a count of lanes, as in "LANES 4 lead"`, "it is played as music")
			}
			continue
		}
		parts := r.takeLaneParts(number, name.lanes)
		index := slices.IndexFunc(sets, func(s *laneSet) bool { return s.laneName == name })
		switch {
		case name.lanes < 1 || name.lanes > chart.MaxLanes:
			r.repairs.add(number, 0, fmt.Sprintf("a lane track has 1 to %d lanes, not %d", chart.MaxLanes, name.lanes), "left it out")
		case index >= 0:
			r.addLaneNotes(sets[index], parts)
			sets[index].sources = append(sets[index].sources, sourceOf(number, t, parts))
		case len(sets) == limit.MostAuthored:
			r.repairs.add(wholeFile, 0, fmt.Sprintf("a lane track is past the limit of %d for a song", limit.MostAuthored), "left it out")
		default:
			set := &laneSet{laneName: name, firstTrack: number, sources: []laneSource{sourceOf(number, t, parts)}}
			r.addLaneNotes(set, parts)
			sets = append(sets, set)
		}
	}
	return sets
}

// needsLaneNotes reports whether the song's id depends on the notes of a lane track:
// because it has no other notes, or because they must be told apart from the music in one track.
func (r *reader) needsLaneNotes() bool {
	hasLaneName := func(t track) bool { return t.laneName != nil }
	isMusic := func(t track) bool { return t.laneName == nil && len(t.parts) > 0 }
	return slices.ContainsFunc(r.tracks, hasLaneName) && !slices.ContainsFunc(r.tracks, isMusic)
}

// takeLaneParts removes a lane track's notes from the music and returns them. Saving as format 0 merges a lane
// track with the music, and then only the channel of its own, which an export gives it, tells it apart.
func (r *reader) takeLaneParts(number, lanes int) []part {
	t := &r.tracks[number]
	namedForLanes := bytes.Equal(t.rawNames[0], t.laneName)
	hasMusic := !namedForLanes
	laneIndex := -1 // of the last part that fits the lanes
	for i, p := range t.parts {
		if fitsLanes(p.notes, lanes) {
			laneIndex = i
		} else {
			hasMusic = true
		}
	}
	if len(r.tracks) > 1 || len(t.parts) < 2 || !hasMusic {
		if len(t.parts) == 0 && number != r.file.cutTrack {
			r.repairs.add(number, 0, "the lane track is empty", "ignored it")
		}
		taken := t.parts
		t.parts = nil
		t.isLaneTrack = true
		return taken
	}
	const merged = "a lane track is merged with the music, as format 0 does"
	if laneIndex < 0 {
		r.repairs.add(wholeFile, 0, merged, "all is played as music: save the file as format 1")
		return nil
	}
	taken := t.parts[laneIndex]
	r.repairs.add(wholeFile, 0, merged, fmt.Sprintf("took channel %d as the lane track: save the file as format 1", taken.channel+1))
	t.parts = slices.Delete(t.parts, laneIndex, laneIndex+1)
	t.isMerged = true
	if namedForLanes {
		t.name = ""
		t.rawNames = nil
	}
	return []part{taken}
}

// fitsLanes reports whether nine in ten of the notes are in a lane of some level.
func fitsLanes(notes []chart.Note, lanes int) bool {
	outside := 0
	for _, n := range notes {
		if _, lane, ok := LevelLane(n.Pitch); !ok || lane >= lanes {
			outside++
		}
	}
	return 10*outside <= len(notes)
}

// addLaneNotes adds the notes of a lane track to their levels.
func (r *reader) addLaneNotes(set *laneSet, parts []part) {
	shortestHold := ShortestHold(r.grid)
	for _, p := range parts {
		set.makeRoomFor(p.notes)
		for i, n := range p.notes {
			rank, lane, ok := LevelLane(n.Pitch)
			if !ok || lane >= set.lanes {
				message := fmt.Sprintf("note %d is in none of the %d lanes of any level", n.Pitch, set.lanes)
				r.repairs.add(p.track, n.Tick, message, "left it out")
				continue
			}
			level := &set.levels[rank]
			if len(level.Notes) == 0 {
				level.Track = fmt.Sprintf("track %d (%s)", p.track+1, set.laneName)
			}
			key := keyOf(n).LaneNote(r.grid, lane, shortestHold)
			key.Part = int32(n.Velocity)
			if i < len(p.releaseVelocities) {
				key.Pitch = p.releaseVelocities[i]
			}
			level.Notes = append(level.Notes, key)
		}
	}
}

func (s *laneSet) makeRoomFor(notes []chart.Note) {
	var counts [len(chart.Levels)]int
	for _, n := range notes {
		if rank, _, ok := LevelLane(n.Pitch); ok {
			counts[rank]++
		}
	}
	for rank, count := range counts {
		s.levels[rank].Notes = slices.Grow(s.levels[rank].Notes, count)
	}
}

// addCharts gives the charts of the lane tracks to a song that already has its parts.
func (r *reader) addCharts(song *chart.Song, sets []*laneSet, file string) {
	names := make([]laneName, len(sets))
	for i, set := range sets {
		names[i] = laneName{lanes: set.lanes, part: set.findPart(song)}
	}
	velocities := sync.OnceValue(func() []uint8 { return partVelocities(song.Parts) })
	for i, set := range sets {
		set.readMarks(song, velocities())
		if slices.Contains(names[:i], names[i]) || slices.Contains(names[i+1:], names[i]) {
			names[i] = set.laneName // another lane track charts that part
		}
		if names[i].part != set.part {
			message := fmt.Sprintf("the notes of part %s have moved to %s", set.part, names[i].part)
			r.repairs.add(set.firstTrack, 0, message, fmt.Sprintf("followed them: rename the track %q", names[i]))
		}
		set.charted = names[i].part
		for rank, level := range set.levels {
			level.Part = names[i].part
			level.Lanes = set.lanes
			level.Level = chart.Levels[rank]
			level.File = file
			song.AddChart(level)
		}
	}
}

// findPart returns the id of the part that the set charts. An id holds a track's number, which changes when an
// author adds or reorders tracks. The part is then the one on the same channel that fits the chart best.
func (s *laneSet) findPart(song *chart.Song) string {
	var track int
	var channel uint8
	_, err := fmt.Sscanf(s.part, partIDFormat, &track, &channel)
	if err != nil || fmt.Sprintf(partIDFormat, track, channel) != s.part {
		return s.part
	}
	fullest := slices.MaxFunc(s.levels[:], func(a, b chart.Authored) int { return cmp.Compare(len(a.Notes), len(b.Notes)) })
	best := chart.Part{ID: s.part}
	for _, part := range song.Parts {
		if part.Channel+1 != channel || !soundsWith(part, fullest.Notes) {
			continue
		}
		if part.ID == s.part {
			return s.part
		}
		if best.Notes == nil || len(part.Notes) < len(best.Notes) { // a busier part can fit by chance
			best = part
		}
	}
	return best.ID
}

// soundsWith reports whether the part has a note for nine in ten of a sample of lane notes.
func soundsWith(part chart.Part, laneNotes []chart.LaneNote) bool {
	const sampleSize = 100
	count := min(sampleSize, len(laneNotes))
	silent := 0
	for i := range count {
		sampled := laneNotes[i*len(laneNotes)/count]
		if len(chart.StartingWith(part.Notes, sampled.Time)) == 0 {
			silent++
		}
		if 10*silent > count {
			return false
		}
	}
	return true
}
