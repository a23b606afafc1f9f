package stage

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/wav"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/skin"
)

func TestASkinsHitSoundPlaysAtOnceForAHitThatHasNoSoundOfItsOwn(t *testing.T) {
	mono := wav.Format{Rate: audio.Rate, Channels: 1}
	click := mono.Encode(slices.Repeat([]int16{16000}, 200))
	for name, c := range map[string]struct {
		files     fstest.MapFS
		keySounds *chart.KeySounds
		sounds    bool
	}{
		"the default skin":   {fstest.MapFS{}, nil, false},
		"a pack":             {fstest.MapFS{"sounds/hit.wav": {Data: click}}, nil, true},
		"an osu! skin":       {fstest.MapFS{"skin.ini": {}, "Normal-HitNormal.wav": {Data: click}}, nil, true},
		"an empty file":      {fstest.MapFS{"skin.ini": {}, "normal-hitnormal.wav": {}, "soft-hitnormal.wav": {Data: click}}, nil, false},
		"a file of no sound": {fstest.MapFS{"skin.ini": {}, "normal-hitnormal.wav": {Data: mono.Encode(nil)}}, nil, false},
		"key sounds":         {fstest.MapFS{"sounds/hit.wav": {Data: click}}, &chart.KeySounds{}, false},
	} {
		g := gametest.With(t, play.Config{Skin: must.Get(skin.Load(name, c.files, skin.Options{}))(t)})
		s := gametest.EveryBeat(1)
		s.Chart.KeySounds = c.keySounds
		start(g, s)
		peak := g.ListenForPeak()
		g.RunTo(0)
		g.Tap(gametest.LaneKey(3)) // there is no note in this lane yet
		g.RunFor(10 * ms)
		stray := peak()
		g.Tap(gametest.LaneKey(0))
		g.RunFor(10 * ms)
		if hit := peak(); stray > 0 || (hit > 0.05) != c.sounds || len(g.Logged) > 0 {
			t.Errorf("%s: a stray press peaks at %v and a hit at %v, with errors %q", name, stray, hit, g.Logged)
		}
	}
}
