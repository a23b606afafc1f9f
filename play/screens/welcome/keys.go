package welcome

import (
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// litTime is how long a press lights its key. A drum hit, or a key in a terminal, has no length of its own.
const litTime = 250 * time.Millisecond

// laneKeys shows the keys of the lanes that a newcomer starts on, and lights each as it is tried.
type laneKeys struct {
	game     *play.Game
	list     scene.List
	bindings input.Bindings
	source   input.Source // the device that was pressed last, whose keys are named
	names    [library.DefaultLanes]string
	pressed  [library.DefaultLanes]scene.Event
}

func (k *laneKeys) load() {
	g := k.game
	k.list = scene.List{Count: len(k.names), Selected: -1}
	k.bindings, _ = input.ParseBindings(len(k.names), g.Settings.Keys[len(k.names)]) // loading the settings has reported any fault
	k.source = g.Devices.Latest
	for lane := range k.names {
		k.names[lane] = ""
		if keys := k.bindings.Keys(lane, k.source); len(keys) > 0 {
			k.names[lane] = strings.ToUpper(g.KeyName(keys[0]))
		}
	}
}

// light reports whether an event is a press of a lane's key, and lights the lane if so.
func (k *laneKeys) light(e input.Event) bool {
	if k.source != k.game.Devices.Latest {
		k.load()
	}
	lane, bound := k.bindings.Lane(e.Key, e.Device)
	if !bound || e.Kind != input.Press {
		return false
	}
	k.pressed[lane].Fire(e.At)
	return true
}

func (k *laneKeys) describe(v *scene.View) {
	lane := func() int { return max(0, k.list.Row()) }
	v.List("keys", "the four lanes, from the left", &k.list)
	v.Text("keys.name", "the name of the lane's key", func() string { return k.names[lane()] })
	v.Flag("keys.lit", "whether it has just been pressed", func() bool { return k.pressed[lane()].Progress(k.game.Now(), litTime) < 1 })
}
