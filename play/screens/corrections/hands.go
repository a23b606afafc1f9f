package corrections

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

// The keys of the hands page.
const (
	leftKey    input.Key = "l"
	rightKey   input.Key = "r"
	passageKey input.Key = "s"
)

// fingerKeys has the key of each finger. That of finger 0 leaves the choice to analysis again.
var fingerKeys = []input.Key{"0", "1", "2", "3", "4", "5"}

// Distances on the roll, as shares of its sides.
const (
	clickReach   = 0.03  // from a note, within which a click picks it
	shortestDrag = 0.015 // less than this is a click with an unsteady hand
)

// drag is the pointer's button being held on the roll.
type drag struct {
	begun bool
	x, y  float32 // where it went down
}

// handleHands reports whether an event picks notes, or changes their hand or finger, and does that if so.
func (s *screen) handleHands(e input.Event) bool {
	notes := s.analysis.played
	switch {
	case e.Key == rollKey:
		s.handlePointer(e)
	case e.Steps(input.Left, input.Right):
		s.picker.stepTime(notes, menu.Steps(e, input.Left, input.Right))
		s.showPickedNote()
	case e.Steps(input.Down, input.Up):
		s.picker.stepPitch(notes, menu.Steps(e, input.Down, input.Up))
		s.showPickedNote()
	case e.Is(passageKey, input.Escape) && s.picker.hasPassage:
		s.picker.dropPassage()
	case e.Is(passageKey):
		s.picker.beginPassage(notes)
	case e.Is(leftKey):
		s.giveTo(chart.LeftHand)
	case e.Is(rightKey):
		s.giveTo(chart.RightHand)
	case e.Is(input.Enter):
		s.giveTo(s.otherHand())
	case e.Is(fingerKeys...):
		s.setFinger(chart.Finger(slices.Index(fingerKeys, e.Key)))
	default:
		return false
	}
	return true
}

// showPickedNote stops the song at the picked note, so that playing goes on from there.
func (s *screen) showPickedNote() {
	s.playback.Pause(s.game.Now())
	s.movePlayhead(s.picker.time)
	s.keepInView(s.picker.time)
}

// handlePointer picks the note that is clicked, or the passage that is dragged over.
func (s *screen) handlePointer(e input.Event) {
	switch {
	case e.Kind != input.Drag:
		s.drag = drag{}
	case !s.drag.begun:
		s.drag = drag{begun: true, x: e.X, y: e.Y}
		s.playback.Pause(e.At)
		s.clickAt(e.X, e.Y)
	case math.Hypot(float64(e.X-s.drag.x), float64(e.Y-s.drag.y)) >= shortestDrag:
		s.picker.pickArea(s.analysis.played, area{
			From:    s.roll.TimeAt(min(e.X, s.drag.x)),
			To:      s.roll.TimeAt(max(e.X, s.drag.x)),
			Lowest:  s.roll.PitchAt(max(e.Y, s.drag.y)),
			Highest: s.roll.PitchAt(min(e.Y, s.drag.y)),
		})
	}
}

// clickAt picks the note nearest to a point of the roll, if any is within reach, and moves the playhead there.
func (s *screen) clickAt(x, y float32) {
	s.picker.dropPassage()
	s.movePlayhead(s.roll.TimeAt(x))
	rows := float32(s.roll.Highest - s.roll.Lowest + 1)
	least := clickReach
	for _, n := range s.analysis.music.Within(s.roll.Window) {
		across := max(s.roll.Place(n.Time)-x, x-s.roll.Place(n.Fades()), 0)
		down := (float32(s.roll.Highest-int(n.Pitch))+0.5)/rows - y
		if distance := math.Hypot(float64(across), float64(down)); distance <= least && n.Hand != chart.NoHand {
			least = distance
			s.picker.pick(s.analysis.played, n)
			s.picker.line = n.Pitch
			s.movePlayhead(n.Time)
		}
	}
}

// otherHand returns the hand that does not play the picked note, or the note that the passage began on.
func (s *screen) otherHand() chart.Hand {
	n := s.picker.note(s.analysis.played)
	if s.picker.following {
		n = s.picker.anchor
	}
	if n.Hand == chart.RightHand {
		return chart.LeftHand
	}
	return chart.RightHand
}

// giveTo gives the picked notes to a hand. Those that change hands lose the fingers that the player had set.
func (s *screen) giveTo(hand chart.Hand) {
	s.game.Sound("accept")
	given := s.picker.picked()
	given.Hand = hand
	s.picker.following = false // the passage stays picked until the next move
	isReplaced := func(old chart.HandCorrection) bool {
		return covers(given, old.From, old.Lowest) && covers(given, old.To, old.Highest)
	}
	changesHands := func(f chart.FingerCorrection) bool {
		return covers(given, f.Time, f.Pitch) && noteAt(s.analysis.played, f.Time, f.Pitch).Hand != hand
	}
	s.correct(func(c *chart.Corrections) {
		c.Hands = append(without(c.Hands, isReplaced), given)
		c.Fingers = without(c.Fingers, changesHands)
	})
}

func (s *screen) setFinger(finger chart.Finger) {
	if s.picker.hasPassage {
		s.game.Notify("correct.one-note", "")
		return
	}
	n := s.picker.note(s.analysis.played)
	s.game.Sound("accept")
	s.correct(func(c *chart.Corrections) {
		c.Fingers = without(c.Fingers, func(f chart.FingerCorrection) bool { return f.Time == n.Time && f.Pitch == n.Pitch })
		if finger != 0 {
			c.Fingers = append(c.Fingers, chart.FingerCorrection{Time: n.Time, Pitch: n.Pitch, Finger: finger})
		}
	})
}

// without returns a new list of the items that are not dropped. It is nil if there are none, as in zero corrections.
func without[T any](items []T, dropped func(T) bool) (kept []T) {
	for _, item := range items {
		if !dropped(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
