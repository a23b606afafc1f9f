package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() { registerScreen(&songList{}, func(g *Game, _ Session) { g.OpenSongList() }) }

// songList is the first screen: the embedded songs, gentlest first.
type songList struct {
	game  *Game
	list  scene.List
	songs []listedSong
}

type listedSong struct {
	*chart.Song
	density []float64
	pace    float64 // notes a second in its default chart
}

// OpenSongList pushes the song list.
func (g *Game) OpenSongList() {
	s := &songList{game: g}
	for _, name := range library.Embedded() {
		song, err := library.Open(name, "")
		var usual chart.Chart
		if err == nil {
			_, usual, err = library.Choose(song, library.Choice{})
		}
		if err != nil {
			g.Fail("notice.unopened", err)
			continue
		}
		s.songs = append(s.songs, listedSong{song, density(usual, song.Length), float64(len(usual.Notes)) / song.Length.Seconds()})
	}
	slices.SortStableFunc(s.songs, func(a, b listedSong) int { return cmp.Compare(a.pace, b.pace) })
	s.list.Count = len(s.songs)
	g.Push(s)
}

func (s *songList) Describe(v *scene.View) {
	v.Scene = "songs"
	row := func() listedSong { return s.songs[s.list.Row()] }
	v.List("songs", "the songs", &s.list)
	v.Text("songs.title", "the song's title", func() string { return row().Title })
	v.Text("songs.artist", "who it is by, if known", func() string { return row().Artist })
	v.Number("songs.length", "seconds that it lasts", func() float64 { return row().Length.Seconds() })
	v.Number("songs.bpm", "its first tempo", func() float64 { return row().Grid.Tempos[0].BPM() })
	v.Int("songs.parts", "how many parts it has", func() int { return len(row().Parts) })
	v.Series("songs.density", "how busy it is along its length, from 0 to 1", func() []float64 { return row().density })
	v.Hints(hints(hint("up down", "hint.choose"), hint("enter", "hint.open"), hint("f11", "hint.fullscreen"), hint("escape", "hint.quit")))
}

func (s *songList) Handle(e input.Event) {
	switch g := s.game; {
	case g.navigate(&s.list, e), g.back(s, e):
	case e.Is(input.Enter):
		g.Sound("accept")
		if err := g.OpenSetup(s.songs[s.list.Selected].Song); err != nil {
			g.Fail("notice.unopened", err)
		}
	}
}

func (s *songList) Update(time.Duration) {}
