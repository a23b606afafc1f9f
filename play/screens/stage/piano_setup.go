package stage

import (
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// Which end of their keyboard the player is being asked to press.
const (
	askingNothing = "nothing"
	askingLowest  = "lowest"
	askingHighest = "highest"
)

// handChoice is one way to play a part.
type handChoice struct {
	word        string
	right, left bool
}

// handChoices are in the order that Left and Right go through them.
var handChoices = []handChoice{
	{word: "piano.hand.neither"},
	{word: "piano.hand.right", right: true},
	{word: "piano.hand.left", left: true},
	{word: "piano.hand.both", right: true, left: true},
}

// pianoSetup is the screen on which the player shows the range of their keyboard, shifts it by octaves,
// and gives a song's parts to the hands. A keyboard shows how often each key is needed, and which are in reach.
type pianoSetup struct {
	fitting
	game *play.Game
	song chart.Hash
	menu menu.Menu

	asking   string
	firstEnd int // the pitch that was pressed for askingLowest
}

// fitting is a session that has been fitted to its player, and what the set-up shows of it.
type fitting struct {
	session session.Session
	hands   arrange.Assignment // as they are played, even where that is chosen automatically
	field   scene.Field
}

// fitting takes time in step with the song.
func (b builder) fitting(s session.Session) fitting {
	s = b.player.Fit(s)
	f := fitting{session: s, hands: s.Piano.Hands, field: keyboardField(s, b.inTerminal)}
	if f.hands.Equal(arrange.Assignment{}) {
		f.hands = arrange.PieceOf(s.Song, f.hands).Assignment()
	}
	f.field.Notes = usageBars(s.Piano)
	return f
}

// PianoSetupItem returns the menu row that opens the piano's set-up for a session.
func PianoSetupItem(g *play.Game, s *session.Session) menu.Item {
	return menu.Item{
		Label: "piano.setup",
		Act:   func() { openPianoSetup(g, *s) },
		Value: func() menu.Value {
			if s.OutOfReach() == 0 {
				return menu.Value{}
			}
			return menu.Value{Word: "piano.out-of-reach", Number: float64(s.OutOfReach())}
		},
	}
}

func openPianoSetup(g *play.Game, of session.Session) {
	of.Auto = false
	of.Script = nil
	b := newBuilder(g)
	play.Open(g, nil, func() (play.State, error) {
		return &pianoSetup{fitting: b.fitting(of), game: g, song: of.Song.ID(), asking: askingNothing}, nil
	})
}

// Shown implements play.Shower.
func (s *pianoSetup) Shown() {
	s.menu.SetItems(s.items()...)
	labelTypedKeys(s.game, &s.field, s.session.Piano)
}

func (s *pianoSetup) items() []menu.Item {
	fit := &s.session.Piano
	settings := &s.game.Settings
	items := []menu.Item{
		{Label: "piano.instrument", Value: s.keyboardName, Adjust: func(int) { s.switchKeyboard() }},
		{
			Label: "piano.range",
			Value: func() menu.Value {
				return menu.Text(rangeName(chart.Keys{Lowest: settings.PianoLowest, Highest: settings.PianoHighest}))
			},
			Act: func() { s.asking = askingLowest },
		},
		{
			Label: "piano.shift",
			Value: func() menu.Value {
				return menu.Value{Word: "piano.shift-value", Number: float64(fit.Shift), Text: rangeName(fit.Reach())}
			},
			Adjust: func(steps int) { s.setShift(fit.Shift + steps) },
			Act:    func() { s.setShift(fit.BestShift) },
		},
		menu.Setting(settings, "piano_notes"),
	}
	for _, part := range s.session.Song.Parts {
		if !part.Drums {
			items = append(items, menu.Item{
				Label:  menu.TextLabel,
				Value:  func() menu.Value { return menu.Value{Word: handChoices[s.handChoiceOf(part.ID)].word, Text: part.Name} },
				Adjust: func(steps int) { s.stepHands(part.ID, steps) },
			})
		}
	}
	return append(items, menu.Item{Label: "piano.automatic", Act: func() { s.setHands(arrange.Assignment{}) }})
}

func (s *pianoSetup) Describe(v *scene.View) {
	v.Scene = "piano-setup"
	view.DescribeSession(v, &s.session)
	describeFit(v, &s.session)
	s.menu.Describe(v)
	v.Field("field", "the keyboard, with a bar on each key for how often it is played", &s.field)
	v.Int("notes", "how many notes are left to the player", func() int { return len(s.session.Chart.Notes) })
	ends := []string{askingNothing, askingLowest, askingHighest}
	describe.Choice(v, "asking", "which of their keys the player is asked to press", ends, func() string { return s.asking })
	v.Hints(s.menu.Hints(menu.BackHint))
}

func (s *pianoSetup) Handle(e input.Event) {
	pitch, played := perform.Piano{Fit: s.session.Piano}.Pitch(e)
	switch {
	case s.asking != askingNothing && e.Kind == input.Press:
		s.learnRange(e)
	case played:
		key := &s.field.Lanes[pitch]
		key.Shade = scene.Right
		key.Down = e.Kind != input.Release && s.game.HasReleases()
		key.Released.Fire(e.At)
	case s.asking == askingNothing && !s.menu.Handle(s.game, e):
		menu.Back(s.game, s, e)
	}
}

// Update notices a keyboard being plugged in or pulled out.
func (s *pianoSetup) Update(time.Duration) {
	if !PlayerOf(s.game).StillFits(s.song, s.session) {
		s.refit()
	}
}

// learnRange takes a press as one end of the player's keyboard. The ends may come in either order.
func (s *pianoSetup) learnRange(e input.Event) {
	pitch := int(e.Pitch)
	switch {
	case e.Is(input.Escape):
		s.asking = askingNothing
	case e.Key.Family() != input.Piano || e.Key.IsPedal():
	case s.asking == askingLowest:
		s.asking = askingHighest
		s.firstEnd = pitch
	case pitch != s.firstEnd:
		s.asking = askingNothing
		s.game.Settings.PianoLowest = min(s.firstEnd, pitch)
		s.game.Settings.PianoHighest = max(s.firstEnd, pitch)
		s.game.Sound("accept")
		s.prefer(func(p *profile.Preferences) { p.Typed = false })
	}
}

func (s *pianoSetup) keyboardName() menu.Value {
	if s.session.Piano.Typed() {
		return menu.Value{Word: "piano.typed"}
	}
	return menu.Value{Word: "piano.midi"}
}

func (s *pianoSetup) switchKeyboard() {
	if !s.game.Devices.HasMIDIKeyboard() {
		s.game.Notify("piano.no-midi", "")
		return
	}
	s.prefer(func(p *profile.Preferences) { p.Typed = !p.Typed })
}

// setShift moves the player's keys along the piano, unless that would leave them nothing to play.
func (s *pianoSetup) setShift(octaves int) {
	fit := s.session.Piano
	if !fit.Reaches(octaves) {
		return
	}
	s.prefer(func(p *profile.Preferences) {
		if fit.MIDI {
			p.Octave = octaves
		} else {
			p.TypedOctave = octaves - fit.BestShift
		}
	})
}

// handChoiceOf returns the index in handChoices of how a part is played.
func (s *pianoSetup) handChoiceOf(part string) int {
	right := slices.Contains(s.hands.Right, part)
	left := slices.Contains(s.hands.Left, part)
	return slices.IndexFunc(handChoices, func(c handChoice) bool { return c.right == right && c.left == left })
}

// stepHands gives a part to other hands. It passes over a choice that would leave both hands with nothing.
func (s *pianoSetup) stepHands(part string, steps int) {
	choice := handChoices[menu.Wrap(s.handChoiceOf(part)+steps, len(handChoices))]
	s.hands.Right = withPart(s.hands.Right, part, choice.right)
	s.hands.Left = withPart(s.hands.Left, part, choice.left)
	if len(s.hands.Right)+len(s.hands.Left) == 0 {
		s.stepHands(part, steps)
		return
	}
	s.setHands(s.hands)
}

// withPart returns a copy of a list of parts that does or does not include one.
func withPart(parts []string, part string, included bool) []string {
	others := slices.DeleteFunc(slices.Clone(parts), func(id string) bool { return id == part })
	if included {
		return append(others, part)
	}
	return others
}

func (s *pianoSetup) setHands(hands arrange.Assignment) {
	s.prefer(func(p *profile.Preferences) {
		p.RightHand = hands.Right
		p.LeftHand = hands.Left
	})
}

// prefer changes the song's preferences, and shows what comes of that.
func (s *pianoSetup) prefer(edit func(*profile.Preferences)) {
	s.game.Store.Prefer(s.song, edit)
	s.refit()
}

// refit fits the session to the player again, in the background.
func (s *pianoSetup) refit() {
	b := newBuilder(s.game)
	old := s.session
	play.PrepareUncancellable(s.game, func() (fitting, error) { return b.fitting(old), nil }, func(f fitting, err error) {
		if err != nil {
			s.game.Fail("notice.unopened", err)
			s.game.Close(s)
			return
		}
		s.fitting = f
		labelTypedKeys(s.game, &s.field, s.session.Piano)
	})
}

// rangeName returns the names of the keys at both ends of a range, such as "C3–C5".
func rangeName(keys chart.Keys) string {
	name := func(pitch int) string {
		pitch = min(max(pitch, 0), session.AllKeys.Highest)
		return strings.ToUpper(input.NoteKey(uint8(pitch)).Short())
	}
	return name(keys.Lowest) + "–" + name(keys.Highest)
}
