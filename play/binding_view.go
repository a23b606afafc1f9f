package play

import (
	"strings"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// litFor is how long a press lights its lane. A drum or a terminal's key has no length of its own.
const litFor = 180 * time.Millisecond

func (b *binding) Describe(v *scene.View) {
	v.Scene = "binding"
	b.menu.describe(v)
	v.Flag("menu.lit", "whether the row is a lane that has just been pressed", func() bool {
		lane := b.menu.Row() - firstLaneRow
		return b.isLane(lane) && b.lit[lane] > 0 && b.game.now-b.lit[lane] < litFor
	})
	v.Flag("learning", "whether the next press will be bound", func() bool { return b.learning })
	v.Word("outcome", "what to do, or what the last press did", func() string { return b.outcome })
	v.Text("devices", "the gamepads and MIDI ports that are plugged in", func() string { return strings.Join(b.game.devices.names(), ", ") })
	b.describeLog(v)
	choosing := []scene.Hint{hint("up down", "hint.choose"), hint("left right", "hint.change"), hint("enter", "hint.select"), hint("escape", "hint.back")}
	onLane := []scene.Hint{hint("up down", "hint.choose"), hint("enter", "hint.set-key"), hint(string(addKey), "hint.add-key"), hint("escape", "hint.back")}
	learning := []scene.Hint{hint("escape", "hint.cancel")}
	v.Hints(func() []scene.Hint {
		switch {
		case b.learning:
			return learning
		case b.isLane(b.lane()):
			return onLane
		}
		return choosing
	})
}

func (b *binding) describeLog(v *scene.View) {
	press := func() (e input.Event) {
		if row := b.log.Row(); row >= 0 && row < len(b.presses) {
			e = b.presses[row]
		}
		return e
	}
	v.List("log", "the latest presses, newest first", &b.log)
	v.Text("log.key", "the key's name", func() string { return b.name(press().Key, true) })
	v.Int("log.velocity", "how hard it was struck, up to 127; 0 if the device cannot tell", func() int { return int(press().Velocity) })
	v.Choice("log.fault", "why it was filtered out", faults, func() int { return int(press().Fault) })
	v.Int("log.lane", "the lane that it plays, from 1; 0 for none", func() int {
		if lane, bound := b.keys.Lane(press().Key, press().Device); bound {
			return lane + 1
		}
		return 0
	})
}
