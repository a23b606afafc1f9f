package settings

import (
	"slices"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
)

// midiOutputRow steps through no output and those that are plugged in now.
func midiOutputRow(g *play.Game) menu.Item {
	chosen := &g.Settings.MIDIOutput
	show := func(name string) menu.Value {
		switch {
		case name == "" && len(g.MIDIOutputs()) == 0:
			return menu.Value{Word: "setting-value.no-outputs"}
		case name == "":
			return menu.Value{Word: "setting-value.no-output"}
		case !slices.Contains(g.MIDIOutputs(), name):
			return menu.Value{Word: "setting-value.unplugged-output", Text: text.Line(name)}
		}
		return menu.Text(name)
	}
	return menu.Item{
		Value: func() menu.Value { return show(*chosen) },
		Adjust: func(steps int) {
			names := append([]string{""}, g.MIDIOutputs()...)
			slices.Sort(names)
			cyclingRow(chosen, slices.Compact(names), show).Adjust(steps)
		},
	}
}
