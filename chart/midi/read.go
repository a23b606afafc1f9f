// Package midi reads Standard MIDI Files into songs: formats 0, 1 and 2, RMID and karaoke files,
// with metrical or SMPTE timing. A file that other players play is read, with its repairs listed.
// It also reads and writes lane tracks, which are charts kept as MIDI. It knows no sound or disk.
package midi

import (
	"fmt"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// partIDFormat is the form of a part's id: its track and its channel, counted from 1.
const partIDFormat = "t%dc%d"

// Read returns the song in data, and keeps data as the song's origin. File is the name that problems give,
// and the title if the song has none. Encoding names the character set of the song's text; if it is empty,
// the text is UTF-8 or else Windows-1252.
func Read(file string, data []byte, encoding string) (*chart.Song, error) {
	song, err := readSong(file, data, encoding)
	if err != nil {
		return nil, problem.In(file, "%v", err)
	}
	return song, nil
}

func readSong(file string, data []byte, encoding string) (*chart.Song, error) {
	r, err := readFile(data, options{encoding: encoding, keepNotes: true})
	if err != nil {
		return nil, err
	}
	defer r.recycle()
	sets := r.takeLaneTracks()
	if err := r.findInstruments(); err != nil {
		return nil, err
	}
	song := &chart.Song{Grid: r.grid, SysEx: r.sysExBodies, Origin: chart.Origin{Format: chart.MIDI, Data: data}}
	song.Controls, err = r.timedControls()
	if err != nil {
		return nil, err
	}
	r.addParts(song)
	r.addCharts(song, sets, file)
	if song.Length > limit.SongLength {
		return nil, limit.ErrSongLength
	}
	r.describe(song, file)
	song.Sections = r.sections()
	song.KeySignatures = r.keySignatures()
	song.Lyrics = r.lyrics()
	song.Former = r.former(data, song.ID)
	song.Problems = r.problems(file)
	if len(song.Charts) > 0 && song.Silent() && song.Properties.Recording.Name == "" {
		silent := problem.MissingAudio(file, "it has only lane tracks")
		song.Problems = append(song.Problems, silent.Repaired("it plays to a metronome"))
	}
	return song, nil
}

// timedControls returns the messages other than notes, in time order and each on its port.
func (r *reader) timedControls() ([]chart.Control, error) {
	controls, err := r.route(func(t *track) []chart.Control { return t.controls }, r.drumAssignments)
	cursor := chart.Cursor{Grid: &r.grid}
	for i := range controls {
		controls[i].Time = cursor.Time(controlTick(&controls[i]))
	}
	return controls, err
}

// addParts gives the song a part for each channel of each track.
func (r *reader) addParts(song *chart.Song) {
	parts := r.parts()
	song.Parts = make([]chart.Part, 0, len(parts))
	for index, p := range parts {
		end := r.timeNotes(p.notes, int32(index))
		song.Length = max(song.Length, end)
		if !p.instrument.Drums {
			markKeyswitches(p, len(parts) > 1)
		}
		song.Parts = append(song.Parts, chart.Part{
			ID:        fmt.Sprintf(partIDFormat, p.track+1, p.channel+1),
			Name:      r.partName(p),
			Drums:     p.instrument.Drums,
			Track:     p.track + 1,
			TrackName: r.tracks[p.track].name,
			Port:      p.port,
			Channel:   p.channel,
			Program:   p.instrument.Program,
			Notes:     p.notes,
		})
	}
}

// timeNotes turns the ticks of a part's notes into time, and returns when the last of them ends.
func (r *reader) timeNotes(notes []chart.Note, partIndex int32) (lastEnd time.Duration) {
	starts, ends := chart.Cursor{Grid: &r.grid}, chart.Cursor{Grid: &r.grid}
	for i := range notes {
		n := &notes[i]
		n.Part = partIndex
		n.Time = starts.Time(n.Tick)
		end := ends.Time(endTick(n))
		n.Length = end - n.Time
		lastEnd = max(lastEnd, end)
	}
	return lastEnd
}
