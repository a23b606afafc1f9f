// Package habit gives tests the profile of a made-up player who has practised the piano every day.
package habit

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

const (
	bars         = 48 // in each study
	passageBars  = 4
	daysPerStudy = 12
	atOnce       = 3 // how many studies are practised on a day
)

// Home returns a new folder with a profile and its songs. The player takes up a new study every twelve days, and
// spends about half an hour a day on the latest three, in so many passes. The last day ends at a given time.
func Home(t testing.TB, days, passesPerDay int, ended time.Time) string {
	t.Helper()
	home := t.TempDir()
	store := profile.Open(profile.Folders{Config: home}.Database())
	random := rand.New(rand.NewPCG(1, 2))
	var studies []study
	for day := range days {
		for len(studies) < atOnce+day/daysPerStudy {
			studies = append(studies, newStudy(t, home, len(studies)+1, store))
		}
		spent := time.Duration(12+random.IntN(36)) * time.Minute / time.Duration(passesPerDay)
		for pass := range passesPerDay {
			at := ended.AddDate(0, 0, day+1-days).Add(time.Duration(pass+1-passesPerDay) * spent)
			s := &studies[len(studies)-atOnce+pass%atOnce]
			store.AddAttempts(s.key, s.pass(random, at, spent, passesPerDay)...)
		}
	}
	must.Do(t, store.Close())
	return home
}

type study struct {
	key    profile.Key
	grid   chart.Grid
	passes int
}

// newStudy writes a song of random notes, in 4/4 at 120.
func newStudy(t testing.TB, folder string, number int, store *profile.Store) study {
	const quarter = 480
	random := rand.New(rand.NewPCG(uint64(number), 0))
	file := smf.New()
	file.TimeFormat = smf.MetricTicks(quarter)
	for hand, lowest := range []int{67, 45} {
		var track smf.Track
		for range bars * 4 >> hand {
			pitch := uint8(lowest + random.IntN(8))
			track.Add(0, midi.NoteOn(uint8(hand), pitch, 80))
			track.Add(quarter<<hand, midi.NoteOff(uint8(hand), pitch))
		}
		track.Close(0)
		must.Do(t, file.Add(track))
	}
	path := filepath.Join(folder, "songs", fmt.Sprintf("Study %d.mid", number))
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must.Do(t, file.WriteFile(path))

	s := must.Get(session.Open(path, library.Choice{Lanes: chart.PianoLanes}))(t)
	s.RememberSong(store, s.Song.ID())
	return study{key: profile.KeyOf(s.Song.ID(), s.Chart), grid: s.Song.Grid}
}

// pass returns the attempts of the next pass. The player gets further into a study each day, and better at it.
func (s *study) pass(random *rand.Rand, at time.Time, spent time.Duration, passesPerDay int) (attempts []coach.Attempt) {
	day := s.passes * atOnce / passesPerDay
	passage := s.passes % min(day+2, bars/passageBars)
	s.passes++
	known := float64(day - passage)
	for bar := passage*passageBars + 1; bar <= (passage+1)*passageBars; bar++ {
		attempts = append(attempts, coach.Attempt{
			Bar: bar, At: at, Span: chart.Span{From: s.grid.BarTime(bar), To: s.grid.BarTime(bar + 1)}, Spent: spent / passageBars,
			Speed: min(1, 0.7+0.1*known), Accuracy: min(1, 0.8+0.02*known+0.1*random.Float64()),
		})
	}
	return attempts
}
