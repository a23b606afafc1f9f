package songs

import (
	"github.com/stavefall/stavefall/chart"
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
	lamps      = []string{profile.NoLamp.String(), profile.Cleared.String(), profile.FullCombo.String(), profile.AllPerfect.String()}
	scanStages = []string{songindex.Idle: "idle", songindex.Looking: "looking", songindex.Reading: "reading", songindex.Rating: "rating"}
)

func (l *list) Describe(v *scene.View) {
	v.Scene = "songs"
	l.describeRows(v)
	l.describeSearch(v)
	l.describeForYou(v)
	l.highlight.describe(v)
	l.describeHints(v)
}

// describeHints offers the keys for the common things. More lists the rest.
func (l *list) describeHints(v *scene.View) {
	var hints []scene.Hint
	v.Hints(func() []scene.Hint {
		next := playNextKeys.Hint("hint.for-you")
		escape := menu.Hint("escape", "hint.quit")
		if l.listing.showsCollections() {
			next.Word = "hint.play-through"
		}
		if l.query != "" || l.escapeClearsFilter() {
			escape.Word = "hint.clear"
		}
		hints = append(hints[:0], menu.Hint("enter", "hint.open"), next)
		if !l.game.UsesGamepad() { // which has no buttons for these, and reaches them through More
			hints = append(hints, profileKeys.Hint("profile.heading"), settingsKeys.Hint("hint.settings"))
		}
		hints = append(hints, diaryKeys.Hint("hint.diary"), moreKeys.Hint("hint.more"), escape)
		return hints
	})
}

func (l *list) describeRows(v *scene.View) {
	entry := func() *library.Entry { return l.entryAt(l.selection.Row()) }
	summary := func() profile.Summary { return l.listing.summaries[entry().ID] }
	v.List("songs", "the songs, and the headings of their folders or collections", &l.selection)
	describe.Choice(v, "songs.kind", "what the row is; a folder or a collection is closed or open", rowKinds, func() string {
		return l.kindAt(l.selection.Row())
	})
	v.Text("songs.title", "the song's title", func() string { return text.Line(entry().Title) })
	v.Text("songs.artist", "the song's artist, if known", func() string { return entry().Artist })
	v.Text("songs.folder", "the folder, or a collection's name on its heading; empty for the embedded songs",
		func() string { return text.Line(l.folderAt(l.selection.Row())) })
	v.Int("songs.count", "how many songs a heading has", func() int {
		if len(l.rows) == 0 {
			return 0
		}
		return int(l.rows[l.selection.Row()].songs)
	})
	v.Text("songs.fault", "why the song cannot be read", func() string { return text.Line(entry().Fault) })
	v.Flag("songs.huge", "whether the song is too large to be rated, or opened before it is chosen", func() bool { return entry().Huge })
	v.Number("songs.length", "the song's length, in seconds", func() float64 { return entry().Length.Seconds() })
	v.Number("songs.rating", "the rating of the offered level, or of the chart that `songs.grade` is for, or else of the last level chosen; 0 until it is known",
		func() float64 { return l.listing.offering.rowRating(entry(), summary()) })
	v.Flag("songs.favourite", "whether the song is a favourite", func() bool { return summary().Favourite })
	v.Flag("songs.graded", "whether the song has a personal best, and the list does not offer a level of its own",
		func() bool { return summary().Ranked && !l.listing.offering.offersLevel() })
	v.Choice("songs.lamp", "how cleanly the song has been played at best", lamps, func() int { return int(summary().Lamp(l.filter.Lanes)) })
	describe.Grade(v, "songs.grade", "the best grade on any of the song's charts", func() float64 { return summary().Best })
}

func (l *list) describeSearch(v *scene.View) {
	v.Text("query", "what has been typed", func() string { return l.query })
	v.Int("found", "how many songs are listed", func() int { return l.found })
	describe.Choice(v, "sort", "the order of the songs", word.Sorts, func() string { return l.game.Settings.SongSort })
	v.Word("sort.name", "the name of the order of the songs",
		func() string { return "setting-value." + l.game.Settings.SongSort })
	v.Flag("sortable", "whether that order applies; For you and collections have their own", func() bool { return l.listing.sortable() })
	v.Int("filters", "how many conditions the filter has", func() int { return l.filter.conditions() })
	v.Word("empty", "what to say if no song is listed", l.emptyWord)
	describe.Choice(v, "view", "which songs are shown, and how", word.Views, func() string { return l.game.Settings.SongView })
	v.Word("view.key", "the label of the key that switches views", func() string { return "key." + string(viewKeys.Shown(l.game)) })
	v.Word("filters.key", "the label of the key that leads to the filter", func() string {
		keys := filterKeys
		if l.game.UsesGamepad() { // which has no button for it, and reaches it through More
			keys = moreKeys
		}
		return "key." + string(keys.Shown(l.game))
	})
	v.Int("folders", "how many folders the player has added", func() int { return len(l.game.Settings.SongFolders) })
	v.Choice("scan", "what the scan of the song folders is doing", scanStages, func() int { return int(l.progress.Stage) })
	v.Int("scan.done", "how many songs the scan has finished with", func() int { return l.progress.Done })
	v.Int("scan.total", "how many songs the scan has to go through", func() int { return l.progress.Total })
	v.Number("scan.progress", "how much of the scan is done, from 0 to 1", func() float64 {
		return float64(l.progress.Done) / float64(max(1, l.progress.Total))
	})
}

func (l *list) describeForYou(v *scene.View) {
	v.Number("skill", "in For you, the player's skill on the list's lanes; 0 before their first play", func() float64 { return l.listing.offering.skill })
	v.Number("target", "the rating that For you aims at", func() float64 { return l.listing.offering.target() })
	v.Int("lanes", "the lanes that songs are rated for", func() int { return l.listing.offering.lanes() })
	v.Flag("piano", "whether those are piano lanes", func() bool { return l.listing.offering.lanes() == chart.PianoLanes })
}

// emptyWord returns the key of the message that says why no song is listed.
func (l *list) emptyWord() string {
	switch {
	case l.query != "" || l.filter != filter{}:
		return "songs.nothing"
	case l.listing.showsCollections():
		return "songs.no-collections"
	case l.listing.offering.view == word.FavouritesView:
		return "songs.no-favourites"
	}
	return "songs.nothing"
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
	case l.isOpen(l.groupAt(index)):
		return "open"
	}
	return "closed"
}
