package main

import "strings"

// tailwind is synth rock in A major. Its hook climbs a chord in a rhythm of 3+3+4 sixteenths, and
// most sections turn home through F and G, which are borrowed from A minor.
func tailwind() bandScore {
	return bandScore{
		title: "Tailwind", artist: "Stavefall",
		bpm: 160, sharps: 3,
		players: []player{synthLead, leadGuitar, rhythmGuitar, rockPiano, synthStrings, pickedBass, rockDrums},
		sections: []bandSection{
			tailwindIntro(),
			tailwindRiff("Riff"),
			tailwindVerse(),
			tailwindPreChorus(),
			tailwindChorus("Chorus", tailwindAnswers),
			tailwindBreak(),
			tailwindSolo(),
			tailwindChorus("Last chorus", tailwindDuet),
			tailwindRiff("Riff 2"),
			tailwindEnding(),
		},
	}
}

var (
	synthLead    = player{name: "Melody", channel: 0, program: 81, volume: 110, pan: 64, reverb: 56, vibrato: 24}
	leadGuitar   = player{name: "Lead guitar", channel: 1, program: 29, volume: 106, pan: 78, reverb: 56}
	rhythmGuitar = player{name: "Rhythm guitar", channel: 2, program: 30, volume: 73, pan: 28, reverb: 24}
	rockPiano    = player{name: "Piano", channel: 3, program: 1, volume: 92, pan: 96, reverb: 44}
	synthStrings = player{name: "Strings", channel: 4, program: 50, volume: 66, pan: 54, reverb: 72}
	pickedBass   = player{name: "Bass", channel: 5, program: 34, volume: 104, pan: 64, reverb: 0}
	rockDrums    = player{name: "Drums", channel: drumChannel, volume: 112, pan: 64, reverb: 32}
)

// tailwindKeys lie close together under the tune, so that each voice moves by step.
var tailwindKeys = voicings{
	"A":      "A3+C#4+E4+A4",
	"A/C#":   "A3+C#4+E4+A4",
	"A7":     "A3+C#4+E4+G4",
	"Bm7":    "A3+B3+D4+F#4",
	"B7":     "A3+B3+D#4+F#4",
	"C#m7":   "G#3+B3+E4+G#4",
	"C#sus":  "G#3+B3+C#4+F#4",
	"C#7":    "G#3+B3+E#4+G#4",
	"D":      "A3+D4+F#4+A4",
	"D/F#":   "A3+D4+F#4+A4",
	"Dmaj7":  "A3+C#4+F#4+A4",
	"Dm6":    "A3+B3+F4+A4",
	"D#m7b5": "A3+D#4+F#4+A4",
	"E":      "G#3+B3+E4+G#4",
	"E/G#":   "G#3+B3+E4+G#4",
	"Em7":    "B3+D4+E4+G4",
	"Esus":   "A3+B3+E4+A4",
	"F":      "A3+C4+F4+A4",
	"Fmaj7":  "A3+C4+E4+A4",
	"F#m7":   "A3+C#4+E4+F#4",
	"F#sus":  "B3+C#4+E4+F#4",
	"F#7":    "A#3+C#4+E4+F#4",
	"G":      "B3+D4+G4+B4",
}

// tailwindPowerChords have two notes each, because distortion makes fuller chords harsh.
var tailwindPowerChords = voicings{
	"A":      "A2+E3",
	"A/C#":   "C#3+A3",
	"A7":     "A2+E3",
	"Bm7":    "B2+F#3",
	"B7":     "B2+F#3",
	"C#m7":   "C#3+G#3",
	"C#sus":  "C#3+G#3",
	"C#7":    "C#3+G#3",
	"D":      "D3+A3",
	"D/F#":   "F#3+D4",
	"Dmaj7":  "D3+A3",
	"Dm6":    "D3+A3",
	"D#m7b5": "D#3+A3",
	"E":      "E3+B3",
	"E/G#":   "G#2+E3",
	"Em7":    "E3+B3",
	"Esus":   "E3+B3",
	"F":      "F3+C4",
	"F#m7":   "F#3+C#4",
	"F#sus":  "F#3+C#4",
	"F#7":    "F#3+C#4",
	"G":      "G3+D4",
}

// The drummer's grooves, from the lightest, and then the fills.
var (
	rockTicking  = drumBar{kick: "f...............", hat: "x...o...x...o..."}
	rockHalfTime = drumBar{kick: "f.........x.....", snare: "........f.......", ride: "x...x...x...x..."}
	rockSticks   = drumBar{kick: "f.......f.x.....", stick: "....f.......f...", hat: "x...x...x...x..."}
	rockEighths  = drumBar{kick: "f.......f.x.....", snare: "....f.......f...", hat: "x.o.x.o.x.o.x.o."}
	rockToms     = drumBar{kick: "X...f...X...f...", snare: "............X...", floorTom: "f.x.x.f.x.x...x.", lowTom: "...x...........x"}
	rockDrive    = drumBar{kick: "X.....f.X.f.....", snare: "....X..o.o..X..o", hat: "f.x.f.x.f.x.f...", openHat: "..............x."}
	rockChorus   = drumBar{
		kick:    "X...X...X...X...",
		snare:   "....X..o.o..X..o",
		hat:     "f...f...f...f...",
		openHat: "..x...x...x...x.",
	}
	rockPush = drumBar{
		kick:      "X...X...X..f..X.",
		snare:     "....X..o.o..X...",
		hat:       "f...f...f...f...",
		openHat:   "..x...x...x.....",
		leftCrash: "..............X.",
	}
	rockHits = drumBar{
		kick:      "X..X..X.X..X..X.",
		snare:     ".xx.xx.f.ff.fX.X",
		crash:     "X...............",
		leftCrash: "........X.......",
	}
	rockPickup    = drumBar{kick: "f.......f.......", snare: "....f.....o.x.ff", hat: "x.o.x.o.x......."}
	rockSnareFill = drumBar{kick: "X...X...X...X...", snare: "....X..o.xf.XfXX", hat: "f.x.f.x.f......."}
	rockRoll      = drumBar{kick: "X...X...X...X...", snare: "xoxoxxxxfxfxffXf"}
	rockTomFill   = drumBar{
		kick:     "X...X...X...X...",
		snare:    "....X.ffXf......",
		highTom:  "..........Xf....",
		lowTom:   "............Xf..",
		floorTom: "..............XX",
		hat:      "f.x.f...........",
	}
	rockStop = drumBar{kick: "X..X..X.........", snare: "X..X..X.....XfXX", crash: "......X........."}
)

// The hook, which the intro shows before the chorus has it.
const tailwindHook = "C#5:3 E5 A5:4! G#5:2 E5 C#5 | E#5:6 C#5:2 G#5:6! F#5:2! | ~:12 r:4 | "

func tailwindIntro() bandSection {
	return bandSection{
		name:   "Intro",
		chords: "A | C#7:14 F#m7:2 | ~ | F:8 G",
		parts: parts{
			synthLead:    line{72, tailwindHook + "A4:3 C5 F5:2 B4:3 D5 G5:2"},
			rockPiano:    comping{66, tailwindKeys, "0-2-3-2-0-2-3-2- 0-2-3-2-0-2-3-2- 0-2-3-4-5-4-3-2- c--c--c-c--c--c-"},
			synthStrings: pad{62, tailwindKeys},
			pickedBass:   line{76, "A1 | C#2:14 F#2:2 | ~ | F2:3 F2 F2:2 G2:3 G2 G2:2"},
			rockDrums:    drumming{rockTicking, rockTicking, rockTicking, rockRoll},
		},
	}
}

func tailwindRiff(name string) bandSection {
	return bandSection{
		name:   name,
		chords: "A | G | D/F# | F:8 G",
		parts: parts{
			leadGuitar: line{100, `A4:2 E5:1 A4 C#5:2 A4:1 E5:2 A4:1 A5:2! G#5 E5 | G4:2 D5:1 G4 B4:2 G4:1 D5:2 G4:1 G5:2! F#5 D5 |
				F#4:2 D5:1 F#4 A4:2 F#4:1 D5:2 F#4:1 F#5:2! E5 D5 | C5:3 F5 A5:2 D5:3 G5 B5:2!`},
			rhythmGuitar: comping{88, tailwindPowerChords, "c---c.c.c.c---c. c---c.c.c.c---c. c---c.c.c.c---c. c-.c-.c.c-.c-.c."},
			synthStrings: pad{70, tailwindKeys},
			pickedBass: line{94, `A1:2 A1 A1 A1 A1 A2 E2 A1 | G1:2 G1 G1 G1 G1 G2 D2 G1 |
				F#1:2 F#1 F#1 F#1 F#1 F#2 D2 F#1 | F1:3 F1 F2:2 G1:3 G1 G2:2`},
			rockDrums: drumming{rockDrive.withCrash(), rockDrive, rockDrive, rockHits},
		},
	}
}

// tailwindVerse is two times eight bars. The guitars wait for the second.
func tailwindVerse() bandSection {
	const (
		chords = "F#m7 | Dmaj7 | E | A:8 E/G# | F#m7 | Dmaj7 | "
		call   = "r:4 C#5:2 C#5 C#5 B4 A4 C#5! | "
		tune   = call + "~:4 A4:2 F#4:6 r:4 | r:4 B4:2 B4 B4 A4 G#4 E5! | ~:4 C#5 B4 r | " + call + "~:4 E5:2 F#5:6! E5:2 C#5 | "
		muted  = "0.0.0.c.0.0.0.c. "
		tacet  = "................ "
	)
	return bandSection{
		name:   "Verse",
		chords: chords + "Bm7 | C#sus:8 C#7 | " + chords + "Bm7:8 E | A:8 A/C#",
		parts: parts{
			synthLead: line{80, tune + "D5:6 C#5:2 B4:4 A4:2 B4 | G#4:12 r:4 | " + tune + "D5:6 C#5:2 B4:4 G#4 | A4:12 r:4"},
			leadGuitar: line{76, `r | r | r | r | r | r | r | r:8 E#4:2 G#4 B4 C#5 |
				A4:4 r:12 | r:10 A4:2 C#5 E5 | G#4:4 r:12 | r:12 G#4:2 B4 | A4:4 r:12 | r | r | r:8 E4:2 A4 B4 C#5`},
			rhythmGuitar: comping{62, tailwindPowerChords, strings.Repeat(tacet, 8) + strings.Repeat(muted, 8)},
			rockPiano:    comping{58, tailwindKeys, "c-------..c----- c-------..c----- c-------..c----- c-------c-------"},
			pickedBass: line{80, `F#2:8 F#2:2 F#2:6 | D2:8 D2:2 A1:6 | E2:8 E2:2 B1:6 | A1:8 G#1 |
				F#1:8 F#1:2 A1:6 | D2:8 D2:2 C#2:6 | B1:8 B1:2 D2:6 | C#2:8 C#2:2 G#1 C#2 E#2 |
				F#2:2 F#2 F#2 F#2 F#2 F#2 E2 C#2 | D2:2 D2 D2 D2 D2 D2 A1 D2 | E2:2 E2 E2 E2 E2 E2 B1 G#1 | A1:2 A1 A1 A1 G#1 G#1 G#1 G#1 |
				F#1:2 F#1 F#1 F#1 F#1 F#1 A1 C#2 | D2:2 D2 D2 D2 D2 D2 A1 C#2 | B1:2 B1 B1 B1 E2 E2 E2 G#1 | A1:2 A1 A1 A1 C#2 C#2 E2 C#2`},
			rockDrums: drumming{
				rockSticks.withCrash(), rockSticks, rockSticks, rockSticks, rockSticks, rockSticks, rockSticks, rockPickup,
				rockEighths.withCrash(), rockEighths, rockEighths, rockEighths, rockEighths, rockEighths, rockEighths, rockPickup,
			},
		},
	}
}

// tailwindPreChorus climbs by step in the bass, from B to E.
func tailwindPreChorus() bandSection {
	const (
		tune = "B4:3 C#5 D5:10! | C#5:3 B4 E5:10! | "
		bass = "B1:3 B1 B1:2 B1 B1 F#2 B1 | C#2:3 C#2 C#2:2 C#2 C#2 G#2 C#2 | "
		held = "c--c--c--------- "
		echo = "0-2-3-2-0-2-3-2- "
		rise = "0-2-3-2-01234321 "
		stop = "c-.c-.c-........"
	)
	return bandSection{
		name:   "Pre-chorus",
		chords: "Bm7 | C#m7 | D | F#sus:8 F#7 | Bm7 | C#m7 | D:8 D#m7b5 | E",
		parts: parts{
			synthLead: line{86, tune + "D5:3 E5 F#5:4! E5:2 D5 E5 | C#5:12 r:4 | " +
				tune + "F#5:3 E5 D5:2 D#5:3 F#5 A5:2 | G#5:8! r:4 E5:2 D5"},
			leadGuitar:   line{80, "r | r | r | r:8 F#4:1 A#4 C#5 E5 F#5:2 E5 | r | r | r | r"},
			rhythmGuitar: comping{76, tailwindPowerChords, strings.Repeat(held, 6) + "c.c.c.c.c.c.c.c. " + stop},
			rockPiano:    comping{68, tailwindKeys, strings.Repeat(echo, 4) + rise + rise + "0123432101234321 " + stop},
			synthStrings: pad{64, tailwindKeys},
			pickedBass: line{88, bass + "D2:3 D2 D2:2 D2 D2 A1 D2 | F#2:2 F#2 F#2 F#2 F#2 E2 C#2 A#1 | " +
				bass + "D2:2 D2 D2 D2 D#2 D#2 D#2 D#2 | E2:3 E2 E2:2 r:4 E2:1 D2 C#2 B1"},
			rockDrums: drumming{
				rockToms.withCrash(), rockToms, rockToms, rockSnareFill, rockDrive.withCrash(), rockDrive, rockRoll, rockStop,
			},
		},
	}
}

// What the lead guitar plays in the choruses. In the last, it joins the tune for the final phrase.
const (
	tailwindAnswer  = "r | r | r:4 A4:1 B4 C#5 E5 C#5:2 B4:1 A4 B4 C#5 A4 F#4 | G4:8 r | "
	tailwindReplies = tailwindAnswer + "r | r | r | r:4 B4:1 A4 E4 A4 B4 G#4 E4 G#4 B4:4 | " + tailwindAnswer
	tailwindRun     = "r:4 A3:1 B3 C#4 E4 A4 B4 C#5 E5 C#5 B4 A4 E4"
	tailwindAnswers = tailwindReplies + "r | r | r | " + tailwindRun
	tailwindDuet    = tailwindReplies + "A4:3 F#5 A5:4 F#5:2 F#5 A4 | D5:6 A4:2 F5:6 F5:2 | ~:4 C5:2 F5 G5:3 D5 D5:2 | " + tailwindRun
)

func tailwindChorus(name, guitar string) bandSection {
	const (
		chords = "A | C#7:14 F#m7:2 | ~ | Em7:8 A7 | "
		tune   = tailwindHook + "r:2 E5 E5 F#5 G5:4! F#5:2 E5 | "
		bass   = `A1:2 A1 A2 A1 A1 A2 A1 B1 | C#2:2 C#2 C#3 C#2 C#2 G#2 E#2 F#2! |
			~:2 F#2 F#2 C#2 F#2 A2 F#2 F2 | E2:2 E2 B1 E2 A1 A2 G2 C#2 | D2:2 D2 D3 D2 D2 A2 F#2 D2 | `
		strum   = "c---c.c.c.c.c.c. "
		push    = "c---c.c.c.c.c.c- --c.c.c.c.c.c.c. "
		ripples = "0123432101234321 0123432101234323"
	)
	return bandSection{
		name:   name,
		chords: chords + "D | A/C#:14 B7:2 | ~ | Esus:8 E | " + chords + "Dmaj7 | Dm6:14 F:2 | ~:8 G | A",
		parts: parts{
			synthLead: line{96, tune + `D5:3 F#5 A5:4! F#5:2 E5 D5 | E5:6 C#5:2 A5:6! F#5:2! |
				~:4 D#5:2 E5 F#5:3 A5 B5:2 | A5:8 G#5:4 E5:2 D5 | ` + tune + `F#5:3 A5 C#6:4! B5:2 A5 F#5 | F5:6 D5:2 B5:6! A5:2! |
				~:4 G5:2 A5 B5:3 G5 B5:2 | A5`},
			leadGuitar:   line{84, guitar},
			rhythmGuitar: comping{90, tailwindPowerChords, strum + push + strum},
			rockPiano:    comping{80, tailwindKeys, ripples},
			synthStrings: pad{78, tailwindKeys},
			pickedBass: line{98, bass + `C#2:2 C#2 C#3 C#2 C#2 E2 C#2 B1! | ~:2 B1 B2 B1 B1 F#2 B1 D#2 | E2:2 E2 B1 E2 E2 D2 C#2 B1 | ` +
				bass + "D2:2 D2 D3 D2 D2 A2 D2 F2! | ~:2 F2 C2 F2 G2 G2 D2 G2 | A2:2 A1 A1 A1 A1 E2 A2 E2"},
			rockDrums: drumming{
				rockChorus.withCrash(), rockPush, rockChorus, rockChorus, rockChorus.withCrash(), rockPush, rockChorus, rockSnareFill,
				rockChorus.withCrash(), rockPush, rockChorus, rockChorus, rockChorus.withCrash(), rockPush, rockChorus,
				rockTomFill.withCrash(),
			},
		},
	}
}

// tailwindBreak has the hook at half speed.
func tailwindBreak() bandSection {
	return bandSection{
		name:   "Break",
		chords: "Fmaj7 | G | Esus | C#7",
		parts: parts{
			synthLead:    line{72, "A4:6 C5 E5:4 | D5:6 B4 G5:4 | A5 | G#5"},
			rockPiano:    comping{64, tailwindKeys, "0-1-2-3-2-1-2-3- 0-1-2-3-2-1-2-3- 0-1-2-3-4-3-2-1- 0-1-2-3-01234567"},
			synthStrings: pad{68, tailwindKeys},
			pickedBass:   line{78, "F2:10 C2:6 | G2:10 D2:6 | E2:10 B1:6 | C#2:2 C#2 C#2 C#2 C#2 C#2 D#2 E#2"},
			rockDrums:    drumming{rockHalfTime.withCrash(), rockHalfTime, rockHalfTime, rockRoll},
		},
	}
}

func tailwindSolo() bandSection {
	return bandSection{
		name:   "Solo",
		chords: "F#m7 | D | E | C#7 | D | D#m7b5 | Esus | E",
		parts: parts{
			synthLead: line{92, "r | r | r | r | r | r | r | r:12 E5:2 D5"},
			leadGuitar: line{100, `F#5:6 E5:1 C#5 E5:2 C#5:1 B4 C#5 B4 A4 F#4 | A4:2 D5:1 E5 F#5:2 A5:4! F#5:1 E5 F#5 E5 D5 C#5 |
				B4:1 G#4 A4 B4 C#5 A4 B4 C#5 D5 B4 C#5 D5 E5 F#5 G#5 A5 | G#5:1 A5 G#5 A5 G#5 A5 G#5 A5 G#5:4! E#5:2 C#5 |
				A5:1 F#5 D5 A5! F#5 D5 A5! F#5 D5 A5! F#5 D5 A5:2! B5 | A5:1 F#5 D#5 A5! F#5 D#5 A5! F#5 D#5 A5! F#5 D#5 A5:2! C#6 |
				B5:8 A5:1 B5 A5 B5 A5 B5 A5 B5 | B5:1 A5 G#5 F#5 E5 D5 B4:6! r:4`},
			rhythmGuitar: comping{84, tailwindPowerChords, strings.Repeat("c---c.c.c.c---c. ", 7) + "c-.c-.c-........"},
			synthStrings: pad{72, tailwindKeys},
			pickedBass: line{94, `F#2:2 F#2 F#2 F#2 F#2 F#2 E2 C#2 | D2:2 D2 D2 D2 D2 D2 A1 D2 | E2:2 E2 E2 E2 E2 E2 B1 D2 |
				C#2:2 C#2 C#2 C#2 C#2 G#2 E#2 C#2 | D2:3 D2 D2 D2 D2:2 D2 | D#2:3 D#2 D#2 D#2 D#2:2 D#2 |
				E2:2 E2 E2 E2 E2 E2 E2 E2 | E2:3 E2 E2:2 r:4 E2:1 D2 C#2 B1`},
			rockDrums: drumming{
				rockDrive.withCrash(), rockDrive, rockDrive, rockSnareFill, rockChorus.withCrash(), rockChorus, rockRoll, rockStop,
			},
		},
	}
}

func tailwindEnding() bandSection {
	const hits = "c--c--c---..c.c. c---------------"
	return bandSection{
		name:   "Ending",
		chords: "A:12 G:4 | A",
		parts: parts{
			synthLead:    line{96, "C#5:3 E5 A5:4! r:2 G5 B5 | A5"},
			leadGuitar:   line{84, "A4:3 C#5 E5:4! r:2 D5 D5 | C#5"},
			rhythmGuitar: comping{90, tailwindPowerChords, hits},
			rockPiano:    comping{84, tailwindKeys, hits},
			pickedBass:   line{98, "A1:3 A1 A1:4 r:2 G1 G1 | A1"},
			rockDrums: drumming{
				{kick: "X..X..X.....X.X.", snare: "...X..X...ffX.X.", crash: "X...............", leftCrash: "......X........."},
				{kick: "X...............", crash: "X...............", leftCrash: "X..............."},
			},
		},
	}
}
