package midi

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// Summary is what a list of songs shows of a MIDI file. Its values are those of the song that Read returns.
type Summary struct {
	Title, Artist string
	Romanised     string
	Length        time.Duration
	ID            chart.Hash
	FormerID      chart.Hash // the song's Former.ID
	Notes         int        // that sound
	HasCharts     bool       // it has lane tracks
	TrackNames    []string   // for each of the song's parts, its TrackName
}

// Summarize describes the song in data, and refuses the files that Read refuses. However many notes the
// song has, it takes almost no memory. File and encoding are as for Read.
func Summarize(file string, data []byte, encoding string) (Summary, error) {
	if len(data) > largeFile {
		summary, done, err := summarizeLargeFile(file, data, encoding)
		if err != nil {
			return Summary{}, problem.In(file, "%v", err)
		}
		if done {
			return summary, nil
		}
	}
	song, err := Read(file, data, encoding) // one pass that stores the notes is faster than two that do not
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{
		Title: song.Title, Artist: song.Artist, Romanised: song.Romanised,
		Length: song.Length, ID: song.ID(), FormerID: song.Former.ID,
		Notes: song.NoteCount(), HasCharts: len(song.Charts) > 0,
	}
	for _, p := range song.Parts {
		summary.TrackNames = append(summary.TrackNames, p.TrackName)
	}
	return summary, nil
}

// summarizeLargeFile stores no notes. It gives up on the rare file that cannot be described without them.
func summarizeLargeFile(file string, data []byte, encoding string) (s Summary, done bool, err error) {
	r, err := readFile(data, options{encoding: encoding})
	if err != nil {
		return s, false, err
	}
	r.recycle()
	if r.needsLaneNotes() {
		return s, false, nil
	}
	for _, p := range r.parts() {
		s.Length = max(s.Length, r.grid.Time(p.lastEnd))
	}
	if s.Length > limit.SongLength {
		return s, false, limit.ErrSongLength
	}
	s.HasCharts = len(r.takeLaneTracks()) > 0
	if err := r.findInstruments(); err != nil {
		return s, false, err
	}
	for _, p := range r.parts() {
		s.Notes += p.count
		s.TrackNames = append(s.TrackNames, r.tracks[p.track].name)
	}
	var described chart.Song
	r.describe(&described, file)
	s.Title = described.Title
	s.Artist = described.Artist
	s.Romanised = described.Romanised
	s.ID = r.hashNotes()
	s.FormerID = r.former(data, func() chart.Hash { return s.ID }).ID
	return s, true, nil
}

// hashNotes returns the id of a song that has parts, by going through the file's tracks a second time.
func (r *reader) hashNotes() chart.Hash {
	var id chart.Hash
	var parts [channelCount]*part // of the track that is being read
	cursor := chart.Cursor{Grid: &r.grid}
	second := &reader{buffers: new(buffers)}
	second.onNote = func(channel, pitch uint8, tick int64) {
		if p := parts[channel]; p != nil {
			id += chart.NoteHash(cursor.Time(tick), pitch, p.instrument.Drums)
		}
	}
	for number, t := range r.tracks {
		clear(parts[:])
		for i, p := range t.parts {
			parts[p.channel] = &t.parts[i]
		}
		second.readTrack(r.file.tracks[number], false)
	}
	return id
}
