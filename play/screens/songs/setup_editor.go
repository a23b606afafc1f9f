package songs

import (
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/charteditor"
	"github.com/stavefall/stavefall/play/screens/stage"
)

// openEditor opens the chosen chart in the editor. If the author saves there, they come back to the set-up of the saved file.
func (s *setup) openEditor() {
	chosen := s.chosen.session
	var saved string
	charteditor.Open(s.game, chosen.Song.Untransposed(), charteditor.Options{
		Choice: library.Choice{Part: chosen.Part.ID, Lanes: chosen.Chart.Lanes, Level: chosen.Chart.Level},
		Saved:  func(path string) { saved = path },
		Done: func() {
			if saved != "" {
				s.replaceWith(saved)
			}
		},
	})
}

// replaceWith puts the set-up of the song at a path in this one's place.
func (s *setup) replaceWith(path string) {
	g := s.game
	reader := newSongReader(g, path, library.Choice{})
	player := stage.PlayerOf(g)
	play.Open(g, s, func() (play.State, error) {
		d, err := reader.read()
		if err != nil {
			return nil, err
		}
		return newSetup(g, d, player), nil
	})
}
