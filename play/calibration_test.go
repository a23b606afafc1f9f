package play

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

const glance = 300 * ms

// room is a player with a late speaker and a late screen, who knows only what those give out.
type room struct {
	*Game
	speaker, screen, shake time.Duration
	random                 *rand.Rand
	due                    []time.Duration // presses to come
	played, lastLoud       int64           // frames
	listening              bool
}

func newRoom(t *testing.T, speaker, screen, shake time.Duration) *room {
	r := &room{Game: newGame(t), speaker: speaker, screen: screen, shake: shake, random: rand.New(rand.NewPCG(3, 4)), lastLoud: -audio.Rate}
	r.sounds = nil // only the beat is heard
	r.Clock.(*audio.Offline).Record = func(frames [][2]float64) {
		for _, frame := range frames {
			if r.played++; math.Abs(frame[0]) > 0.01 {
				if r.listening && r.played-r.lastLoud > audio.Rate/10 {
					r.pressAt(audio.Duration(r.played) + r.speaker)
				}
				r.lastLoud = r.played
			}
		}
	}
	return r
}

func (r *room) pressAt(at time.Duration) {
	r.due = append(r.due, at+time.Duration(r.random.NormFloat64()*float64(r.shake)))
}

// follow plays until the top state changes or done says so. Without nearing it goes by ear;
// with it, by eye, pressing a glance after the picture shows a note to be that far off.
func (r *room) follow(nearing, done func() bool) {
	r.listening, r.due = nearing == nil, nil
	for top, was := r.top(), false; r.top() == top && !done(); {
		if r.Update(r.now + ms); len(r.due) > 0 && r.due[0] <= r.now {
			r.due = r.due[1:]
			r.tap("d")
		}
		is := nearing != nil && nearing()
		if is && !was {
			r.pressAt(r.now + r.screen + glance)
		}
		was = is
	}
	r.listening = false
}

// test runs one of the tap tests from the menu, and returns how it ended.
func (r *room) test(byEye bool) string {
	r.OpenCalibration()
	c := r.top().State.(*calibration)
	defer r.Close(c)
	var nearing func() bool
	if byEye {
		r.tap(input.Down)
		nearing = func() bool { return c.marker() >= 0.75-float64(glance)/float64(tapBeat) }
	}
	r.tap(input.Enter)
	r.follow(nearing, func() bool { return !c.testing() })
	return c.stage
}

// play plays forty notes, each of which clicks, and returns the result.
func (r *room) play(byEye bool) Result {
	var notes []chart.LaneNote
	for i := range time.Duration(40) {
		notes = append(notes, chart.LaneNote{Time: i * 500 * ms})
	}
	session := sessionWith(notes...)
	p := newPlaying(r.Game, session)
	p.source = audio.NewMetronome(session.Song.Grid, session.Span)
	r.Push(p)
	var nearing func() bool
	if byEye {
		near := float32(glance) / float32(milliseconds(r.Settings.ScrollMS))
		nearing = func() bool {
			return slices.ContainsFunc(p.field.Notes, func(n scene.FieldNote) bool { return n.Head <= near && n.Head > near/2 })
		}
	}
	r.follow(nearing, r.Done)
	r.Quit()
	return p.result()
}

// lateBy returns the median error of a play's presses, or a second if many notes had none.
func (r *room) lateBy(byEye bool) time.Duration {
	j := r.play(byEye).Judge
	if tally := j.Tally(); tally.Notes-tally.Counts[judge.Miss] < 35 {
		return time.Second
	}
	late, _ := j.Lateness()
	return late.Median
}

func TestAfterCalibratingHitsByEarAndByEyeAreCentred(t *testing.T) {
	for _, late := range [][2]time.Duration{{90 * ms, 40 * ms}, {320 * ms, 15 * ms}, {30 * ms, 110 * ms}} {
		r := newRoom(t, late[0], late[1], 8*ms)
		r.Settings.SoundOffsetMS, r.Settings.PictureOffsetMS = -20, -10 // stale, and of no account to the tests
		if ear, eye := r.lateBy(false), r.lateBy(true); ear < 20*ms || eye < 20*ms {
			t.Fatalf("with %v, hits were already only %v and %v late", late, ear, eye)
		}
		if ear, eye := r.test(false), r.test(true); ear != "done" || eye != "done" {
			t.Fatalf("with %v, the tests ended %s and %s", late, ear, eye)
		}
		ear, eye := r.lateBy(false), r.lateBy(true)
		t.Logf("with %v: offsets %d and %d ms, hits %v by ear and %v by eye", late, r.Settings.SoundOffsetMS, r.Settings.PictureOffsetMS, ear, eye)
		if ear.Abs() > 8*ms || eye.Abs() > 8*ms {
			t.Error("the hits are off centre")
		}
	}
}

func TestTheMedianIsSignedAndIgnoresAFewWildTaps(t *testing.T) {
	late := judge.LatenessOf([]time.Duration{-30 * ms, 400 * ms, -34 * ms, -28 * ms, -200 * ms, -31 * ms, -29 * ms, -33 * ms})
	if late.Milliseconds() != -31 || !late.Steady() {
		t.Errorf("the taps were %+v", late)
	}
}

func TestANoisyRunChangesNothing(t *testing.T) {
	r := newRoom(t, 200*ms, 100*ms, 90*ms)
	if ear, eye := r.test(false), r.test(true); ear != "noisy" || eye != "noisy" || r.Settings.SoundOffsetMS != 0 || r.Settings.PictureOffsetMS != 0 {
		t.Errorf("the tests ended %s and %s, with %+v", ear, eye, r.Settings)
	}
}

func TestAKeyHeldInATerminalIsNoCalibration(t *testing.T) {
	g := newGame(t)
	g.OpenCalibration()
	c := g.top().State.(*calibration)
	for g.tap(input.Enter); c.testing(); g.RunFor(33 * ms) {
		g.send(input.Press, input.Enter)
	}
	if g.tap(input.Enter); c.stage != "noisy" {
		t.Errorf("the stage is %s", c.stage)
	}
}

func TestTakingTheOfferCentresTheNextPlay(t *testing.T) {
	for _, story := range []struct {
		key   input.Key
		byEye bool
	}{{deviceOffsetKey, false}, {deviceOffsetKey, true}, {songOffsetKey, false}} {
		r := newRoom(t, 45*ms, 45*ms, 8*ms)
		keepHistory(t, r.Game, filepath.Join(t.TempDir(), "profile.db"))
		o, take := newOffer(r.Game, r.play(story.byEye)), input.Event{Kind: input.Press, Key: story.key}
		if o.state != "late" || !o.handle(take) || o.handle(take) {
			t.Fatalf("%+v: the offer is %s, or cannot be taken just once", story, o.state)
		}
		if again := newOffer(r.Game, r.play(story.byEye)); again.state != "none" || again.late.Median.Abs() > 6*ms || !again.late.Steady() {
			t.Errorf("%+v: the next play was %+v", story, again.late)
		}
	}
}

func TestNothingIsOfferedWithoutGoodEvidence(t *testing.T) {
	played := func(notes int, shake time.Duration, change func(*Session)) string {
		s := everyBeat(notes / 4)
		j := s.newJudge(-time.Second)
		for i, n := range s.Chart.Notes {
			j.Apply(judge.Input{Time: n.Time - 25*ms + time.Duration(i%3-1)*shake, Kind: judge.Press, Lane: n.Lane})
		}
		j.Finish()
		change(&s)
		return newOffer(newGame(t), Result{s, j}).state
	}
	same := func(*Session) {}
	got := []string{
		played(40, 10*ms, same), played(20, 10*ms, same), played(40, 70*ms, same),
		played(40, 10*ms, func(s *Session) { s.Auto = true }), played(40, 10*ms, func(s *Session) { s.Wait = true }),
	}
	if want := []string{"early", "none", "none", "none", "none"}; !slices.Equal(got, want) {
		t.Errorf("for good, few, noisy, autoplayed and waited hits the offers are %v", got)
	}
}
