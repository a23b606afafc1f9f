package bank

import (
	"math"
	"math/cmplx"
)

// timbre adds the partials of one note to a spectrum. Fades are in nepers a second, on top of
// the decay that the whole note has.
type timbre func(s *spectrum)

// contour gives the level of harmonic n, which lies at some frequency.
type contour func(n, hertz float64) float64

const maxHarmonics = 96

// harmonics calls visit with the number and the frequency of each harmonic of the note.
func (s *spectrum) harmonics(visit func(n, hertz float64)) {
	for n := 1.0; n <= maxHarmonics && n*s.pitch <= s.top(); n++ {
		visit(n, n*s.pitch)
	}
}

// slope falls as 1/n^power, and 12 dB an octave faster above a corner. even scales the even harmonics.
func slope(power, corner, even float64) contour {
	return func(n, hertz float64) float64 {
		level := math.Pow(n, -power) / math.Hypot(1, hertz*hertz/(corner*corner))
		if int(n)%2 == 0 {
			level *= even + (1-even)*min(1, n*n/400) // in a real pipe the higher even harmonics come back
		}
		return level
	}
}

// formant is a resonance of a body or a mouth: its centre, its width in octaves, and its gain.
type formant struct{ hertz, width, gain float64 }

// through returns the contour as heard through some resonances.
func (c contour) through(formants ...formant) contour {
	return func(n, hertz float64) float64 {
		gain := 1.0
		for _, f := range formants {
			away := math.Log2(hertz/f.hertz) / f.width
			gain += f.gain * math.Exp(-away*away)
		}
		return c(n, hertz) * gain
	}
}

// pluckedAt weakens the harmonics that have a node where a string is set moving, a share of the way along it.
func (c contour) pluckedAt(place float64) contour {
	return func(n, hertz float64) float64 {
		return c(n, hertz) * (0.1 + math.Abs(math.Sin(math.Pi*n*place))) / (0.1 + math.Sin(math.Pi*place))
	}
}

func mix(timbres ...timbre) timbre {
	return func(s *spectrum) {
		for _, t := range timbres {
			t(s)
		}
	}
}

// noise is a band at a fixed frequency: a hammer, a pick, a bow or, with no fade, breath.
func noise(hertz, width, level, fade float64) timbre {
	return func(s *spectrum) { s.band(hertz, width, level, fade) }
}

// pitchedNoise is a band of noise that follows the note, at a multiple of its pitch.
func pitchedNoise(ratio, width, level, fade float64) timbre {
	return func(s *spectrum) { s.band(min(ratio*s.pitch, s.top()/2), width, level, fade) }
}

// piano is stiff strings, whose partials stretch, struck by a hammer. The strings of a key start
// together and drift apart, so that the note falls quickly at first and then sings on.
func piano(corner, detuneCents float64) timbre {
	return func(s *spectrum) {
		stiffness := 0.0003*math.Pow(s.pitch/262, 1.3) + 0.00004*110/s.pitch
		levels := slope(1.1, corner*math.Pow(s.pitch/262, 0.3), 1).pluckedAt(0.118).through(formant{550, 1.2, 0.6})
		prompt := 3.5 * math.Sqrt(s.pitch/262)
		s.harmonics(func(n, hertz float64) {
			hertz *= math.Sqrt((1 + stiffness*n*n) / (1 + stiffness))
			level := levels(n, hertz) * hertz / math.Hypot(hertz, 110) // a soundboard radiates little bass
			if n > 2 {
				level *= 0.65 + 0.7*s.random.Float64()
			}
			value := s.withRandomPhase(level)
			fade := math.Pow((hertz-s.pitch)/2000, 1.2)
			s.add(hertz, 0.55*value, prompt+2*fade)
			s.add(hertz, 0.33*value, fade)
			s.add(hertz*math.Exp2(detuneCents/1200*min(1, n-1)), 0.15*value, fade)
		})
		s.band(170, 1, 0.12, 28)
		s.band(1100, 1.2, 0.07, 70)
	}
}

// plucked is a string whose harmonics fade faster by damping for each kilohertz.
func plucked(levels contour, damping float64) timbre {
	const stiffness = 0.00002
	return func(s *spectrum) {
		s.harmonics(func(n, hertz float64) {
			s.partial(hertz*math.Sqrt(1+stiffness*(n*n-1)), levels(n, hertz), damping*(hertz-s.pitch)/1000)
		})
	}
}

// mode is a way that a bar, a bell or a skin vibrates.
type mode struct{ ratio, level, fade float64 }

func modes(list ...mode) timbre {
	return func(s *spectrum) {
		for _, m := range list {
			s.partial(m.ratio*s.pitch, m.level, m.fade)
		}
	}
}

// fm is a sine whose phase is swung by another at a whole multiple of its pitch. The index falls
// from struck to held at the rate fade. Bessel functions give the sidebands.
func fm(ratio int, struck, held, fade float64) timbre {
	return func(s *spectrum) {
		keyed := min(1.3, math.Sqrt(262/s.pitch))
		for order := -8; order <= 8; order++ {
			hertz := float64(1+order*ratio) * s.pitch
			sine := complex(0, -math.Copysign(1, hertz))
			first, last := math.Jn(order, struck*keyed), math.Jn(order, held*keyed)
			s.add(math.Abs(hertz), sine*complex(last, 0), 0)
			s.add(math.Abs(hertz), sine*complex(first-last, 0), fade*max(1, math.Abs(float64(order))/2))
		}
	}
}

// steady is an oscillator, or a rank of pipes.
func steady(levels contour) timbre {
	return func(s *spectrum) {
		s.harmonics(func(n, hertz float64) { s.partial(hertz, levels(n, hertz), 0) })
	}
}

// drawbars is an organ with a level for each of its first harmonics.
func drawbars(levels ...float64) timbre {
	return func(s *spectrum) {
		for i, level := range levels {
			s.partial(float64(i+1)*s.pitch, level, 0)
		}
	}
}

// blown is a wind or a bowed string. Its harmonics fade in, the second at the rate rise and higher ones
// more slowly. Each has faint neighbours, of level breath, that make it waver.
func blown(levels contour, rise, breath float64) timbre {
	return func(s *spectrum) {
		s.harmonics(func(n, hertz float64) {
			level := levels(n, hertz)
			s.swell(hertz, level, max(fades[2], rise*math.Sqrt(2/n)))
			for away := 2.0; away <= 12; away++ {
				s.partial(hertz+away*s.spacing(), level*breath*math.Sqrt(n)/away, 0)
				s.partial(hertz-away*s.spacing(), level*breath*math.Sqrt(n)/away, 0)
			}
		})
	}
}

// section is many players, spread some cents about the note. Each pair lies evenly about a
// leader, so that the whole is in tune and never cancels out.
func section(levels contour, cents float64) timbre {
	const pairs = 6
	return func(s *spectrum) {
		s.harmonics(func(n, hertz float64) {
			leader := s.withRandomPhase(levels(n, hertz))
			turn := complex(1, 0)
			if n > 1 { // the fundamental wavers only in level, and the others in pitch too
				turn = s.withRandomPhase(1)
			}
			s.add(hertz, leader*complex(0.4+0.6/n, 0), 0)
			for pair := range pairs {
				away := hertz * (math.Exp2(cents*(float64(pair)+s.random.Float64())/pairs/1200) - 1)
				away = s.spacing() * math.Round(away/s.spacing())
				if away > 0 {
					player := s.withRandomPhase(0.3 - 0.24/n)
					s.add(hertz+away, leader*player, 0)
					s.add(hertz-away, leader*cmplx.Conj(player)*turn, 0)
				}
			}
		})
	}
}

// transposed plays a timbre at a multiple of the note's pitch.
func transposed(ratio float64, t timbre) timbre {
	return func(s *spectrum) {
		if pitch := s.pitch; pitch*ratio < s.top() {
			s.pitch *= ratio
			t(s)
			s.pitch = pitch
		}
	}
}
