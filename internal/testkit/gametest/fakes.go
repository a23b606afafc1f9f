package gametest

import (
	"errors"
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// Recorder is a state that keeps the events it is given. It is drawn as the footer alone, which shows notices.
type Recorder struct {
	Events []input.Event
}

// Describe implements play.State.
func (*Recorder) Describe(v *scene.View) {
	v.Scene = "footer"
	v.Hints(func() []scene.Hint { return nil })
}

// Handle implements play.State.
func (r *Recorder) Handle(e input.Event) { r.Events = append(r.Events, e) }

// Update implements play.State.
func (*Recorder) Update(time.Duration) {}

// Terminal is a display whose keys report no release.
type Terminal struct{}

// Size implements display.Display.
func (Terminal) Size() (width, height int) { return 1280, 720 }

// Show implements display.Display.
func (Terminal) Show(*draw.Frame) error { return nil }

// HasColors implements play.Terminal.
func (Terminal) HasColors() bool { return true }

// HasReleases implements play.Terminal.
func (Terminal) HasReleases() bool { return false }

// Sound is a silent source that keeps its cues, and notes when it plays each beat of a sketched song.
type Sound struct {
	Cues   []audio.Cue
	Beats  []Beat
	Closed bool

	frames   int64
	nextBeat time.Duration
}

// Beat is when one beat was played.
type Beat struct {
	InOutput time.Duration
	InSong   time.Duration
}

// Render implements audio.Source.
func (s *Sound) Render(out [][2]float64, from time.Duration, speed float64) {
	frame := (s.nextBeat-from).Seconds()*audio.Rate/speed + 0.5
	if speed > 0 && frame < float64(len(out)) {
		s.Beats = append(s.Beats, Beat{InOutput: audio.Duration(s.frames + int64(frame)), InSong: s.nextBeat})
		s.nextBeat += BarLength / 4
	}
	s.frames += int64(len(out))
}

// Seek implements audio.Source. The first beat is taken to be at the new time.
func (s *Sound) Seek(at time.Duration) { s.nextBeat = at }

// Hush implements audio.Source.
func (*Sound) Hush() {}

// Cue implements audio.Source.
func (s *Sound) Cue(c audio.Cue) { s.Cues = append(s.Cues, c) }

// Close implements io.Closer.
func (s *Sound) Close() error {
	s.Closed = true
	return nil
}

// Output is a sound output whose devices a test plugs in and out. The first of them is the system's default.
type Output struct {
	Devices []string
	Choice  audio.Choice
}

// Choose implements play.SoundOutput.
func (o *Output) Choose(choice audio.Choice) { o.Choice = choice }

// Status implements play.SoundOutput.
func (o *Output) Status() audio.Status {
	status := audio.Status{Devices: o.Devices, Buffer: max(o.Choice.Buffer, audio.BufferSizes()[0])}
	if len(o.Devices) > 0 {
		status.Device = o.Devices[max(0, slices.Index(o.Devices, o.Choice.Device))]
	}
	return status
}

// Latency implements play.SoundOutput.
func (o *Output) Latency() time.Duration { return audio.Duration(int64(o.Status().Buffer)) }

// Err is for play.Config.SoundErr.
func (o *Output) Err() error {
	if len(o.Devices) == 0 {
		return errors.New("unplugged")
	}
	return nil
}
