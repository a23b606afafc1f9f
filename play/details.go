package play

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/profile"
)

// details are a song opened at the part and lanes that the player last chose, and what is shown of it.
type details struct {
	choosing
	partNames string
	art       *image.NRGBA
	bpm       float64
	byLevel   []levelDetails
	density   []float64
}

type levelDetails struct {
	level           chart.Level
	rating, mastery float64
	best            best
}

// detailsAt returns what opens the song at path, and may be called on any goroutine.
func (g *Game) detailsAt(path string) func() (details, error) {
	who, encoding := g.player(), g.encoding()
	return func() (details, error) {
		defer library.TakeTurn(path)()
		song, err := library.Open(path, encoding)
		if err != nil {
			return details{}, err
		}
		return detailsOf(song, who)
	}
}

func detailsOf(song *chart.Song, who player) (details, error) {
	id, parts := who.store.Identify(song), library.Parts(song)
	if len(parts) == 0 {
		return details{}, fmt.Errorf("%s: %w", song.Title, library.ErrNoNotes)
	}
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.Name
	}
	var levels []levelDetails
	last := newChoosing(song, parts, who.store.Preferences(id), func(s Session) {
		mastery := masteryOf(s, who.store.Attempts(profile.KeyOf(id, s.Chart)))
		levels = append(levels, levelDetails{s.Chart.Level, arrange.Rating(s.Chart), mastery, who.bestOf(id, s)})
	})
	if last.session.Chart.Piano() { // whose levels come hardest first
		slices.Reverse(levels)
	}
	return details{
		choosing: last, partNames: strings.Join(names, ", "), art: artOf(song), bpm: song.Grid.Tempos[0].BPM(),
		byLevel: levels, density: density(last.session.Chart, song.Length),
	}, nil
}
