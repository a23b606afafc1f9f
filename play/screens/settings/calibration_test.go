package settings

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// glance is how long before a note's time the simulated player reacts to the picture.
const glance = 300 * ms

// room is a simulated player with a late speaker and a late screen, who knows only what those give out.
type room struct {
	*gametest.Game
	speakerDelay time.Duration
	screenDelay  time.Duration
	shake        time.Duration // the standard deviation of the presses
	random       *rand.Rand

	listening bool
	frames    int64           // that have been played
	lastLoud  int64           // the latest of those that could be heard
	presses   []time.Duration // still to come
}

func newRoom(t *testing.T, speakerDelay, screenDelay, shake time.Duration) *room {
	r := &room{Game: gametest.At(t, t.TempDir()), speakerDelay: speakerDelay, screenDelay: screenDelay, shake: shake}
	r.random = rand.New(rand.NewPCG(3, 4))
	r.lastLoud = -audio.Rate
	r.Bank = bank.Generated{}
	r.Settings.EffectsVolume = 0 // only the beat is heard
	r.Clock.(*audio.Offline).Record = r.hear
	return r
}

// hear has the player press at each click.
func (r *room) hear(frames [][2]float64) {
	for _, frame := range frames {
		r.frames++
		if math.Abs(frame[0]) <= 0.01 {
			continue
		}
		if r.listening && r.frames-r.lastLoud > audio.Rate/10 {
			r.pressAt(audio.Duration(r.frames) + r.speakerDelay)
		}
		r.lastLoud = r.frames
	}
}

func (r *room) pressAt(at time.Duration) {
	r.presses = append(r.presses, at+time.Duration(r.random.NormFloat64()*float64(r.shake)))
}

// follow plays until done. It goes by ear if nearing is nil. Otherwise it goes by eye,
// and presses a glance after nearing says that the picture shows a note to be that far off.
func (r *room) follow(nearing, done func() bool) {
	r.listening = nearing == nil
	r.presses = nil
	wasNearing := false
	for !done() {
		r.Update(r.Now() + ms)
		if len(r.presses) > 0 && r.presses[0] <= r.Now() {
			r.presses = r.presses[1:]
			r.Tap("d")
		}
		isNearing := nearing != nil && nearing()
		if isNearing && !wasNearing {
			r.pressAt(r.Now() + r.screenDelay + glance)
		}
		wasNearing = isNearing
	}
	r.listening = false
}

// calibrate runs one of the tests from the menu, and returns how it ended.
func (r *room) calibrate(byEye bool) string {
	c := newCalibration(r.Game.Game)
	r.Push(c)
	defer r.Close(c)
	var nearing func() bool
	if byEye {
		r.Tap(input.Down)
		nearing = func() bool { return c.marker() >= markerAtBeat-float64(glance)/float64(tapBeat) }
	}
	r.Tap(input.Enter)
	r.follow(nearing, func() bool { return !c.testing() })
	return c.stage
}

// play plays forty notes to a metronome, stops at the results, and returns how late the hits were.
func (r *room) play(t *testing.T, byEye bool) judge.Lateness {
	t.Helper()
	r.Quit()
	var notes []chart.LaneNote
	for beat := range time.Duration(40) {
		notes = append(notes, chart.LaneNote{Time: beat * 500 * ms})
	}
	s := gametest.Session(notes...)
	s.Song.Parts = nil // a song with no notes to sound is played to a metronome
	var played *judge.Judge
	stage.Play(r.Game.Game, s, func(result session.Result) { played = result.Judge })

	var nearing func() bool
	if byEye {
		field := r.Value("field").Field()
		near := float32(glance.Milliseconds()) / float32(r.Settings.ScrollMS)
		nearing = func() bool {
			return slices.ContainsFunc(field.Notes, func(n scene.FieldNote) bool { return n.Head <= near && n.Head > near/2 })
		}
	}
	r.follow(nearing, func() bool { return played != nil })
	if played.Tally().Counts[judge.Miss] > 5 {
		return judge.Lateness{Median: time.Second}
	}
	late, _ := played.Lateness()
	return late
}

func TestAfterCalibratingHitsByEarAndByEyeAreCentred(t *testing.T) {
	for _, delay := range []struct{ speaker, screen time.Duration }{{90 * ms, 40 * ms}, {320 * ms, 15 * ms}, {30 * ms, 110 * ms}} {
		r := newRoom(t, delay.speaker, delay.screen, 8*ms)
		r.Settings.SetOffsets(-20, -10) // wrong, which must not affect the tests
		for _, byEye := range []bool{false, true} {
			if late := r.play(t, byEye).Median; late < 20*ms {
				t.Fatalf("with %v, by eye %v: the hits were already only %v late", delay, byEye, late)
			}
		}
		for _, byEye := range []bool{false, true} {
			if stage := r.calibrate(byEye); stage != calibrated {
				t.Fatalf("with %v, by eye %v: the test ended as %q", delay, byEye, stage)
			}
		}
		for _, byEye := range []bool{false, true} {
			if late := r.play(t, byEye).Median; late.Abs() > 8*ms {
				t.Errorf("with %v, by eye %v: the hits are %v late", delay, byEye, late)
			}
		}
	}
}

func TestANoisyRunChangesNothing(t *testing.T) {
	r := newRoom(t, 200*ms, 100*ms, 90*ms)
	for _, byEye := range []bool{false, true} {
		stage := r.calibrate(byEye)
		if stage != tooNoisy || r.Settings.SoundOffsetMS != 0 || r.Settings.PictureOffsetMS != 0 {
			t.Errorf("by eye %v: the test ended as %q, with %+v", byEye, stage, r.Settings)
		}
	}
}

func TestAKeyHeldInATerminalIsNoCalibration(t *testing.T) {
	g := gametest.New(t)
	c := newCalibration(g.Game)
	g.Push(c)
	g.Tap(input.Enter)
	for c.testing() {
		g.Send(input.Press, input.Enter)
		g.RunFor(33 * ms)
	}
	g.Tap(input.Enter) // the key is still repeating, and must not start another test
	if c.stage != tooNoisy {
		t.Errorf("the stage is %s", c.stage)
	}
}

func TestTakingTheResultsOfferCentresTheNextPlay(t *testing.T) {
	for _, story := range []struct {
		key   input.Key
		byEye bool
	}{{"o", false}, {"o", true}, {"p", false}} {
		r := newRoom(t, 45*ms, 45*ms, 8*ms)
		r.play(t, story.byEye)
		if offer := r.Value("offer").Text(); offer != "late" {
			t.Fatalf("%+v: the offer is %q", story, offer)
		}
		r.Tap(story.key)
		again := r.play(t, story.byEye)
		if r.Value("offer").Text() != "none" || again.Median.Abs() > 6*ms || !again.Steady() {
			t.Errorf("%+v: the next play was %+v", story, again)
		}
	}
}
