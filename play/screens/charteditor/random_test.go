package charteditor

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// keysToTry returns the key of every command but saving, and those that answer a dialog or open the help.
func keysToTry() []input.Key {
	keys := []input.Key{input.Enter, input.Enter, "f1"}
	for _, group := range commandGroups() {
		for _, c := range group.commands {
			for key := range strings.FieldsSeq(c.keys) {
				if c.run != nil && key != "control+s" {
					keys = append(keys, input.Key(key))
				}
			}
		}
	}
	return keys
}

func TestAnyKeysAndClicksKeepTheSelectionTrueAndCanBeUndone(t *testing.T) {
	keys := keysToTry()
	pointing := []input.Kind{input.Click, input.Point, input.Point, input.Unclick, input.RightClick}
	for _, seed := range []uint64{1, 26} {
		a := editingAligned(t, time.Second)
		opened := a.document()
		random := rand.New(rand.NewPCG(seed, 21))
		for step := range 600 {
			switch choice := random.IntN(10); {
			case a.Scene() != "editor" && choice < 4:
				a.press(input.Escape)
			case choice < 6:
				a.press(keys[random.IntN(len(keys))])
			case choice < 9 && a.Scene() == "editor":
				a.Picture()
				a.send(pointing[random.IntN(len(pointing))], draw.Vec{X: 1280 * random.Float32(), Y: 640 * random.Float32()})
			default:
				a.send(input.Scroll, draw.Vec{Y: float32(random.IntN(7) - 3)})
			}
			a.RunFor(5 * ms)
			for _, n := range a.selection.notes {
				if !slices.Contains(a.document().Notes(a.level()), n) {
					t.Fatalf("seed %d, step %d: %+v is selected, but is not in the level", seed, step, n)
				}
			}
			if len(a.Logged) > 0 {
				t.Fatalf("seed %d, step %d: %v", seed, step, a.Logged)
			}
		}
		for a.work.CanUndo() {
			a.undo()
		}
		if !a.document().Equal(opened) {
			t.Errorf("seed %d: undoing everything leaves another chart", seed)
		}
	}
}
