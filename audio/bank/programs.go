package bank

// program is the recipe for a generated instrument. Times are in seconds.
type program struct {
	timbre          timbre
	attack, release float64
	ring            float64 // for middle C to fall by 60 dB; 0 if it lasts while it is held
	touch           float64 // octaves by which the softest note is duller than the loudest
	sweep           float64 // octaves that the filter closes by after the attack or, if negative, opens by
	vibrato         float64 // cents
	tremolo         float64 // centibels
	chorus          bool    // it has several voices, which need a long loop, and goes to the chorus effect
}

// struck is an instrument whose notes die away.
func struck(t timbre, ring, release float64) program {
	return program{timbre: t, ring: ring, release: release, touch: 3}
}

// held is an instrument whose notes last.
func held(t timbre, attack, release float64) program {
	return program{timbre: t, attack: attack, release: release, touch: 1.5}
}

// organ is held, but its tone does not change with the touch.
func organ(t timbre, attack, release float64) program {
	return program{timbre: t, attack: attack, release: release}
}

func (p program) withVibrato(cents float64) program {
	p.vibrato = cents
	return p
}

func (p program) withTremolo(centibels float64) program {
	p.tremolo = centibels
	return p
}

func (p program) withSweep(octaves float64) program {
	p.sweep = octaves
	return p
}

func (p program) withChorus() program {
	p.chorus = true
	return p
}

var (
	saw    = slope(1, 7000, 1)
	square = slope(1, 6000, 0)

	guitarBody = []formant{{200, 0.5, 0.8}, {420, 0.4, 0.5}, {2400, 0.7, 0.7}}
	violinBody = []formant{{290, 0.25, 0.6}, {500, 0.35, 0.9}, {1100, 0.25, 0.5}, {2700, 0.5, 1.4}}
	celloBody  = []formant{{110, 0.3, 0.5}, {210, 0.35, 0.9}, {520, 0.3, 0.7}, {1600, 0.5, 1.2}}
	vowelAh    = []formant{{700, 0.35, 5}, {1120, 0.25, 4}, {2800, 0.22, 5}}
	vowelOo    = []formant{{330, 0.45, 4}, {780, 0.3, 2}, {2600, 0.2, 1.5}}

	pick   = noise(2500, 1, 0.08, 120)
	thumb  = noise(160, 0.8, 0.12, 45)
	mallet = noise(1200, 1.2, 0.09, 140)
	bow    = noise(3000, 1, 0.018, 0)
	air    = noise(2200, 1.2, 0.008, 0)
	chiff  = pitchedNoise(3, 0.8, 0.12, 30)

	violins = section(slope(1.15, 3600, 1).through(violinBody...), 16)
	bell    = modes(mode{1, 1, 0}, mode{2, 0.4, 1}, mode{2.76, 0.3, 2.5}, mode{4, 0.15, 3}, mode{5.4, 0.15, 6}, mode{8.93, 0.08, 14})
)

func bowed(corner float64, body []formant) program {
	return held(mix(blown(slope(1.05, corner, 1).through(body...), 35, 0.02), bow), 0.04, 0.3).withVibrato(13)
}

func brass(corner, peak, rise float64) program {
	p := held(mix(blown(slope(0.6, corner, 1).through(formant{peak, 0.8, 1.5}), rise, 0.012), pitchedNoise(2, 1, 0.1, 60)), 0.015, 0.2)
	p.touch = 3
	return p
}

func reed(levels contour, breath float64) program {
	return held(mix(blown(levels, 70, breath), air), 0.015, 0.15)
}

func sax(peak float64) program {
	return reed(slope(0.95, 4*peak, 0.8).through(formant{peak, 0.6, 1.6}, formant{2.6 * peak, 0.4, 1.4}), 0.025).withVibrato(9)
}

func pipe(power, even, breath float64) program {
	t := mix(blown(slope(power, 4000, even), 45, 0.02), pitchedNoise(1.5, 0.7, breath, 0), noise(3500, 1, breath/3, 0), chiff)
	return held(t, 0.025, 0.18).withVibrato(8).withTremolo(6)
}

func pad(t timbre, attack float64) program { return held(t, attack, 1.2).withChorus() }

// programs are General MIDI's instruments, in its order.
var programs = [128]program{
	// Pianos: acoustic grand, bright, electric grand, honky-tonk, two electric pianos, harpsichord, clavinet
	struck(piano(2700, 2), 15, 0.35),
	struck(piano(3800, 2), 15, 0.35),
	struck(mix(piano(3800, 3), modes(mode{2, 0.2, 2})), 12, 0.3),
	struck(piano(3000, 14), 11, 0.3).withChorus(),
	struck(mix(fm(1, 1.7, 0.55, 2.5), modes(mode{7.02, 0.09, 16}), thumb), 9, 0.25).withTremolo(8),
	struck(mix(fm(1, 1.3, 0.6, 1.5), fm(14, 0.3, 0, 7)), 9, 0.3).withChorus(),
	struck(mix(plucked(slope(0.85, 6000, 1).pluckedAt(0.13), 0.5), pick), 6, 0.2),
	struck(mix(plucked(slope(0.8, 3500, 0.7).pluckedAt(0.08), 1.2), pick), 4, 0.08),

	// Tuned percussion: celesta, glockenspiel, music box, vibraphone, marimba, xylophone, tubular bells, dulcimer
	struck(mix(modes(mode{1, 1, 0}, mode{2, 0.08, 3}, mode{4, 0.14, 7}, mode{6.27, 0.04, 25}), mallet), 4, 1),
	struck(mix(modes(mode{1, 1, 0}, mode{2.76, 0.4, 3}, mode{5.4, 0.25, 8}, mode{8.93, 0.12, 16}), pick), 6, 2.5),
	struck(mix(modes(mode{1, 1, 0}, mode{2, 0.1, 2}, mode{6.27, 0.3, 7}, mode{17.5, 0.1, 30}), pick), 5, 2),
	struck(mix(modes(mode{1, 1, 0}, mode{4, 0.3, 2.5}, mode{10, 0.08, 12}), mallet), 8, 0.7).withTremolo(20),
	struck(mix(modes(mode{1, 1, 0}, mode{4, 0.4, 20}, mode{9.9, 0.12, 55}), mallet), 1.4, 0.9),
	struck(mix(modes(mode{1, 1, 0}, mode{3, 0.6, 14}, mode{6.1, 0.3, 35}, mode{10, 0.1, 70}), mallet, pick), 1.2, 0.8),
	struck(mix(modes(mode{0.61, 0.1, 1}, mode{1, 0.7, 0}, mode{1.22, 0.2, 1}, mode{2, 1, 0.3}, mode{3, 0.7, 0.9},
		mode{4.16, 0.5, 1.6}, mode{5.43, 0.3, 3}, mode{6.8, 0.15, 5}), mallet), 8, 3),
	struck(mix(plucked(slope(1, 4500, 1).pluckedAt(0.14), 1.2), mallet), 5, 1.5).withChorus(),

	// Organs: drawbar, percussive, rock, church, reed organ, accordion, harmonica, tango accordion
	organ(mix(drawbars(1, 0.8, 0.7, 0.35, 0, 0.15, 0, 0.12), pick), 0.004, 0.06).withVibrato(4).withTremolo(6).withChorus(),
	organ(mix(drawbars(1, 0.7, 0.3, 0.15), modes(mode{3, 0.9, 6}), pick), 0.002, 0.06).withVibrato(4).withChorus(),
	organ(mix(drawbars(1, 0.9, 0.9, 0.6, 0.3, 0.4, 0.1, 0.3, 0.08, 0.12), pick), 0.003, 0.06).
		withVibrato(8).withTremolo(12).withChorus(),
	organ(mix(section(slope(1.7, 4000, 1), 4), drawbars(0, 0.5, 0.2, 0.45, 0, 0.2, 0, 0.28, 0, 0, 0, 0.12, 0, 0, 0, 0.1),
		chiff), 0.04, 0.7).withChorus(),
	organ(blown(slope(1, 2600, 0.5), 40, 0.005), 0.03, 0.15),
	organ(section(slope(0.9, 3800, 0.6).through(formant{1400, 0.7, 0.8}), 10), 0.025, 0.1).withChorus(),
	reed(slope(0.9, 3800, 0.6).through(formant{1700, 0.6, 2}), 0.02).withTremolo(10),
	organ(section(slope(0.85, 3200, 0.9).through(formant{900, 0.7, 0.8}), 5), 0.02, 0.1).withChorus(),

	// Guitars: nylon, steel, jazz, clean, muted, overdriven, distorted, harmonics
	struck(mix(plucked(slope(1.6, 2600, 1).pluckedAt(0.19).through(guitarBody...), 3.5), thumb), 5.5, 0.25),
	struck(mix(plucked(slope(1.25, 5500, 1).pluckedAt(0.15).through(guitarBody...), 1.4), thumb, pick), 7, 0.25),
	struck(plucked(slope(1.4, 1500, 1).pluckedAt(0.23), 2.5), 6, 0.15),
	struck(mix(plucked(slope(1.15, 4000, 1).pluckedAt(0.13).through(formant{2600, 0.6, 0.8}), 1), pick), 7, 0.15),
	struck(mix(plucked(slope(1.1, 2200, 1).pluckedAt(0.12), 22), thumb), 0.9, 0.08),
	struck(mix(plucked(slope(0.9, 3000, 0.6).through(formant{900, 0.9, 1}), 0.15), pick), 18, 0.12).withVibrato(5),
	struck(mix(plucked(slope(0.7, 4000, 0.8).through(formant{2400, 0.7, 2.2}), 0.05), pick), 24, 0.12).withVibrato(5),
	struck(mix(modes(mode{1, 1, 0}, mode{2, 0.5, 0.5}, mode{3, 0.2, 1.5}, mode{4, 0.1, 3}), pick), 5, 0.3),

	// Basses: acoustic, fingered, picked, fretless, two slapped, two synthesized
	struck(mix(plucked(slope(1.5, 800, 1).pluckedAt(0.25), 9), thumb), 2.5, 0.15),
	struck(plucked(slope(1.35, 1100, 1).pluckedAt(0.2), 4), 4, 0.1),
	struck(mix(plucked(slope(1.2, 2200, 1).pluckedAt(0.13), 3), pick), 4, 0.1),
	struck(blown(slope(1.35, 1000, 1).through(formant{600, 0.7, 1.2}), 30, 0), 5, 0.12).withVibrato(5),
	struck(mix(plucked(slope(1, 3500, 1).through(formant{2000, 0.7, 1.5}), 6), pick, thumb), 3.5, 0.1),
	struck(mix(plucked(slope(0.95, 4500, 0.7).through(formant{2600, 0.7, 2}), 7), pick), 3.5, 0.1),
	struck(plucked(slope(1, 2500, 1), 10), 6, 0.08),
	struck(fm(1, 3, 1.1, 9), 6, 0.08),

	// Strings: violin, viola, cello, double bass, tremolo, pizzicato, harp, timpani
	bowed(4500, violinBody),
	bowed(3200, violinBody),
	bowed(2600, celloBody),
	bowed(1300, celloBody),
	held(mix(violins, bow), 0.04, 0.4).withTremolo(45).withChorus(),
	struck(mix(plucked(slope(1.5, 2000, 1).pluckedAt(0.27).through(violinBody...), 12), thumb), 1, 0.5),
	struck(mix(plucked(slope(1.8, 2600, 1).pluckedAt(0.38), 3.5), thumb), 4.5, 2),
	struck(mix(modes(mode{1, 1, 0}, mode{1.5, 0.55, 0.8}, mode{1.98, 0.4, 1.5}, mode{2.44, 0.2, 3}, mode{2.9, 0.1, 5}),
		pitchedNoise(1.2, 1.2, 0.7, 16)), 1.6, 1.5),

	// Ensembles: two of strings, two of synthesized strings, choir, oohs, synthesized voice, orchestra hit
	held(mix(violins, bow), 0.07, 0.6).withChorus(),
	held(mix(violins, bow), 0.3, 0.9).withChorus(),
	held(section(slope(1.1, 4000, 1), 13), 0.08, 0.7).withChorus(),
	held(section(slope(1.2, 2400, 1), 18), 0.2, 0.9).withChorus(),
	held(mix(section(slope(1.4, 3000, 1).through(vowelAh...), 20), air), 0.11, 0.55).withVibrato(6).withChorus(),
	held(mix(section(slope(1.8, 2200, 1).through(vowelOo...), 14), air), 0.05, 0.4).withVibrato(6).withChorus(),
	held(mix(section(slope(1.6, 3200, 0.6).through(vowelAh...), 12), pitchedNoise(3, 0.8, 0.06, 0)), 0.06, 0.5).withChorus(),
	struck(mix(section(slope(0.7, 3500, 1), 22), noise(300, 1.5, 0.9, 14)), 1, 0.5).withChorus(),

	// Brass: trumpet, trombone, tuba, muted trumpet, horn, section, two synthesized
	brass(2400, 1300, 55).withVibrato(5),
	brass(1300, 600, 45),
	brass(450, 250, 40),
	held(blown(slope(0.2, 3800, 1).through(formant{1900, 0.45, 4}), 55, 0.012), 0.015, 0.15).withVibrato(5),
	brass(700, 380, 30),
	held(mix(section(slope(0.7, 2600, 1).through(formant{900, 0.9, 1}), 10), pitchedNoise(2, 1, 0.1, 50)), 0.025, 0.25).withChorus(),
	held(section(saw, 9), 0.015, 0.2).withSweep(1.5).withChorus(),
	held(section(slope(1, 2600, 1), 11), 0.04, 0.3).withSweep(1).withChorus(),

	// Reeds: four saxophones, oboe, English horn, bassoon, clarinet
	sax(1100),
	sax(850),
	sax(620),
	sax(420),
	reed(slope(0.8, 3200, 0.9).through(formant{1150, 0.4, 3.5}, formant{2900, 0.3, 2}), 0.012).withVibrato(7),
	reed(slope(0.9, 2400, 0.9).through(formant{900, 0.45, 3.5}, formant{2200, 0.3, 1.2}), 0.012).withVibrato(7),
	reed(slope(0.9, 1400, 1).through(formant{470, 0.5, 4}, formant{1150, 0.3, 1.5}), 0.012).withVibrato(4),
	reed(slope(1, 2200, 0.05), 0.01),

	// Pipes: piccolo, flute, recorder, pan flute, bottle, shakuhachi, whistle, ocarina
	pipe(2.7, 0.8, 0.025),
	pipe(1.9, 1, 0.022),
	pipe(2.3, 0.3, 0.025),
	pipe(2.1, 0.1, 0.1),
	pipe(3.2, 0.2, 0.13),
	pipe(2, 0.6, 0.11).withVibrato(15),
	held(mix(drawbars(1, 0.015), pitchedNoise(1, 0.2, 0.04, 0)), 0.025, 0.12).withVibrato(18),
	pipe(3.6, 0.6, 0.02),

	// Leads: square, sawtooth, calliope, chiff, charang, voice, fifths, bass and lead
	held(steady(square), 0.003, 0.1),
	held(steady(saw), 0.003, 0.1),
	pipe(2, 0.15, 0.08).withChorus(),
	held(mix(steady(slope(1.3, 4000, 0.4)), pitchedNoise(4, 1, 0.5, 25)), 0.004, 0.15),
	held(mix(plucked(slope(0.75, 4000, 0.7).pluckedAt(0.17), 0.2), pick), 0.003, 0.12).withVibrato(6),
	held(blown(slope(1.5, 3200, 1).through(vowelAh...), 50, 0.02), 0.025, 0.2).withVibrato(12),
	held(mix(steady(saw), transposed(1.5, steady(slope(1, 4000, 1)))), 0.004, 0.15),
	held(mix(steady(slope(1.1, 5000, 0.7)), fm(2, 2, 0.4, 6)), 0.003, 0.1),

	// Pads: new age, warm, polysynth, choir, bowed, metallic, halo, sweep
	pad(mix(section(slope(1.9, 2500, 1), 10), modes(mode{4, 0.4, 2}, mode{8, 0.2, 4})), 0.01),
	pad(section(slope(1.4, 1100, 1), 12), 0.3),
	pad(section(saw, 13), 0.015).withSweep(2),
	pad(section(slope(1.6, 2600, 1).through(vowelOo...), 18), 0.22),
	pad(section(slope(1.7, 3000, 0.3), 7), 0.25),
	pad(mix(section(slope(1.1, 3500, 0.4).pluckedAt(0.21), 9), bell), 0.18),
	pad(mix(section(slope(1.4, 4200, 1).through(vowelAh...), 16), air), 0.2),
	pad(section(saw, 15), 0.2).withSweep(-3),

	// Effects: rain, soundtrack, crystal, atmosphere, brightness, goblins, echoes, sci-fi
	struck(mix(section(slope(1.8, 3000, 1), 12), fm(7, 1, 0, 9)), 6, 1.2).withChorus(),
	pad(mix(section(slope(1.3, 2000, 1), 12), transposed(1.5, section(slope(1.8, 1500, 1), 12))), 0.3).withSweep(-1.5),
	struck(mix(bell, fm(5, 1, 0.2, 3)), 5, 2).withChorus(),
	struck(mix(plucked(slope(1.3, 3500, 1).pluckedAt(0.2), 3), section(slope(1.7, 1500, 1), 12)), 12, 1).withChorus(),
	struck(mix(section(slope(1.2, 6000, 1), 14), fm(4, 1, 0.3, 2)), 9, 1.5).withChorus(),
	pad(section(slope(1.3, 2000, 0.4).through(vowelOo...), 18), 0.4).withSweep(-2).withVibrato(10),
	pad(section(slope(1.4, 3000, 0.6), 10), 0.02).withTremolo(30),
	pad(section(slope(1, 4000, 0.5).pluckedAt(0.3), 18), 0.06).withSweep(2.5),

	// From around the world: sitar, banjo, shamisen, koto, kalimba, bagpipe, fiddle, shanai
	struck(mix(plucked(slope(0.9, 6000, 1).pluckedAt(0.1).through(formant{3000, 0.6, 2}), 0.25), pick), 6, 0.9),
	struck(mix(plucked(slope(0.9, 5000, 1).pluckedAt(0.11).through(formant{900, 0.7, 1.2}), 3), pick), 2.2, 0.3),
	struck(mix(plucked(slope(0.9, 4000, 0.6).pluckedAt(0.09), 4.5), pick, thumb), 1.8, 0.3),
	struck(mix(plucked(slope(1.25, 4200, 1).pluckedAt(0.16), 3), pick), 3.2, 1),
	struck(mix(modes(mode{1, 1, 0}, mode{2, 0.06, 6}, mode{5.9, 0.25, 28}, mode{14, 0.05, 70}), thumb), 1.9, 0.9),
	organ(blown(slope(0.6, 4200, 0.8).through(formant{2200, 0.6, 1.5}), 70, 0.008), 0.015, 0.1),
	bowed(5500, violinBody).withVibrato(8),
	reed(slope(0.6, 4200, 0.9).through(formant{1400, 0.4, 3}, formant{3200, 0.3, 2}), 0.016).withVibrato(10),

	// Percussion: tinkle bell, agogo, steel drums, wood block, taiko, melodic tom, synthesized drum, reverse cymbal
	struck(mix(bell, pick), 4, 2),
	struck(mix(modes(mode{1, 1, 0}, mode{2.3, 0.5, 5}, mode{3.9, 0.3, 12}, mode{5.6, 0.15, 20}), mallet), 0.9, 0.6),
	struck(mix(blown(slope(1.5, 1800, 1), 40, 0), modes(mode{2.01, 0.4, 2}, mode{4.2, 0.15, 8}), mallet), 2, 0.9),
	struck(mix(modes(mode{1, 1, 0}, mode{2.6, 0.5, 40}, mode{4.3, 0.25, 80}), pitchedNoise(4, 1, 0.4, 150)), 0.3, 0.3),
	struck(mix(modes(mode{1, 1, 0}, mode{1.6, 0.4, 7}, mode{2.3, 0.2, 14}), pitchedNoise(1, 1.3, 0.7, 25)), 0.8, 0.8),
	struck(mix(modes(mode{1, 1, 0}, mode{1.59, 0.35, 9}, mode{2.14, 0.2, 16}), pitchedNoise(3, 1.3, 0.4, 45)), 0.7, 0.6),
	struck(mix(fm(1, 1.5, 0.1, 20), pick), 0.7, 0.6),
	held(noise(6000, 1, 1, 0), 1.3, 0.06).withChorus(),

	// Sound effects: fret noise, breath, seashore, bird, telephone, helicopter, applause, gunshot
	struck(pitchedNoise(6, 0.4, 1, 0), 0.35, 0.1),
	struck(pitchedNoise(4, 1, 1, 0), 0.7, 0.2),
	held(noise(700, 1.8, 1, 0), 0.9, 2).withSweep(-2).withChorus(),
	held(transposed(4, drawbars(1, 0.05)), 0.01, 0.1).withVibrato(280).withTremolo(70),
	organ(modes(mode{3, 1, 0}, mode{3.8, 0.7, 0}, mode{7.1, 0.3, 0}), 0.002, 0.3).withTremolo(80),
	held(noise(170, 1.4, 1, 0), 0.3, 0.8).withTremolo(90).withChorus(),
	held(noise(1700, 1.1, 1, 0), 0.4, 1.2).withChorus(),
	struck(mix(noise(400, 1.8, 1, 0), noise(2500, 1.3, 1.5, 30)), 0.7, 0.6),
}
