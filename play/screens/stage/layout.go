package stage

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// layout is all that differs between ordinary lanes and a piano's. A stage chooses one when it is built.
type layout interface {
	perform.Controls
	// connect sets up the controls from the player's settings and devices.
	connect()
	// needs reports whether the song is played with the key of an event.
	needs(input.Event) bool
	// soundsLive reports whether the player's notes sound as they are pressed, outside wait mode.
	soundsLive() bool
	// motion returns how the notes move under some settings.
	motion(*profile.Settings) view.Motion
	// labelKeys writes the name of each lane's key on the field.
	labelKeys()
	// options returns the rows of the pause menu's options that suit these lanes.
	options() []menu.Item
	// markSettings returns the keys of the settings that show or hide what is written on these lanes.
	markSettings() []string
	// scenes returns the names of the scenes for play and for practice.
	scenes() (play, practice string)
	// describe offers the values that only those scenes have.
	describe(*scene.View)
}

// lanesLayout is from 1 to 10 lanes, each with keys of its own.
type lanesLayout struct {
	stage    *stage
	controls *perform.Lanes
	labelled *input.Source // the device whose keys are written on the field; nil until some are
}

func (l *lanesLayout) connect() {
	l.controls = perform.NewLanes(l.stage.session.Chart.Lanes, PlayerOf(l.stage.game))
	l.labelled = nil
}

// Handle implements perform.Controls. The game remembers a drum kit, to show the next song's bests for one.
func (l *lanesLayout) Handle(p *perform.Performer, e input.Event) bool {
	handled := l.controls.Handle(p, e)
	l.stage.game.Devices.Drumming = l.controls.Player.Drumming
	return handled
}

func (l *lanesLayout) needs(e input.Event) bool { return l.controls.Binds(e) }

func (l *lanesLayout) soundsLive() bool { return l.stage.game.Settings.PartSound == word.Live }

func (*lanesLayout) motion(settings *profile.Settings) view.Motion { return motionOf(settings) }

// labelKeys names the keys of the device that was pressed last.
func (l *lanesLayout) labelKeys() {
	g := l.stage.game
	if l.labelled != nil && *l.labelled == g.Devices.Latest {
		return
	}
	l.labelled = new(g.Devices.Latest)
	lanes := l.stage.performance.Field.Lanes
	for column := range lanes {
		lanes[column].Key = ""
		if keys := l.controls.Keys(column, g.Devices.Latest); len(keys) > 0 {
			lanes[column].Key = g.KeyName(keys[0])
		}
	}
}

func (l *lanesLayout) options() []menu.Item {
	keys := []string{"scroll_ms", "upward", "mirror", "lane_cover", "timing", "part_sound", "music_volume", "effects_volume"}
	if !l.stage.session.Chart.Scroll.Steady() {
		keys = slices.Insert(keys, 1, "scroll_changes")
	}
	if l.stage.session.HasSheet() {
		keys = append(keys, "show_staff")
	}
	return append([]menu.Item{l.stage.playfieldItem()}, l.stage.settingItems(keys...)...)
}

func (*lanesLayout) markSettings() []string { return []string{"show_bar_numbers", "show_lyrics"} }

func (*lanesLayout) scenes() (play, practice string) { return "play", "practice" }

func (*lanesLayout) describe(*scene.View) {}

func motionOf(settings *profile.Settings) view.Motion {
	return view.Motion{
		Scroll:        time.Duration(settings.ScrollMS) * time.Millisecond,
		PictureOffset: time.Duration(settings.PictureOffsetMS) * time.Millisecond,
		Mirror:        settings.Mirror,
		Upward:        settings.Upward,
		Steady:        !settings.ScrollChanges,
		Cover:         float32(settings.LaneCover) / 100,
	}
}

func fieldOptionsOf(settings *profile.Settings) scene.FieldOptions {
	return scene.FieldOptions{
		Widening:  float32(cmp.Or(settings.LaneWidth, 100)-100) / 100,
		LineShift: float32(settings.LinePosition) / 100,
		ByBeat:    settings.BeatColors,
	}
}
