package settings

import (
	"slices"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

// soundBufferRow steps through the sizes of buffer, and shows the latency that comes of each.
func soundBufferRow(g *play.Game) menu.Item {
	return cyclingRow(&g.Settings.SoundBuffer, append([]int{0}, audio.BufferSizes()...), func(frames int) menu.Value {
		value := menu.Value{Text: strconv.Itoa(frames)}
		if g.Output != nil {
			value.Number = float64(g.Output.Latency().Round(time.Millisecond).Milliseconds())
		}
		switch {
		case frames == 0 && value.Number == 0:
			value.Word = "setting-value.automatic"
		case frames == 0:
			value.Word = "setting-value.automatic-ms"
		case value.Number == 0:
			value.Word = "setting-value.frames"
		default:
			value.Word = "setting-value.frames-ms"
		}
		return value
	})
}

func soundDeviceRow(g *play.Game) menu.Item {
	return menu.Item{
		Act: func() { g.Push(newSoundDevices(g, g.SoundStatus)) },
		Value: func() menu.Value {
			if g.Settings.SoundDevice == "" {
				return menu.NameOrDefault("")
			}
			return menu.Text(text.Line(g.Settings.SoundDevice))
		},
	}
}

// soundDevices is the screen on which the player chooses where the sound plays.
type soundDevices struct {
	game   *play.Game
	status func() audio.Status
	listed []string // the setting that each row stands for
	menu   menu.Menu
}

func newSoundDevices(g *play.Game, status func() audio.Status) *soundDevices {
	d := &soundDevices{game: g, status: status, listed: []string{g.Settings.SoundDevice}}
	d.list()
	return d
}

// list has a row for the system's default, for each device, and for the chosen one even while it is unplugged.
func (d *soundDevices) list() {
	names := append([]string{""}, d.status().Devices...)
	if chosen := d.game.Settings.SoundDevice; !slices.Contains(names, chosen) {
		names = append(names, chosen)
	}
	if d.menu.Count > 0 && slices.Equal(names, d.listed) {
		return
	}
	var items []menu.Item
	for _, name := range names {
		item := menu.Item{
			Label: menu.TextLabel,
			Act:   func() { d.game.Settings.SoundDevice = name },
			Value: func() menu.Value { return menu.Value{Word: d.stateOf(name), Text: text.Line(name)} },
		}
		if name == "" {
			item.Label = "sound-devices.default"
		}
		items = append(items, item)
	}
	if same := slices.Index(names, d.listed[d.menu.Selected]); same >= 0 {
		d.menu.Selected = same
	}
	d.menu.SetItems(items...)
	d.listed = names
}

// stateOf returns the key of the message beside a row, if it has one.
func (d *soundDevices) stateOf(name string) string {
	status := d.status()
	chosen := name == d.game.Settings.SoundDevice
	playing := name != "" && name == status.Device
	switch {
	case chosen && playing:
		return "sound-devices.chosen-playing"
	case playing:
		return "sound-devices.playing"
	case chosen && name != "" && !slices.Contains(status.Devices, name):
		return "sound-devices.unplugged"
	case chosen:
		return "sound-devices.chosen"
	}
	return ""
}

func (d *soundDevices) Describe(v *scene.View) {
	v.Scene = "sound-devices"
	d.menu.Describe(v)
	v.Hints(d.menu.Hints(menu.BackHint))
}

func (d *soundDevices) Handle(e input.Event) {
	if !d.menu.Handle(d.game, e) {
		menu.Back(d.game, d, e)
	}
}

// Update notices devices that come and go.
func (d *soundDevices) Update(time.Duration) { d.list() }
