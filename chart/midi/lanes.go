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

// A level's notes are an octave of their own, from middle C for the easiest: its base plus the lane.
const (
	easiestBase = 60
	levelSpan   = 12
)

// laneTrackName matches "LANES <count> <part id>". With no id, the chart is of the lead.
var laneTrackName = regexp.MustCompile(`(?i)^lanes\s+(\d+)(?:\s+(.+))?$`)

// LevelLane returns the index in chart.Levels and the lane that a pitch stands for.
func LevelLane(pitch uint8) (rank, lane int, ok bool) {
	above := int(pitch) - easiestBase
	return above / levelSpan, above % levelSpan, above >= 0 && above < levelSpan*len(chart.Levels)
}

// ShortestHold returns the ticks below which a note is a tap: a third of a quarter note.
func ShortestHold(grid chart.Grid) int64 { return (grid.Resolution + 2) / 3 }

// laneSet is the levels of one part in one number of lanes, which may be spread over several tracks.
type laneSet [len(chart.Levels)]chart.Authored

// takeLaneTracks turns the lane tracks into the song's charts, and leaves them without notes.
func (r *reader) takeLaneTracks(song *chart.Song, file string) {
	var sets []*laneSet
	known := map[string]*laneSet{}
	for number := range r.tracks {
		lanes, part, ok := r.laneTrack(number)
		if !ok {
			continue
		}
		t, name := &r.tracks[number], laneTrackTitle(lanes, part)
		if known[name] == nil {
			known[name] = new(laneSet)
			sets = append(sets, known[name])
		}
		for _, key := range t.keys() {
			rank, lane, ok := LevelLane(key.Pitch)
			if !ok || lane >= lanes {
				r.repairs.add(number, key.Tick, fmt.Sprintf("note %d is in none of the %d lanes of any level", key.Pitch, lanes), "left it out")
				continue
			}
			c := &known[name][rank]
			if c.Notes == nil {
				c.Part, c.Lanes, c.Level = part, lanes, chart.Levels[rank]
				c.File, c.Track = file, fmt.Sprintf("track %d (%s)", number+1, name)
			}
			c.Notes = append(c.Notes, key.LaneNote(song.Grid, lane, ShortestHold(song.Grid)))
		}
		if t.count == 0 {
			r.repairs.add(number, 0, "the lane track is empty", "ignored it")
		}
		t.lanes, t.channels, t.count = true, [16][]chart.Note{}, 0
	}
	for _, set := range sets {
		for _, c := range set {
			song.AddChart(c)
		}
	}
}

// laneTrack returns what a track's name says of its chart, if it is a lane track.
func (r *reader) laneTrack(number int) (lanes int, part string, ok bool) {
	const word = "lanes"
	t := &r.tracks[number]
	if name := bytes.TrimSpace(t.name); len(name) < len(word) || !bytes.EqualFold(name[:len(word)], []byte(word)) {
		return 0, "", false // without the work of decoding every name
	}
	match := laneTrackName.FindStringSubmatch(r.text(t.name))
	if match == nil {
		return 0, "", false
	}
	if lanes, _ = strconv.Atoi(match[1]); lanes < 1 || lanes > chart.MaxLanes {
		r.repairs.add(number, 0, fmt.Sprintf("a lane track has 1 to %d lanes, not %s", chart.MaxLanes, match[1]), "left it out")
		t.lanes, t.channels, t.count = true, [16][]chart.Note{}, 0
		return 0, "", false
	}
	return lanes, strings.ToLower(cmp.Or(match[2], "lead")), true
}

func laneTrackTitle(lanes int, part string) string { return fmt.Sprintf("LANES %d %s", lanes, part) }

// LaneTrack returns charts of one part as a lane track. Their levels must be among chart.Levels.
func LaneTrack(grid chart.Grid, charts []chart.Chart) Track {
	return Track{Name: laneTrackTitle(charts[0].Lanes, charts[0].Part), Keys: Keys(grid, charts, ShortestHold(grid))}
}

// Keys returns the notes that stand for charts, with each tap shorter than shortestHold ticks.
func Keys(grid chart.Grid, charts []chart.Chart, shortestHold int64) []Key {
	tap := max(1, min(grid.Resolution/8, shortestHold-1))
	var keys []Key
	for _, c := range charts {
		base := easiestBase + levelSpan*slices.Index(chart.Levels[:], c.Level)
		last := make([]int, c.Lanes) // index in keys plus one
		for _, n := range c.Notes {
			key := Key{Tick: grid.Tick(n.Time), End: grid.Tick(n.End()), Pitch: uint8(base + n.Lane)}
			if key.End == key.Tick {
				key.End += tap
			}
			if before := last[n.Lane] - 1; before >= 0 {
				keys[before].End = max(keys[before].Tick+1, min(keys[before].End, key.Tick))
			}
			keys = append(keys, key)
			last[n.Lane] = len(keys)
		}
	}
	return keys
}
