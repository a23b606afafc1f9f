package play

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

var (
	rowKinds   = []string{"none", "song", "unreadable", "closed", "open"}
	scanStages = []string{library.Idle: "idle", library.Looking: "looking", library.Reading: "reading", library.Rating: "rating"}
)

func (s *songList) Describe(v *scene.View) {
	v.Scene = "songs"
	entry := func() *library.Entry { return s.entryAt(s.list.Row()) }
	summary := func() profile.Summary { return s.listing.summaries[entry().ID] }
	v.List("songs", "the songs, and the headings of their folders", &s.list)
	v.Choice("songs.kind", "what the row is; a folder is closed or open", rowKinds, func() int { return slices.Index(rowKinds, s.kindAt(s.list.Row())) })
	v.Text("songs.title", "the song's title", func() string { return text.Line(entry().Title) })
	v.Text("songs.artist", "who it is by, if known", func() string { return entry().Artist })
	v.Text("songs.folder", "the folder; empty for the embedded songs", func() string { return text.Line(s.folderAt(s.list.Row())) })
	v.Int("songs.count", "how many songs a folder has", func() int {
		if len(s.rows) == 0 {
			return 0
		}
		return int(s.rows[s.list.Row()].count)
	})
	v.Text("songs.fault", "why it cannot be read", func() string { return text.Line(entry().Fault) })
	v.Number("songs.length", "seconds that it lasts", func() float64 { return entry().Length.Seconds() })
	v.Number("songs.rating", "how hard the chart of its grade is, or else its default chart; 0 until that is known", func() float64 {
		return ratingOf(entry(), summary())
	})
	v.Flag("songs.favourite", "whether it is a favourite", func() bool { return summary().Favourite })
	v.Flag("songs.graded", "whether it has a personal best", func() bool { return summary().Ranked })
	v.Choice("songs.grade", "the best grade on any of its charts", grades, func() int { return gradeOf(summary().Best) })

	v.Text("query", "what has been typed", func() string { return s.query })
	v.Int("found", "how many songs are listed", func() int { return s.found })
	v.Choice("sort", "the order of the songs", profile.Sorts, func() int { return max(0, slices.Index(profile.Sorts, s.game.Settings.SongSort)) })
	v.Word("sort.name", "what that is called", func() string { return "setting-value." + s.game.Settings.SongSort })
	v.Choice("view", "which are shown, and how", profile.Views, func() int { return max(0, slices.Index(profile.Views, s.game.Settings.SongView)) })
	v.Int("folders", "how many folders the player has added", func() int { return len(s.game.Settings.SongFolders) })
	v.Choice("scan", "what is being done to those", scanStages, func() int { return int(s.news.Stage) })
	v.Int("scan.done", "to how many songs so far", func() int { return s.news.Done })
	v.Int("scan.total", "of how many", func() int { return s.news.Total })
	v.Number("scan.progress", "the same, from 0 to 1", func() float64 { return float64(s.news.Done) / float64(max(1, s.news.Total)) })
	s.highlight.describe(v)

	keys := []scene.Hint{hint("enter", "hint.open"), hint("f2", "hint.favourite"), hint("f3", "hint.folders"), hint("f4", "hint.settings")}
	idle, searching := append(slices.Clip(keys), hint("escape", "hint.quit")), append(slices.Clip(keys), hint("escape", "hint.clear"))
	v.Hints(func() []scene.Hint {
		if s.query != "" {
			return searching
		}
		return idle
	})
}

func (s *songList) kindAt(row int) string {
	switch {
	case len(s.rows) == 0:
		return "none"
	case s.entryAt(row).Fault != "":
		return "unreadable"
	case s.rows[row].entry != heading:
		return "song"
	case s.query != "" || s.open[s.folderAt(row)]:
		return "open"
	}
	return "closed"
}

// sampleSongList shows the embedded songs, with the session's played and a favourite.
func (g *Game) sampleSongList(session Session) {
	played := sampleResult(session).Replay().Record
	s := newSongList(g, library.EmbeddedEntries())
	s.listing.summaries = map[chart.Hash]profile.Summary{played.Song: {Favourite: true, Ranked: true, Best: played.Accuracy, Rating: arrange.Rating(session.Chart)}}
	s.filter(session.Song.Origin.Path)
	g.Push(s)
	d, _ := detailsOf(session.Song, g.player())
	for i := range d.byLevel[:len(d.byLevel)-1] {
		d.byLevel[i].best, d.byLevel[i].mastery = best{profile.Play{Record: played}, true}, 1-float64(i)/3
	}
	s.highlight.wanted = *s.entryAt(s.list.Selected)
	s.highlight.show(d)
}
