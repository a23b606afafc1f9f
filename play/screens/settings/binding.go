package settings

import (
	"errors"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	addKey       = input.Tab // gives the selected lane one more key
	firstLaneRow = 2         // after the rows for the lane count and the device
	loggedKeys   = 8
)

// binding is the screen that shows which keys play each lane, learns new ones from a press, and logs all that is pressed.
type binding struct {
	game   *play.Game
	menu   menu.Menu
	keys   input.Bindings
	source input.Source // the device whose keys are shown

	learning  bool   // the next press is bound to the selected lane
	adding    bool   // and joins its other keys, in place of replacing them
	outcome   string // the key of the message under the menu
	pressedAt [input.MostLanes]time.Duration

	log     scene.List
	presses []input.Event // the latest first
}

func newBinding(g *play.Game) *binding {
	b := &binding{game: g, source: g.Devices.Latest, outcome: "binding.help"}
	b.log.Selected = -1 // the log has no selection
	b.showLanes(library.DefaultLanes)
	return b
}

// showLanes makes the rows for a lane count.
func (b *binding) showLanes(lanes int) {
	settings := &b.game.Settings
	b.keys, _ = input.ParseBindings(lanes, settings.Keys[lanes]) // loading the settings has reported any fault
	items := []menu.Item{
		{
			Label:  "binding.lanes",
			Value:  func() menu.Value { return menu.Number(lanes) },
			Adjust: func(steps int) { b.showLanes(menu.Wrap(lanes-1+steps, input.MostLanes) + 1) },
		},
		{Label: "binding.device", Value: b.sourceName, Adjust: b.stepSource},
	}
	for lane := range lanes {
		items = append(items, menu.Item{
			Label: "binding.lane",
			Value: func() menu.Value { return b.keysOf(lane) },
			Act:   func() { b.startLearning(false) },
		})
	}
	items = append(items,
		menu.Item{Label: "binding.reset", Act: func() { b.setKeys(b.keys.Reset(b.source), "binding.was-reset") }},
		menu.Setting(settings, "pad_threshold"),
		menu.Setting(settings, "pad_debounce_ms"),
	)
	b.menu = menu.New(items...)
}

func (b *binding) stepSource(steps int) {
	sources := b.keys.Sources()
	b.source = sources[menu.Wrap(slices.Index(sources, b.source)+steps, len(sources))]
}

// selectedLane returns the lane of the selected row. It is no lane if another row is selected.
func (b *binding) selectedLane() int { return b.menu.Selected - firstLaneRow }

func (b *binding) isLane(lane int) bool { return lane >= 0 && lane < b.keys.Count() }

func (b *binding) Handle(e input.Event) {
	if e.Kind == input.Press || e.Kind == input.Filtered {
		b.logPress(e)
	}
	_, bound := b.keys.Lane(e.Key, e.Device)
	switch {
	case b.learning && (cancels(e) || !b.isLane(b.selectedLane())):
		b.learning = false
		b.outcome = "binding.help"
	case b.learning:
		if e.Kind == input.Press {
			b.learn(e)
		}
	case bound && e.Is(input.Escape): // a gamepad's B is trying out its lane, and must not leave the screen
	case e.Is(addKey) && b.isLane(b.selectedLane()):
		b.startLearning(true)
	case !b.menu.Handle(b.game, e):
		menu.Back(b.game, b, e)
	}
}

func (b *binding) Update(time.Duration) {}

// cancels reports whether an event ends a step in which any other key or button is an answer,
// even a button that means Escape in menus.
func cancels(e input.Event) bool {
	interrupted := e.Kind == input.Blur || e.Kind == input.Drop || e.Kind == input.Reroute
	return interrupted || e.Kind == input.Press && (e.Key == input.Escape || e.Key == input.GamepadStart)
}

// logPress logs a press and lights its lane. The screen turns to the device that is being played.
func (b *binding) logPress(e input.Event) {
	b.presses = slices.Insert(b.presses[:min(len(b.presses), loggedKeys-1)], 0, e)
	b.log.Count = len(b.presses)
	lane, bound := b.keys.Lane(e.Key, e.Device)
	if bound && e.Kind == input.Press {
		b.pressedAt[lane] = e.At
	}
	worksMenu := e.Is(input.Up, input.Down, input.Left, input.Right, input.Enter)
	if !worksMenu && (bound || e.Device != "") {
		b.source = e.Source()
	}
}

func (b *binding) startLearning(adding bool) {
	b.learning = true
	b.adding = adding
	b.outcome = "binding.listening"
}

// learn binds a press to the selected lane, and moves on to the next lane. After a key that is refused it keeps listening.
func (b *binding) learn(e input.Event) {
	lane := b.selectedLane()
	formerLane, wasBound := b.keys.Lane(e.Key, e.Device)
	keys, err := b.keys.Bind(lane, e, b.adding)
	switch {
	case errors.Is(err, input.ErrReserved):
		b.outcome = "binding.reserved"
		return
	case err != nil:
		b.outcome = "binding.only-key"
		return
	case wasBound && formerLane != lane:
		b.setKeys(keys, "binding.moved")
	case stage.IsShortcut(e.Key):
		b.setKeys(keys, "binding.shortcut")
	default:
		b.setKeys(keys, "binding.bound")
	}
	b.learning = false
	b.source = e.Source()
	if b.isLane(lane + 1) {
		b.game.Select(&b.menu.List, b.menu.Selected+1)
	}
}

func (b *binding) setKeys(keys input.Bindings, outcome string) {
	b.keys = keys
	b.outcome = outcome
	b.game.Settings.Keys[keys.Count()] = keys.Texts()
}
