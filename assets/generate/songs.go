package main

func songFiles() (fileSet, error) {
	songs := map[string]func() ([]byte, error){
		"ode-to-joy.mid":   odeToJoy().midiFile,
		"arirang.mid":      arirang().midiFile,
		"greensleeves.mid": greensleeves().midiFile,
		"korobeiniki.mid":  korobeiniki().midiFile,
		"comet.mid":        comet().midiFile,
		"tailwind.mid":     tailwind().midiFile,
		"night-tram.mid":   nightTram().midiFile,
	}
	made := fileSet{}
	for name, midiFile := range songs {
		data, err := midiFile()
		if err != nil {
			return nil, err
		}
		made[name] = data
	}
	return made, nil
}

const drumChannel = 9

// General MIDI drum keys.
const (
	kick       = 36
	stick      = 37
	snare      = 38
	clap       = 39
	hat        = 42
	floorTom   = 43
	lowTom     = 45
	openHat    = 46
	highTom    = 48
	crash      = 49
	ride       = 51
	tambourine = 54
	leftCrash  = 57
	conga      = 63
	lowConga   = 64
	shaker     = 70
)

func odeToJoy() score {
	const (
		opening = "E5:4 E5:4 F5:4 G5:4 | G5:4 F5:4 E5:4 D5:4 | C5:4 C5:4 D5:4 E5:4 | "
		call    = opening + "E5:6 D5:2 D5:8"
		answer  = opening + "D5:6 C5:2 C5:8"
		middle  = "D5:4 D5:4 E5:4 C5:4 | D5:4 E5:2 F5:2 E5:4 C5:4 | D5:4 E5:2 F5:2 E5:4 D5:4 | C5:4 D5:4 G4:8"
	)
	calm := groove{
		harmony: "0---2---3---2---",
		bass:    "0-------2-------",
		drums:   drumBar{kick: "x.......x.......", hat: "....x.......x..."},
	}
	march := groove{
		harmony: "0-2-3-2-0-2-3-2-",
		bass:    "0---2---0---2---",
		drums:   drumBar{kick: "X.......X.......", snare: "....x.......x...", hat: "x.x.x.x.x.x.x.x."},
	}
	return score{
		title: "Ode to Joy", artist: "Ludwig van Beethoven",
		bpm: 100, beats: 4, beatUnit: 4,
		programs: programs{melody: 0, harmony: 46, pad: 48, bass: 32},
		sections: []section{
			{"Theme", call + "|" + answer, "C G C G C G C C", calm},
			{"Middle", middle + "|" + answer, "G C G G C G C C", calm},
			{"March", call + "|" + answer, "C G C G C G C C", march},
			{"Finale", middle + "|" + answer + "| C5+G4:16", "G C G G C G C C C", march},
		},
	}
}

func arirang() score {
	const (
		turn    = "B5:4 A5:2 B5:2 G5:2 E5:2 | D5:6 E5:2 D5:2 E5:2 | "
		ending  = "G5:6 A5:2 G5:2 A5:2 | B5:2 A5:2 G5:2 E5:2 D5:2 E5:2 | G5:6 A5:2 G5:4 | G5:12"
		refrain = "D5:6 E5:2 D5:2 E5:2 | G5:6 A5:2 G5:2 A5:2 | " + turn + ending
		verse   = "D6:8 D6:4 | D6:4 B5:4 A5:4 | " + turn + ending
	)
	still := groove{
		harmony: "0-2-3-4-3-2-",
		bass:    "0-----------",
		drums:   drumBar{lowTom: "x...........", stick: "......x.x..."},
	}
	flowing := groove{
		harmony: "0-2-3-5-4-3-",
		bass:    "0-------2---",
		drums:   drumBar{lowTom: "X...x.......", conga: "......x.X.x.", shaker: "x.x.x.x.x.x."},
	}
	return score{
		title: "아리랑", artist: "Korean folk song",
		bpm: 88, beats: 3, beatUnit: 4,
		programs: programs{melody: 73, harmony: 107, pad: 49, bass: 32},
		sections: []section{
			{"Refrain", refrain, "G Em G D Em C D G", still},
			{"Verse", verse, "G Bm Em D Em C D G", still},
			{"Refrain 2", refrain, "G Em G D Em C D G", flowing},
			{"Verse 2", verse, "G Bm Em D Em C D G", flowing},
		},
	}
}

func greensleeves() score {
	const (
		fall    = "D5:4 B4:2 G4:3 A4:1 B4:2 | "
		open    = "C5:4 A4:2 A4:3 G#4:1 A4:2 | B4:4 G#4:2 "
		cadence = "C5:3 B4:1 A4:2 G#4:3 F#4:1 G#4:2 | "
		rising  = "C5:4 D5:2 E5:3 F5:1 E5:2 | " + fall
		high    = "G5+E5:6 G5:3 F#5:1 E5:2 | " + fall
		verse   = rising + open + "E4:4 A4:2 | " + rising + cadence + "A4:12"
		chorus  = high + open + "E4:6 | " + high + cadence
	)
	lute := groove{
		harmony: "0-2-3-4-3-2-",
		bass:    "0-----------",
		drums:   drumBar{tambourine: "......x....."},
	}
	dance := groove{
		harmony: "0-c-c-2-c-c-",
		bass:    "0-----2-----",
		drums:   drumBar{lowTom: "X...x.x.....", tambourine: "..x...X...x."},
	}
	return score{
		title: "Greensleeves", artist: "English folk song",
		bpm: 96, beats: 6, beatUnit: 8,
		programs: programs{melody: 74, harmony: 24, pad: 48, bass: 43},
		sections: []section{
			{"Intro", "r:12 | r:10 A4:2", "Am Am", lute},
			{"Verse", verse, "Am G F E Am G E Am", lute},
			{"Chorus", chorus + "A4:10 A4:2", "C G Am E C G E Am", lute},
			{"Verse 2", verse, "Am G F E Am G E Am", dance},
			{"Chorus 2", chorus + "A4+E4:12", "C G Am E C G E Am", dance},
		},
	}
}

func korobeiniki() score {
	const (
		theme = "E5:4 B4:2 C5:2 D5:4 C5:2 B4:2 | A4:4 A4:2 C5:2 E5:4 D5:2 C5:2 | B4:6 C5:2 D5:4 E5:4 | C5:4 A4:4 A4:8 | " +
			"r:2 D5:4 F5:2 A5:4 G5:2 F5:2 | E5:6 C5:2 E5:4 D5:2 C5:2 | B4:4 B4:2 C5:2 D5:4 E5:4 | C5:4 A4:4 A4:8"
		variation = "E5+B4:2 G#5:2 B4:2 C5:2 D5:2 E5:1 D5:1 C5:2 B4:2 | A4+E4:2 C5:2 A4:2 C5:2 E5:2 F5:1 E5:1 D5:2 C5:2 | " +
			"B4+G#4:2 E5:2 B4:2 C5:2 D5+B4:4 E5+B4:4 | C5+A4:4 A4+E4:4 A4:2 B4:2 C5:2 E5:2 | " +
			"F5:2 D5:2 A4:2 F5:2 A5+F5:4 G5:2 F5:2 | E5:2 G5:2 E5:2 C5:2 E5:2 F5:1 E5:1 D5:2 C5:2 | " +
			"B4:2 G#4:2 B4:2 C5:2 D5+B4:4 E5+B4:4 | C5+A4:4 A4+E4:4 A4+E4:8"
		rest   = "A5+E5:8 G5:4 E5:4 | F5+D5:12 D5:4 | E5+C5:8 D5:4 C5:4 | B4+G#4:16"
		chords = "E Am E Am Dm C E Am"
	)
	polka := groove{
		harmony: "..c...c...c...c.",
		bass:    "0-..2-..0-..2-..",
		drums:   drumBar{kick: "X...x...X...x...", hat: "..x...x...x...x."},
	}
	gallop := groove{
		harmony: "..c...cc..c...cc",
		bass:    "0-3-0-3-0-3-0-3-",
		drums:   drumBar{kick: "X...X...X...X...", snare: "....X.......X..x", tambourine: "..x...x...x...x."},
	}
	return score{
		title: "Korobeiniki", artist: "Russian folk song",
		bpm: 148, beats: 4, beatUnit: 4,
		programs: programs{melody: 21, harmony: 25, pad: 48, bass: 33},
		sections: []section{
			{"Theme", theme, chords, polka},
			{"Dance", theme, chords, gallop},
			{"Breath", rest + "|" + rest, "Am Dm Am E Am Dm Am E", polka},
			{"Variation", variation, chords, gallop},
			{"Finale", theme + "|" + variation, chords + " " + chords, gallop},
		},
	}
}

func comet() score {
	const (
		intro = "E5:2 B4:2 G5:2 B4:2 F#5:2 B4:2 E5:2 B4:2 | E5:2 C5:2 G5:2 C5:2 A5:2 C5:2 G5:2 E5:2 | " +
			"D5:2 B4:2 G5:2 B4:2 B5:2 A5:2 G5:2 D5:2 | F#5:4 A5:4 D5:8"
		launch = "B4:3 E5:3 G5:2 F#5:3 E5:3 B4:2 | C5:3 E5:3 G5:2 A5:4 G5:2 E5:2 | D5:3 G5:3 B5:2 A5:2 G5:2 F#5:2 G5:2 | "
		verse  = launch + "A5:6 F#5:2 D5:8 | " + launch + "A5:2 B5:2 A5:2 F#5:2 D5:1 E5:1 F#5:1 G5:1 A5:4"
		soar   = "G5+E5:3 A5:3 B5+G5:2 C6:2 B5:2 A5:2 G5:2 | A5+F#5:3 F#5:3 D5:2 F#5:1 G5:1 A5:2 D6+A5:4 | " +
			"B5+F#5:3 A5:3 F#5:2 D5:2 F#5:2 A5:2 B5:2 | "
		chorus = soar + "G5+E5:6 F#5:1 G5:1 E5+B4:8 | " + soar + "E6+B5:4 D6:1 B5:1 A5:1 G5:1 E5+B4:8"
		climb  = "E5:1 G5:1 B5:1 G5:1 E5:2 B4:2 E5:1 G5:1 B5:1 D6:1 B5:4 | " +
			"C6:1 B5:1 G5:1 E5:1 C5:2 E5:2 G5:1 A5:1 G5:1 E5:1 G5:4 | " +
			"A5:1 C6:1 E6:1 C6:1 A5:2 E5:2 C6:1 B5:1 A5:1 G5:1 A5:4 | "
		solo = climb + "B5:2 A5:2 F#5:2 D#5:2 B4:8 | " + climb + "B4:1 D#5:1 F#5:1 A5:1 B5:2 A5:2 B5+F#5:8"
	)
	glide := groove{
		harmony: "0-2-3-2-0-2-3-2-",
		bass:    "0-------0-----0-",
		drums:   drumBar{kick: "X.......X.......", hat: "..x...x...x...x."},
	}
	drive := groove{
		harmony: "c-.c-.c-..c-.c-.",
		bass:    "0-0-0-3-0-0-3-0-",
		drums: drumBar{
			kick:    "X...X...X...X...",
			snare:   "....X.......X...",
			hat:     "xx..xx..xx..xx.x",
			openHat: "..x...x...x...x.",
		},
	}
	const (
		verseChords  = "Em C G D "
		chorusChords = "C D Bm Em "
	)
	return score{
		title: "Comet", artist: "Stavefall",
		bpm: 152, beats: 4, beatUnit: 4,
		programs: programs{melody: 81, harmony: 5, pad: 89, bass: 38},
		sections: []section{
			{"Intro", intro, verseChords, glide},
			{"Verse", verse, verseChords + verseChords, glide},
			{"Chorus", chorus, chorusChords + chorusChords, drive},
			{"Verse 2", verse, verseChords + verseChords, drive},
			{"Solo", solo, "Em C Am B Em C Am B", drive},
			{"Chorus 2", chorus, chorusChords + chorusChords, drive},
			{"Outro", intro + "| E5+B4:16", verseChords + "Em", glide},
		},
	}
}
