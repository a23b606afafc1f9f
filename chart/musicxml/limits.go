package musicxml

import (
	"fmt"

	"github.com/stavefall/stavefall/internal/limit"
)

// maxSize limits a score's XML, packed or not.
var maxSize = limit.Size{Bytes: 64 << 20, Of: "a MusicXML score"}

// The other limits on a score. docs/formats.md states them.
const (
	mostParts    = 256
	mostStaves   = 16        // of one part
	mostNodes    = 500_000   // elements and attributes in one measure of one part, or in the header
	mostBars     = 100_000   // printed, or gone through in playing
	mostPasses   = 100       // through one repeat
	mostMeasures = 1_000_000 // bars times staves
	mostPlayed   = 2_000_000 // notes, rests and marks, with repeats and ornaments played out
)

var (
	errParts    = fmt.Errorf("more than the limit of %d parts for a score", mostParts)
	errBars     = fmt.Errorf("more than the limit of %d bars for a score, with its repeats", mostBars)
	errMeasures = fmt.Errorf("more than the limit of %d bars in all staves together for a score", mostMeasures)
	errPlayed   = fmt.Errorf("more than the limit of %d notes and marks for a score, with its repeats and ornaments", mostPlayed)
)

// checkSize returns an error if playing some bars would pass a limit.
func (s *score) checkSize(bars []bar) error {
	staves := 0
	for _, p := range s.parts {
		staves += p.staves
	}
	if max(len(bars), len(s.measures))*staves > mostMeasures {
		return errMeasures
	}
	total := 0
	for _, b := range bars {
		total += b.size
	}
	if total > mostPlayed {
		return errPlayed
	}
	return nil
}
