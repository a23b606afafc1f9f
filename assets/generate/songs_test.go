package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestTheEmbeddedSongsAreWhatTheirScoresMake(t *testing.T) {
	for name, made := range must.Get(songFiles())(t) {
		if !bytes.Equal(made, must.Get(fs.ReadFile(assets.Songs, name))(t)) {
			t.Errorf(`%s differs from its score: run "go run ./generate songs" in assets`, name)
		}
	}
}

// Players' scores and replays find a song by its notes, so a song that has been released must keep them.
func TestReleasedSongsDoNotChange(t *testing.T) {
	for name, want := range map[string]string{
		"arirang.mid":      "3d2f453b23474ad0",
		"comet.mid":        "eb618c82ebd27953",
		"greensleeves.mid": "660a179e6d788129",
		"korobeiniki.mid":  "7551dadd6fbeb742",
		"ode-to-joy.mid":   "5e62f182ca551ec7",
	} {
		sum := sha256.Sum256(must.Get(fs.ReadFile(assets.Songs, name))(t))
		if got := fmt.Sprintf("%x", sum[:8]); got != want {
			t.Errorf("%s has the hash %s, not %s", name, got, want)
		}
	}
}

func TestNotesKeepTheirLengthTieOverBarsAndTakeStress(t *testing.T) {
	got := must.Get(readNotes("r:1 C4 D4? r E4+G4:4! | ~:2 F4:6", 2, 8))(t)
	want := []note{{"C4", 1, 1, 0}, {"D4", 2, 1, accent(2) + ghostStress}, {"E4+G4", 4, 6, accent(4) + accentStress}, {"F4", 10, 6, accent(2)}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

var (
	testKeys   = player{name: "Keys"}
	testDrums  = player{name: "Drums", channel: drumChannel}
	testChords = voicings{"C": "C4+E4+G4", "F": "C4+F4+A4"}
)

func oneSection(transpose int, parts parts) bandScore {
	section := bandSection{name: "Verse", transpose: transpose, chords: "C:8 F", parts: parts}
	return bandScore{title: "Test", bpm: 120, players: []player{testKeys, testDrums}, sections: []bandSection{section}}
}

func TestATransposedSectionMovesItsChordsAndKeyButNotItsDrums(t *testing.T) {
	song := oneSection(1, parts{
		testKeys:  comping{80, testChords, "0.4.....c.u....."},
		testDrums: drumming{drumBar{hat: "x.x............."}.withCrash()},
	})
	file := must.Get(smf.ReadFrom(bytes.NewReader(must.Get(song.midiFile())(t))))(t)
	var pitches []uint8
	var key smf.Key
	for _, e := range slices.Concat(file.Tracks...) {
		var pitch uint8
		if e.Message.GetNoteStart(nil, &pitch, nil) {
			pitches = append(pitches, pitch)
		}
		e.Message.GetMetaKey(&key)
	}
	if want := []uint8{61, 77, 61, 66, 70, 66, 70, crash, hat}; !slices.Equal(pitches, want) {
		t.Errorf("played %v, want %v", pitches, want)
	}
	if !key.IsMajor || !key.IsFlat || key.Num != 5 {
		t.Errorf("the key is %v, not D flat major", key)
	}
}

func TestAFaultInAPartSaysWhereItIs(t *testing.T) {
	for want, faulty := range map[string]part{
		"bar 1: 12 sixteenths, not 16":   line{80, "C4:4 D4 E4"},
		"bar 1: cannot read C4:x":        line{80, "C4:x"},
		"bar 1: cannot read ~":           line{80, "~"},
		"2 bars, not 1":                  line{80, "C4 | D4"},
		"no voicing of F":                pad{80, voicings{"C": "C4"}},
		"c--- has 4 sixteenths, not 16":  comping{80, testChords, "c---"},
		"2 bars do not repeat to fill 1": comping{80, testChords, strings.Repeat("c--------------- ", 2)},
		"x... has 4 sixteenths, not 16":  drumming{{kick: "x..."}},
		"0 bars, not 1":                  drumming{},
	} {
		_, err := oneSection(0, parts{testKeys: faulty}).midiFile()
		if err == nil || err.Error() != "Test, Verse, Keys: "+want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
