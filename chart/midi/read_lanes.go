package midi

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// laneTrackName matches "LANES <count> <part id>". With no id, the chart is of the lead.
var laneTrackName = regexp.MustCompile(`(?i)^lanes[\s_]*(\d+)(?:[\s_]+(.+))?$`)

// laneSet is the levels of one part in one number of lanes, which may be spread over several tracks.
type laneSet struct {
	part   string
	lanes  int
	track  int // the first that it is on
	levels [len(chart.Levels)]chart.Authored
}

// opensLikeLanes is a quick test that spares the work of decoding every name.
func opensLikeLanes(name []byte) bool {
	const word = "lanes"
	name = bytes.TrimSpace(name)
	return len(name) >= len(word) && bytes.EqualFold(name[:len(word)], []byte(word))
}

// takeLaneTracks takes the notes of the lane tracks out of the music.
func (r *reader) takeLaneTracks(grid chart.Grid) (sets []*laneSet) {
	for number := range r.tracks {
		t := &r.tracks[number]
		if t.laneName == nil {
			continue
		}
		match := laneTrackName.FindStringSubmatch(r.text(t.laneName))
		if match == nil {
			if t.count > 0 && bytes.Contains(t.laneName, []byte("LANES")) {
				r.repairs.add(number, 0, `the track's name lacks a count of lanes, as in "LANES 4 lead"`, "it is played as music")
			}
			continue
		}
		lanes, _ := strconv.Atoi(match[1])
		part := strings.ToLower(cmp.Or(match[2], "lead"))
		notes := r.takeLaneNotes(number, lanes)
		i := slices.IndexFunc(sets, func(s *laneSet) bool { return s.part == part && s.lanes == lanes })
		switch {
		case lanes < 1 || lanes > chart.MaxLanes:
			r.repairs.add(number, 0, fmt.Sprintf("a lane track has 1 to %d lanes, not %s", chart.MaxLanes, match[1]), "left it out")
		case i >= 0:
			r.addLaneNotes(sets[i], number, notes, grid)
		case len(sets) == chart.MostAuthored:
			r.repairs.add(wholeFile, 0, fmt.Sprintf("a lane track is past the limit of %d for a song", chart.MostAuthored), "left it out")
		default:
			sets = append(sets, &laneSet{part: part, lanes: lanes, track: number})
			r.addLaneNotes(sets[len(sets)-1], number, notes, grid)
		}
	}
	return sets
}

// takeLaneNotes removes a lane track's notes and returns them, channel by channel. Saving as format 0
// merges it with the music, and then only the channel of its own, which an export gives it, tells it apart.
func (r *reader) takeLaneNotes(number, lanes int) [][]chart.Note {
	t := &r.tracks[number]
	own, used, music := -1, 0, !bytes.Equal(t.name, t.laneName)
	for channel, notes := range t.channels {
		if len(notes) == 0 {
			continue
		}
		strays := 0
		for _, n := range notes {
			if _, lane, ok := LevelLane(n.Pitch); !ok || lane >= lanes {
				strays++
			}
		}
		if used++; 10*strays <= len(notes) {
			own = channel
		} else {
			music = true
		}
	}
	const merged = "a lane track is merged with the music, as format 0 does"
	switch channels := t.channels; {
	case len(r.tracks) > 1 || used < 2 || !music:
		if t.count == 0 {
			r.repairs.add(number, 0, "the lane track is empty", "ignored it")
		}
		t.lanes, t.channels, t.count = true, [16][]chart.Note{}, 0
		return channels[:]
	case own < 0:
		r.repairs.add(wholeFile, 0, merged, "all is played as music: save the file as format 1")
		return nil
	default:
		r.repairs.add(wholeFile, 0, merged, fmt.Sprintf("took channel %d as the lane track: save the file as format 1", own+1))
		if t.channels[own] = nil; bytes.Equal(t.name, t.laneName) {
			t.name = nil
		}
		return channels[own : own+1]
	}
}

// addLaneNotes adds a track's notes, whose times are still ticks, to their levels.
func (r *reader) addLaneNotes(set *laneSet, number int, channels [][]chart.Note, grid chart.Grid) {
	shortestHold := ShortestHold(grid)
	for _, notes := range channels {
		var counts [len(chart.Levels)]int
		for _, n := range notes {
			if rank, _, ok := LevelLane(n.Pitch); ok {
				counts[rank]++
			}
		}
		for rank, count := range counts {
			set.levels[rank].Notes = slices.Grow(set.levels[rank].Notes, count)
		}
		for _, n := range notes {
			rank, lane, ok := LevelLane(n.Pitch)
			if !ok || lane >= set.lanes {
				r.repairs.add(number, n.Tick, fmt.Sprintf("note %d is in none of the %d lanes of any level", n.Pitch, set.lanes), "left it out")
				continue
			}
			c := &set.levels[rank]
			if len(c.Notes) == 0 {
				c.Track = fmt.Sprintf("track %d (%s)", number+1, laneTrackTitle(set.lanes, set.part))
			}
			c.Notes = append(c.Notes, keyOf(n).LaneNote(grid, lane, shortestHold))
		}
	}
}

// addCharts gives a song, which has its parts, the charts of the lane tracks.
func (r *reader) addCharts(song *chart.Song, sets []*laneSet, file string) {
	parts := make([]string, len(sets))
	for i, set := range sets {
		parts[i] = set.partIn(song)
	}
	for i, set := range sets {
		for k, other := range sets {
			if k != i && parts[k] == parts[i] && other.lanes == set.lanes { // that chart is taken
				parts[i] = set.part
			}
		}
		if parts[i] != set.part {
			r.repairs.add(set.track, 0, fmt.Sprintf("the notes of part %s have moved to %s", set.part, parts[i]),
				fmt.Sprintf("followed them: rename the track %q", laneTrackTitle(set.lanes, parts[i])))
		}
		for rank, c := range set.levels {
			c.Part, c.Lanes, c.Level, c.File = parts[i], set.lanes, chart.Levels[rank], file
			song.AddChart(c)
		}
	}
}

// partIn returns the id of the part that the set charts. An id holds a track's number, which changes when
// an author adds or reorders tracks: the part is then the one on the same channel that fits the chart best.
func (s *laneSet) partIn(song *chart.Song) string {
	var number int
	var channel uint8
	if _, err := fmt.Sscanf(s.part, partID, &number, &channel); err != nil || fmt.Sprintf(partID, number, channel) != s.part {
		return s.part
	}
	const sampled = 100 // notes; enough to tell parts apart
	fullest := slices.MaxFunc(s.levels[:], func(a, b chart.Authored) int { return cmp.Compare(len(a.Notes), len(b.Notes)) }).Notes
	count := min(sampled, len(fullest))
	fits := func(part chart.Part) bool {
		unheard := 0
		for i := 0; i < count && 10*unheard <= count; i++ {
			if len(chart.StartingWith(part.Notes, fullest[i*len(fullest)/count].Time)) == 0 {
				unheard++
			}
		}
		return 10*unheard <= count
	}
	moved := chart.Part{ID: s.part}
	for _, part := range song.Parts {
		switch {
		case part.Channel+1 != channel || !fits(part):
		case part.ID == s.part:
			return s.part
		case moved.Notes == nil || len(part.Notes) < len(moved.Notes): // a busier part fits by chance
			moved = part
		}
	}
	return moved.ID
}
