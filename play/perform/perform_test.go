package perform_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/session"
)

const (
	ms     = time.Millisecond
	leadIn = 2 * time.Second // of real time, before song time zero
)

// hall is a conductor and one performer on an offline clock, with no game and no screen.
type hall struct {
	*perform.Conductor
	performer *perform.Performer
	controls  perform.Controls
	transport *audio.Transport
	sound     *gametest.Sound
	now       time.Duration
}

// newHall returns a hall whose song has just started its lead-in.
func newHall(s session.Session) *hall {
	transport := audio.NewTransport()
	return newHallOn(s, transport, &audio.Offline{Streamer: transport})
}

func newHallOn(s session.Session, transport *audio.Transport, clock audio.Clock) *hall {
	player := session.Player{MIDIKeyboard: true}
	s = player.Fit(s)
	h := &hall{Conductor: perform.NewConductor(transport, clock), transport: transport, sound: &gametest.Sound{}}
	h.controls = perform.Piano{Fit: s.Piano}
	if !s.Chart.Piano() {
		h.controls = perform.NewLanes(s.Chart.Lanes, player)
	}
	h.SetSpeed(s.Speed)
	h.Load(h.sound, 0)
	h.Seek(s.Span.From - s.SongTime(leadIn))
	h.performer = perform.NewPerformer(h.Conductor, s)
	h.Play()
	return h
}

func (h *hall) runFor(d time.Duration) {
	for end := h.now + d; h.now < end; {
		h.now = min(h.now+4*ms, end)
		h.Update(h.now)
	}
}

func (h *hall) runTo(songTime time.Duration) {
	h.runFor(10 * ms)
	h.runFor(time.Duration(float64(songTime-h.Time()) / h.Speed()))
}

func (h *hall) send(kind input.Kind, key input.Key) {
	h.controls.Handle(h.performer, input.Event{At: h.now, Kind: kind, Key: key})
}

func (h *hall) tap(keys ...input.Key) {
	for _, key := range keys {
		h.send(input.Press, key)
		h.send(input.Release, key)
	}
}

func (h *hall) hits() []judge.Hit { return h.performer.Judge().Hits() }

func (h *hall) tally() judge.Tally { return h.performer.Judge().Tally() }

func (h *hall) held() bool { return h.transport.Position(h.now).Held }

func TestTheSameKeysGiveTheSameResultAtAnyFrameRate(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var notes []chart.LaneNote
	var keys []input.Event
	for i := range 40 {
		n := chart.LaneNote{Time: time.Duration(i) * 200 * ms, Lane: i % 4, Length: time.Duration(i%3) * 200 * ms}
		notes = append(notes, n)
		at := leadIn + n.Time + time.Duration(random.IntN(300)-150)*ms
		keys = append(keys,
			input.Event{At: at, Kind: input.Press, Key: gametest.LaneKey(n.Lane)},
			input.Event{At: at + n.Length + 30*ms, Kind: input.Release, Key: gametest.LaneKey(n.Lane)})
	}
	slices.SortFunc(keys, func(a, b input.Event) int { return int(a.At - b.At) })

	outcomesAt := func(rate int64) []judge.Outcome {
		h := newHall(gametest.Session(notes...))
		waiting := keys
		for !h.performer.Finished() {
			h.now += time.Duration(random.Int64N(int64(2*time.Second) / rate))
			for len(waiting) > 0 && waiting[0].At <= h.now {
				h.controls.Handle(h.performer, waiting[0])
				waiting = waiting[1:]
			}
			h.Update(h.now)
		}
		return h.performer.Judge().Outcomes()
	}
	want := outcomesAt(1000)
	if !slices.ContainsFunc(want, func(o judge.Outcome) bool { return o.Judgement == judge.Good }) {
		t.Fatalf("the keys are too exact to tell: %v", want)
	}
	for _, rate := range []int64{15, 60} {
		if got := outcomesAt(rate); !slices.Equal(got, want) {
			t.Errorf("at %d frames a second: %v, want %v", rate, got, want)
		}
	}
}

func TestTheSoundOffsetCountsInRealTime(t *testing.T) {
	s := gametest.Session(chart.LaneNote{})
	s.Speed = 0.5
	h := newHall(s)
	h.SoundOffset = 100 * ms
	h.runFor(leadIn + 130*ms)
	h.tap("d")
	if head := h.hits()[0].Head; head.Off != 30*ms {
		t.Errorf("judged %+v", head)
	}
}

func TestAHoldSurvivesAPauseIfItsKeyIsDownAgain(t *testing.T) {
	for pressAgain, want := range map[bool]judge.Judgement{true: judge.Perfect, false: judge.Miss} {
		h := newHall(gametest.Session(chart.LaneNote{Length: 3 * time.Second}))
		h.runTo(0)
		h.send(input.Press, "d")
		h.runTo(time.Second)
		h.Pause(h.now)
		h.now += time.Minute
		h.Update(h.now)
		h.Play()
		h.runFor(100 * ms)
		if h.Countdown() != 3 {
			t.Errorf("the count-in is at %d", h.Countdown())
		}
		if pressAgain {
			h.send(input.Press, "d")
		}
		h.runTo(3 * time.Second)
		h.send(input.Release, "d")
		if got := h.hits()[0].Release.Judgement; got != want {
			t.Errorf("pressed again %v: the release is %v", pressAgain, got)
		}
	}
}

// fastClock is the clock of a sound device that runs 100 ppm fast.
type fastClock struct{ audio.Clock }

func (c fastClock) Heard(at time.Duration) time.Duration { return c.Clock.Heard(at + at/10_000) }

func TestTenMinutesOnAFastDeviceWithStallsLeaveNoError(t *testing.T) {
	s := gametest.EveryBeat(300)
	transport := audio.NewTransport()
	h := newHallOn(s, transport, fastClock{&audio.Offline{Streamer: transport}})
	for _, n := range s.Chart.Notes {
		h.now = time.Duration(float64(leadIn+n.Time) / 1.0001)
		if stalled := n.Time%time.Minute == 0; !stalled {
			h.Update(h.now - 10*ms)
		}
		h.send(input.Press, gametest.LaneKey(n.Lane))
	}
	for i, hit := range h.hits() {
		if !hit.Head.Timed || hit.Head.Off.Abs() > time.Microsecond {
			t.Fatalf("note %d: %+v", i, hit)
		}
	}
}

func TestWaitModeNeedsAPressForEachNoteOfALane(t *testing.T) {
	s := gametest.Session(chart.LaneNote{}, chart.LaneNote{Time: 500 * ms}, chart.LaneNote{Time: time.Second})
	s.Wait = true
	h := newHall(s)
	for _, n := range s.Chart.Notes {
		h.runFor(5 * time.Second) // with the key still down from the note before
		h.send(input.Repeat, "d")
		if !h.held() || h.Time() < n.Time || h.Time() > n.Time+120*ms {
			t.Fatalf("the song is at %v, and should wait for %v", h.Time(), n.Time)
		}
		h.send(input.Release, "d")
		h.send(input.Press, "d")
	}
	if h.tally().Accuracy() != 1 || h.performer.Result().CanBeBest() {
		t.Errorf("judged %+v", h.hits())
	}
}

func TestWaitModeWaitsForAWholeChordAndNeverStopsAPlayerWhoIsOnTime(t *testing.T) {
	s := gametest.Session(
		chart.LaneNote{},
		chart.LaneNote{Time: time.Second}, chart.LaneNote{Time: time.Second, Lane: 1},
		chart.LaneNote{Time: 1100 * ms, Lane: 2},
	)
	s.Wait = true
	h := newHall(s)
	h.runFor(leadIn + 50*ms)
	h.tap("d")
	h.runFor(950 * ms)
	if h.Time() != time.Second {
		t.Errorf("the song is at %v", h.Time())
	}
	h.tap("d", "j") // half of the chord, and the note after it
	h.runFor(time.Second)
	if !h.held() || h.tally().Combo != 2 {
		t.Errorf("with half of the chord: %+v", h.hits())
	}
}

func TestWaitModeCountsBackInToTheRowAfterAPause(t *testing.T) {
	s := gametest.EveryBeat(1)
	s.Wait = true
	s.Speed = 0.7
	h := newHall(s)
	h.runFor(4 * time.Second)
	h.Pause(h.now)
	h.Play()
	h.runFor(4 * time.Second)
	if h.CountingIn() || !h.held() || h.performer.Awaited() != 0 {
		t.Errorf("counting %d at %v", h.Countdown(), h.Time())
	}
}

func TestTwoPerformersAreJudgedApartAndTheSongWaitsForBoth(t *testing.T) {
	s := gametest.Session(chart.LaneNote{}, chart.LaneNote{Time: time.Second})
	s.Wait = true
	h := newHall(s)
	second := perform.NewPerformer(h.Conductor, *h.performer.Session())
	h.runTo(0)
	h.tap("d")
	h.runFor(time.Second)
	if !h.held() || h.Time() > 120*ms || h.tally().Combo != 1 || second.Judge().Tally().Combo != 0 {
		t.Fatalf("at %v the first has %+v, and the second %+v", h.Time(), h.tally(), second.Judge().Tally())
	}
	second.Press(0, 0, h.now)
	h.runFor(2 * time.Second)
	if h.Time() < time.Second || second.Judge().Tally().Combo != 1 {
		t.Errorf("at %v the second has %+v", h.Time(), second.Judge().Tally())
	}
}

func TestALoopsLastNoteCanBeHitLateAndItsMissNeverSilencesTheNextLap(t *testing.T) {
	s := gametest.Session(chart.LaneNote{Time: gametest.BarLength - 10*ms}, chart.LaneNote{Time: gametest.BarLength - 10*ms, Lane: 1})
	s.Span.To = gametest.BarLength
	h := newHall(s)
	h.Loop(chart.Span{From: -leadIn, To: gametest.BarLength})
	h.runFor(leadIn + gametest.BarLength + 50*ms)
	h.tap("d")
	h.runFor(200 * ms)
	if !h.Wrapped() || h.hits()[0].Head.Judgement != judge.Good || h.hits()[1].Head.Judgement != judge.Miss {
		t.Errorf("judged %+v", h.hits())
	}
	if slices.ContainsFunc(h.sound.Cues, func(c audio.Cue) bool { return c.Kind == audio.Miss }) {
		t.Errorf("the cues are %+v", h.sound.Cues)
	}
	h.NextLap()
	if h.Wrapped() || h.Time() != -leadIn+250*ms {
		t.Errorf("the next lap is at %v", h.Time())
	}
}

func TestTheSoundIsToldWhichNoteWasHitOrMissedInALaterPass(t *testing.T) {
	s := gametest.EveryBeat(3)
	h := newHall(s)
	s.Span.From = 2 * gametest.BarLength
	h.Seek(s.Span.From - time.Second)
	h.performer.Begin(s)
	h.Play()
	h.runTo(s.Span.From)
	h.tap("d")
	h.runFor(700 * ms)
	want := []audio.Cue{{Kind: audio.Hit, Note: 8}, {Kind: audio.Miss, Note: 9}}
	if !slices.Equal(h.sound.Cues, want) {
		t.Errorf("the cues are %+v", h.sound.Cues)
	}
}

func TestAReplayWithWrongNotesGivesItsResultThroughAnySeeksAndSpeeds(t *testing.T) {
	s := gametest.EveryBeat(6)
	s.Speed = 0.75
	played := newHall(s)
	for i, n := range s.Chart.Notes {
		played.runTo(n.Time + time.Duration(i%5)*12*ms)
		played.tap(gametest.LaneKey(n.Lane), gametest.LaneKey((n.Lane+2)%4))
	}
	s.Auto = true
	s.Script = played.performer.Judge().Inputs()
	h := newHall(s)
	for i, to := range []time.Duration{8 * time.Second, time.Second, 11 * time.Second, -time.Second, 5 * time.Second} {
		h.SetSpeed(0.5 + 0.25*float64(i))
		h.Seek(to)
		h.Play()
		h.runFor(500 * ms)
	}
	h.runTo(s.Span.To + time.Second)
	if h.tally() != played.tally() || !slices.Equal(h.hits(), played.hits()) || h.tally().Wrong == 0 {
		t.Errorf("watched %+v, played %+v", h.tally(), played.tally())
	}
}

func TestSeekingBackInAutoplayLetsGoOfItsKeys(t *testing.T) {
	s := gametest.Session(chart.LaneNote{Length: 3 * time.Second})
	s.Auto = true
	h := newHall(s)
	h.runTo(time.Second)
	wasDown := h.performer.Down(0)
	h.Seek(-time.Second)
	if !wasDown || h.performer.Down(0) {
		t.Errorf("the key was down: %v, and is down: %v", wasDown, h.performer.Down(0))
	}
}

func TestAPassIsReportedOnceAndOnlyIfThePlayerPlayedIt(t *testing.T) {
	attemptsAfter := func(wait bool, keys ...input.Key) int {
		s := gametest.Session(chart.LaneNote{})
		s.Wait = wait
		h := newHall(s)
		h.runTo(0)
		h.tap(keys...)
		h.runFor(time.Second)
		return len(h.performer.TakeAttempts(time.Now())) + len(h.performer.TakeAttempts(time.Now()))
	}
	got := []int{attemptsAfter(false, "d"), attemptsAfter(false), attemptsAfter(true, "d")}
	if !slices.Equal(got, []int{1, 0, 1}) {
		t.Errorf("playing, listening and wait mode gave %v attempts", got)
	}
}

func TestHoldsCompleteByThemselvesOnADrumKitAlone(t *testing.T) {
	for key, want := range map[input.Key]judge.Judgement{"drum36": judge.Perfect, "d": judge.Miss} {
		h := newHall(gametest.Session(chart.LaneNote{Length: 2 * time.Second}))
		h.runTo(0)
		h.tap(key)
		h.runFor(4 * time.Second)
		replay := h.performer.Result().Replay()
		if got := h.hits()[0].Release.Judgement; got != want || replay.Rules.AutoHolds != (key != "d") || replay.Verify() != nil {
			t.Errorf("with %s the release is %v, under %+v", key, got, replay.Rules)
		}
	}
}

func TestEveryPianoKeySoundsOnceAndAPauseLiftsThePedal(t *testing.T) {
	h := newHall(gametest.Duet(t, "right"))
	h.runTo(0)
	h.send(input.Press, input.Pedal)
	for _, pitch := range []uint8{72, 61} {
		for _, kind := range []input.Kind{input.Press, input.Release} {
			h.controls.Handle(h.performer, input.Event{At: h.now, Kind: kind, Key: input.NoteKey(pitch), Pitch: pitch, Velocity: 70})
		}
	}
	h.Pause(h.now)
	h.runFor(50 * ms)
	want := []audio.Cue{
		{Kind: audio.PedalDown},
		{Kind: audio.Hit, Velocity: 70}, {Kind: audio.KeyUp, Pitch: 72},
		{Kind: audio.KeyDown, Pitch: 61, Velocity: 70}, {Kind: audio.KeyUp, Pitch: 61},
		{Kind: audio.PedalUp},
	}
	if !slices.Equal(h.sound.Cues, want) {
		t.Errorf("the cues are %+v", h.sound.Cues)
	}
}

func TestAStrayPressIsSoundedOnlyWhereTheChartAsksForThat(t *testing.T) {
	for onStrays, want := range map[bool][]audio.Cue{
		false: {{Kind: audio.Hit}},
		true:  {{Kind: audio.Hit}, {Kind: audio.Stray, Lane: 2}},
	} {
		s := gametest.Session(chart.LaneNote{})
		s.Chart.KeySounds = &chart.KeySounds{OnStrays: onStrays}
		h := newHall(s)
		h.runTo(0)
		h.tap("d")
		h.tap("j")
		h.runFor(50 * ms)
		if !slices.Equal(h.sound.Cues, want) {
			t.Errorf("the cues are %+v, want %+v", h.sound.Cues, want)
		}
		replay := newHall(h.performer.Result().Replayed())
		replay.runTo(50 * ms)
		if !slices.Equal(replay.sound.Cues, want) {
			t.Errorf("in the replay, the cues are %+v, want %+v", replay.sound.Cues, want)
		}
	}
}
