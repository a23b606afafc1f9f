// Package audio gets a song's sound to the speaker and tells which moment of it is being heard.
// A Transport plays a Source, an Output pulls from the Transport, and the Output's clock is the
// game's master clock. The package knows nothing of judging or drawing.
package audio

import "time"

// Rate is the sample rate of all sound, in frames a second.
const Rate = 48000

// Source is the sound of one song. Its methods are called from the sound callback only, so they
// must not allocate, block or take long.
type Source interface {
	// Render adds the song from time from onward to out. The song moves speed times as fast as
	// the sound plays; at speed 0 it stands still, while what is sounding rings on.
	// Unless Seek came between, each call starts where the last one ended.
	Render(out [][2]float64, from time.Duration, speed float64)
	// Seek prepares to render from at, which may lie before the song's start or after its end.
	Seek(at time.Duration)
	// Hush fades out whatever is sounding.
	Hush()
	// Cue tells the source what the player did.
	Cue(Cue)
}

// Cue is something that the player did, which changes how their part sounds.
type Cue struct {
	Kind            CueKind
	Note            int   // for Hit and Miss, the index in the chart
	Part            int   // for Mute and Unmute, the index in the song's parts
	Pitch, Velocity uint8 // for KeyDown and KeyUp; a Hit may give a velocity too
}

// CueKind tells cues apart.
type CueKind uint8

// The kinds of cue.
const (
	Hit       CueKind = iota // a note was pressed in time
	Miss                     // a note was missed
	Mute                     // a part is silenced, through seeks too
	Unmute                   // and heard again
	GoLive                   // from now on the player's part sounds as it is pressed
	GoFollow                 // from now on it plays by itself
	KeyDown                  // a piano key that is no note of the chart sounds, on the player's instrument
	KeyUp                    // a piano key is let go, which also ends a note of that pitch that a Hit with a velocity began
	PedalDown                // the player's own sustain pedal
	PedalUp                  // and its release
)

// Clock tells how much of the output has been heard.
type Clock interface {
	// Heard returns the position in the output that is audible at a moment on the monotonic clock.
	Heard(at time.Duration) time.Duration
}

// Frames returns how many whole frames d lasts.
func Frames(d time.Duration) int64 {
	return int64(d/time.Second)*Rate + int64(d%time.Second)*Rate/int64(time.Second)
}

// Duration returns how long a number of frames lasts.
func Duration(frames int64) time.Duration {
	return time.Duration(frames/Rate)*time.Second + time.Duration(frames%Rate)*time.Second/Rate
}
