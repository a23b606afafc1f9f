package settings

import (
	"errors"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	addKey       = input.Tab    // gives the selected lane one more key
	clearKey     = input.Delete // takes the selected action's keys away
	firstLaneRow = 2            // after the rows for the lane count and the device
	loggedKeys   = 8
	// actionsPage follows the pages for 1 to input.MostLanes lanes.
	actionsPage = input.MostLanes + 1
)

// binding is the screen that shows which keys play each lane, learns new ones from a press, and logs all that is pressed.
// On its last page the actions of practice take the place of the lanes.
type binding struct {
	game   *play.Game
	menu   menu.Menu
	page   int // a number of lanes, or actionsPage
	keys   input.Bindings
	source input.Source // the device whose keys are shown

	learning  bool            // the next press is bound to the selected lane
	adding    bool            // and joins its other keys, in place of replacing them
	outcome   string          // the key of the message under the menu
	pressedAt []time.Duration // by lane

	log     scene.List
	presses []input.Event // the latest first
}

// OpenKeys pushes the screen on which the lanes are given their keys. It starts on the lanes that were chosen last.
func OpenKeys(g *play.Game) { g.Push(newBinding(g)) }

func newBinding(g *play.Game) *binding {
	b := &binding{game: g, source: g.Devices.Latest}
	b.log.Selected = -1 // the log has no selection
	lanes := g.Store.Carried().Lanes
	if lanes == chart.PianoLanes { // whose keys cannot be changed
		lanes = library.DefaultLanes
	}
	b.showPage(lanes)
	return b
}

func newActionBinding(g *play.Game) *binding {
	b := newBinding(g)
	b.showPage(actionsPage)
	b.menu.Selected = firstLaneRow
	return b
}

// showPage makes the rows for a lane count, or for the actions.
func (b *binding) showPage(page int) {
	settings := &b.game.Settings
	b.page = page
	b.outcome = b.message("binding.help", "binding.action-help")
	if page == actionsPage {
		b.keys = settings.PracticeBindings()
	} else {
		b.keys, _ = input.ParseBindings(page, settings.Keys[page]) // loading the settings has reported any fault
	}
	if !b.canShow(b.source) {
		sources := b.sources()
		b.source = sources[len(sources)-1] // an instrument that has keys, if there is one
	}
	b.pressedAt = make([]time.Duration, b.keys.Count())

	items := []menu.Item{
		{
			Label:  b.message("binding.lanes", "binding.keys-for"),
			Value:  b.pageName,
			Adjust: func(steps int) { b.showPage(menu.Wrap(page-1+steps, actionsPage) + 1) },
		},
		{Label: "binding.device", Value: b.sourceName, Adjust: b.stepSource},
	}
	for lane := range b.keys.Count() {
		items = append(items, menu.Item{
			Label: b.labelOf(lane),
			Value: func() menu.Value { return b.keysOf(lane) },
			Act:   func() { b.startLearning(false) },
		})
	}
	reset := func() { b.setKeys(b.keys.Reset(b.source), b.message("binding.was-reset", "binding.actions-cleared")) }
	items = append(items, menu.Item{Label: "binding.reset", Act: reset})
	if page != actionsPage {
		items = append(items, menu.Setting(settings, "pad_threshold"), menu.Setting(settings, "pad_debounce_ms"))
	}
	b.menu = menu.New(items...)
}

// message returns the one of two messages that suits the page.
func (b *binding) message(forLanes, forActions string) string {
	if b.page == actionsPage {
		return forActions
	}
	return forLanes
}

// canShow reports whether the page can have keys from a source. Actions have only those of MIDI instruments.
func (b *binding) canShow(source input.Source) bool {
	return b.page != actionsPage || source.Family == input.Piano || source.Family == input.Kit
}

func (b *binding) sources() []input.Source {
	return slices.DeleteFunc(b.keys.Sources(), func(source input.Source) bool { return !b.canShow(source) })
}

func (b *binding) stepSource(steps int) {
	sources := b.sources()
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
		b.outcome = b.message("binding.help", "binding.action-help")
	case b.learning:
		if e.Kind == input.Press {
			b.learn(e)
		}
	case bound && e.Is(input.Escape): // a gamepad's B is trying out its lane, and must not leave the screen
	case e.Is(addKey) && b.isLane(b.selectedLane()):
		b.startLearning(true)
	case e.Is(clearKey, input.Backspace, "gamepad-x") && b.page == actionsPage && b.isLane(b.selectedLane()):
		b.setKeys(b.keys.Unbind(b.selectedLane(), b.source), "binding.action-help")
	case !b.menu.Handle(b.game, e):
		menu.Back(b.game, b, e)
	}
}

// ButtonFor implements play.ButtonNamer.
func (*binding) ButtonFor(key input.Key) input.Key { return menu.StartForEscape(key) }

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
	if !worksMenu && (bound || e.Device != "") && b.canShow(e.Source()) {
		b.source = e.Source()
	}
}

func (b *binding) startLearning(adding bool) {
	b.learning = true
	b.adding = adding
	b.outcome = b.message("binding.listening", "binding.action-listening")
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
	case errors.Is(err, input.ErrNotMIDI):
		b.outcome = "binding.not-midi"
		return
	case err != nil:
		b.outcome = "binding.only-key"
		return
	case wasBound && formerLane != lane:
		b.setKeys(keys, b.message("binding.moved", "binding.action-moved"))
	case b.page == actionsPage && e.Key == input.Pedal:
		b.setKeys(keys, "binding.sustain")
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
	if b.page == actionsPage {
		b.game.Settings.PracticeKeys = keys.Texts()
	} else {
		b.game.Settings.Keys[b.page] = keys.Texts()
	}
}
