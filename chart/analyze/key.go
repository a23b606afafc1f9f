package analyze

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/tonal"
)

// Keys returns the song's key and its lasting changes, in time order and from time zero. A signature that the
// file states comes first where the notes bear it out. A song without pitched notes has no key.
func Keys(song *chart.Song) []chart.KeySignature {
	return chart.TransposeKeys(tonal.Hear(song.Untransposed()).Keys(song.Grid), song.Transposition)
}
