package analyze

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// concerts reads the ASAP performances, which are for measuring alone.
func concerts(t testing.TB) (c labelled.Collection) {
	const suffix = "_annotations.txt"
	var paths []string
	for _, depth := range []string{"*/*", "*/*/*"} {
		paths = append(paths, must.Get(filepath.Glob(corpus.Path(t, "labelled/asap/"+depth+"/*"+suffix)))(t)...)
	}
	slices.Sort(paths)
	return must.Get(labelled.CollectPaths(paths, func(path string) (labelled.Piece, error) {
		piece, err := labelled.ReadMIDI(strings.TrimSuffix(path, suffix)+".mid", func(*labelled.Note, chart.Part) {})
		for line := range strings.Lines(string(must.Get(os.ReadFile(path))(t))) {
			var seconds float64
			var label string
			must.Get(fmt.Sscan(line, &seconds, &seconds, &label))(t)
			at := time.Duration(seconds * float64(time.Second))
			piece.Beats = append(piece.Beats, labelled.Beat{Time: at, Downbeat: strings.HasPrefix(label, "db")})
		}
		return piece, err
	}))(t)
}

// inTracks returns a piece as its file has it, without names: each track is a part, on the file's own grid.
func inTracks(p labelled.Piece) *chart.Song {
	song := &chart.Song{Grid: p.Grid}
	index := map[int32]int32{}
	for _, n := range p.Notes {
		if _, known := index[n.Part]; !known {
			index[n.Part] = int32(len(song.Parts))
			song.Parts = append(song.Parts, chart.Part{ID: fmt.Sprint(n.Part), Drums: n.Drum, Channel: uint8(n.Part)})
		}
		n.Part = index[n.Part]
		song.Parts[n.Part].Notes = append(song.Parts[n.Part].Notes, n.Note)
		song.Length = max(song.Length, n.End())
	}
	return song
}

// beatScores returns the F1 scores of a song's beats and of its bar lines, within 70 ms of the true ones.
func beatScores(song *chart.Song, truth []labelled.Beat) []float64 {
	var found []labelled.Beat
	for tick := int64(0); song.Grid.Time(tick) <= song.Length; {
		this, next, downbeat := song.Grid.Beat(tick)
		found = append(found, labelled.Beat{Time: song.Grid.Time(this), Downbeat: downbeat})
		tick = next
	}
	downbeats := func(all []labelled.Beat) []labelled.Beat {
		return slices.DeleteFunc(slices.Clone(all), func(b labelled.Beat) bool { return !b.Downbeat })
	}
	return []float64{f1(found, truth), f1(downbeats(found), downbeats(truth))}
}

func f1(found, truth []labelled.Beat) float64 {
	const leeway = 70 * time.Millisecond
	if len(truth) == 0 {
		return 0
	}
	found = slices.DeleteFunc(slices.Clone(found), func(b labelled.Beat) bool {
		return b.Time < truth[0].Time-leeway || b.Time > truth[len(truth)-1].Time+leeway
	})
	hits, next := 0, 0
	for _, b := range truth {
		for next < len(found) && found[next].Time < b.Time-leeway {
			next++
		}
		if next < len(found) && found[next].Time <= b.Time+leeway {
			hits++
			next++
		}
	}
	return 2 * float64(hits) / float64(len(found)+len(truth))
}

// melodyScore returns the F1 score of the notes that are taken for the tune. Second tunes count neither way.
func melodyScore(song *chart.Song, truth []labelled.Note) float64 {
	type key struct {
		time  time.Duration
		pitch uint8
	}
	roles := map[key]labelled.Role{}
	tunes := 0
	for _, n := range truth {
		if k := (key{n.Time, n.Pitch}); roles[k] != labelled.Tune && n.Role != labelled.Accompaniment {
			roles[k] = n.Role
			if n.Role == labelled.Tune {
				tunes++
			}
		}
	}
	melody := MelodyOf(song)
	var said [labelled.SecondTune + 1]int
	for place, n := range InOrder(song) {
		if melody.Has(place) {
			said[roles[key{n.Time, n.Pitch}]]++
		}
	}
	return 2 * float64(said[labelled.Tune]) / float64(said[labelled.Tune]+said[labelled.Accompaniment]+tunes)
}

// evenlyLoud returns a piece in which every note is as loud as the others.
func evenlyLoud(p labelled.Piece) labelled.Piece {
	p.Notes = slices.Clone(p.Notes)
	for i := range p.Notes {
		p.Notes[i].Velocity = 80
	}
	return p
}

// handsScore returns the share of a piece's notes that get their own hand when they are all on one track.
func handsScore(p labelled.Piece) float64 {
	p.Notes = slices.DeleteFunc(slices.Clone(p.Notes), func(n labelled.Note) bool { return n.Hand == chart.NoHand })
	hands := KeyboardHands(p.Song())
	agreed := 0
	for i, n := range p.Notes {
		if hands.Of(Place{Index: i}) == n.Hand {
			agreed++
		}
	}
	return float64(agreed) / float64(max(1, len(p.Notes)))
}
