package play

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	addKey       = input.Tab
	firstLaneRow = 2 // after the rows for the lane count and the device
	numberedPads = 3 // a lane with more names only their pieces
	loggedKeys   = 8
)

var (
	familyWords = [input.Families]string{"family.keyboard", "family.gamepad", "family.kit", "family.piano"}
	faults      = []string{0: "none", input.TooSoft: "soft", input.Bounce: "bounce", input.Crosstalk: "crosstalk"}
)

// shortcuts do something during a song, unless a lane has them.
var shortcuts = []input.Key{
	input.Up, input.Down, input.Left, input.Right, input.PageUp, input.PageDown, input.Home, input.Backspace,
	"[", "]", "-", "=", waitKey, metronomeKey, drillKey,
}

func init() {
	settingRows["keys"] = func(g *Game) item { return item{act: g.OpenBindings} }
	registerScreen(&binding{}, func(g *Game, _ Session) {
		g.OpenBindings()
		g.Handle(input.Event{At: g.now, Kind: input.Plug, Device: "Studio Kit"})
		for _, hit := range [][2]uint8{{36, 96}, {38, 118}, {48, 21}, {38, 40}, {42, 87}} {
			g.RunFor(4 * time.Millisecond)
			g.Handle(input.Event{At: g.now, Kind: input.Press, Key: input.DrumKey(hit[0]), Device: "Studio Kit", Pitch: hit[0], Velocity: hit[1]})
		}
	})
}

// binding shows which keys play each lane, learns new ones from a press, and shows all that is pressed.
type binding struct {
	game   *Game
	menu   menu
	keys   input.Bindings
	source input.Source // whose keys are shown

	learning, adding bool // for the selected lane
	outcome          string
	lit              [input.MostLanes]time.Duration // when each lane was last pressed

	log     scene.List
	presses []input.Event // the latest first
}

// OpenBindings pushes the screen on which lanes are given keys.
func (g *Game) OpenBindings() {
	b := &binding{game: g, source: g.devices.latest, outcome: "binding.help"}
	b.log.Selected = -1 // it is only read
	b.showLanes(4)
	g.Push(b)
}

func (b *binding) showLanes(lanes int) {
	g := b.game
	b.keys = g.bindings(lanes)
	items := []item{
		{label: "binding.lanes", value: func() value { return numberValue(lanes) }, adjust: func(steps int) {
			b.showLanes(wrap(lanes-1+steps, input.MostLanes) + 1)
		}},
		{label: "binding.device", value: b.sourceName, adjust: func(steps int) {
			sources := b.keys.Sources()
			b.source = sources[wrap(slices.Index(sources, b.source)+steps, len(sources))]
		}},
	}
	for lane := range lanes {
		items = append(items, item{label: "binding.lane", value: func() value { return b.keysOf(lane) }, act: func() { b.listen(false) }})
	}
	b.menu = newMenu(append(items,
		item{label: "binding.reset", act: func() { b.keep(b.keys.Reset(b.source), "binding.was-reset") }},
		g.settingItem("pad_threshold"), g.settingItem("pad_debounce_ms"),
	)...)
}

func (b *binding) sourceName() value {
	if b.source.Device != "" {
		return textValue(b.source.Device)
	}
	return value{word: familyWords[b.source.Family]}
}

func (b *binding) keysOf(lane int) value {
	var names []string
	keys := b.keys.Keys(lane, b.source)
	for _, key := range keys {
		names = append(names, b.name(key, len(keys) <= numberedPads))
	}
	v := value{word: "value.text", text: strings.Join(slices.Compact(names), ", "), number: float64(lane + 1)}
	if b.learning && lane == b.lane() {
		v.word = "binding.press"
	} else if len(names) == 0 {
		v.word = "binding.unbound"
	}
	return v
}

// name returns what a key is called. With numbered, a drum says which of its piece's pads it is.
func (b *binding) name(key input.Key, numbered bool) string {
	name := b.game.shortName(key)
	if number := strings.TrimLeftFunc(string(key), unicode.IsLetter); numbered && key.Family() == input.Kit && number != name {
		name += " " + number
	}
	return strings.ToUpper(name)
}

// lane returns the selected lane, which is out of range on any other row.
func (b *binding) lane() int { return b.menu.Selected - firstLaneRow }

func (b *binding) isLane(lane int) bool { return lane >= 0 && lane < b.keys.Count() }

func (b *binding) Handle(e input.Event) {
	if e.Kind == input.Press || e.Kind == input.Filtered {
		b.note(e)
	}
	switch {
	case b.learning && (cancels(e) || e.Kind == input.Blur || !b.isLane(b.lane())):
		b.learning, b.outcome = false, "binding.help"
	case b.learning:
		if e.Kind == input.Press {
			b.learn(e)
		}
	case b.triesLane(e):
	case e.Is(addKey) && b.isLane(b.lane()):
		b.listen(true)
	case !b.menu.handle(b.game, e):
		b.game.back(b, e)
	}
}

func (b *binding) Update(time.Duration) {}

// triesLane reports whether an event is a gamepad's B trying its lane, which must not leave the screen.
func (b *binding) triesLane(e input.Event) bool {
	_, bound := b.keys.Lane(e.Key, e.Device)
	return bound && e.Is(input.Escape)
}

// note logs a press and lights its lane. The keys on show follow the device that is being played.
func (b *binding) note(e input.Event) {
	b.presses = slices.Insert(b.presses[:min(len(b.presses), loggedKeys-1)], 0, e)
	b.log.Count = len(b.presses)
	lane, bound := b.keys.Lane(e.Key, e.Device)
	if bound && e.Kind == input.Press {
		b.lit[lane] = e.At
	}
	if steering := e.Is(input.Up, input.Down, input.Left, input.Right, input.Enter); !steering && (bound || e.Device != "") {
		b.source = e.Source()
	}
}

func (b *binding) listen(add bool) { b.learning, b.adding, b.outcome = true, add, "binding.listening" }

// learn binds a press, and goes on to the next lane's row. A refused key leaves it listening.
func (b *binding) learn(e input.Event) {
	from, taken := b.keys.Lane(e.Key, e.Device)
	keys, err := b.keys.Bind(b.lane(), e, b.adding)
	outcome := "binding.bound"
	switch {
	case errors.Is(err, input.ErrReserved):
		b.outcome = "binding.reserved"
		return
	case err != nil:
		b.outcome = "binding.only-key"
		return
	case taken && from != b.lane():
		outcome = "binding.moved"
	case slices.Contains(shortcuts, e.Key):
		outcome = "binding.shortcut"
	}
	b.learning, b.source = false, e.Source()
	if b.keep(keys, outcome); b.isLane(b.lane() + 1) {
		b.game.selectRow(&b.menu.List, b.menu.Selected+1)
	}
}

func (b *binding) keep(keys input.Bindings, outcome string) {
	b.keys, b.outcome = keys, outcome
	b.game.Settings.Keys[keys.Count()] = keys.Texts()
}
