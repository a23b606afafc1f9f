// Package bank holds the instruments that a MIDI song is played on. They come from an SF2, SF3
// or DLS file, or are generated. It knows nothing of songs or of the sound device.
package bank

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/stavefall/stavefall/audio/internal/sampler"
)

// Bank is a set of instruments. Any number of goroutines may use one at once.
type Bank interface {
	// Zones is for the synthesizer. It returns the zones of an instrument that some notes sound, and
	// loads no others. It may be slow, so it is called before a song plays. Even with an error it
	// returns zones that can be played: they are generated ones, and the error says why.
	Zones(sampler.Patch, *sampler.Notes) ([]sampler.Zone, error)
}

const middleC = 60

// loadWaves gives each zone its wave, using every processor.
func loadWaves(zones []sampler.Zone, load func(i int) (*sampler.Wave, error)) error {
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i := range zones {
		group.Go(func() (err error) {
			zones[i].Wave, err = load(i)
			return err
		})
	}
	return group.Wait()
}
