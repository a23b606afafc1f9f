package bank

import (
	"math"

	"github.com/stavefall/stavefall/audio/internal/sampler"
)

// drum is the recipe for one key of the generated kit: a membrane whose pitch drops as it settles,
// and partials and noise over it.
type drum struct {
	hertz     float64 // of the membrane, and what the timbre's ratios refer to
	membrane  membrane
	timbre    timbre
	peak      float64
	pan       float32
	exclusive int
	strokes   int     // above 1, it is struck that many times
	gap       float64 // seconds between strokes
}

// membrane is a drum's head. Its pitch starts at 1+bend times the final one. Its fade is in nepers a second.
type membrane struct{ level, bend, fade float64 }

const (
	firstDrum   = 27
	longestDrum = 3.5 // seconds
	bendFade    = 45  // nepers a second, at which a membrane settles to its pitch
)

func kick(hertz, fade float64) drum {
	t := mix(noise(3000, 1, 0.13, 160), noise(180, 1, 0.18, 55))
	return drum{hertz: hertz, membrane: membrane{1, 2.4, fade}, timbre: t, peak: 1.15}
}

func snare(hertz, wires float64) drum {
	t := mix(modes(mode{1.78, 0.35, 35}, mode{2.4, 0.2, 45}), noise(wires, 1.2, 0.6, 19), noise(900, 1, 0.35, 35))
	return drum{hertz: hertz, membrane: membrane{0.9, 0.5, 26}, timbre: t, peak: 1.15}
}

func tom(hertz float64, pan float32) drum {
	t := mix(modes(mode{1.59, 0.25, 16}, mode{2.14, 0.15, 24}), noise(1500, 1.3, 0.16, 70))
	return drum{hertz: hertz, membrane: membrane{1, 0.55, 8}, timbre: t, peak: 0.85, pan: pan}
}

func handDrum(hertz, fade, slap float64, pan float32) drum {
	t := mix(modes(mode{1.6, 0.3, 2 * fade}, mode{2.3, 0.2, 3 * fade}), noise(2200, 1.1, slap, 100))
	return drum{hertz: hertz, membrane: membrane{1, 0.15, fade}, timbre: t, peak: 0.65, pan: pan}
}

// plate is the many unrelated modes of a cymbal, gathered about a frequency.
func plate(centre float64, count int, fade float64) timbre {
	return func(s *spectrum) {
		for range count {
			hertz := centre * math.Exp2(0.9*s.random.NormFloat64())
			own := max(fades[1], fade*(0.6+0.8*s.random.Float64())*math.Pow(hertz/centre, 0.3))
			s.partial(hertz, s.random.ExpFloat64()/math.Sqrt(2*float64(count)), own)
		}
	}
}

func cymbal(centre, fade, wash, peak float64, pan float32) drum {
	t := mix(plate(centre, 400, fade), noise(1.3*centre, 0.8, wash, 1.7*fade),
		noise(5000, 1, 0.9, 70), noise(centre/5, 1, wash/5, 2*fade))
	return drum{hertz: 1000, timbre: t, peak: peak, pan: pan}
}

func rideBell() drum {
	t := mix(modes(mode{1, 0.3, 3}, mode{3.3, 0.6, 3}, mode{4.1, 0.5, 4}, mode{5.3, 0.4, 5}), plate(6000, 120, 3))
	return drum{hertz: 740, timbre: t, peak: 0.36, pan: -190}
}

func hiHat(fade, peak float64) drum {
	t := mix(plate(9000, 200, fade), noise(9500, 0.9, 1, fade), noise(2500, 1.3, 0.5, 120))
	return drum{hertz: 1000, timbre: t, peak: peak, pan: 170, exclusive: 1}
}

// knock is wood or metal that rings at a few frequencies.
func knock(hertz, fade, peak float64, pan float32) drum {
	t := mix(modes(mode{1, 1, fade}, mode{1.51, 0.45, 1.4 * fade}, mode{2.72, 0.35, 2 * fade}, mode{4.1, 0.15, 3 * fade}),
		noise(3000, 1, 0.3, 160))
	return drum{hertz: hertz, timbre: t, peak: peak, pan: pan}
}

func rattle(hertz, width, fade, peak float64, pan float32) drum {
	return drum{hertz: 1000, timbre: noise(hertz, width, 1, fade), peak: peak, pan: pan}
}

func squeak(hertz, bend, fade float64) drum {
	return drum{hertz: hertz, membrane: membrane{1, bend, fade}, timbre: pitchedNoise(1, 0.3, 0.15, fade), peak: 0.25, pan: 150}
}

// inGroup makes the drums of a group cut each other off.
func (d drum) inGroup(group int) drum {
	d.exclusive = group
	return d
}

func (d drum) repeated(strokes int, gap float64) drum {
	d.strokes = strokes
	d.gap = gap
	return d
}

// kit has the keys of General MIDI and of its GS extension, from firstDrum.
var kit = [...]drum{
	squeak(300, 9, 40),                                // high Q
	rattle(1800, 1, 60, 0.6, 0),                       // slap
	rattle(900, 0.7, 22, 0.4, -100).inGroup(7),        // scratch push
	rattle(600, 0.7, 22, 0.4, -100).inGroup(7),        // scratch pull
	knock(2100, 90, 0.5, 0),                           // sticks
	knock(1000, 150, 0.4, 0),                          // square click
	knock(1400, 110, 0.5, 0),                          // metronome click
	knock(2100, 9, 0.4, 0),                            // metronome bell
	kick(48, 11),                                      // 35: acoustic bass drum
	kick(55, 14),                                      // bass drum
	knock(880, 75, 0.8, 0),                            // side stick
	snare(185, 3800),                                  // acoustic snare
	rattle(1400, 0.8, 32, 0.9, 60).repeated(3, 0.009), // clap
	snare(215, 5000),                                  // electric snare
	tom(72, -260),
	hiHat(48, 0.42),
	tom(86, -170),
	hiHat(62, 0.3),
	tom(104, -70),
	hiHat(4.5, 0.42),
	tom(124, 30),
	tom(148, 130),
	cymbal(4800, 1.7, 0.9, 0.65, 180), // 49: crash
	tom(176, 230),
	cymbal(6500, 1.8, 0.25, 0.36, -190), // ride
	cymbal(3000, 2.6, 1.1, 0.6, -230),   // Chinese cymbal
	rideBell(),
	cymbal(8500, 15, 0.4, 0.42, 120).repeated(2, 0.02), // tambourine
	cymbal(6500, 4.5, 0.9, 0.5, -100),                  // splash
	knock(560, 17, 0.5, 150),                           // cowbell
	cymbal(4000, 1.6, 0.9, 0.65, -180),                 // crash
	knock(2500, 70, 0.35, -200).repeated(22, 0.035),    // vibraslap
	cymbal(5500, 1.8, 0.3, 0.36, -140),                 // ride
	handDrum(420, 30, 0.3, 220),                        // 60: bongos
	handDrum(310, 24, 0.3, 220),
	handDrum(320, 48, 0.6, -190), // congas
	handDrum(290, 15, 0.2, -190),
	handDrum(205, 13, 0.2, -150),
	handDrum(390, 12, 0.7, 150), // timbales
	handDrum(270, 10, 0.7, 150),
	knock(930, 13, 0.4, -220), // agogos
	knock(690, 13, 0.4, -220),
	rattle(7500, 0.6, 32, 0.32, -200), // cabasa
	rattle(9000, 0.6, 55, 0.32, -240), // maracas
	squeak(2500, 0, 24).inGroup(2),    // whistles
	squeak(2100, 0, 7).inGroup(2),
	knock(2300, 150, 0.35, 200).repeated(5, 0.014).inGroup(3), // guiros
	knock(1900, 150, 0.35, 200).repeated(16, 0.021).inGroup(3),
	knock(2450, 50, 0.5, 130), // claves
	knock(1050, 55, 0.55, 230),
	knock(780, 50, 0.55, 230),
	squeak(680, -0.4, 20).inGroup(4), // cuicas
	squeak(340, 0.7, 11).inGroup(4),
	knock(4300, 35, 0.25, -250).inGroup(5), // triangles
	knock(4300, 3, 0.25, -250).inGroup(5),
	rattle(6500, 0.7, 36, 0.32, 190),                  // 82: shaker
	cymbal(7500, 9, 0.1, 0.32, 190).repeated(3, 0.03), // jingle bell
	knock(5200, 5, 0.25, 230).repeated(8, 0.07),       // bell tree
	knock(1800, 110, 0.5, 170).repeated(2, 0.025),     // castanets
	handDrum(85, 26, 0.12, -120).inGroup(6),           // surdos
	handDrum(72, 6, 0.12, -120).inGroup(6),
}

func kitZones(notes *sampler.Notes) ([]sampler.Zone, error) {
	var zones []sampler.Zone
	for i, d := range kit {
		if key := uint8(firstDrum + i); notes.HasKey(key) {
			zones = append(zones, d.zone(key))
		}
	}
	err := loadWaves(zones, func(i int) (*sampler.Wave, error) {
		key := zones[i].Keys.Low
		return cachedWave(sampler.Patch{Drums: true}, key, kit[key-firstDrum].wave)
	})
	return zones, err
}

func (d drum) zone(key uint8) sampler.Zone {
	zone := sampler.NewZone(nil, float64(key))
	zone.Keys = sampler.Range{Low: key, High: key}
	zone.Exclusive = d.exclusive
	zone.Params[sampler.Pan] = d.pan
	zone.Params[sampler.ReverbSend] = 60
	zone.Params[sampler.VolumeEnv+sampler.Attack] = sampler.TimeCents(0)
	zone.Params[sampler.VolumeEnv+sampler.Release] = sampler.TimeCents(100) // a drum rings on whatever its note's length
	touch := sampler.Modulator{Source: sampler.Velocity | sampler.Falling, Target: sampler.Cutoff, Amount: -1800}
	zone.Modulators = sampler.Override(zone.Modulators, touch)
	return zone
}

func (d drum) wave(key uint8) *sampler.Wave {
	s := newSpectrum(d.hertz, fullRate, largestPeriod/4, uint64(key))
	d.timbre(s)
	length := s.onset(longestDrum)
	if d.membrane.level > 0 {
		length = max(length, int(7/d.membrane.fade*s.rate))
	}
	stroke := make([]float32, length)
	s.render(stroke, longestDrum)
	d.membrane.strike(stroke, d.hertz, s.rate)
	strokes := max(1, d.strokes)
	gap := int(d.gap * s.rate)
	return sampler.NewWave(length+(strokes-1)*gap, s.rate, 0, 0, func(points []float32) {
		for n := range strokes {
			for i, point := range stroke {
				points[n*gap+i] += point * float32(strokes-n/2) / float32(strokes)
			}
		}
		_, peak := measure(points, 0)
		scaleAndFadeIn(points, 4, d.peak/peak)
	})
}

// strike adds the membrane's sound to out.
func (m membrane) strike(out []float32, hertz, rate float64) {
	if m.level == 0 {
		return
	}
	level := m.level
	bend := m.bend
	phase := 0.0
	fall := math.Exp(-m.fade / rate)
	settle := math.Exp(-bendFade / rate)
	for i := range out {
		phase += 2 * math.Pi * hertz * (1 + bend) / rate
		x := level * math.Sin(phase)
		out[i] += float32(x / (1 + 0.3*x*x)) // flattening the loudest swings adds harmonics that small speakers can play
		level *= fall
		bend *= settle
	}
}
