// Package fretsfile writes the song folders of Clone Hero, YARG and Frets on Fire. It also holds what package frets
// reads them by: the instruments, and the keys of song.ini. It knows no disk or sound.
package fretsfile

import (
	"image"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// The formats of the songs that frets.Read returns.
const (
	FormatMIDI  chart.Format = "Clone Hero MIDI"
	FormatChart chart.Format = "Clone Hero .chart"
	FormatEarly chart.Format = "Frets on Fire" // a MIDI file whose one track of gems has no name
)

// AlbumSide is the usual width and height of album art, in pixels.
const AlbumSide = 512

// IsAlbumSize reports whether album art has one of the two sizes that Chorus accepts.
func IsAlbumSize(size image.Point) bool {
	return size.X == size.Y && (size.X == AlbumSide || size.X == 500)
}

// IsSong reports whether song came from frets.Read, so that Rewrite takes it.
func IsSong(song *chart.Song) bool {
	return slices.Contains([]chart.Format{FormatMIDI, FormatChart, FormatEarly}, song.Origin.Format)
}
