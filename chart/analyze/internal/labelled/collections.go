package labelled

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
)

// Pop reads POP909 from a corpus folder: pop songs arranged for piano, with their melodies and beats.
func Pop(corpus string) (Collection, error) {
	roles := map[string]Role{"MELODY": Tune, "BRIDGE": SecondTune}
	return Collect(filepath.Join(corpus, "labelled", "pop909", "*", "*.mid"), func(path string) (Piece, error) {
		piece, err := ReadMIDI(path, func(n *Note, part chart.Part) { n.Role = roles[part.TrackName] })
		if err != nil {
			return piece, err
		}
		piece.Beats, err = readPopBeats(filepath.Join(filepath.Dir(path), "beat_midi.txt"))
		return piece, err
	})
}

func readPopBeats(path string) (beats []Beat, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(data)) {
		var seconds, startsHalfBar, startsBar float64
		if _, err := fmt.Sscan(line, &seconds, &startsHalfBar, &startsBar); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		beats = append(beats, Beat{Time: time.Duration(seconds * float64(time.Second)), Downbeat: startsBar > 0})
	}
	return beats, nil
}

// Performances reads the hannds collection from a corpus folder: pianists' playing, with a track for each hand.
func Performances(corpus string) (Collection, error) {
	return Collect(filepath.Join(corpus, "piano", "hannds", "*.mid"), func(path string) (Piece, error) {
		return ReadMIDI(path, func(n *Note, part chart.Part) {
			n.Hand = chart.RightHand
			if strings.HasPrefix(part.TrackName, "Links") {
				n.Hand = chart.LeftHand
			}
		})
	})
}

// Lieder reads the OpenScore Lieder from a corpus folder: scores for voice and piano.
func Lieder(corpus string) (Collection, error) {
	return Collect(filepath.Join(corpus, "musicxml", "openscore-lieder", "*.mxl"), ReadScore)
}

// ReadScore reads a MusicXML score without its grace notes. Its first sung part has the tune.
func ReadScore(path string) (Piece, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Piece{}, err
	}
	song, err := musicxml.ReadAsPrinted(path, data)
	if err != nil {
		return Piece{}, err
	}
	piece := Piece{Grid: song.Grid, Beats: beatsOf(song)}
	sungRole := Tune
	for i, part := range song.Parts {
		markings := song.Score.Parts[i].Markings
		role := Accompaniment
		if slices.ContainsFunc(markings, func(m chart.Markings) bool { return m.Sung }) {
			role = sungRole
			sungRole = SecondTune
		}
		for j, n := range part.Notes {
			piece.Notes = append(piece.Notes, Note{Note: n, Role: role, Hand: markings[j].Hand})
		}
	}
	return piece, nil
}

// beatsOf returns a score's beats. A short bar that opens the piece, or follows another, is the end of a whole one.
func beatsOf(song *chart.Song) (beats []Beat) {
	grid := song.Grid
	afterShortBar := true
	for i, bar := range song.Score.Bars {
		start, end := grid.BarTick(i+1), grid.BarTick(i+2)
		metre := chart.Metre{Beats: bar.Signature.Beats, Unit: bar.Signature.Unit}
		missing := grid.BarTicks(metre) - (end - start)
		line := start
		if missing > 0 && afterShortBar {
			line -= missing
		}
		afterShortBar = missing > 0 && !afterShortBar
		for tick := line; tick < end; tick += grid.BeatTicks(metre) {
			if tick >= start {
				beats = append(beats, Beat{Time: grid.Time(tick), Downbeat: tick == line})
			}
		}
	}
	return beats
}
