package frets

import (
	"strings"

	"github.com/stavefall/stavefall/internal/files"
)

// unplayedTracks are the parts that the game does not play, by a piece of the name of their MIDI track or .chart section.
var unplayedTracks = []struct{ piece, what string }{
	{"vocals", "vocals"},
	{"harm", "vocals"},
	{"ghl", "six-fret parts"},
	{"real_", "pro parts"},
	{"elite_", "pro parts"},
	{"venue", "venue"},
}

// noteUnplayedTrack lists what a track or a section holds, if it is known and is not played.
func (r *reader) noteUnplayedTrack(name string) {
	name = strings.ToLower(name)
	for _, track := range unplayedTracks {
		if strings.Contains(name, track.piece) {
			r.NoteUnplayed(track.what)
		}
	}
}

// findPictures finds the cover, the background and the banner, and lists a video as something that is not played.
func (r *reader) findPictures() {
	r.UseCover(r.ini.Text("cover"), "album", "label", "cover", "background")
	r.Background = r.Picture(r.ini.Text("background"), "background", "bg")
	r.Banner = r.Picture("banner")
	if len(r.Origin.Files.With(files.VideoExts...)) > 0 {
		r.NoteUnplayed("video")
	}
}
