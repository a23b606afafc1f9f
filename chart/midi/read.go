// Package midi reads Standard MIDI Files into songs: formats 0, 1 and 2, RMID and karaoke files,
// with metrical or SMPTE timing. A file that other players play is read, with its repairs listed.
// It also reads and writes lane tracks, which are charts kept as MIDI. It knows no sound or disk.
package midi

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Read returns the song in data, which it keeps. Problems name it file, which is also the title of last
// resort. Encoding names the character set of its text; empty means UTF-8, or else Windows-1252.
func Read(file string, data []byte, encoding string) (*chart.Song, error) {
	r := reader{encoding: encoding}
	r.scratch, _ = scratches.Get().(*scratch)
	defer scratches.Put(r.scratch)
	grid, err := r.readFile(data)
	if err != nil {
		return nil, problem.In(file, "%v", err)
	}
	song := &chart.Song{Grid: grid, SysEx: r.sysExBodies, Origin: chart.Origin{Format: chart.MIDI, Data: data}}
	song.Controls = r.controls(&song.Grid)
	sets := r.takeLaneTracks(grid)
	r.addParts(song)
	r.addCharts(song, sets, file)
	if song.Length > limit.SongLength {
		return nil, problem.In(file, "%v", limit.ErrSongLength)
	}
	if song.Title, song.Artist = r.titleAndArtist(); song.Title == "" {
		song.Title = text.Line(text.Decode([]byte(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))), ""))
	}
	song.Sections = r.sections(song.Grid)
	song.Problems = r.repairs.problems(file, song.Grid)
	if len(song.Charts) > 0 && song.Silent() {
		song.Problems = append(song.Problems, problem.In(file, "%s: it has only lane tracks", chart.NoAudio).Repaired("it plays to a metronome"))
	}
	return song, nil
}

// readFile reads every track, and returns the grid that turns their ticks into time.
func (r *reader) readFile(data []byte) (chart.Grid, error) {
	r.scratch.controls = r.scratch.controls[:0]
	c, err := split(data, &r.repairs)
	if err != nil {
		return chart.Grid{}, err
	}
	r.tracks = make([]track, 0, len(c.tracks))
	for _, events := range c.tracks {
		r.readTrack(events)
	}
	if c.quarter != 0 {
		r.tempos = []chart.Tempo{{Quarter: c.quarter}}
	}
	return chart.NewGrid(c.resolution, r.tempos, r.metres), nil
}

// reader gathers a file's events.
type reader struct {
	encoding    string
	keepEvents  bool // for a Sequence
	tracks      []track
	tempos      []chart.Tempo
	metres      []chart.Metre
	markers     []marker
	credits     [][]byte
	artist      []byte
	sysExBodies [][]byte
	repairs     repairs

	// The track being read.
	track   track
	scratch *scratch
	tick    int64
	keys    [16][128]sounding
	open    int // notes in keys
}

func (r *reader) repair(message, done string) { r.repairs.add(len(r.tracks), r.tick, message, done) }

func (r *reader) controls(grid *chart.Grid) []chart.Control {
	runs := make([][]chart.Control, len(r.tracks))
	for i := range r.tracks {
		runs[i] = r.scratch.controls[r.tracks[i].firstControl:r.tracks[i].endControl]
	}
	merged := chart.Merge(runs, func(c *chart.Control) time.Duration { return c.Time })
	cursor := chart.Cursor{Grid: grid}
	for i := range merged {
		merged[i].Time = cursor.Time(int64(merged[i].Time))
	}
	return merged
}

// partID is the form of a part's id: its track and its channel, counted from 1.
const partID = "t%dc%d"

// addParts makes a part of each channel of each track, and turns its ticks into time.
func (r *reader) addParts(song *chart.Song) {
	names := make([]string, 0, len(r.tracks))
	song.Parts = slices.Grow(song.Parts, len(r.tracks))
	for number := range r.tracks {
		t := &r.tracks[number]
		for channel, notes := range t.channels {
			if len(notes) == 0 {
				continue
			}
			cursor := chart.Cursor{Grid: &song.Grid}
			for i := range notes {
				n := &notes[i]
				n.Time, n.Part = cursor.Time(n.Tick), int32(len(song.Parts))
				ahead := cursor
				end := ahead.Time(int64(n.Length))
				n.Length, song.Length = end-n.Time, max(song.Length, end)
			}
			song.Parts = append(song.Parts, chart.Part{
				ID: fmt.Sprintf(partID, number+1, channel+1), Port: t.port, Channel: uint8(channel), Notes: notes,
			})
			names = append(names, r.partName(t, len(notes)))
		}
	}
	findInstruments(song)
	for i, name := range names {
		switch part := &song.Parts[i]; {
		case name != "":
			part.Name = name
		case part.Drums:
			part.Name = "Drums"
		default:
			part.Name = chart.InstrumentName(part.Program)
		}
	}
}

// partName returns the track's name if it describes a part with this many of its notes.
func (r *reader) partName(t *track, notes int) string {
	if notes < t.count {
		return ""
	}
	for _, written := range [][]byte{t.name, t.instrument} {
		if name := r.text(written); name != "" && !placeholder.MatchString(name) {
			return name
		}
	}
	return ""
}
