package songs

import (
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

var (
	rowKinds   = []string{"none", "song", "unreadable", "closed", "open"}
	scanStages = []string{songindex.Idle: "idle", songindex.Looking: "looking", songindex.Reading: "reading", songindex.Rating: "rating"}
)

func (l *list) Describe(v *scene.View) {
	v.Scene = "songs"
	l.describeRows(v)
	l.describeSearch(v)
	l.highlight.describe(v)
	hints := func(escape string) []scene.Hint {
		return []scene.Hint{
			menu.Hint("enter", "hint.open"),
			menu.Hint("f2", "hint.favourite"),
			menu.Hint("f3", "hint.folders"),
			menu.Hint("f4", "hint.settings"),
			menu.Hint("f6", "hint.diary"),
			menu.Hint("f7", "free-play.heading"),
			menu.Hint("escape", escape),
		}
	}
	browsing := hints("hint.quit")
	searching := hints("hint.clear")
	v.Hints(func() []scene.Hint {
		if l.query != "" {
			return searching
		}
		return browsing
	})
}

func (l *list) describeRows(v *scene.View) {
	entry := func() *library.Entry { return l.entryAt(l.selection.Row()) }
	summary := func() profile.Summary { return l.listing.summaries[entry().ID] }
	v.List("songs", "the songs, and the headings of their folders", &l.selection)
	describe.Choice(v, "songs.kind", "what the row is; a folder is closed or open", rowKinds, func() string {
		return l.kindAt(l.selection.Row())
	})
	v.Text("songs.title", "the song's title", func() string { return text.Line(entry().Title) })
	v.Text("songs.artist", "the song's artist, if known", func() string { return entry().Artist })
	v.Text("songs.folder", "the folder; empty for the embedded songs", func() string { return text.Line(l.folderAt(l.selection.Row())) })
	v.Int("songs.count", "how many songs a folder has", func() int {
		if len(l.rows) == 0 {
			return 0
		}
		return int(l.rows[l.selection.Row()].songs)
	})
	v.Text("songs.fault", "why the song cannot be read", func() string { return text.Line(entry().Fault) })
	v.Flag("songs.huge", "whether the song is too large to be rated, or opened before it is chosen", func() bool { return entry().Huge })
	v.Number("songs.length", "the song's length, in seconds", func() float64 { return entry().Length.Seconds() })
	v.Number("songs.rating", "the rating of the chart that `songs.grade` is for, or else of the default chart; 0 until it is known",
		func() float64 {
			return ratingOf(entry(), summary())
		})
	v.Flag("songs.favourite", "whether the song is a favourite", func() bool { return summary().Favourite })
	v.Flag("songs.graded", "whether the song has a personal best", func() bool { return summary().Ranked })
	describe.Grade(v, "songs.grade", "the best grade on any of the song's charts", func() float64 { return summary().Best })
}

func (l *list) describeSearch(v *scene.View) {
	v.Text("query", "what has been typed", func() string { return l.query })
	v.Int("found", "how many songs are listed", func() int { return l.found })
	describe.Choice(v, "sort", "the order of the songs", word.Sorts, func() string { return l.game.Settings.SongSort })
	v.Word("sort.name", "the name of the order of the songs",
		func() string { return "setting-value." + l.game.Settings.SongSort })
	describe.Choice(v, "view", "which songs are shown, and how", word.Views, func() string { return l.game.Settings.SongView })
	v.Int("folders", "how many folders the player has added", func() int { return len(l.game.Settings.SongFolders) })
	v.Choice("scan", "what the scan of the song folders is doing", scanStages, func() int { return int(l.progress.Stage) })
	v.Int("scan.done", "how many songs the scan has finished with", func() int { return l.progress.Done })
	v.Int("scan.total", "how many songs the scan has to go through", func() int { return l.progress.Total })
	v.Number("scan.progress", "how much of the scan is done, from 0 to 1", func() float64 {
		return float64(l.progress.Done) / float64(max(1, l.progress.Total))
	})
}

// kindAt returns what a row is, as one of rowKinds.
func (l *list) kindAt(index int) string {
	switch {
	case len(l.rows) == 0:
		return "none"
	case l.entryAt(index).Fault != "":
		return "unreadable"
	case l.rows[index].entry != heading:
		return "song"
	case l.query != "" || l.openFolders[l.folderAt(index)]:
		return "open"
	}
	return "closed"
}
