// Package analyze finds what a song's notes imply: its bars, melody, hands, key, spelling, fingers and sections.
// It knows no file, chart, sound or screen. No note ever moves in time, and a song gives the same answers
// on every platform. docs/analysis.md describes the methods.
//
// The player's corrections come first, then what the file states and its notes bear out, and then analysis.
package analyze

import "github.com/stavefall/stavefall/chart"

// Song returns a song with the bars and sections that the game uses, and with the corrections that the
// other functions of this package follow. It may be called again on its own result, with other corrections.
func Song(song *chart.Song, corrections chart.Corrections) *chart.Song {
	analysed := *song
	analysed.Corrections = corrections
	analysed.Sections = findSections(&analysed)
	return &analysed
}
