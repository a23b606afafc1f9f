// Package analyze finds what a song's notes imply: its bars, melody, hands, key, spelling, fingers and sections.
// It knows no file, chart, sound or screen. No note ever moves in time, and a song gives the same answers
// on every platform. Each file, and each package under internal, describes its own method.
//
// The player's corrections come first, then what the file states and its notes bear out, and then analysis.
// A transposed song is analysed in its own key, so that its melody, hands and spelling are those of the same music.
//
// Start with [Song], unless the song came from library.Open, which has called it. The other functions work their
// answer out afresh at each call, so keep it.
package analyze

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

const ms = time.Millisecond

// mostHeardNotes is how many notes the networks listen to for the melody and the hands. No person plays more in
// one piece. In a song that has more, the tune is the top line, the hands meet at middle C, and there are no fingers.
const mostHeardNotes = 250_000

// Song returns a song with the bars and sections that the game uses, and with the corrections that the
// other functions of this package follow. It may be called again on its own result, with other corrections.
// The result is in the song's own key.
func Song(song *chart.Song, corrections chart.Corrections) *chart.Song {
	analysed := *withBars(song.Untransposed(), corrections)
	analysed.Corrections = corrections
	analysed.Sections = findSections(&analysed)
	return &analysed
}
