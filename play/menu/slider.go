package menu

import (
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	sliderKey = "slider" // of the button that a scene lays over a slider's track
	leapSteps = 10
)

// leapHint names the keys that move a slider by leapSteps.
var leapHint = Hint("pageup pagedown", "hint.leap")

// Slider is where a number stands between two ends. The ends are equal while they are not known.
type Slider struct{ Least, Most, At float64 }

// share returns how far along the number is, from 0 to 1.
func (s Slider) share() float64 {
	if s.Most <= s.Least {
		return 0
	}
	return min(max((s.At-s.Least)/(s.Most-s.Least), 0), 1)
}

// handleSlider reports whether an event drags a slider or makes it leap, and moves it if so.
func (item Item) handleSlider(g *play.Game, e input.Event) bool {
	if e.Kind == input.Drag && e.Key == sliderKey {
		if s := item.Slider(); s.Most > s.Least {
			item.Slide(s.Least + float64(min(max(e.X, 0), 1))*(s.Most-s.Least))
		}
		return true
	}
	leaps := Steps(e, input.PageDown, input.PageUp)
	if leaps == 0 {
		return false
	}
	if e.Key.Family() == input.Gamepad { // Page Up is the left bumper
		leaps = -leaps
	}
	g.Sound("move")
	item.Adjust(leaps * leapSteps)
	return true
}

func (m *Menu) describeSlider(v *scene.View) {
	slider := func() Slider {
		if get := m.item(m.Row()).Slider; get != nil {
			return get()
		}
		return Slider{}
	}
	v.Flag("menu.slider", "whether the row has a slider, whose track is a button with the key `slider`",
		func() bool { return slider().Most > slider().Least })
	v.Number("menu.least", "the number at the slider's left end", func() float64 { return slider().Least })
	v.Number("menu.most", "the number at the slider's right end", func() float64 { return slider().Most })
	v.Number("menu.share", "how far along the slider stands, from 0 to 1", func() float64 { return slider().share() })
	v.Series("menu.thumb", "that same number, for drawing as a mark", func() []float64 {
		m.thumb[0] = slider().share()
		return m.thumb[:]
	})
}
