package songs

import (
	"cmp"
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/stage"
)

const (
	ratingStep = 0.1
	// longArranging is how long the chart must have been behind the slider before the player is told.
	longArranging = 400 * time.Millisecond
)

// anyRating is how far the slider goes until the part's own range is known.
var anyRating = library.RatingRange{Least: ratingStep, Most: 20}

// ratingSlider is the state of set-up's slider. The number moves at once, and its chart follows in the background.
// Only one chart is arranged at a time, so numbers that the slider has merely passed through are skipped.
type ratingSlider struct {
	arranging bool
	outdated  bool // the chosen chart has been replaced since that work began
	movedAt   time.Duration
}

func (s *setup) ratingItem() menu.Item {
	return menu.Item{
		Label:  "setup.slider",
		Value:  func() menu.Value { return menu.Value{Word: "setup.slider-value", Number: s.shownRating()} },
		Adjust: func(steps int) { s.askFor(s.withinReach(s.shownRating()) + float64(steps)*ratingStep) },
		Slide:  s.askFor,
		Slider: func() menu.Slider {
			return menu.Slider{Least: s.chosen.reach.Least, Most: s.chosen.reach.Most, At: s.shownRating()}
		},
	}
}

// shownRating returns the rating that the player has asked for, or else that of the named level as it is written.
func (s *setup) shownRating() float64 {
	if asked, ok := s.chosen.askedRating(); ok {
		return asked
	}
	return math.Round(s.chosen.namedRating()/ratingStep) * ratingStep
}

func (s *setup) withinReach(rating float64) float64 {
	return cmp.Or(s.chosen.reach, anyRating).Clamp(rating)
}

// askFor makes a rating the chosen level, and remembers it.
func (s *setup) askFor(rating float64) {
	level := chart.RatedLevel(s.withinReach(rating))
	if level == s.chosen.level {
		return
	}
	s.chosen.setLevel(level)
	s.slider.movedAt = s.game.Now()
	s.chosen.save(s.game.Store, s.song)
	s.arrangeInBackground()
}

// arrangeInBackground starts on the chart for the slider's number, unless that is shown or another is being arranged.
func (s *setup) arrangeInBackground() {
	if s.slider.arranging || !s.chosen.behind() {
		return
	}
	s.slider.arranging = true
	s.slider.outdated = false
	next := s.chosen.chooser
	song := s.song
	player := stage.PlayerOf(s.game)
	work := func() (chosenChart, error) {
		next.catchUp()
		return fitChosen(song, next, player), nil
	}
	play.Background(s.game, work, func(chosen chosenChart, err error) {
		s.slider.arranging = false
		switch {
		case err != nil:
			s.game.Fail("notice.unopened", err)
		case s.slider.outdated:
			s.arrangeInBackground()
		default:
			chosen.level = s.chosen.level // the slider may have moved on
			s.setChosen(chosen)
		}
	})
}

// onceArranged returns a row's Act, which first waits for the chart to catch up with the slider.
func (s *setup) onceArranged(act func()) func() {
	return func() {
		if s.chosen.behind() {
			s.change((*chooser).catchUp, act)
		} else {
			act()
		}
	}
}

// ratingRemark returns the key of a message about the rating that was asked for, or "".
func (s *setup) ratingRemark() string {
	asked, ok := s.chosen.askedRating()
	reach := cmp.Or(s.chosen.reach, anyRating)
	switch {
	case !ok:
	case s.chosen.behind() && s.game.Now()-s.slider.movedAt >= longArranging:
		return "setup.arranging"
	case asked >= reach.Most:
		return "setup.hardest"
	case asked <= reach.Least:
		return "setup.easiest"
	}
	return ""
}
