package songs

import (
	"cmp"
	"math/rand/v2"

	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

// highestSeed keeps the seeds that set-up draws short enough to pass on.
const highestSeed = 999_999

// modifiers is the speed and the changes to the notes with which a song is to be played.
type modifiers struct {
	session.Modifiers
	speed float64
}

func modifiersOf(p profile.Preferences) modifiers {
	m := modifiers{speed: speedOf(p)}
	m.NoHolds = p.NoHolds
	m.setShuffled(p.Shuffled)
	return m
}

func speedOf(p profile.Preferences) float64 { return session.StepSpeed(cmp.Or(p.Speed, 1), 0) }

func (m *modifiers) remember(p *profile.Preferences) {
	p.Speed = m.speed
	p.Shuffled = m.shuffled()
	p.NoHolds = m.NoHolds
}

func (m *modifiers) shuffled() bool { return m.Shuffle != 0 }

// setShuffled draws a new order for the lanes, or puts them back in their own.
func (m *modifiers) setShuffled(on bool) {
	m.Shuffle = 0
	if on {
		m.Shuffle = 1 + rand.Uint32N(highestSeed)
	}
}

func (m *modifiers) applyTo(s session.Session) session.Session {
	s.Speed = m.speed
	return s.Modified(m.Modifiers)
}

// modifierAdjuster is adjuster for a modifier. It stores nothing else, so the song goes on following the carried lanes and level.
func (s *setup) modifierAdjuster(step func(*modifiers, int)) func(int) {
	return func(steps int) {
		remember := func() { s.game.Store.Prefer(s.song, s.chosen.modifiers.remember) }
		s.change(func(c *chooser) { step(&c.modifiers, steps) }, remember)
	}
}

func (s *setup) speedItem() menu.Item {
	return menu.Item{
		Label: "setup.speed",
		Value: func() menu.Value {
			return menu.Value{Word: "setting-value.percent", Number: 100 * s.chosen.modifiers.speed}
		},
		Adjust: s.modifierAdjuster(func(m *modifiers, steps int) { m.speed = session.StepSpeed(m.speed, steps) }),
	}
}

// modifierItems returns the rows of the page of modifiers.
func (s *setup) modifierItems() []menu.Item {
	var items []menu.Item
	if !s.chosen.onPiano() {
		items = append(items,
			menu.Item{
				Label:  "setup.shuffle",
				Value:  func() menu.Value { return menu.OnOff(s.chosen.modifiers.shuffled()) },
				Adjust: s.modifierAdjuster(func(m *modifiers, _ int) { m.setShuffled(!m.shuffled()) }),
			},
			menu.Item{
				Label:  "setup.no-holds",
				Value:  func() menu.Value { return menu.OnOff(s.chosen.modifiers.NoHolds) },
				Adjust: s.modifierAdjuster(func(m *modifiers, _ int) { m.NoHolds = !m.NoHolds }),
			},
		)
	}
	if s.keys.err == nil {
		items = append(items, s.transposeItem())
	}
	return items
}

// modifiersValue says how many of that page's rows are on.
func (s *setup) modifiersValue() menu.Value {
	count := 0
	for _, on := range [...]bool{s.chosen.modifiers.shuffled(), s.chosen.modifiers.NoHolds, s.chosen.transposition != 0} {
		if on {
			count++
		}
	}
	return menu.Value{Word: "setup.modifiers-on", Number: float64(count)}
}

// transpositions is how far a song can be moved, in semitones, or why it cannot be.
type transpositions struct {
	lowest, highest int
	err             error
}

func (s *setup) transposeItem() menu.Item {
	keys := s.keys
	return menu.Item{
		Label: "setup.transpose",
		Value: func() menu.Value {
			if s.chosen.transposition == 0 {
				return menu.OnOff(false)
			}
			return menu.Value{Word: "setup.semitones", Number: float64(s.chosen.transposition)}
		},
		Adjust: s.adjuster(func(c *chooser, steps int) {
			c.transposition = min(max(c.transposition+steps, keys.lowest), keys.highest)
		}),
	}
}
