package main

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

func TestASongIsHeardPlayedAndGraded(t *testing.T) {
	config, err := configure()
	if err != nil || len(config.Skin.Problems) > 0 {
		t.Fatal(err, config.Skin.Problems)
	}
	s, err := session.Open("arirang", library.Choice{Lanes: 2})
	if err != nil {
		t.Fatal(err)
	}
	peak := 0.0
	config.Transport = audio.NewTransport()
	config.Clock = &audio.Offline{Streamer: config.Transport, Record: func(frames [][2]float64) {
		for _, frame := range frames {
			peak = max(peak, frame[0])
		}
	}}
	game := play.New(config)
	game.Push(newDrums(game, s))

	for _, note := range s.Chart.Notes {
		game.Handle(input.Event{At: crossing + note.Time, Kind: input.Press, Key: []input.Key{"f", "j"}[note.Lane]})
	}
	game.RunFor(10 * time.Second)

	var frame draw.Frame
	frame.Reset(1280, 720)
	game.Draw(&frame)
	graded := slices.ContainsFunc(frame.Runs, func(run draw.Run) bool { return frame.Text(run) == "SS" })
	if !graded || peak < 0.05 {
		t.Errorf("the grade SS is on screen: %v, and the sound peaks at %v", graded, peak)
	}
}
