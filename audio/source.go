package audio

import "time"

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
	Note            int     // for Hit and Miss, the index in the chart
	Lane            int     // for Stray
	Part            int     // for Mute and Unmute, the index in the song's parts
	Pitch, Velocity uint8   // for KeyDown and KeyUp; a Hit may give a velocity too
	Player          int     // for ChangePlayer, the index among the players that the source was opened for
	Volume          float64 // for OtherHandVolume: 1 is as written, and 0 is silent
}

// CueKind tells cues apart.
type CueKind uint8

// The kinds of cue.
const (
	Hit             CueKind = iota // a note was pressed in time
	Miss                           // a note was missed
	Mute                           // a part falls silent, and stays so through seeks
	Unmute                         // a muted part is heard again
	GoLive                         // from here on, the player's part sounds only as it is pressed
	GoFollow                       // from here on, the player's part plays by itself
	EchoOff                        // from here on, what the player presses is not sounded, because their own instrument sounds it
	EchoOn                         // it is sounded again
	KeyDown                        // a piano key that is no note of the chart sounds on the player's instrument
	KeyUp                          // a piano key is let go; this also ends a note that a Hit with a velocity began
	PedalDown                      // the player presses their own sustain pedal
	PedalUp                        // the player lets it go
	ChangePlayer                   // from here on, other notes are the player's, as when a pianist changes hands
	OtherHandVolume                // sets how loud the notes are of a hand that the pianist is not playing; it stays so through seeks
	Stray                          // a press took no note
)

// silence is the source of a song with no sound.
type silence struct{}

func (silence) Render([][2]float64, time.Duration, float64) {}
func (silence) Seek(time.Duration)                          {}
func (silence) Hush()                                       {}
func (silence) Cue(Cue)                                     {}
