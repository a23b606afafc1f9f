package menu_test

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

func TestHintsNameOnlyWhatTheSelectedRowAnswersTo(t *testing.T) {
	m := menu.New(menu.Item{Act: func() {}}, menu.Item{Adjust: func(int) {}})
	hints := m.Hints(menu.BackHint)
	for row, own := range []scene.Hint{menu.SelectHint, menu.ChangeHint} {
		m.Selected = row
		if want := []scene.Hint{menu.ChooseHint, own, menu.BackHint}; !slices.Equal(hints(), want) {
			t.Errorf("row %d has the hints %v, want %v", row, hints(), want)
		}
	}
}
