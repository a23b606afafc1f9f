package midi_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
)

var rockBeat = []byte{36, 42, 38, 42}

func TestDrumsAreToldFromPitchedParts(t *testing.T) {
	const xgDrumsOn3 = "\x00\xf0\x08\x43\x10\x4c\x08\x02\x07\x02\xf7"
	const gsPitchedOn10 = "\x00\xf0\x0a\x41\x10\x42\x12\x40\x10\x15\x00\x1b\xf7"
	xgPianoOn10 := xgOn + bank(10, 0) + program(10, 0)
	tests := []struct {
		name, track, want string
		changed           bool // from the first release
	}{
		{"channel 10", notesOn(10, 60), "t1c10 Drums (drums)", false},
		{"an XG kit", xgOn + bank(2, 127) + notesOn(2, 60), "t1c2 Drums (drums)", false},
		{"a GS sound on bank 127", gsReset + bank(1, 127) + program(1, 0) + notesOn(1, 72), "t1c1 Grand Piano", true},
		{"XG part mode", xgOn + xgDrumsOn3 + notesOn(3, 60), "t1c3 Drums (drums)", true},
		{"an XG kit in a file that says GS", gsReset + bank(2, 127) + notesOn(2, rockBeat...), "t1c2 Drums (drums)", false},
		{"a beat that XG would make a piano", xgPianoOn10 + notesOn(10, rockBeat...), "t1c10 Drums (drums)", false},
		{"a channel that is declared pitched", gsPitchedOn10 + notesOn(10, rockBeat...), "t1c10 Grand Piano", false},
		{"a beat on channel 16", notesOn(16, rockBeat...), "t1c16 Drums (drums)", true},
		{"a tune on channel 16", notesOn(16, 60, 62, 36, 38, 42, 64), "t1c16 Grand Piano", false},
		{"a bass line on the keys of a kit", program(16, 33) + notesOn(16, rockBeat...), "t1c16 Fingered Bass", false},
		{"a left hand on the keys of a kit", notesOn(2, rockBeat...), "t1c2 Grand Piano", false},
		{"a track named for a drum", trackName("Snare 2") + notesOn(4, 38, 38), "t1c4 Snare 2 (drums)", true},
		{"steel drums", trackName("Steel Drums") + notesOn(4, 60, 64), "t1c4 Steel Drums", false},
	}
	for _, test := range tests {
		song := read(t, file(test.track))
		if got := describeParts(song); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
		var formerID chart.Hash
		if test.changed {
			song.Parts[0].Drums = !song.Parts[0].Drums
			formerID = song.ID()
		}
		if song.Former.ID != formerID {
			t.Errorf("%s: the former id is %v, want %v", test.name, song.Former.ID, formerID)
		}
	}
}

func TestTracksOnOneChannelKeepTheirOwnInstruments(t *testing.T) {
	flute := program(1, 73) + notesOn(1, 72, 74)
	bass := program(1, 33) + notesOn(1, 36, 43)
	const rest = "\x82\x2c\xff\x01\x00" // three quarter notes
	tests := []struct {
		name   string
		tracks []string
		ports  int
	}{
		{"named devices", []string{metaText(9, "Port A") + flute, metaText(9, "Port B") + bass}, 2},
		{"a port event after the program", []string{flute, program(1, 33) + metaText(0x21, "\x01") + notesOn(1, 36)}, 2},
		{"no ports", []string{flute, bass}, 2},
		{"a bass that comes in after the flute ends", []string{flute, program(1, 33) + rest + notesOn(1, 36)}, 2},
		{"tracks that take turns", []string{flute, rest + bass}, 1},
	}
	for _, test := range tests {
		song := read(t, file(test.tracks...))
		ports := slices.Compact([]uint8{song.Parts[0].Port, song.Parts[1].Port})
		if got := describeParts(song); got != "t1c1 Flute, t2c1 Fingered Bass" || len(ports) != test.ports {
			t.Errorf("%s: %s on ports %v", test.name, got, ports)
		}
	}
}

func TestNamedDevicesKeepTheirControllersApart(t *testing.T) {
	song := read(t, file(metaText(9, "A")+middleC, metaText(9, "B")+"\x00\xb0\x07\x00"+middleC, metaText(9, "A")+middleC))
	if got := fmt.Sprint(song.Parts[0].Port, song.Parts[1].Port, song.Parts[2].Port, song.Controls[0].Port); got != "0 1 0 1" {
		t.Errorf("the ports of the parts and of the control are %s", got)
	}
}

func TestAMovedPartStillHearsTheSetupTrack(t *testing.T) {
	const volume, pan = "\x00\xb0\x07\x50", "\x00\xb0\x0a\x00"
	song := read(t, file(gsReset+volume+program(1, 5), program(1, 73)+pan+middleC, program(1, 33)+middleC))
	var heard []string
	for _, c := range song.Controls {
		if c.Port == song.Parts[1].Port {
			heard = append(heard, fmt.Sprintf("%x", c.Message[:2]))
		}
	}
	if want := []string{"f000", "b007", "c021"}; !slices.Equal(heard, want) {
		t.Errorf("the bass hears %v, want %v", heard, want)
	}
}

func TestKeyswitchesAreMarked(t *testing.T) {
	tune := notesOn(1, 72, 74, 76)
	note := func(pitch, velocity, ticks byte) string {
		return event(0, 0x90, pitch, velocity, ticks, 0x80, pitch, 0)
	}
	tests := []struct {
		name   string
		tracks []string
		want   []uint8
	}{
		{"below any instrument", []string{note(0, 100, 100) + note(1, 100, 100) + tune}, []uint8{0, 1}},
		{"above any instrument", []string{note(120, 100, 100) + tune}, []uint8{120}},
		{"faint", []string{note(24, 1, 100) + tune}, []uint8{24}},
		{"brief", []string{note(25, 100, 6) + tune}, []uint8{25}},
		{"below a violin", []string{program(1, 40) + note(24, 100, 100) + tune}, []uint8{24}},
		{"above a bass", []string{program(1, 33) + note(100, 100, 100) + notesOn(1, 36)}, []uint8{100}},
		{"on a track of their own", []string{tune, note(12, 100, 100)}, []uint8{12}},
		{"a row of keys, held", []string{note(24, 100, 100) + note(25, 100, 100) + tune}, []uint8{24, 25}},
		{"a deep bass line", []string{note(28, 100, 100) + note(29, 100, 100) + note(31, 100, 100) + tune}, nil},
		{"a piano's deep bass", []string{note(24, 60, 100) + tune}, nil},
		{"a run down to the lowest keys", []string{notesOn(1, 30, 20, 10, 0)}, nil},
		{"a whole part that is faint", []string{tune, note(30, 1, 100)}, nil},
		{"a song of nothing else", []string{note(12, 100, 100)}, nil},
	}
	for _, test := range tests {
		var got []uint8
		for _, n := range read(t, file(test.tracks...)).Notes() {
			if n.Keyswitch {
				got = append(got, n.Pitch)
			}
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: the keyswitches are %v, want %v", test.name, got, test.want)
		}
	}
}
