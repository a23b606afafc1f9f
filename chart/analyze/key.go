package analyze

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/tonal"
)

// Keys returns the song's key and its lasting changes, in time order and from time zero. A score has the signatures
// that it prints. Another file's come first where the notes bear them out. A song without pitched notes has no key.
func Keys(song *chart.Song) []chart.KeySignature {
	original := song.Untransposed()
	keys := tonal.Hear(original).Keys(song.Grid)
	if original.Score != nil && len(original.KeySignatures) > 0 && len(keys) > 0 {
		keys = printedKeys(original, keys)
	}
	return chart.TransposeKeys(keys, song.Transposition)
}

// printedKeys returns a score's signatures. Few scores say whether they are in the major or the minor, and
// many programs write "major" unasked. So a signature is also minor if most of its music is heard in the minor.
func printedKeys(song *chart.Song, heard []chart.KeySignature) []chart.KeySignature {
	keys := slices.Clone(song.KeySignatures)
	keys[0].Time = 0
	end := func(keys []chart.KeySignature, i int) time.Duration {
		if i+1 < len(keys) {
			return keys[i+1].Time
		}
		return song.Length
	}
	first := 0 // of the heard keys that last into the printed one
	for i, printed := range keys {
		for first+1 < len(heard) && heard[first+1].Time <= printed.Time {
			first++
		}
		var inMinor time.Duration
		for j := first; j < len(heard) && heard[j].Time < end(keys, i); j++ {
			if heard[j].Minor {
				inMinor += min(end(heard, j), end(keys, i)) - max(heard[j].Time, printed.Time)
			}
		}
		keys[i].Minor = printed.Minor || 2*inMinor > end(keys, i)-printed.Time
	}
	return slices.CompactFunc(keys, chart.KeySignature.SameKey)
}
