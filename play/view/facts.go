package view

import (
	"sort"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// BarSource is where a song's bars come from, as scenes know it.
type BarSource string

// The sources of bars.
const (
	FileBars      BarSource = "file"
	FoundBars     BarSource = "found"
	CorrectedBars BarSource = "corrected"
)

// Facts is what analysis says of a song as a whole.
type Facts struct {
	Bars BarSource
	BPM  float64    // the usual tempo
	keys []namedKey // in time order; none if the song has no pitches
}

type namedKey struct {
	chart.KeySignature
	tonic string
}

// FactsOf analyses a song, which takes time in step with its notes.
func FactsOf(song *chart.Song) Facts {
	f := Facts{Bars: FileBars, BPM: session.TempoOf(song).Usual}
	switch {
	case song.Corrections.ChangeBars():
		f.Bars = CorrectedBars
	case song.GridSource() == chart.FoundGrid:
		f.Bars = FoundBars
	}
	for _, key := range analyze.Keys(song) {
		tonic, _, _ := strings.Cut(key.String(), " ")
		f.keys = append(f.keys, namedKey{KeySignature: key, tonic: tonic})
	}
	return f
}

// Describe offers the facts to a scene, with the key that is in force at a song time.
func (f *Facts) Describe(v *scene.View, at func() time.Duration) {
	key := func() namedKey {
		if len(f.keys) == 0 {
			return namedKey{}
		}
		next := sort.Search(len(f.keys), func(i int) bool { return f.keys[i].Time > at() })
		return f.keys[max(0, next-1)]
	}
	v.Number("bpm", "the song's usual tempo", func() float64 { return f.BPM })
	describe.Choice(v, "grid", "whether the bars are the file's, were found from the notes, or were corrected by the player",
		[]string{string(FileBars), string(FoundBars), string(CorrectedBars)}, func() string { return string(f.Bars) })
	v.Flag("tonal", "whether the song has a key", func() bool { return len(f.keys) > 0 })
	v.Text("tonic", "the first note of the key, such as Bb", func() string { return key().tonic })
	v.Word("tonality", "the name of the key", func() string {
		switch {
		case len(f.keys) == 0:
			return ""
		case key().Minor:
			return "tonality.minor"
		}
		return "tonality.major"
	})
}
