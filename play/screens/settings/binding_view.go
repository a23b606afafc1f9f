package settings

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	// litTime is how long a press lights its lane. A drum hit, or a key in a terminal, has no length of its own.
	litTime = 180 * time.Millisecond
	// mostNumberedPads is how many pads of one lane are shown with their note numbers. More would not fit.
	mostNumberedPads = 3
)

var (
	familyWords = [input.Families]string{"family.keyboard", "family.gamepad", "family.kit", "family.piano"}
	padFaults   = []string{0: "none", input.TooSoft: "soft", input.Bounce: "bounce", input.Crosstalk: "crosstalk"}
)

func (b *binding) Describe(v *scene.View) {
	v.Scene = "binding"
	b.menu.Describe(v)
	v.Flag("menu.lit", "whether the row is a lane that has just been pressed", func() bool {
		lane := b.menu.Row() - firstLaneRow
		return b.isLane(lane) && b.pressedAt[lane] > 0 && b.game.Now()-b.pressedAt[lane] < litTime
	})
	v.Flag("learning", "whether the next press will be bound", func() bool { return b.learning })
	v.Word("outcome", "what to do, or what the last press did", func() string { return b.outcome })
	v.Text("devices", "the gamepads and MIDI ports that are plugged in", func() string { return strings.Join(b.game.Devices.Names(), ", ") })
	b.describeLog(v)

	onLane := []scene.Hint{menu.ChooseHint, menu.Hint("enter", "hint.set-key"), menu.Hint(string(addKey), "hint.add-key"), menu.BackHint}
	onAction := slices.Insert(slices.Clone(onLane), len(onLane)-1, menu.Hint(string(clearKey), "hint.clear"))
	onOtherRows := b.menu.Hints(menu.BackHint)
	learning := []scene.Hint{menu.Hint("escape", "hint.cancel")}
	v.Hints(func() []scene.Hint {
		switch {
		case b.learning:
			return learning
		case b.isLane(b.selectedLane()) && b.page == actionsPage:
			return onAction
		case b.isLane(b.selectedLane()):
			return onLane
		}
		return onOtherRows()
	})
}

func (b *binding) describeLog(v *scene.View) {
	press := func() input.Event {
		if row := b.log.Row(); row >= 0 && row < len(b.presses) {
			return b.presses[row]
		}
		return input.Event{}
	}
	v.List("log", "the latest presses, newest first", &b.log)
	v.Text("log.key", "the key's name", func() string { return b.keyName(press().Key, true) })
	v.Int("log.velocity", "how hard the key was struck, up to 127; 0 if the device cannot tell",
		func() int { return int(press().Velocity) })
	v.Choice("log.fault", "why the press was filtered out", padFaults, func() int { return int(press().Fault) })
	v.Int("log.lane", "the lane that the key plays, from 1; 0 for none", func() int {
		if lane, bound := b.keys.Lane(press().Key, press().Device); bound && b.page != actionsPage {
			return lane + 1
		}
		return 0
	})
	v.Word("log.action", "the action of practice that the key is bound to, while the actions are shown", func() string {
		if action, bound := b.keys.Lane(press().Key, press().Device); bound && b.page == actionsPage {
			return b.labelOf(action)
		}
		return ""
	})
}

func (b *binding) pageName() menu.Value {
	if b.page == actionsPage {
		return menu.Value{Word: "binding.actions"}
	}
	return menu.Number(b.page)
}

// labelOf returns the label of a lane's row.
func (b *binding) labelOf(lane int) string {
	if b.page == actionsPage {
		return "action." + word.PracticeActions[lane]
	}
	return "binding.lane"
}

func (b *binding) sourceName() menu.Value {
	if b.source.Device != "" {
		return menu.Text(b.source.Device)
	}
	return menu.Value{Word: familyWords[b.source.Family]}
}

// keysOf returns the value of a lane's row: the names of its keys, and its number.
func (b *binding) keysOf(lane int) menu.Value {
	keys := b.keys.Keys(lane, b.source)
	var names []string
	for _, key := range keys {
		names = append(names, b.keyName(key, len(keys) <= mostNumberedPads))
	}
	value := menu.Text(strings.Join(slices.Compact(names), ", "))
	value.Number = float64(lane + 1)
	if b.learning && lane == b.selectedLane() {
		value.Word = "binding.press"
	} else if len(names) == 0 {
		value.Word = "binding.unbound"
	}
	return value
}

// keyName returns what a key is called. With numbered, a drum's name is followed by its note number.
func (b *binding) keyName(key input.Key, numbered bool) string {
	name := b.game.KeyName(key)
	number := strings.TrimLeftFunc(string(key), unicode.IsLetter)
	if numbered && key.Family() == input.Kit && number != name {
		name += " " + number
	}
	return strings.ToUpper(name)
}
