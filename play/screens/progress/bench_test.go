package progress_test

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/simulated"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/progress"
)

// BenchmarkFiftyThousandPlays has ten plays of each of 5,000 songs, in four lanes, each a little faster than the one before.
func BenchmarkFiftyThousandPlays(b *testing.B) {
	const plays, songs = 50_000, 5000
	home := b.TempDir()
	database := profile.Folders{Config: home}.Database()
	store := profile.Open(database)
	player := simulated.New(4, 1)
	for i := range plays {
		r := onDay(i%songs, player.Play(0, study(4, 6), 1+float64(i)/plays))
		r.Played = time.Unix(1_700_000_000+int64(i)*600, 0)
		store.AddPlay(r)
	}
	must.Do(b, store.Close())

	b.Run("OpenProfile", func(b *testing.B) { // from the key to the first frame
		g := gametest.At(b, home)
		g.Store.Skill(4) // waits until the database has been read, as the song list does
		frame := g.Picture()
		for b.Loop() {
			progress.Open(g.Game)
			g.DrawOn(frame)
			g.Pop()
		}
	})
	b.Run("ReadDatabase", func(b *testing.B) { // which the game does once, in the background, as it starts
		for b.Loop() {
			store := profile.Open(database)
			store.Skill(4)
			must.Do(b, store.Close())
		}
	})
}
