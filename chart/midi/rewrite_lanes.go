package midi

import (
	"bytes"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// laneSource is where some of a lane set's notes are written.
type laneSource struct {
	track   int
	channel uint8 // of the track's first lane notes
	levels  [len(chart.Levels)]bool
	merged  bool // the track has music on its other channels
}

func sourceOf(number int, t *track, parts []part) laneSource {
	source := laneSource{track: number, merged: t.isMerged}
	for _, p := range slices.Backward(parts) {
		source.channel = p.channel
		for _, n := range p.notes {
			if rank, _, ok := LevelLane(n.Pitch); ok {
				source.levels[rank] = true
			}
		}
	}
	return source
}

// WithLevels returns the file in data with other notes in some levels of one lane track. Song is the file's music,
// at the tempo map that the levels' times follow. The levels, at least one, are of one part in one number of lanes.
//
// A level stays in the track that has it, and that track keeps its other levels and events. If the file has no such
// lane track, one is added. Other tracks keep their places and their bytes, except that a lane track which was merged
// with the music is taken out of it.
func WithLevels(data []byte, encoding string, song *chart.Song, levels []chart.Chart) ([]byte, error) {
	file, err := splitToGrow(data, encoding)
	if err != nil {
		return nil, err
	}
	data = file.join(nil)
	sets, err := readLaneSets(data, encoding)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(sets, func(s *laneSet) bool {
		return s.lanes == levels[0].Lanes && strings.EqualFold(s.charted, levels[0].Part)
	})
	if i < 0 {
		track := LaneTrack(song, song.FileGrid(), levels)
		track.Channel = FreeChannel(song)
		return Append(data, track)
	}
	sets[i].replaceLevels(file, song, levels)
	return file.join(nil), nil
}

// readLaneSets returns the lane sets of a file, with their sources.
func readLaneSets(data []byte, encoding string) ([]*laneSet, error) {
	r, err := readFile(data, options{encoding: encoding, keepNotes: true})
	if err != nil {
		return nil, err
	}
	defer r.recycle()
	sets := r.takeLaneTracks()
	if len(sets) == 0 {
		return nil, nil
	}
	if err := r.findInstruments(); err != nil {
		return nil, err
	}
	song := &chart.Song{Grid: r.grid}
	r.addParts(song)
	r.addCharts(song, sets, "")
	return sets, nil
}

// replaceLevels changes the set's tracks in a file.
func (s *laneSet) replaceLevels(file container, song *chart.Song, levels []chart.Chart) {
	var replaced [len(chart.Levels)]bool
	homed := make([][]chart.Chart, len(s.sources)) // the levels that each source gets
	for _, level := range levels {
		rank := slices.Index(chart.Levels[:], level.Level)
		replaced[rank] = true
		home := max(0, slices.IndexFunc(s.sources, func(source laneSource) bool { return source.levels[rank] }))
		homed[home] = append(homed[home], level)
	}
	isReplaced := func(e rawEvent) bool {
		if !e.isNote() {
			return false
		}
		rank, lane, ok := LevelLane(e.rest[0])
		return ok && lane < s.lanes && replaced[rank]
	}
	for i, source := range s.sources {
		var added []timedMessage
		if len(homed[i]) > 0 {
			for stroke := range strokesOf(LaneTrack(song, song.FileGrid(), homed[i]).Keys) {
				added = append(added, timedMessage{stroke.tick, noteMessage(source.channel, stroke)})
			}
		}
		file.tracks[source.track] = replaceEvents(file.tracks[source.track], isReplaced, added)
	}
}

func (e rawEvent) isNote() bool { return e.status&0xF0 == gm.NoteOn || e.status&0xF0 == gm.NoteOff }

// FreeChannel returns a channel that the music leaves alone, if there is one, so that other
// programs do not end its notes with a lane track's.
func FreeChannel(song *chart.Song) uint8 {
	for channel := uint8(15); channel > 0; channel-- {
		if channel != gm.DrumChannel && !slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return p.Channel == channel }) {
			return channel
		}
	}
	return 0
}

// IsPlain reports whether data is a file of format 0 or 1 and nothing else, so that rewriting it loses no byte of it.
func IsPlain(data []byte) bool {
	const afterFormat = chunkHeaderSize + 2
	file, err := splitChunks(data, new(repairs))
	if err != nil || file.format == 2 {
		return false
	}
	joined := file.join(nil)
	return len(joined) == len(data) && bytes.HasPrefix(data, joined[:chunkHeaderSize]) &&
		bytes.Equal(joined[afterFormat:afterFormat+2], data[afterFormat:afterFormat+2])
}
