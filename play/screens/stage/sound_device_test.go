package stage

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
)

// onHeadphones returns a game whose sound plays on headphones with a large offset.
func onHeadphones(t *testing.T) (*gametest.Game, *gametest.Output) {
	output := &gametest.Output{Devices: []string{"Headphones", "Speakers"}}
	settings := profile.Settings{DeviceOffsets: []string{"200 0 @ Headphones"}}
	return gametest.With(t, play.Config{Output: output, SoundErr: output.Err, Settings: settings}), output
}

func TestUnpluggingTheSoundPausesASongWhichGoesOnInTheSamePlace(t *testing.T) {
	for name, left := range map[string][]string{"another device": {"Speakers"}, "none": nil} {
		t.Run(name, func(t *testing.T) {
			g, output := onHeadphones(t)
			s := gametest.EveryBeat(8)
			p := start(g, s)
			g.RunFor(time.Second)
			g.Hit(s.Chart.Notes[:3])
			place := p.conductor.Time()
			output.Devices = left
			g.RunFor(time.Minute)
			g.ExpectScene("pause")
			if moved := p.conductor.Reached() - place; moved < 0 || moved > 5*ms {
				t.Errorf("the song stopped %v from where it was", moved)
			}

			g.Tap(input.Enter)
			g.RunFor(time.Second)
			g.Hit(s.Chart.Notes[3:])
			if p.tally().Accuracy() != 1 || len(p.hits()) != len(s.Chart.Notes) || (p.conductor.SoundOffset == 0) != (left != nil) {
				t.Errorf("with an offset of %v, it judged %+v", p.conductor.SoundOffset, p.hits())
			}
		})
	}
}

func TestAutoplayPausesOnAnotherDeviceAndCarriesOnWithNone(t *testing.T) {
	for want, left := range map[string][]string{"pause": {"Speakers"}, "play": nil} {
		g, output := onHeadphones(t)
		s := gametest.EveryBeat(8)
		s.Auto = true
		start(g, s)
		g.RunFor(time.Second)
		output.Devices = left
		g.RunFor(time.Second)
		g.ExpectScene(want)
	}
}
