// Package align finds where a recording plays each moment of a song, and makes a tempo map that follows it.
// It knows no disk, screen or sound device.
//
// It works from coarse to fine. A time warp of chroma features finds each passage (coarse.go). A beat tracker puts
// each beat where the song's own onsets are heard (fine.go). The beats are smoothed (beats.go), and thinned to the
// changes of tempo that they need (simplify.go). Last, each bar is checked by what is heard (confidence.go).
package align

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
)

// Longest is the limit on the length of a song and of a recording.
const Longest = time.Hour

// The limits on a song's size.
const (
	mostNotes = 1_000_000
	mostBars  = 100_000
)

// ErrOtherMusic refuses a recording that does not play the song.
var ErrOtherMusic = errors.New("the recording is of other music, or plays less than half of the song")

var (
	errTooLong  = fmt.Errorf("longer than the limit of %.0f minutes for aligning", Longest.Minutes())
	errTooMany  = fmt.Errorf("more than the limit of %d notes or %d bars for aligning", mostNotes, mostBars)
	errFewNotes = fmt.Errorf("too few pitched notes to tell its recording from any other: it needs them at %d moments", fewestChords)
)

// Alignment is a song's place in a recording.
type Alignment struct {
	// Grid is the song's FileGrid with LeadIn more ticks in front, and a tempo map whose time is the recording's.
	Grid   chart.Grid
	LeadIn int64
	// Offset is where the song's time zero falls in the recording. It is negative if the song opens with a longer rest.
	Offset time.Duration
	Bars   []Bar // those of Grid, from the first until the song's end

	Semitones int // by which the recording is higher than the song

	match float64 // how surely the recording is of the song; other music stays below one
}

// Bar says how well one bar was found.
type Bar struct {
	Confidence float64 // from 0 to 1: see chart.DoubtfulBelow
	Skipped    bool    // the recording leaves some of it out, or has more music in its place
}

// Check returns an error if a song cannot be aligned to any recording.
func Check(song *chart.Song) error {
	switch {
	case song.Length > Longest:
		return errTooLong
	case song.NoteCount() > mostNotes || song.FileGrid().BarAt(song.Length) > mostBars:
		return errTooMany
	}
	pitched := 0
	for _, c := range newScore(song, 0).chords {
		if c.tonal > 0 {
			pitched++
		}
	}
	if pitched < fewestChords {
		return errFewNotes
	}
	return nil
}

// Align finds a song in a recording, which may be at another tempo or in another key.
// The error is that of Check, or else ErrOtherMusic.
func Align(song *chart.Song, r *Recording) (Alignment, error) {
	if err := Check(song); err != nil {
		return Alignment{}, err
	}
	heard := r.outline()
	a := alignInKey(song, r, heard, 0)
	if a.match < clearMatch {
		if semitones := likeliestKey(newScore(song, 0).outline(), heard); semitones != 0 {
			if moved := alignInKey(song, r, heard, semitones); moved.match > a.match {
				a = moved
			}
		}
	}
	if a.match < 1 {
		return Alignment{}, ErrOtherMusic
	}
	return a, nil
}

func alignInKey(song *chart.Song, r *Recording, heard table, semitones int) Alignment {
	s := newScore(song, semitones)
	written := s.outline()
	coarse := findPace(written, heard, paceStepFor(written, heard)).refined(written, heard)

	e := newEar(s, r, written, heard)
	old := song.FileGrid()
	beats := beatsOf(old, s.chords)
	e.track(beats, coarse)
	evidence := smooth(beats, e.sightings(beats))
	e.toAttacks(beats)
	skipUnreachable(beats, old.Resolution)
	knots := simplify(beats, evidence)

	a := Alignment{Semitones: semitones}
	a.Grid, a.LeadIn = gridThrough(old, knots)
	a.Offset = duration(startOf(knots))
	lastBar, _ := a.Grid.Bar(max(old.Tick(song.Length)-1, s.chords[len(s.chords)-1].tick) + a.LeadIn)
	bars := e.weigh(a.Grid, a.LeadIn, lastBar, beats)
	a.Bars = judge(bars)
	a.match = match(bars)
	return a
}

// startOf returns when the song's time zero is heard, if any rest before the first knot is at the pace of what follows.
func startOf(knots []beat) float64 {
	pace := (knots[1].heard - knots[0].heard) / (knots[1].written - knots[0].written)
	return knots[0].heard - pace*knots[0].written
}

// Time returns when the recording plays a time of the song that was aligned.
func (a Alignment) Time(song *chart.Song, t time.Duration) time.Duration {
	return a.Grid.Time(song.FileGrid().Tick(t) + a.LeadIn)
}

// Retime returns the MIDI file of the song that was aligned, with the alignment's lead-in and tempo map.
// It fails for a song that was read from any other format.
func (a Alignment) Retime(song *chart.Song) ([]byte, error) {
	data := song.Origin.Data
	if a.LeadIn > 0 {
		var err error
		if data, err = midi.Delay(data, song.FileGrid(), a.LeadIn); err != nil {
			return nil, err
		}
	}
	return midi.Retime(data, a.Grid)
}

// Confidence returns the bars' confidence as a MIDI file stores it.
func (a Alignment) Confidence() []chart.Confidence {
	stored := make([]chart.Confidence, len(a.Bars))
	for i, bar := range a.Bars {
		stored[i] = chart.Confidence{Tick: a.Grid.BarTick(i + 1), Value: math.Round(bar.Confidence*100) / 100}
	}
	return stored
}
