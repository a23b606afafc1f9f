package main

import "strings"

// nightTram is city pop in E flat major, with a funk verse in C minor. Its hook opens with two short
// notes, like a tram's bell, and its last chorus is a semitone higher.
func nightTram() bandScore {
	return bandScore{
		title: "Night Tram", artist: "Stavefall",
		bpm: 124, sharps: -3,
		players: []player{altoSax, brass, vibraphone, electricPiano, funkGuitar, violins, slapBass, funkDrums},
		sections: []bandSection{
			tramIntro(),
			tramVerse(),
			tramPreChorus("Pre-chorus"),
			tramChorus("Chorus", 0),
			tramSecondVerse(),
			tramPreChorus("Pre-chorus 2"),
			tramChorus("Chorus 2", 0),
			tramBreak(),
			tramSolo(),
			tramChorus("Last chorus", tramLift),
			tramEnding(),
		},
	}
}

// tramLift is the semitones by which the song rises for its last chorus.
const tramLift = 1

var (
	altoSax       = player{name: "Melody", channel: 0, program: 65, volume: 115, pan: 64, reverb: 60}
	brass         = player{name: "Brass", channel: 1, program: 61, volume: 92, pan: 80, reverb: 52}
	vibraphone    = player{name: "Vibraphone", channel: 2, program: 11, volume: 118, pan: 52, reverb: 60}
	electricPiano = player{name: "Electric piano", channel: 3, program: 4, volume: 80, pan: 36, reverb: 44}
	funkGuitar    = player{name: "Guitar", channel: 4, program: 27, volume: 76, pan: 102, reverb: 32}
	violins       = player{name: "Strings", channel: 5, program: 48, volume: 72, pan: 48, reverb: 80}
	slapBass      = player{name: "Bass", channel: 6, program: 36, volume: 108, pan: 64, reverb: 0}
	funkDrums     = player{name: "Drums", channel: drumChannel, volume: 112, pan: 64, reverb: 28}
)

// tramChords leave most roots to the bass, and lie close together, so that each voice moves by step.
var tramChords = voicings{
	"Abmaj9": "G3+Bb3+C4+Eb4",
	"Am7b5":  "G3+A3+C4+Eb4",
	"Bbsus":  "Ab3+C4+Eb4+F4",
	"Bb13":   "Ab3+C4+D4+G4",
	"Cm7":    "G3+Bb3+C4+Eb4",
	"Csus":   "G3+Bb3+D4+F4",
	"C9":     "G3+Bb3+D4+E4",
	"Dbsus":  "Ab3+Cb4+Eb4+Gb4",
	"Db9":    "Ab3+Cb4+Eb4+F4",
	"D7":     "F#3+A3+C4+D4",
	"Eb69":   "G3+Bb3+C4+F4",
	"Fm7":    "F3+Ab3+C4+Eb4",
	"Fm9":    "Ab3+C4+Eb4+G4",
	"F9":     "G3+A3+C4+Eb4",
	"Gm7":    "F3+Bb3+D4+F4",
	"G7b13":  "F3+G3+B3+Eb4",
}

// The drummer's grooves, from the lightest, and then the fills.
var (
	funkSticks = drumBar{kick: "f.....x...f.....", stick: "....f.......f...", hat: "x.o.x.o.x.o.x.o."}
	funkPocket = drumBar{kick: "f.....x...f.....", snare: "....f..o.o..f...", hat: "x.o.x.o.x.o.x.o."}
	funkRide   = drumBar{kick: "X.....f.X.....x.", snare: "....f..o....f..o", ride: "f.x.f.x.f.x.f.x."}
	funkGroove = drumBar{kick: "X..f..f...X.....", snare: "....X..o.o..X..o", hat: "fox.fox.f.xof...", openHat: "..............x."}
	funkChorus = drumBar{
		kick:     "X...X...X...X...",
		snare:    "....X..o.o..X..o",
		clap:     "....x.......x...",
		hat:      "fx.xfx.xfx.xfx.x",
		openHat:  "..x...x...x...x.",
		conga:    "...x..x....x..xx",
		lowConga: ".x.......x...x..",
	}
	funkBreak = drumBar{
		kick:     "X..f..f...X..f..",
		snare:    "....X..o.o.oX..o",
		hat:      "f.x.f.x.f.x.f.x.",
		conga:    "..fx..f...fx..f.",
		lowConga: ".......xf......x",
	}
	funkPickup    = drumBar{kick: "f.....x...f.....", snare: "....f..o.o..fxof", hat: "x.o.x.o.x.o....."}
	funkSnareFill = drumBar{kick: "X...X...X...X...", snare: "....X..o.xfoXfxX", hat: "fx.xfx.xf.......", openHat: "..x...x........."}
	funkTomFill   = drumBar{
		kick:     "X...X...X..f..f.",
		snare:    "....X..oXf......",
		highTom:  "..........X.f...",
		lowTom:   ".............f..",
		floorTom: "...............X",
		hat:      "fx.xfx..........",
		openHat:  "..x...x.........",
	}
	funkStop = drumBar{
		kick:      "X..X..X.........",
		snare:     "X..X..X...xfX...",
		highTom:   ".............f..",
		floorTom:  "..............Xf",
		leftCrash: "......X.........",
	}
)

// What the intro and the ending share, and the bar in which the whole band plays the hook's rhythm and stops.
const (
	tramFanfare = `Eb5+G5:2 r:1 Eb5+G5:2! r:1 C5+Eb5:2 r C5:1 Eb5 F5 G5 Bb5:2! | D5+F5:2 r:1 D5+F5:2! r:1 Bb4+D5:2 r Bb4:1 C5 D5 F5 G5:2! | `
	tramWalk    = "Ab1:2 r:1 Ab1:2 r:1 Ab2:2! r Eb2:1 F2 Ab2! Eb2 Ab1:2 | G1:2 r:1 G1:2 r:1 G2:2! r D2:1 F2 G2! D2 G1:2 | "
	tramBell    = "c-.c-.c---..c-.. "
	tramCutting = "c.uc.uc.u.cuc.uu "
	tramStop    = "c-.c-.c-........ "
)

func tramIntro() bandSection {
	return bandSection{
		name:   "Intro",
		chords: "Abmaj9 | Gm7 | Fm9 | G7b13",
		parts: parts{
			brass: line{96, tramFanfare + `C5+Eb5:2 r:1 C5+Eb5:2! r:1 Ab4+C5:2 r Ab4:1 Bb4 C5 Eb5 G5:2! |
				B4+F5:2 r:1 B4+Eb5:2! r:1 G4+B4:2! r:8`},
			electricPiano: comping{76, tramChords, strings.Repeat(tramBell, 3) + tramStop},
			funkGuitar:    comping{76, tramChords, strings.Repeat(tramCutting, 3) + tramStop},
			slapBass: line{90, tramWalk + `F1:2 r:1 F1:2 r:1 F2:2! r C2:1 Eb2 F2! C2 F1:2 |
				G1:2 r:1 G1:2 r:1 G2:2! r:4 G1:1 A1 Bb1 B1`},
			funkDrums: drumming{funkGroove.withCrash(), funkGroove, funkGroove, funkStop},
		},
	}
}

func tramVerse() bandSection {
	const call = "r:2 G4 Bb4:1 G4:2 C5:3! r:2 "
	return bandSection{
		name:   "Verse",
		chords: "Cm7 | F9 | Cm7 | F9 | Abmaj9 | Gm7 | Fm7 | G7b13",
		parts: parts{
			altoSax: line{82, call + "Bb4:1 G4 F4:2 | G4:3 Eb4 C4:4 r:6 | " + call + `Bb4:1 C5 Eb5:2 | D5:3 C5 A4:4 r:6 |
				r:2 C5 Eb5:1 C5:2 G4:3! r:2 G4:1 Bb4 C5:2 | Bb4:3 F4 D4:4 r:2 F4 G4 | Ab4:3 G4 F4:2 C5:3! Bb4 Ab4:2 | G4:10 r:6`},
			vibraphone:    line{68, "r | r:10 A4:2 C5 G5 | r | r:10 G5:2 Eb5 C5 | r | r | r | r:10 B4:2 G5 F5"},
			electricPiano: comping{60, tramChords, "c-----c-........ c---------......"},
			slapBass: line{80, `C2:4 r:2 G1 r Bb1 C2 r | F1:4 r:2 F2 r Eb2 C2 Bb1 | C2:4 r:2 G1 r Bb1 C2 r | F1:4 r:2 F2 r C2 Bb1 A1 |
				Ab1:4 r:2 Ab1 r Eb2 Ab2 r | G1:4 r:2 G1 r D2 G2 r | F1:4 r:2 F1 r C2 F2 Ab1 | G1:4 r:2 G1 r G2 D2 G1`},
			funkDrums: drumming{funkSticks.withCrash(), funkSticks, funkSticks, funkSticks, funkSticks, funkSticks, funkSticks, funkPickup},
		},
	}
}

// tramSecondVerse is the first with a guitar and a backbeat, and with the brass in place of the vibraphone.
func tramSecondVerse() bandSection {
	verse := tramVerse()
	verse.name = "Verse 2"
	delete(verse.parts, vibraphone)
	verse.parts[brass] = line{72, `r | r:10 A4+Eb5:1 r:2 A4+Eb5:2! r:1 | r | r:10 Eb5+G5:1 r C5+F5 A4+Eb5:2! r:1 |
		r | r | r | r:10 B4+F5:1 r:2 B4+G5:3!`}
	verse.parts[funkGuitar] = comping{68, tramChords, "..2.3..2..2.3.2."}
	verse.parts[funkDrums] = drumming{
		funkPocket.withCrash(), funkPocket, funkPocket, funkPocket, funkPocket, funkPocket, funkPocket, funkPickup,
	}
	return verse
}

// tramPreChorus has long notes, over a bass that begins to move.
func tramPreChorus(name string) bandSection {
	return bandSection{
		name:   name,
		chords: "Abmaj9 | Am7b5:8 D7 | Gm7 | Csus:6 C9:10",
		parts: parts{
			altoSax:       line{90, "r:2 Eb4 G4 C5:10! | ~:4 Eb5 D5:3 C5 A4:2 | Bb4:3 C5 D5:10! | F5:6 E5:2! r:4 G4:1 Bb4 C5:2"},
			brass:         line{76, "r | r | r:8 G4:1 Bb4 D5 F5 G5:2 r | G4+Bb4:2 r:1 G4+Bb4:2! r:1 G4+C5:2! r:8"},
			electricPiano: comping{68, tramChords, "c-----c---..c--- c-----..c-----.. c-----c---..c--- " + tramStop},
			funkGuitar:    comping{72, tramChords, "..c...c...c...cu ..c...c...c...cu ..cu..cu..cuu.cu " + tramStop},
			violins:       pad{58, tramChords},
			slapBass: line{88, `Ab1:3 Ab1:1 r:2 Eb2 Ab2 Eb2 C2 Ab1 | A1:3 A1:1 r:2 Eb2 D2 A1 D2 F#1 |
				G1:2 G2 Bb1 Bb2 D2 D3 G2 B1 | C2:2 r:1 C2:2 r:1 C3:2! r:4 C2:1 Bb1 G1 E1`},
			funkDrums: drumming{funkRide.withCrash(), funkRide, funkRide, funkStop},
		},
	}
}

func tramChorus(name string, transpose int) bandSection {
	const (
		hook     = "Eb5:2 r:1 Eb5:2! r:1 C5:2 G5:3! F5 Eb5:2 | "
		hookBass = "F1:2 F2:1! F1 r F1? F2:2! F1 F2:1! C2 Eb2 F2! Ab1 A1 | "
	)
	return bandSection{
		name:      name,
		transpose: transpose,
		chords:    "Fm9 | Bb13 | Gm7 | C9 | Fm9 | Db9 | Abmaj9:8 Bbsus:6 Eb69:2 | ~:8 G7b13",
		parts: parts{
			altoSax: line{98, hook + `F5:3 D5! Bb4:4 r Bb4:1 C5 | D5:2 r:1 D5:2! r:1 Bb4:2 F5:3! D5 F5:2 | E5:10 r:2 G4:1 Bb4 C5:2 | ` +
				hook + "F5:3 Eb5! Cb5:4 r:2 Cb5:1 Db5 Eb5 F5 | G5:3 Eb5 C5:2 F5:3 G5! Eb5:2! | ~:8 r"},
			brass: line{84, `r | r:9 F5:1 G5 D5+Ab5:2! D5+G5:1 r:2 | r | r:4 G4:1 Bb4 C5 D5 E5 G5 E5+Bb5:2! r:4 |
				r | r:9 F4+Ab4:1 r F4+Ab4! r:4 | r | r:2 G4:1 Bb4 C5 Eb5 F5 G5 B4+G5:2! r:1 B4+F5:2! r:1 B4+Eb5:2!`},
			electricPiano: comping{78, tramChords, strings.Repeat("c-.c-.c-.c-.c-.c ", 6) + "c-.c-.c-c-.c-.c- ---c-.c-c-.c-.c-"},
			funkGuitar:    comping{80, tramChords, "cuucuucuuucucucu"},
			violins:       line{76, "C6 | D6:8 C6 | Bb5 | G5:8 Bb5 | C6 | Cb6 | C6:14 Bb5:2 | ~:8 B5"},
			slapBass: line{96, hookBass + `Bb1:2 Bb2:1! Bb1 r Bb1? Bb2:2! Bb1 Bb2:1! F2 Ab2 F2 Bb1 Ab1 |
				G1:2 G2:1! G1 r G1? G2:2! G1 G2:1! D2 F2 G2! Bb1 B1 | C2:2 C3:1! C2 r C2? C3:2! C2 Bb2:1! G2 E2 C2 G1 E1 | ` +
				hookBass + `Db2:2 Db3:1! Db2 r Db2? Db3:2! Db2 Cb3:1! Ab2 F2 Db2 Cb2 Bb1 |
				Ab1:2 Ab2:1! Ab1 r Ab1? Ab2:2! Bb1 Bb2:1! Bb1 r Bb1? Eb2:2! | ~:3 Eb2:1 r Bb1 Eb2:2 G1 r:1 G2:2! r:1 G1:2`},
			funkDrums: drumming{
				funkChorus.withCrash(), funkChorus, funkChorus, funkSnareFill, funkChorus.withCrash(), funkChorus, funkChorus, funkTomFill,
			},
		},
	}
}

// tramBreak leaves the bass alone with the drums.
func tramBreak() bandSection {
	return bandSection{
		name:   "Break",
		chords: "Cm7 | Cm7",
		parts: parts{
			slapBass: line{100, `C2:2 C3:1! C2? Bb2! C3:2! G2:1 r C2 Eb2 C2? F2 F#2 G2:2! |
				C2:2 C3:1! C2? Eb3! C3:2! Bb2:1 G2 F#2 F2 Eb2 C2 G1 Bb1 B1`},
			funkDrums: drumming{funkBreak.withCrash(), funkBreak},
		},
	}
}

// tramSolo ends with the pre-chorus's last bar a semitone higher, which leads to the new key.
func tramSolo() bandSection {
	const vamp = "C2:3 C3:1! r:2 G1 r:1 G1? Bb1:2 C2:1 C3! G1:2 | F1:3 F2:1! r:2 F1 r:1 F1? Eb2:2 F2:1! C2 "
	return bandSection{
		name:   "Solo",
		chords: "Cm7 | F9 | Cm7 | F9 | Abmaj9 | Gm7 | Csus:8 C9 | Dbsus:6 Db9:10",
		parts: parts{
			altoSax: line{94, "r | r | r | r | r | r | r | r:12 Ab4:1 Cb5 Db5:2"},
			vibraphone: line{98, `r:2 G4:1 Bb4 C5 Eb5 D5:2 Bb4:1 G4:2 C5:3! r:2 | A4:1 C5 Eb5 G5:2! F5:1 Eb5 C5 D5:3! C5:1 A4 F4 G4 A4 |
				Bb4:1 C5 Eb5 F5 F#5 G5:2! Bb5:1 G5 F#5 F5 Eb5 F5 Eb5 C5 Bb4 | C5:1 D5 C5 D5 C5 D5 C5 D5 C5:2 A4 r F5:1 F#5 |
				G5:1 Eb5 C5 G5! Eb5 C5 G5! Eb5 C5 Eb5 G5 Bb5 C6:2! Bb5 | Bb5:1 F5 D5 Bb5! F5 D5 Bb5! F5 D5 F5 G5 Bb5 D6:2! C6 |
				Bb5:1 C6 Bb5 C6 Bb5 C6 Bb5 C6 Bb5 G5 E5 C5 E5 G5 Bb5 C6 | Db6:3 Cb6! Ab5:2! r:8`},
			brass:         line{84, "r | r | r | r | r | r | r | Gb4+Cb5:2 r:1 Gb4+Cb5:2! r:1 F4+Db5:2! r:8"},
			electricPiano: comping{68, tramChords, strings.Repeat(tramBell, 6) + "c-.c-.c-c-.c-.c- " + tramStop},
			funkGuitar:    comping{70, tramChords, strings.Repeat(tramCutting, 7) + tramStop},
			slapBass: line{90, vamp + "Bb1:2 | " + vamp + "A1:2 | " + tramWalk +
				"C2:2 C3 C2 C3 C2 C3 G2 C2 | Db2:2 r:1 Db2:2 r:1 Db3:2! r:4 Db2:1 Cb2 Ab1 F1"},
			funkDrums: drumming{
				funkGroove.withCrash(), funkGroove, funkGroove, funkPickup, funkGroove.withCrash(), funkGroove, funkSnareFill, funkStop,
			},
		},
	}
}

// tramEnding answers the intro's fanfare with the hook, and rings the bell once more.
func tramEnding() bandSection {
	const hits = "c-.c-.c-c--c--c- c-.c------------"
	return bandSection{
		name:      "Ending",
		transpose: tramLift,
		chords:    "Abmaj9 | Gm7 | Fm9:8 Bbsus | Eb69",
		parts: parts{
			altoSax:       line{98, "r | r | Eb5:2 r:1 Eb5:2! r:1 C5:2 G5:3! F5 C5:2 | Eb5:2 r:1 Eb5:13!"},
			brass:         line{96, tramFanfare + "r | G4+Bb4:2? r:1 G4+Bb4:13?"},
			vibraphone:    line{76, "r | r | r | r:4 Bb4:1 C5 Eb5 F5 G5 Bb5 Eb6:6"},
			electricPiano: comping{76, tramChords, tramBell + tramBell + hits},
			funkGuitar:    comping{76, tramChords, tramCutting + tramCutting + hits},
			slapBass:      line{94, tramWalk + "F1:2 r:1 F1:2 r:1 F2:2! Bb1:3 Bb2! Bb1:2 | Eb2:2 r:1 Eb2:13!"},
			funkDrums: drumming{
				funkGroove.withCrash(), funkGroove, funkTomFill,
				{kick: "X..X............", snare: "X...............", crash: "...X............", leftCrash: "...X............"},
			},
		},
	}
}
