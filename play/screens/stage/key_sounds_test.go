package stage

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/wav"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/session"
)

// keySounded returns two bars with a note in the first lane on each second. Each plays a short sample, louder than the last.
func keySounded() session.Session {
	sample := wav.Format{Rate: audio.Rate, Channels: 1}.Encode(slices.Repeat([]int16{1 << 14}, audio.Rate/100))
	keys := &chart.KeySounds{Samples: []chart.File{chart.FileOf("a.wav", sample)}}
	var notes []chart.LaneNote
	for second := range 4 {
		at := time.Duration(second) * time.Second
		notes = append(notes, chart.LaneNote{Time: at})
		keys.Sounds = append(keys.Sounds, chart.KeySound{Time: at, Volume: float32(second+1) / 5})
	}
	s := gametest.Session(notes...)
	s.Chart.KeySounds = keys
	s.Song.Parts = nil
	s.Song.Imported = []chart.Part{s.Part}
	s.Song.Charts = []chart.Authored{{Chart: s.Chart}}
	return s
}

// listenForNotes returns the numbers, counted from 1, of the notes of keySounded that the game goes on to sound.
func listenForNotes(g *gametest.Game) *[]int {
	g.Settings.MusicVolume = 100
	g.Settings.EffectsVolume = 0
	var heard []int
	last := 0.0
	g.Clock.(*audio.Offline).Record = func(frames [][2]float64) {
		for _, frame := range frames {
			if last == 0 && frame[0] > 0 {
				heard = append(heard, int(math.Round(10*frame[0])))
			}
			last = frame[0]
		}
	}
	return &heard
}

func TestKeySoundsFollowThePartSoundSettingAndWaitMode(t *testing.T) {
	for name, c := range map[string]struct {
		partSound  string
		auto, wait bool
		fromBar    int
		want       []int
	}{
		"following, the note after a miss is silent": {partSound: word.Follow, fromBar: 1, want: []int{1, 2, 4}},
		"live, only what is pressed sounds":          {partSound: word.Live, fromBar: 1, want: []int{3}},
		"autoplay sounds every note":                 {partSound: word.Live, auto: true, fromBar: 1, want: []int{1, 2, 3, 4}},
		"notes before the bars play themselves":      {partSound: word.Live, fromBar: 2, want: []int{1, 2, 3}},
		"wait mode sounds the note that it awaits":   {partSound: word.Follow, wait: true, fromBar: 1, want: []int{1}},
	} {
		t.Run(name, func(t *testing.T) {
			g := gametest.New(t)
			g.Settings.PartSound = c.partSound
			heard := listenForNotes(g)
			s, _ := keySounded().WithBars(c.fromBar, 2)
			s.Auto = c.auto
			s.Wait = c.wait
			p := start(g, s)
			opening := p.conductor.Time()
			tapAt := func(at time.Duration) {
				g.RunFor(at - opening)
				opening = at
				g.Tap(input.Key("d"))
			}
			if c.partSound == word.Follow && !c.wait {
				tapAt(0)
			}
			tapAt(2030 * ms)
			g.RunFor(1500 * ms)
			if !slices.Equal(*heard, c.want) {
				t.Errorf("heard notes %v, want %v", *heard, c.want)
			}
		})
	}
}
