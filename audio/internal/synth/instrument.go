package synth

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/chart"
)

// instrument is a patch, loaded for the notes that the song plays on it.
type instrument struct {
	patch sampler.Patch
	notes sampler.Notes
	zones [128][]*sampler.Zone // by key
}

// A piano's range, and the velocity of a medium touch.
const (
	lowestKey, highestKey = 21, 108
	usualVelocity         = 80
)

// require records that a patch is to play n, and returns the index of its instrument.
func (s *score) require(byPatch map[sampler.Patch]int32, patch sampler.Patch, n chart.Note) int32 {
	index, ok := byPatch[patch]
	if !ok {
		index = int32(len(s.instruments))
		byPatch[patch] = index
		s.instruments = append(s.instruments, &instrument{patch: patch})
	}
	s.instruments[index].notes.Add(n.Pitch, n.Velocity)
	return index
}

// requireEveryKey prepares for a player at a piano, who may press keys that the song never uses.
func (s *score) requireEveryKey(player *playerState) {
	for i := range player.roles {
		if in := s.instruments[s.plans[i].instrument]; player.owns(i) && !in.notes.Has(highestKey, usualVelocity) {
			for key := uint8(lowestKey); key <= highestKey; key++ {
				in.notes.Add(key, usualVelocity)
			}
		}
	}
}

// load loads the zones of every instrument, using every processor.
func (s *score) load(from bank.Bank) {
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, in := range s.instruments {
		group.Go(func() error {
			zones, err := from.Zones(in.patch, &in.notes)
			for key := range uint8(128) {
				for i := range zones {
					if in.notes.HasKey(key) && zones[i].Keys.Has(key) {
						in.zones[key] = append(in.zones[key], &zones[i])
					}
				}
			}
			return err
		})
	}
	s.loadErr = group.Wait()
}

// nearestLoaded returns the key and velocity whose zones are to sound a note. A player may press
// one that the song does not use, and that has therefore not been loaded.
func (in *instrument) nearestLoaded(key, velocity uint8) (uint8, uint8) {
	key = closest(key, in.notes.HasKey)
	return key, closest(velocity, func(v uint8) bool { return in.notes.Has(key, v) })
}

// closest returns the nearest number from 0 to 127 that has accepts, preferring the higher of two.
func closest(to uint8, has func(uint8) bool) uint8 {
	to &= 127
	for away := range uint8(128) {
		if above := to + away; above < 128 && has(above) {
			return above
		}
		if away <= to && has(to-away) {
			return to - away
		}
	}
	return to
}
