package released

import (
	"encoding/binary"
	"slices"
	"strings"
)

// songs returns the song files that the profile was played on, by name.
// They must never change.
func songs() map[string][]byte {
	scale := []byte{60, 62, 64, 65, 67, 69, 71, 72, 72, 71, 69, 67, 65, 64, 62, 60}
	bass := []byte{36, 43, 41, 43, 36, 43, 41, 36, 38, 45, 43, 45, 38, 45, 43, 38}
	return map[string][]byte{
		// Its id and bars are the same in every release.
		"plain.mid": midiFile(1, quarterNotes(0, scale[:12]), quarterNotes(1, bass[:12])),
		// The first release played these tracks together, and so gave the song the id that twin.mid still has.
		"format2.mid": midiFile(2, quarterNotes(0, scale), quarterNotes(1, bass)),
		"twin.mid":    midiFile(1, quarterNotes(0, scale), quarterNotes(1, bass)),
		// The same again, with no twin.
		"suite.mid": midiFile(2, quarterNotes(0, scale[4:]), quarterNotes(1, bass[4:])),
		// The first release counted these 24 beats as six bars of 4/4.
		"waltz.ssc": []byte("#VERSION:0.83;\n#TITLE:Waltz;\n#OFFSET:0;\n#BPMS:0=120;\n#TIMESIGNATURES:0=3=4;\n" +
			"#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#DIFFICULTY:Easy;\n#METER:2;\n#NOTES:\n" +
			strings.Repeat("1000\n0100\n0010\n0001\n,\n", 5) + "1000\n0100\n0010\n0001\n;\n"),
	}
}

func midiFile(format byte, tracks ...[]byte) []byte {
	const ticksPerQuarter = 96
	file := append([]byte("MThd"), 0, 0, 0, 6, 0, format, 0, byte(len(tracks)), 0, ticksPerQuarter)
	for _, events := range tracks {
		endOfTrack := []byte{0, 0xff, 0x2f, 0}
		file = binary.BigEndian.AppendUint32(append(file, "MTrk"...), uint32(len(events)+len(endOfTrack)))
		file = slices.Concat(file, events, endOfTrack)
	}
	return file
}

// quarterNotes returns the events of a note on each beat, each half a beat long.
func quarterNotes(channel byte, pitches []byte) []byte {
	var events []byte
	var rest byte
	for _, pitch := range pitches {
		events = append(events, rest, 0x90|channel, pitch, 90, 48, 0x80|channel, pitch, 0)
		rest = 48
	}
	return events
}
