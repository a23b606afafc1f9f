package play

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&pianoSetup{}, func(g *Game, s Session) { g.Push(newPianoSetup(g, samplePiano(s))) })
}

// What the screen is waiting for, in order.
const (
	askingNothing = iota
	askingLowest
	askingHighest
)

// What plays a part: a bit for each hand, in the order that Left and Right go through.
var handWords = [...]string{"piano.hand.neither", "piano.hand.right", "piano.hand.left", "piano.hand.both"}

// pianoSetup is where the player shows the range of their keyboard, shifts it, and gives a song's
// parts to the hands. A keyboard shows how often each key is needed, and which are in reach.
type pianoSetup struct {
	game    *Game
	session Session
	song    chart.Hash
	menu    menu
	field   scene.Field
	hands   arrange.Assignment // as played, even where that is automatic
	asking  int
	lowest  int // pressed while asking
}

// pianoItem returns the menu row that leads to the screen.
func (g *Game) pianoItem(s *Session) item {
	return item{label: "piano.setup", act: func() { g.Push(newPianoSetup(g, *s)) }, value: func() value {
		if s.outOfReach() == 0 {
			return value{}
		}
		return value{word: "piano.out-of-reach", number: float64(s.outOfReach())}
	}}
}

func newPianoSetup(g *Game, session Session) *pianoSetup {
	session.Auto, session.Script = false, nil
	s := &pianoSetup{game: g, session: session, song: session.Song.ID()}
	fit := &s.session.piano
	items := []item{
		{label: "piano.instrument", value: s.instrumentValue, adjust: func(int) { s.switchInstrument() }},
		{label: "piano.range", act: func() { s.asking = askingLowest }, value: func() value {
			return keysValue(chart.Keys{Lowest: g.Settings.PianoLowest, Highest: g.Settings.PianoHighest})
		}},
		{label: "piano.shift", adjust: s.shiftBy, act: func() { s.shiftBy(fit.best - fit.shift) }, value: func() value {
			return value{word: "piano.shift-value", number: float64(fit.shift), text: keysValue(fit.reach()).text}
		}},
	}
	for _, part := range session.Song.Parts {
		if !part.Drums {
			items = append(items, item{
				label:  "value.text",
				value:  func() value { return value{word: handWords[s.handsOn(part.ID)], text: part.Name} },
				adjust: func(steps int) { s.assign(part.ID, steps) },
			})
		}
	}
	s.menu = newMenu(append(items, item{label: "piano.automatic", act: func() { s.setHands(arrange.Assignment{}) }})...)
	s.refit()
	return s
}

func (s *pianoSetup) instrumentValue() value {
	if s.session.typed() {
		return value{word: "piano.typed"}
	}
	return value{word: "piano.midi"}
}

func (s *pianoSetup) switchInstrument() {
	if !s.game.devices.keyboard() {
		s.game.Notify("piano.no-midi", "")
		return
	}
	s.prefer(func(p *profile.Preferences) { p.Typed = !p.Typed })
}

func keysValue(keys chart.Keys) value {
	name := func(pitch int) string {
		return strings.ToUpper(input.NoteKey(uint8(min(max(pitch, 0), everyKey.Highest))).Short())
	}
	return textValue(name(keys.Lowest) + "–" + name(keys.Highest))
}

// shiftBy moves the player's keys by octaves, unless that would leave them nothing to play.
func (s *pianoSetup) shiftBy(octaves int) {
	fit := &s.session.piano
	shift := fit.shift + octaves
	if fit.whole.Beyond(fit.keys.Shifted(shift)) == len(fit.whole.Notes) {
		return
	}
	s.prefer(func(p *profile.Preferences) {
		if fit.midi {
			p.Octave = shift
		} else {
			p.TypedOctave = shift - fit.best
		}
	})
}

// handsOn returns the index in handWords of what plays a part.
func (s *pianoSetup) handsOn(part string) (hands int) {
	for bit, parts := range [...][]string{s.hands.Right, s.hands.Left} {
		if slices.Contains(parts, part) {
			hands |= 1 << bit
		}
	}
	return hands
}

// assign steps a part on to other hands, passing over the choice that would leave both idle.
func (s *pianoSetup) assign(part string, steps int) {
	hands := wrap(s.handsOn(part)+steps, len(handWords))
	with := func(parts []string, bit int) []string {
		if parts = slices.DeleteFunc(slices.Clone(parts), func(id string) bool { return id == part }); hands>>bit&1 == 1 {
			return append(parts, part)
		}
		return parts
	}
	if s.hands = (arrange.Assignment{Right: with(s.hands.Right, 0), Left: with(s.hands.Left, 1)}); s.hands.Equal(arrange.Assignment{}) {
		s.assign(part, steps)
		return
	}
	s.setHands(s.hands)
}

func (s *pianoSetup) setHands(a arrange.Assignment) {
	s.prefer(func(p *profile.Preferences) { p.RightHand, p.LeftHand = a.Right, a.Left })
}

func (s *pianoSetup) prefer(edit func(*profile.Preferences)) {
	s.game.Store.Prefer(s.song, edit)
	s.refit()
}

// refit takes up the choices, and stands a bar on each key that is as long as the key is busy.
func (s *pianoSetup) refit() {
	const foot, shortest = 0.02, 0.08
	s.session = s.game.player().fitted(s.session)
	if s.hands = s.session.piano.hands; s.hands.Equal(arrange.Assignment{}) {
		s.hands = arrange.PieceOf(s.session.Song, s.hands).Assignment()
	}
	s.field = s.game.keyboardFor(&s.session)
	var counts [chart.PianoLanes][len(handShades)]float64
	most := 0.0
	for _, n := range s.session.piano.whole.Notes {
		count := &counts[n.Lane]
		count[n.Hand]++
		most = max(most, count[chart.LeftHand]+count[chart.RightHand])
	}
	for pitch, byHand := range counts {
		head, all := float32(foot), byHand[chart.LeftHand]+byHand[chart.RightHand]
		for hand, count := range byHand {
			if count == 0 {
				continue
			}
			bar := scene.FieldNote{Lane: pitch, Head: head, Tail: head + float32((shortest+(1-foot-shortest)*math.Sqrt(all/most))*count/all)}
			if head = bar.Tail; s.session.piano.reach().Has(pitch) {
				bar.Shade = handShades[hand]
			}
			s.field.Notes = append(s.field.Notes, bar)
		}
	}
}

func (s *pianoSetup) Describe(v *scene.View) {
	v.Scene = "piano-setup"
	s.session.describe(v)
	s.session.describeFit(v)
	s.menu.describe(v)
	v.Field("field", "the keyboard, with a bar on each key for how often it is played", &s.field)
	v.Int("notes", "how many notes are left to the player", func() int { return len(s.session.Chart.Notes) })
	v.Choice("asking", "which of their keys the player is to press", []string{"nothing", "lowest", "highest"}, func() int { return s.asking })
	v.Hints(hints(hint("up down", "hint.choose"), hint("left right", "hint.change"), hint("enter", "hint.select"), hint("escape", "hint.back")))
}

func (s *pianoSetup) Handle(e input.Event) {
	_, pitch, played := s.session.pianoEvent(e)
	switch {
	case s.asking != askingNothing && e.Kind == input.Press:
		s.learn(e)
	case played && pitch >= 0:
		s.field.Lanes[pitch].Shade, s.field.Lanes[pitch].Down = scene.Right, e.Kind != input.Release && s.game.hasReleases()
		s.field.Lanes[pitch].Released.Fire(e.At)
	case s.asking == askingNothing && !s.menu.handle(s.game, e):
		s.game.back(s, e)
	}
}

// learn takes a press as one end of the player's range. The ends may come in either order.
func (s *pianoSetup) learn(e input.Event) {
	switch pitch := int(e.Pitch); {
	case e.Is(input.Escape):
		s.asking = askingNothing
	case e.Key.Family() != input.Piano || e.Key == input.Pedal:
	case s.asking == askingLowest:
		s.asking, s.lowest = askingHighest, pitch
	case pitch != s.lowest:
		s.asking, s.game.Settings.PianoLowest, s.game.Settings.PianoHighest = askingNothing, min(s.lowest, pitch), max(s.lowest, pitch)
		s.game.Sound("accept")
		s.prefer(func(p *profile.Preferences) { p.Typed = false })
	}
}

// Update notices a keyboard being plugged in or pulled out.
func (s *pianoSetup) Update(time.Duration) {
	if s.game.player().instrumentFor(&s.session, s.game.Store.Preferences(s.song)) != s.session.piano.instrument {
		s.refit()
	}
}
