package main

import (
	"math/rand/v2"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
)

// General MIDI drums.
const (
	kick  = 36
	snare = 38
	hiHat = 42
	tom   = 47
	crash = 49
)

// addDrums returns a piece with a drummer who plays a backbeat, and a fill now and then.
func addDrums(random *rand.Rand, p labelled.Piece) labelled.Piece {
	const sixteenths = 4 // in a beat
	var kicks [4][sixteenths]bool
	everyBeat := chance(random, 0.2)
	for beat := range kicks {
		kicks[beat] = [...]bool{
			everyBeat || beat == 0 || beat == 2 && chance(random, 0.8),
			chance(random, 0.04), chance(random, 0.25), chance(random, 0.1),
		}
	}
	hiHatEvery := pick(random, 1, 2, 2, 2, 4)
	hasSnare := chance(random, 0.9)
	accent := pick(random, 0, 10, 25)
	strike := func(t time.Duration, drum uint8, velocity int) {
		note := chart.Note{Time: t, Length: 50 * ms, Pitch: drum, Velocity: uint8(velocity + random.IntN(10))}
		p.Notes = append(p.Notes, labelled.Note{Note: note, Drum: true})
	}
	place := 0 // in the bar
	isFill := false
	for i := range len(p.Beats) - 1 {
		beat, next := p.Beats[i], p.Beats[i+1]
		place++
		if beat.Downbeat {
			place = 0
		}
		if isFill {
			strike(beat.Time, crash, 100)
		}
		isFill = next.Downbeat && chance(random, 0.15)
		for s := range sixteenths {
			t := beat.Time + (next.Time-beat.Time)*time.Duration(s)/sixteenths
			if isFill {
				strike(t, pick[uint8](random, snare, tom), 90)
				continue
			}
			if kicks[place%len(kicks)][s] {
				strike(t, kick, 100)
			}
			if s == 0 && place%2 == 1 && hasSnare {
				strike(t, snare, 100)
			}
			if s%hiHatEvery == 0 {
				strike(t, hiHat, 80-accent*min(s, 1))
			}
		}
	}
	p.Sort()
	return p
}
