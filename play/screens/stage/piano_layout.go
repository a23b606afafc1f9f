package stage

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// pianoScroll is how many times longer a note is on screen on piano lanes, where there is more to read.
const pianoScroll = 3

// pianoLayout is a lane for each key of a piano. It is never mirrored, and always sounds live.
type pianoLayout struct {
	perform.Piano
	stage *stage
}

func (l *pianoLayout) connect() {
	s := l.stage
	l.Piano = perform.Piano{Fit: s.session.Piano, NoReleases: !s.game.HasReleases()}
	labelTypedKeys(s.game, &s.performance.Field, s.session.Piano)
}

// needs counts the notes of both hands, so that a key does not change its meaning with the hands or the level.
func (l *pianoLayout) needs(e input.Event) bool {
	pitch, pitched := l.Pitch(e)
	played := func(n chart.LaneNote) bool { return n.Lane == pitch }
	inHand := func(n chart.LaneNote) bool { return n.Lane == pitch && n.Hand != chart.NoHand }
	notes := &l.stage.session.Chart
	return pitched && (slices.ContainsFunc(notes.Notes, played) || slices.ContainsFunc(notes.Given, inHand))
}

func (*pianoLayout) soundsLive() bool { return true }

func (l *pianoLayout) motion(settings *profile.Settings) view.Motion {
	motion := motionOf(settings)
	motion.Scroll *= pianoScroll
	if l.stage.sheetShown() { // the lanes under it are half as long, and their notes must stay as far apart
		motion.Scroll /= 2
	}
	motion.Mirror = false
	return motion
}

// labelKeys has nothing to do, because a piano's labels change only at connect.
func (*pianoLayout) labelKeys() {}

func (l *pianoLayout) options() []menu.Item {
	s := l.stage
	settings := s.settingItems("piano_notes", "scroll_ms", "upward", "lane_cover", "background_dim", "timing", "music_volume", "effects_volume")
	return append([]menu.Item{PianoSetupItem(s.game, &s.session)}, settings...)
}

func (*pianoLayout) markSettings() []string {
	return []string{"show_note_names", "show_fingers", "show_pedal", "show_bar_numbers", "show_lyrics"}
}

func (*pianoLayout) scenes() (play, practice string) { return "piano", "piano-practice" }

func (l *pianoLayout) describe(v *scene.View) {
	describeFit(v, &l.stage.session)
	v.Flag("pedal", "whether the player's sustain pedal is down", func() bool { return l.stage.performer.PedalDown() })
}
