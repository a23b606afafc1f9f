package importing

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// Picture returns the first of the named pictures that is there. If none is, the file's Read is nil.
func (d *Draft) Picture(names ...string) chart.File {
	for _, name := range names {
		file, found := FindLike(d.Origin.Files, name, files.PictureExts)
		if found && slices.Contains(files.PictureExts, file.Ext()) {
			return file
		}
		if files.LeadsOutside(name) && !slices.Contains(d.outsidePictures, name) {
			d.outsidePictures = append(d.outsidePictures, name)
		}
	}
	return chart.File{}
}

// reportOutsidePictures lists the pictures that file names, but may not use.
func (d *Draft) reportOutsidePictures(file chart.File) {
	for _, name := range d.outsidePictures {
		d.Report(problem.In(file.Path, "the picture %.200q is outside the song's folder", name).Repaired("left it out"))
	}
}

// UseCover makes the first of the named pictures that is there the song's cover.
func (d *Draft) UseCover(names ...string) { d.Cover = d.Picture(names...) }

// NoteUnplayed lists something that came with the song and is not played, such as "video". Each is listed once.
func (d *Draft) NoteUnplayed(what string) {
	if !slices.Contains(d.Unplayed, what) {
		d.Unplayed = append(d.Unplayed, what)
	}
}
