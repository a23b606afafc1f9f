package ports

import (
	"errors"
	"slices"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/drivers"
	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/testkit/loopback"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
)

const ms = time.Millisecond

var accompany = Choice{Port: loopback.Name, Accompaniment: true}

// room is a transport that plays on a loopback instrument, in simulated time.
type room struct {
	*audio.Transport
	piano   *loopback.Instrument
	output  *Output
	watcher Watcher
	clock   audio.Offline
	now     time.Duration
	peak    float64       // of what the speakers have played
	played  []input.Event // the presses and releases that have reached the game
}

func newRoom(source audio.Source, choice Choice) *room {
	r := &room{Transport: audio.NewTransport()}
	now := func() time.Duration { return r.now }
	r.clock = audio.Offline{Streamer: r.Transport, Record: func(frames [][2]float64) {
		for _, frame := range frames {
			r.peak = max(r.peak, frame[0])
		}
	}}
	r.piano = loopback.New(now)
	r.output = NewOutput(r.MIDI(), now)
	r.output.Choose(choice)
	r.watcher = Watcher{List: r.piano.Ins, ListOutputs: r.piano.Outs, Output: r.output, Push: func(e input.Event) {
		if e.Kind == input.Press || e.Kind == input.Release {
			r.played = append(r.played, e)
		}
	}}
	r.scan()
	r.Load(source)
	r.SendMIDI()
	return r
}

func (r *room) scan() {
	_ = r.watcher.Scan() // a loopback is always listed
	r.output.Step(&r.clock)
}

func (r *room) runFor(d time.Duration) {
	for end := r.now + d; r.now < end; {
		r.now += ms
		r.clock.Heard(r.now)
		r.output.Step(&r.clock)
	}
}

// expectStrikes checks the pitch of each note so far, and that it came within a step of the simulation of its time.
func (r *room) expectStrikes(t *testing.T, pitches []uint8, times ...time.Duration) {
	t.Helper()
	strikes := r.piano.Strikes()
	if len(strikes) != len(pitches) {
		t.Fatalf("the instrument played %v, want the pitches %v", strikes, pitches)
	}
	for i, strike := range strikes {
		if strike.Pitch != pitches[i] || (strike.At-times[i]).Abs() > ms {
			t.Errorf("note %d is %d at %v, want %d at %v", i, strike.Pitch, strike.At, pitches[i], times[i])
		}
	}
}

// latest returns the latest message that starts with some bytes, or nil.
func (r *room) latest(start ...byte) midi.Message {
	for _, m := range slices.Backward(r.piano.Received()) {
		if slices.Equal([]byte(m.Message[:len(start)]), start) {
			return m.Message
		}
	}
	return nil
}

func soundOf(t testing.TB, of *chart.Song) audio.Source {
	return must.Get(song.Open(of, bank.Generated{}, song.Player{}))(t)
}

func control(at time.Duration, message midi.Message) chart.Control {
	c := chart.Control{Time: at}
	copy(c.Message[:], message)
	return c
}

func scale() *chart.Song { return sketch.Song(sketch.Line(200*ms, 60, 62, 64, 65)) }

func TestTheInstrumentPlaysInPlaceOfTheSpeakers(t *testing.T) {
	r := newRoom(soundOf(t, scale()), accompany)
	r.Play(-100 * ms)
	r.runFor(time.Second)
	r.expectStrikes(t, []uint8{60, 62, 64, 65}, 100*ms, 300*ms, 500*ms, 700*ms)
	if r.peak > 1e-6 || !r.piano.Silent() {
		t.Errorf("the speakers reached %v, and %v still sound", r.peak, r.piano.Sounding())
	}
}

func TestNothingIsSentUnlessItIsTurnedOnAndTheSongAllowsIt(t *testing.T) {
	off := newRoom(soundOf(t, scale()), Choice{Port: loopback.Name})
	preview := newRoom(nil, accompany)
	preview.Load(soundOf(t, scale()))
	for _, r := range []*room{off, preview} {
		r.Play(0)
		r.runFor(300 * ms)
		if r.peak < 0.01 || len(r.piano.Received()) > 0 {
			t.Errorf("the speakers reached %v, and the instrument got %v", r.peak, r.piano.Received())
		}
	}
}

func TestNotesFollowTheSpeedTheLoopTheHoldAndTheSoundOffset(t *testing.T) {
	choice := accompany
	choice.SoundOffset = 150 * ms
	r := newRoom(soundOf(t, scale()), choice)
	r.SetSpeed(0.5)
	r.Loop(chart.Span{From: 200 * ms, To: 600 * ms})
	r.Hold(300 * ms)
	r.Play(0)
	r.runFor(time.Second)
	r.Hold(audio.Never)
	r.runFor(1200 * ms)
	r.expectStrikes(t, []uint8{60, 62, 64, 62, 64}, 150*ms, 550*ms, 1350*ms, 1750*ms, 2150*ms)
}

func TestASeekCatchesUpWithTheSongAndLeavingPutsTheInstrumentBack(t *testing.T) {
	piece := sketch.Song(sketch.Line(time.Second, 60, 62, 64))
	piece.Controls = []chart.Control{
		control(100*ms, midi.ProgramChange(0, 40)),
		control(200*ms, midi.ControlChange(0, midi.VolumeMSB, 33)),
		control(300*ms, midi.Pitchbend(0, 1001)),
		control(1500*ms, midi.ControlChange(0, midi.VolumeMSB, 5)),
	}
	r := newRoom(soundOf(t, piece), accompany)
	expect := func(when string, want ...midi.Message) {
		t.Helper()
		for _, message := range want {
			got := r.latest(message[0])
			if message.Is(midi.ControlChangeMsg) {
				got = r.latest(message[:2]...)
			}
			if !slices.Equal(got, message) {
				t.Errorf("%s the instrument has %v, want %v", when, got, message)
			}
		}
	}
	r.Play(1200 * ms)
	r.runFor(10 * ms)
	r.expectStrikes(t, []uint8{62}, 0)
	expect("after the seek", midi.ProgramChange(0, 40), midi.ControlChange(0, midi.VolumeMSB, 33), midi.Pitchbend(0, 1001))
	r.runFor(400 * ms)
	expect("later", midi.ControlChange(0, midi.VolumeMSB, 5))
	r.Load(nil)
	r.runFor(10 * ms)
	expect("after the song", midi.ProgramChange(0, 0), midi.ControlChange(0, midi.VolumeMSB, 100), midi.Pitchbend(0, 0))
}

func TestTheSongsPedalLengthensItsNotesAndIsNeverSent(t *testing.T) {
	piece := scale()
	piece.Controls = []chart.Control{
		control(0, midi.ControlChange(0, midi.HoldPedalSwitch, 127)),
		control(390*ms, midi.ControlChange(0, midi.HoldPedalSwitch, 0)),
	}
	r := newRoom(soundOf(t, piece), accompany)
	r.Play(0)
	r.runFor(389 * ms)
	held := len(r.piano.Sounding())
	r.runFor(2 * ms)
	if held != 2 || !r.piano.Silent() || r.latest(0xB0, midi.HoldPedalSwitch) != nil {
		t.Errorf("%d notes were held, and the instrument got %v", held, r.piano.Received())
	}
}

func TestAMutedPartFallsSilentAndTheVolumeSoftensTheRest(t *testing.T) {
	r := newRoom(soundOf(t, sketch.Song(sketch.Line(400*ms, 72, 74), sketch.Line(400*ms, 48, 50))), accompany)
	r.Play(0)
	r.runFor(100 * ms)
	r.Cue(audio.Cue{Kind: audio.Mute, Part: 1})
	r.SetVolume(0.25)
	r.runFor(2 * ms)
	if sounding := r.piano.Sounding(); !slices.Equal(sounding, []loopback.Note{{Pitch: 72}}) {
		t.Errorf("after the mute %v sound", sounding)
	}
	r.runFor(time.Second)
	r.expectStrikes(t, []uint8{72, 48, 74}, 0, 0, 400*ms)
	if velocity := r.piano.Strikes()[2].Velocity; velocity != 50 {
		t.Errorf("at a quarter of the amplitude a velocity of 100 becomes %d", velocity)
	}
}

func TestTheMetronomeIsSentApartFromTheSong(t *testing.T) {
	r := newRoom(nil, Choice{Port: loopback.Name, Metronome: true})
	r.Click(scale().Grid, chart.Span{To: audio.Never})
	r.Play(-100 * ms)
	r.runFor(1200 * ms)
	r.expectStrikes(t, []uint8{76, 77, 77}, 100*ms, 600*ms, 1100*ms)
	if channel := r.piano.Strikes()[0].Channel; channel != 9 || r.peak > 0 || !r.piano.Silent() {
		t.Errorf("it is on channel %d, the speakers reached %v, and %v still sound", channel+1, r.peak, r.piano.Sounding())
	}
}

func TestTheSongKeepsOffTheLightsChannelAndWhatDoesNotFitStaysOnTheSpeakers(t *testing.T) {
	choice := Choice{Port: loopback.Name, Accompaniment: true, Lights: true}
	for parts, onSpeakers := range map[int]bool{14: false, 15: true} {
		var lines [][]chart.Note
		for part := range parts {
			lines = append(lines, sketch.Line(200*ms, uint8(60+part)))
		}
		piece := sketch.Song(lines...)
		piece.Parts[9].Channel = 0 // off the drums' channel, and onto one that is in use on another port
		piece.Parts[9].Port = 1
		r := newRoom(soundOf(t, piece), choice)
		r.Play(0)
		r.runFor(100 * ms)
		channels := map[uint8]bool{}
		for _, note := range r.piano.Sounding() {
			channels[note.Channel] = true
		}
		if len(channels) != 14 || channels[0] || channels[9] || r.peak > 0.001 != onSpeakers {
			t.Errorf("with %d parts %v sound, and the speakers reached %v", parts, r.piano.Sounding(), r.peak)
		}
	}
}

func TestTheSpeakersStandInWhileThePortIsUnplugged(t *testing.T) {
	r := newRoom(soundOf(t, scale()), accompany)
	r.Play(0)
	r.runFor(100 * ms)
	r.piano.Unplug()
	r.scan()
	r.runFor(200 * ms)
	if state := r.output.Status().State; state != Unplugged || r.peak < 0.01 {
		t.Errorf("the port's state is %d, and the speakers reached %v", state, r.peak)
	}
	r.piano.Plug()
	r.scan()
	if !r.piano.Silent() {
		t.Errorf("%v still sound from before", r.piano.Sounding())
	}
	r.runFor(500 * ms)
	r.expectStrikes(t, []uint8{60, 64, 65}, 0, 400*ms, 600*ms)
}

func TestEchoesPlayNothingAndThePlayersOwnNotesAllCount(t *testing.T) {
	for _, echoes := range []bool{true, false} {
		r := newRoom(soundOf(t, scale()), Choice{Port: loopback.Name, Accompaniment: true, Metronome: true, Lights: true, LightsChannel: 3})
		r.piano.Echoes = echoes
		r.Click(scale().Grid, chart.Span{To: audio.Never})
		r.output.Light(Lights{60: true})
		r.piano.Play(midi.NoteOn(0, 40, 100), midi.NoteOff(0, 40)) // this keyboard has the song's velocity on every note
		r.Play(0)
		r.runFor(10 * ms)
		r.piano.Play(midi.NoteOn(0, 60, 100)) // in unison with the song, and held through the end of its note
		r.runFor(190 * ms)
		if len(r.played) != 3 {
			t.Errorf("echoes %v: with one key down the game has had %+v", echoes, r.played)
		}
		r.piano.Play(midi.NoteOff(0, 60))
		r.runFor(time.Second)
		r.output.Close()
		if len(r.played) != 4 || r.played[3].Kind != input.Release {
			t.Errorf("echoes %v: the game has had %+v", echoes, r.played)
		}
	}
}

func TestAStuckPortIsGivenUpAndDoesNotPlayWhatItMissed(t *testing.T) {
	r := newRoom(soundOf(t, sketch.Song(sketch.Line(200*ms, 60, 62, 64, 65, 67, 69, 71))), accompany)
	r.Play(0)
	r.runFor(100 * ms)
	var whileStuck State
	r.piano.BeforeSend = func() { // the other goroutines run on while this call waits
		r.piano.BeforeSend = nil
		for range 9 {
			r.now += 100 * ms
			r.clock.Heard(r.now)
			must.Do(t, r.watcher.Scan())
		}
		whileStuck = r.output.Status().State
	}
	r.runFor(1400 * ms)
	r.expectStrikes(t, []uint8{60, 71}, 0, 1200*ms)
	if whileStuck != Failed || r.peak < 0.01 || !r.piano.Silent() {
		t.Errorf("its state was %d, the speakers reached %v, and %v still sound", whileStuck, r.peak, r.piano.Sounding())
	}
}

func TestASlowPortDropsNotesAndDoesNotFallBehind(t *testing.T) {
	var run []uint8
	for pitch := range uint8(100) {
		run = append(run, pitch)
	}
	r := newRoom(soundOf(t, sketch.Song(sketch.Line(20*ms, run...))), accompany)
	r.piano.BeforeSend = func() { r.now += 25 * ms }
	r.Play(-time.Second)
	r.runFor(3500 * ms)
	strikes := r.piano.Strikes()
	for _, strike := range strikes {
		if late := strike.At - time.Second - time.Duration(strike.Pitch)*20*ms; late > tooLate+50*ms {
			t.Errorf("note %d is %v late", strike.Pitch, late)
		}
	}
	if len(strikes) < 30 || !r.piano.Silent() {
		t.Errorf("%d notes were played, and %v still sound", len(strikes), r.piano.Sounding())
	}
}

func TestLosingMessagesEndsEveryNote(t *testing.T) {
	r := newRoom(soundOf(t, scale()), accompany)
	r.Play(0)
	r.runFor(100 * ms)
	for range 10_000 {
		r.MIDI().Write(0, [3]byte{gm.ControlChange, midi.VolumeMSB, 100})
	}
	r.runFor(ms)
	silenced := r.piano.Silent()
	r.runFor(time.Second)
	if !silenced || !r.piano.Silent() || len(r.piano.Strikes()) != 4 {
		t.Errorf("silenced: %v; the instrument played %v", silenced, r.piano.Strikes())
	}
}

type busyOut struct {
	drivers.Out
	tries *int
}

func (b busyOut) Open() error {
	*b.tries++
	return errors.New("in use")
}

func TestABusyOutputIsTriedOnceAndLeavesTheSongToTheSpeakers(t *testing.T) {
	r := newRoom(soundOf(t, scale()), Choice{})
	tries := 0
	listed := []drivers.Out{busyOut{Out: must.Get(r.piano.Outs())(t)[0], tries: &tries}}
	r.watcher.ListOutputs = func() ([]drivers.Out, error) { return listed, nil }
	r.output.Choose(accompany)
	r.scan()
	r.scan()
	r.Play(0)
	r.runFor(100 * ms)
	if state := r.output.Status().State; state != Failed || tries != 1 || r.peak < 0.01 {
		t.Errorf("its state is %d after %d tries, and the speakers reached %v", state, tries, r.peak)
	}
}

// pedalledDuet has long notes, short ones, notes in unison, and a pedal that is down for the first half of each second.
func pedalledDuet() *chart.Song {
	var run []uint8
	for i := range 40 {
		run = append(run, uint8(48+i*7%24))
	}
	piece := sketch.Song(sketch.Line(100*ms, run...), sketch.Line(800*ms, 48, 55, 36, 43, 48), sketch.Line(250*ms, 36, 38, 36, 38, 42, 42))
	piece.Parts[1].Channel = 0
	piece.Parts[2].Channel = 9
	piece.Parts[2].Drums = true
	for at := time.Duration(0); at < piece.Length; at += time.Second {
		piece.Controls = append(piece.Controls,
			control(at, midi.ControlChange(0, midi.HoldPedalSwitch, 127)),
			control(at+500*ms, midi.ControlChange(0, midi.HoldPedalSwitch, 0)))
	}
	return piece
}

// maySound reports whether a pedalledDuet can be sounding a pitch at a time.
func maySound(piece *chart.Song, pitch uint8, at time.Duration) bool {
	return slices.ContainsFunc(piece.Notes(), func(n chart.Note) bool {
		pedalUp := n.End().Truncate(time.Second) + 500*ms
		return n.Pitch == pitch && n.Time <= at+ms && at <= max(n.End(), pedalUp)+3*ms
	})
}

func TestNoNoteIsEverLeftHanging(t *testing.T) {
	piece := pedalledDuet()
	source := soundOf(t, piece)
	moment := rapid.Map(rapid.IntRange(-200, 4200), func(n int) time.Duration { return time.Duration(n) * ms })
	rapid.Check(t, func(t *rapid.T) {
		choice := accompany
		r := newRoom(source, choice)
		r.piano.Echoes = rapid.Bool().Draw(t, "echoes")
		r.Play(moment.Draw(t, "start"))
		plugged := true
		actions := []func(){
			func() { r.Play(moment.Draw(t, "seek")) },
			func() { r.Play(moment.Draw(t, "seek")) },
			r.Pause,
			func() { r.Loop(chart.Span{From: moment.Draw(t, "from"), To: moment.Draw(t, "to")}) },
			func() { r.Hold(moment.Draw(t, "hold")) },
			func() { r.SetSpeed(rapid.Float64Range(0.25, 2).Draw(t, "speed")) },
			func() { r.Click(piece.Grid, chart.Span{To: audio.Never}) },
			func() { r.Cue(audio.Cue{Kind: audio.Mute, Part: rapid.IntRange(0, 2).Draw(t, "part")}) },
			func() { r.Cue(audio.Cue{Kind: audio.Unmute, Part: rapid.IntRange(0, 2).Draw(t, "part")}) },
			func() { r.output.Light(Lights{100: rapid.Bool().Draw(t, "lit")}) },
			func() {
				r.Load(source)
				r.SendMIDI()
			},
			func() {
				choice.Accompaniment = rapid.Bool().Draw(t, "accompaniment")
				choice.Metronome = true
				choice.Lights = rapid.Bool().Draw(t, "lights")
				choice.LightsChannel = rapid.SampledFrom([]uint8{0, 1, 9}).Draw(t, "channel")
				r.output.Choose(choice)
			},
			func() {
				r.piano.Unplug()
				r.runFor(time.Duration(rapid.IntRange(0, 250).Draw(t, "unnoticed")) * ms)
				r.scan()
				plugged = false
			},
			func() {
				r.piano.Plug()
				r.scan()
				plugged = true
			},
		}
		for range rapid.IntRange(1, 12).Draw(t, "steps") {
			actions[rapid.IntRange(0, len(actions)-1).Draw(t, "action")]()
			r.runFor(time.Duration(rapid.IntRange(15, 200).Draw(t, "wait")) * ms)
			heard := r.Position(r.now)
			for _, note := range r.piano.Sounding() {
				lit := note.Pitch == 100 && choice.Lights && note.Channel == choice.LightsChannel
				clicking := heard.Playing && note.Channel == 9 && note.Pitch >= 76
				due := heard.Playing && choice.Accompaniment && maySound(piece, note.Pitch, heard.Time)
				if plugged && !lit && !clicking && !due {
					t.Fatalf("%+v sounds at %+v", note, heard)
				}
			}
		}
		r.piano.Plug()
		r.scan()
		r.output.Close()
		if !r.piano.Silent() || len(r.played) > 0 {
			t.Fatalf("at the end %v sound, and echoes have played %+v", r.piano.Sounding(), r.played)
		}
	})
}
