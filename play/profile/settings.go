// Package profile stores what belongs to the player: settings in a text file, and scores, replays,
// practice history and each song's choices in a database. It must not know any screen or sound.
package profile

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
)

// Settings are the player's options. Its lists are replaced, never changed in place.
//
// A setting is a field here, a row in Options and, unless it starts as zero, a value in Defaults.
// Loading and saving follow from the row.
type Settings struct {
	ScrollMS      int // how long a note is on screen, in real time
	Upward        bool
	Mirror        bool
	LaneCover     int // percent of the lanes' far end
	ScrollChanges bool
	Timing        string // "standard", "relaxed" or "strict"
	ShowPace      bool
	ShowFingers   bool
	PianoNotes    string // "falling", "sheet" or "both"
	ShowStaff     bool   // on ordinary lanes

	BackgroundDim int // percent
	LaneWidth     int // percent of the skin's
	LinePosition  int // percent of the playfield by which the hit line is further from the near end than the skin's
	BeatColors    bool
	EarlyLate     string // "never", "imperfect" or "always"

	ShowNoteNames  bool
	ShowPedal      bool
	ShowBarNumbers bool
	ShowLyrics     bool

	CountIn, Metronome bool

	SoundOffsetMS              int    // how late the sound is heard
	PictureOffsetMS            int    // how late the picture is seen
	PartSound                  string // "follow" or "live"
	MusicVolume, EffectsVolume int    // percent
	Preview                    bool
	Soundfont                  string

	SoundDevice   string   // its name; empty for the system's default
	SoundBuffer   int      // frames; 0 for automatic
	DeviceOffsets []string // the offsets of each sound device that has its own; see UseSoundDevice
	inUse         deviceInUse

	FrameCap   int // frames a second, or VSync or Unlimited
	ShowStats  bool
	Fullscreen bool
	Skin       string
	Language   string

	SongFolders []string
	SongSort    string // "title", "length", "rating", "recent" or "grade"
	SongView    string // "all", "folders", "favourites", "for-you" or "collections"
	Encoding    string

	Keys                        [11][]string // by lane count, a binding for each lane; empty for the default
	PracticeKeys                []string     // the MIDI keys of each action of practice that has any; see PracticeBindings
	PadThreshold, PadDebounceMS int
	PianoLowest, PianoHighest   int  // MIDI note numbers
	PianoEcho                   bool // the game sounds what is played on a MIDI keyboard

	MIDIOutput                                   string // its name; empty for none
	MIDIAccompaniment, MIDIMetronome, MIDILights bool   // what is sent to it
	MIDILightsChannel                            int    // counted from 1
}

// The values of FrameCap that are not a number of frames.
const (
	VSync     = 0  // one frame for each refresh of the monitor
	Unlimited = -1 // as many as can be drawn
)

// Defaults returns the settings of a new player.
func Defaults() Settings {
	return Settings{
		ScrollMS:       1000,
		ScrollChanges:  true,
		Timing:         word.Standard,
		LaneWidth:      100,
		EarlyLate:      word.Imperfect,
		ShowPace:       true,
		ShowFingers:    true,
		PianoNotes:     word.Falling,
		ShowNoteNames:  true,
		ShowPedal:      true,
		ShowBarNumbers: true,
		ShowLyrics:     true,
		CountIn:        true,
		PartSound:      word.Follow,
		MusicVolume:    100,
		EffectsVolume:  100,
		Preview:        true,
		SongSort:       word.ByTitle,
		SongView:       word.AllView,
		PadThreshold:   10,
		PadDebounceMS:  20,
		PianoLowest:    21,
		PianoHighest:   108,
		PianoEcho:      true,

		MIDILightsChannel: 1,
	}
}

// OrDefault returns settings that a game can run on. Settings that come from Defaults or LoadSettings
// are returned as they are, so a stored volume of 0 stays silent. In a literal, such as the zero
// Settings, every zero field takes its default. To turn an option off, start from Defaults.
func (s Settings) OrDefault() Settings {
	if s.ScrollMS != 0 && s.Timing != "" && s.SongView != "" { // no file can make any of these zero
		return s
	}
	defaults := Defaults()
	usual := defaults.Options()
	for i, o := range s.Options() {
		switch {
		case o.Int != nil:
			*o.Int = cmp.Or(*o.Int, *usual[i].Int)
		case o.Flag != nil:
			*o.Flag = cmp.Or(*o.Flag, *usual[i].Flag)
		case o.Text != nil:
			*o.Text = cmp.Or(*o.Text, *usual[i].Text)
		}
	}
	return s
}

// Equal reports whether every option is the same in both.
func (s Settings) Equal(other Settings) bool { return reflect.DeepEqual(s, other) }

// Options lists every setting, in the order of a new file. They point into s.
func (s *Settings) Options() []Option {
	options := []Option{
		s.Scroll(),
		{Key: "scroll_changes", Flag: &s.ScrollChanges, Doc: "Whether the notes speed up, slow down and stop as another game's chart has them."},
		{Key: "upward", Flag: &s.Upward, Doc: "Whether notes rise instead of falling."},
		{Key: "mirror", Flag: &s.Mirror, Doc: "Whether the lanes are swapped left for right."},
		{Key: "lane_cover", Int: &s.LaneCover, Max: 80, Step: 5, Unit: Percent, Doc: "Percent of the lanes' far end that is hidden."},
		{Key: "lane_width", Int: &s.LaneWidth, Min: 50, Max: 200, Step: 5, Unit: Percent, Doc: "Percent of the skin's own width, as far as the lanes fit."},
		{
			Key: "line_position", Int: &s.LinePosition, Min: -10, Max: 40, Step: 1, Unit: Percent,
			Doc: "Moves the hit line towards the far end, by this percentage of the playfield.",
		},
		{Key: "background_dim", Int: &s.BackgroundDim, Max: 100, Step: 10, Unit: Percent, Doc: "Percent by which all behind the lanes is darkened."},
		{Key: "beat_colors", Flag: &s.BeatColors, Doc: "Whether notes take their colour from their place in the beat."},
		{
			Key: "early_late", Text: &s.EarlyLate, Choices: []string{word.Never, word.Imperfect, word.Always},
			Doc: "On which hits the game says whether you were early or late.",
		},
		{
			Key: "timing", Text: &s.Timing, Choices: []string{word.Standard, word.Relaxed, word.Strict},
			Doc: "How wide the timing windows are.",
		},
		{Key: "show_pace", Flag: &s.ShowPace, Doc: "Whether play shows how far ahead of your best you are."},
		{Key: "show_fingers", Flag: &s.ShowFingers, Doc: "Whether piano lanes show a finger for each note."},
		{
			Key: "piano_notes", Text: &s.PianoNotes, Choices: []string{word.Falling, word.Sheet, word.SheetAndFalling},
			Doc: "Whether piano lanes show falling notes, sheet music or both.",
		},
		{Key: "show_staff", Flag: &s.ShowStaff, Doc: "Whether ordinary lanes show a pitched part's sheet music above them."},
		{Key: "show_note_names", Flag: &s.ShowNoteNames, Doc: "Whether piano lanes show the name of each note."},
		{Key: "show_pedal", Flag: &s.ShowPedal, Doc: "Whether piano lanes show where the song holds the sustain pedal down."},
		{Key: "show_bar_numbers", Flag: &s.ShowBarNumbers, Doc: "Whether bar lines are numbered in practice and on piano lanes."},
		{Key: "show_lyrics", Flag: &s.ShowLyrics, Doc: "Whether a song's lyrics are shown above the lanes."},
		{Key: "count_in", Flag: &s.CountIn, Doc: "Whether a bar of clicks leads into practice."},
		{Key: "metronome", Flag: &s.Metronome, Doc: "Whether a click marks each beat in practice."},
		{
			Key: "sound_offset_ms", Int: &s.SoundOffsetMS, Min: -largestOffsetMS, Max: largestOffsetMS, Step: 1, Unit: Milliseconds,
			Doc: "Raise it if you hit late while playing by ear.",
		},
		{
			Key: "picture_offset_ms", Int: &s.PictureOffsetMS, Min: -largestOffsetMS, Max: largestOffsetMS, Step: 1, Unit: Milliseconds,
			Doc: "Raise it if notes reach the line after you hear them.",
		},
		{
			Key: "device_offsets", List: &s.DeviceOffsets, checkList: checkDeviceOffsets,
			Doc: `The sound and picture offsets of each sound device that has its own, such as "120 15 @ My Headphones".`,
		},
		{Key: "sound_device", Text: &s.SoundDevice, Doc: "A name that stavefall doctor lists; empty for the system's default."},
		{Key: "sound_buffer", Int: &s.SoundBuffer, Max: 4096, Step: 128, Doc: "Frames to start with; 0 finds the smallest buffer that works."},
		{
			Key: "part_sound", Text: &s.PartSound, Choices: []string{word.Follow, word.Live},
			Doc: "Whether your part plays on time until you miss, or as you press.",
		},
		{Key: "music_volume", Int: &s.MusicVolume, Max: 100, Step: 5, Unit: Percent, Doc: "Percent."},
		{Key: "effects_volume", Int: &s.EffectsVolume, Max: 100, Step: 5, Unit: Percent, Doc: "Percent, for menu sounds and the metronome."},
		{Key: "preview", Flag: &s.Preview, Doc: "Whether the song list plays the highlighted song."},
		{Key: "soundfont", Text: &s.Soundfont, Doc: "An SF2, SF3 or DLS file, or builtin; empty for the system's."},
		{
			Key: "frame_cap", Int: &s.FrameCap, Min: Unlimited, Max: 1000, Step: 30,
			Doc: "Frames a second; 0 follows the monitor (vsync), and -1 sets no limit.",
		},
		{Key: "show_stats", Flag: &s.ShowStats, Doc: "Whether every screen shows the frame time and the sound's latency."},
		{Key: "fullscreen", Flag: &s.Fullscreen, Doc: "Whether the window fills the screen."},
		{Key: "skin", Text: &s.Skin, Doc: "A skin's name, folder or zip; empty for the default."},
		{Key: "language", Text: &s.Language, Doc: "A code such as en or ko; empty for the system's."},
		{Key: "song_folders", List: &s.SongFolders, Doc: "Folders that the song list shows."},
		s.Sort(),
		s.View(),
		{
			Key: "encoding", Text: &s.Encoding, check: text.CheckEncoding,
			Doc: "The character set of legacy titles, such as shift_jis or euc-kr.",
		},
		{Key: "pad_threshold", Int: &s.PadThreshold, Max: 127, Step: 1, Doc: "The softest hit on a drum pad that counts."},
		{
			Key: "pad_debounce_ms", Int: &s.PadDebounceMS, Max: 100, Step: 1, Unit: Milliseconds,
			Doc: "How soon after a hit another on the same pad is a bounce.",
		},
		{Key: "piano_lowest", Int: &s.PianoLowest, Max: 127, Step: 1, Unit: Pitch, Doc: "The lowest key of your MIDI keyboard; middle C is 60."},
		{Key: "piano_highest", Int: &s.PianoHighest, Max: 127, Step: 1, Unit: Pitch, Doc: "Its highest key."},
		{Key: "piano_echo", Flag: &s.PianoEcho, Doc: "Whether the game sounds what you play on a MIDI keyboard."},
		{Key: "midi_output", Text: &s.MIDIOutput, Doc: "A MIDI output that stavefall doctor lists; empty for none."},
		{Key: "midi_accompaniment", Flag: &s.MIDIAccompaniment, Doc: "Whether that output plays the song, in place of the speakers."},
		{Key: "midi_metronome", Flag: &s.MIDIMetronome, Doc: "Whether it plays the metronome and the count-in."},
		{Key: "midi_lights", Flag: &s.MIDILights, Doc: "Whether it lights the next keys to press."},
		{Key: "midi_lights_channel", Int: &s.MIDILightsChannel, Min: 1, Max: 16, Step: 1, Doc: "The channel on which it takes those lights."},
		{
			Key: "practice_keys", List: &s.PracticeKeys,
			Doc: `The MIDI keys and pedals that work practice, such as "loop-start: note21" and "pause: soft-pedal".`,
			checkList: func(texts []string) error {
				_, err := input.ParseActions(word.PracticeActions, texts)
				return err
			},
		},
	}
	for lanes := 1; lanes < len(s.Keys); lanes++ {
		options = append(options, Option{
			Key: fmt.Sprint("keys_", lanes), List: &s.Keys[lanes],
			Doc: `A text for each lane, from the left, such as "d e | drum38 @ My Kit"; empty for the defaults.`,
			checkList: func(texts []string) error {
				_, err := input.ParseBindings(lanes, texts)
				return err
			},
		})
	}
	return options
}

// Option returns the option with a key, pointing into s.
func (s *Settings) Option(key string) (Option, bool) {
	for _, o := range s.Options() {
		if o.Key == key {
			return o, true
		}
	}
	return Option{}, false
}

// PracticeBindings returns the MIDI keys of the actions of practice.
func (s *Settings) PracticeBindings() input.Bindings {
	bindings, _ := input.ParseActions(word.PracticeActions, s.PracticeKeys) // loading the settings has reported any fault
	return bindings
}

// Scroll is the option that can also be changed during play.
func (s *Settings) Scroll() Option {
	return Option{Key: "scroll_ms", Int: &s.ScrollMS, Min: 200, Max: 4000, Step: 10, Unit: Milliseconds, Doc: "Milliseconds that a note is on screen."}
}

// Sort is the option that the song list's Left and Right change.
func (s *Settings) Sort() Option {
	return Option{Key: "song_sort", Text: &s.SongSort, Choices: word.Sorts, Doc: "The song list's order."}
}

// View is the option that the song list's Tab changes.
func (s *Settings) View() Option {
	return Option{Key: "song_view", Text: &s.SongView, Choices: word.Views, Doc: "What the song list shows."}
}
