package midi_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart/midi"
)

// strokes turns a picture of one key into events. A + is a note-on, a - a note-off, a ! is All Notes Off,
// and a dot is a rest of 100 ms.
func strokes(picture string) string {
	return strings.NewReplacer(
		"+", "\x00\x90\x3c\x40", "-", "\x00\x80\x3c\x00", "!", "\x00\xb0\x7b\x00", ".", "\x14\xff\x01\x00",
	).Replace(picture)
}

func TestNoteOnsPairWithNoteOffs(t *testing.T) {
	tests := []struct {
		name, picture, lengths string
		repaired               bool
	}{
		{"overlapping notes end in order", "+.+..-...-", "[300ms 500ms]", false},
		{"legato repeats", "+..+.-.+.-.-", "[300ms 300ms 200ms]", false},
		{"a note-on before the note-off of its tick", "+.+-..-", "[100ms 200ms]", false},
		{"a note of no length", "+-.+.-", "[0s 100ms]", false},
		{"a note-off too many", "+.--..+.-", "[100ms 100ms]", false},
		{"a needless note-off before a note", "-+.-..-+.-", "[100ms 100ms]", false},
		{"two note-ons and one note-off", "++.-...+.-...+.-", "[100ms 100ms 100ms 100ms]", true},
		{"three note-ons and one note-off", "+++.-...+.-", "[100ms 100ms 100ms 100ms]", true},
		{"a lost note-off", "+.-.+..+.-...+.-", "[100ms 200ms 100ms 100ms]", true},
		{"an overlap after a lost note-off", "+.+.+..-...-", "[100ms 300ms 500ms]", true},
		{"no note-offs at all", "+.+..+...", "[100ms 200ms 300ms]", true},
		{"a note of no length written backwards", "-+...+.-..-+...+.-", "[0s 100ms 0s 100ms]", true},
		{"the same at the end of the track", "+.-.-+...", "[100ms 0s]", true},
		{"All Notes Off releases a note", "+..!.+.-", "[200ms 100ms]", false},
		{"All Notes Off hides no lost note-off", "++.-..+.-..!", "[100ms 100ms 100ms]", false},
	}
	for _, test := range tests {
		song := read(t, file(strokes(test.picture)))
		var lengths []time.Duration
		for _, n := range song.Notes() {
			lengths = append(lengths, n.Length)
		}
		if fmt.Sprint(lengths) != test.lengths || (len(song.Problems) > 0) != test.repaired {
			t.Errorf("%s: lengths %v, want %s; problems %v", test.name, lengths, test.lengths, song.Problems)
		}
	}
}

func TestOneUnpairedEventChangesNoOtherNote(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		phrases := rapid.SliceOfN(rapid.SampledFrom([]string{"+.-.", "+...-.", "+.+..-...-.", "++.-.-."}), 1, 8).Draw(t, "phrases")
		at := rapid.IntRange(0, len(phrases)).Draw(t, "place")
		extra := rapid.SampledFrom([]string{"+.", "-.", "-+."}).Draw(t, "unpaired")
		clean, _ := midi.Read("a.mid", file(strokes(strings.Join(slices.Insert(slices.Clone(phrases), at, "."), ""))), "")
		faulty, _ := midi.Read("a.mid", file(strokes(strings.Join(slices.Insert(phrases, at, extra), ""))), "")
		for _, n := range clean.Notes() {
			if !slices.Contains(faulty.Notes(), n) {
				t.Fatalf("%+v is not among %+v", n, faulty.Notes())
			}
		}
	})
}

func TestAStrayNoteOffDoesNotReachTheNextTrack(t *testing.T) {
	song := read(t, file(strokes("-"), strokes("+.+.-.-")))
	if got := song.Notes()[0].Length; got != 200*time.Millisecond {
		t.Errorf("the first note lasts %v", got)
	}
}
