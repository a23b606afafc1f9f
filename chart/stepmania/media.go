package stepmania

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
)

// unplayedTags are the tags for what the game does not play, and what a song's list calls that.
var unplayedTags = []struct{ tag, what string }{
	{"BGCHANGES", "background changes"},
	{"BGCHANGES2", "background changes"},
	{"ANIMATIONS", "background changes"},
	{"FGCHANGES", "foreground changes"},
	{"ATTACKS", "attacks"},
	{"LYRICSPATH", "lyrics"},
}

// findPictures finds the cover, the background and the banner: by their tags, or else by their usual names.
func (r *reader) findPictures() {
	background := r.song.text("BACKGROUND")
	banner := r.song.text("BANNER")
	r.UseCover(r.song.text("JACKET"), background, banner)
	r.Background = r.Picture(background, "background", "bg", r.file.Base()+"-bg")
	r.Banner = r.Picture(banner, "banner", "bn", r.file.Base()+"-bn")
}

// noteUnplayed lists what the tags of the song, or of a chart, ask for in vain.
func (r *reader) noteUnplayed(t tags) {
	for _, unplayed := range unplayedTags {
		if strings.TrimSpace(t.list(unplayed.tag)) != "" {
			r.NoteUnplayed(unplayed.what)
		}
	}
	shown := strings.ToLower(t.list("BACKGROUND") + t.list("BGCHANGES") + t.list("BGCHANGES2"))
	if slices.ContainsFunc(files.VideoExts, func(ext string) bool { return strings.Contains(shown, ext) }) {
		r.NoteUnplayed("video")
	}
}
