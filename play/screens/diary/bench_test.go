package diary_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/habit"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/diary"
	"github.com/stavefall/stavefall/play/screens/songs"
)

// BenchmarkFiveYears has 120 passes on each of 1,826 days, which is 876,480 attempts at 155 songs.
func BenchmarkFiveYears(b *testing.B) {
	home := habit.Home(b, 1826, 120, evening)
	folders := profile.Folders{Config: home, Cache: filepath.Join(home, "cache")}
	g := gameWith(b, folders, evening)
	diary.Open(g.Game)
	for g.Value("status").Text() != "ready" { // the first reading takes longer than Await allows on a slow machine
		time.Sleep(time.Millisecond)
		g.RunFor(time.Millisecond)
	}
	g.Pop()

	b.Run("OpenDiary", func(b *testing.B) { // from the key to the first frame
		frame := g.Picture()
		for b.Loop() {
			diary.Open(g.Game)
			g.DrawOn(frame)
			g.Pop()
		}
	})
	b.Run("StartGame", func(b *testing.B) { // from opening the profile to the song list's first frame
		for b.Loop() {
			store := profile.Open(folders.Database())
			g := gametest.With(b, play.Config{Folders: folders, Store: store})
			songs.OpenList(g.Game)
			g.Picture()
			g.Quit()
			must.Do(b, store.Close())
		}
	})
}
