// Package profile stores what belongs to the player. It knows no screen and no sound.
package profile

import "slices"

// Settings are the player's options.
type Settings struct {
	ScrollMS        int    // how long a note is on screen, in real time
	SoundOffsetMS   int    // how late the sound is heard
	PictureOffsetMS int    // how late the picture is seen
	PartSound       string // Follow or Live
	FrameCap        int    // frames a second; 0 follows the monitor
	Fullscreen      bool
	Skin            string
}

// The ways that the player's part can sound.
const (
	Follow = "follow"
	Live   = "live"
)

// Defaults returns the settings of a new player.
func Defaults() Settings { return Settings{ScrollMS: 1000, PartSound: Follow} }

// Option is one setting: its key in the file, and what it may be. One of Int, Flag and Text is set.
type Option struct {
	Key, Doc       string
	Int            *int
	Min, Max, Step int
	Flag           *bool
	Text           *string
	Choices        []string // for a Text that is one of a few words
}

// Options lists every setting, pointing into s.
func (s *Settings) Options() []Option {
	return []Option{
		s.Scroll(),
		{Key: "sound_offset_ms", Int: &s.SoundOffsetMS, Min: -500, Max: 500, Step: 1, Doc: "Raise it if you hit late while playing by ear."},
		{Key: "picture_offset_ms", Int: &s.PictureOffsetMS, Min: -500, Max: 500, Step: 1, Doc: "Raise it if notes reach the line after you hear them."},
		{Key: "part_sound", Text: &s.PartSound, Choices: []string{Follow, Live}, Doc: "Whether your part plays on time until you miss, or as you press."},
		{Key: "frame_cap", Int: &s.FrameCap, Max: 1000, Step: 30, Doc: "Frames a second; 0 follows the monitor (vsync)."},
		{Key: "fullscreen", Flag: &s.Fullscreen, Doc: "Whether the window fills the screen."},
		{Key: "skin", Text: &s.Skin, Doc: "A skin's name, folder or zip; empty for the default."},
	}
}

// Scroll is the option that can also be changed during play.
func (s *Settings) Scroll() Option {
	return Option{Key: "scroll_ms", Int: &s.ScrollMS, Min: 200, Max: 4000, Step: 50, Doc: "Milliseconds that a note is on screen."}
}

// Nudge moves the option a number of steps: a number stops at its ends, and the others wrap round.
func (o Option) Nudge(steps int) {
	switch {
	case o.Int != nil:
		*o.Int = min(max(*o.Int+steps*o.Step, o.Min), o.Max)
	case o.Flag != nil:
		*o.Flag = *o.Flag != (steps%2 != 0)
	case len(o.Choices) > 0:
		n := len(o.Choices)
		*o.Text = o.Choices[((slices.Index(o.Choices, *o.Text)+steps)%n+n)%n]
	}
}
