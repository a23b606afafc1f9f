package charteditor

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/editing"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
)

// This package's rows in the table of screens.
var (
	Screen       = sample.Screen{Blank: &editor{}, Show: func(g *play.Game, s session.Session) { showSample(g, s, nil) }}
	DialogScreen = sample.Screen{Blank: &dialog{}, Show: func(g *play.Game, s session.Session) { showSample(g, s, (*editor).openArrangement) }}
	HelpScreen   = sample.Screen{Blank: &help{}, Show: func(g *play.Game, s session.Session) { showSample(g, s, (*editor).openHelp) }}
)

// showSample shows a busy moment of the session with some notes selected, and then calls cover unless that is nil.
func showSample(g *play.Game, of session.Session, cover func(*editor)) {
	var options editing.Options
	if !of.Chart.Piano() {
		options.Choice.Lanes = of.Chart.Lanes
	}
	work, err := editing.Open(of.Song, options)
	if err != nil {
		g.Fail("notice.unopened", err)
		return
	}
	d := work.Document()
	s := newEditor(g, work, Options{Choice: library.Choice{Level: of.Chart.Level}})
	s.review = reviewOf(d)
	s.wave.add(madeUpWave(of.Song))
	bar := s.barCount() * 2 / 5
	s.jumpTo(d.Bars().BarTime(bar))
	s.selection = selection{notes: d.Starting(s.level(), d.BarTick(bar+1), d.BarTick(bar+1)+2*d.FileGrid().Resolution)}
	g.Push(s)
	if cover != nil {
		cover(s)
	}
}

// madeUpWave returns a waveform in which each note of a song dies away. It takes less time than synthesizing them.
func madeUpWave(song *chart.Song) []reading {
	const fading = 0.985 // from each reading to the next
	readings := make([]reading, readingAt(song.Length)+1)
	for _, n := range song.Notes() {
		readings[readingAt(n.Time)].peak += float32(n.Velocity)
	}
	for i := 1; i < len(readings); i++ {
		readings[i].peak += fading * readings[i-1].peak
		readings[i].power = readings[i].peak * readings[i].peak / 5
	}
	return readings
}
