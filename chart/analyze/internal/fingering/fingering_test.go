package fingering

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/fingering/passage"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

var bothHands = []chart.Hand{chart.RightHand, chart.LeftHand}

// expect checks that a passage gets the fingers that it is written with, after corrections to the notes at some indices.
func expect(t *testing.T, line string, corrected ...int) {
	t.Helper()
	p := must.Get(passage.Parse(line))(t)
	var corrections []chart.FingerCorrection
	for _, i := range corrected {
		corrections = append(corrections, chart.FingerCorrection{Time: p.Notes[i].Time, Pitch: p.Notes[i].Pitch, Finger: p.Fingers[i]})
	}
	if got := Suggest(p.Notes, p.Hand, corrections); !slices.Equal(got, p.Fingers) {
		t.Errorf("%s has the fingers %v", line, got)
	}
}

// melody returns legato notes of one length.
func melody(pitches []int, step time.Duration) []chart.Note {
	notes := make([]chart.Note, len(pitches))
	for i, pitch := range pitches {
		notes[i] = chart.Note{Time: time.Duration(i) * step, Length: step, Pitch: uint8(pitch)}
	}
	return notes
}

func TestCMajorScale(t *testing.T) {
	expect(t, "R 250 C4:1 D4:2 E4:3 F4:1 G4:2 A4:3 B4:4 C5:5")
	expect(t, "L 250 C3:5 D3:4 E3:3 F3:2 G3:1 A3:3 B3:2 C4:1")
}

func TestTuneWithinFiveKeysKeepsItsPosition(t *testing.T) {
	expect(t, "R 400 B4:3 G4:1 A4:2 C5:4 B4:3 D5:5 A4:2 B4:3 G4:1")
	expect(t, "L 400 F3:3 D3:5 E3:4 G3:2 F3:3 A3:1 E3:4 F3:3 D3:5")
}

func TestChords(t *testing.T) {
	expect(t, "R 500 G4:1+B4:3+D5:5")
	expect(t, "R 500 G4:1+C5:3+E5:5")
	expect(t, "R 500 F#4:1+A4:2+D5:5")
	expect(t, "L 500 F2:5+A2:3+C3:1 F2:5+Bb2:2+D3:1 C2:5+C3:1")
	expect(t, "R 500 G4:5+C4:1+E4:3+D4:2+F4:4")
}

func TestSpreadChordIsOneChord(t *testing.T) {
	expect(t, "R 12 E5:5~9 G4:1~9 C5:3~9")
}

func TestDoubledPitchHasOneFinger(t *testing.T) {
	expect(t, "R 250 C4:1+C4:1 D4:2+D4:2 E4:3+E4:3 F4:1+F4:1 G4:2+G4:2 A4:3+A4:3 B4:4+B4:4 C5:5+C5:5")
	expect(t, "R 250 G4:1+G4:1+C5:3+C5:3+E5:5+E5:5")
}

func TestHeldKeyKeepsItsFinger(t *testing.T) {
	expect(t, "R 250 C4:1~5 F4:2 G4:3 A4:4 B4:5")
	expect(t, "L 250 C3:5~5 D3:4 E3:3 F3:2 G3:1")
}

func TestHandMovesInARest(t *testing.T) {
	expect(t, "R 300 C4:1 D4:2 E4:3 F4:4 G4:5 r r r A4:1 B4:2 C5:3 D5:4 E5:5")
}

func TestRepeatedFigureIsFingeredAlike(t *testing.T) {
	figure := []int{62, 69, 65, 67, 64, 70, 69, 61}
	fingers := Suggest(melody(slices.Repeat(figure, 20), 200*time.Millisecond), chart.RightHand, nil)
	fingers = fingers[1 : len(fingers)-len(figure)+1] // the hand is freer on the first note and the last
	for repeat := range slices.Chunk(fingers, len(figure)) {
		if !slices.Equal(repeat, fingers[:len(figure)]) {
			t.Fatalf("a repeat has %v, and the first has %v", repeat, fingers[:len(figure)])
		}
	}
}

func TestRepeatedChordKeepsItsFingers(t *testing.T) {
	expect(t, "L 500 F3:5 A3:3+C4:1 A3:3+C4:1 A3:3+C4:1 G3:4+Bb3:2 G3:4+Bb3:2 F3:5+A3:3")
}

func TestCorrectionMovesItsNeighbours(t *testing.T) {
	expect(t, "R 250 C4:1 D4:2 E4:3 F4:4 G4:1 A4:2 B4:3 C5:4", 4)
	expect(t, "R 400 C4:3 D4:4 E4:5 D4:4 C4:3", 2)
	expect(t, "L 400 C3:4+E3:2+G3:1", 0)
}

func TestCorrectionAgainstTheOrderOfAChordStillLeavesFingersDistinct(t *testing.T) {
	chord := melody([]int{60, 64, 67}, 0)
	got := Suggest(chord, chart.RightHand, []chart.FingerCorrection{{Pitch: 60, Finger: 5}})
	if got[0] != 5 || got[1] == 5 || got[2] == 5 || got[1] == got[2] {
		t.Errorf("the fingers are %v", got)
	}
}

func TestLaterCorrectionCountsAndUselessOnesAreIgnored(t *testing.T) {
	notes := melody([]int{60}, time.Second)
	corrections := []chart.FingerCorrection{
		{Pitch: 60, Finger: 2},
		{Pitch: 60, Finger: 4},
		{Pitch: 60, Finger: 9},
		{Pitch: 60},
		{Pitch: 61, Finger: 5},
		{Time: time.Second, Pitch: 60, Finger: 5},
	}
	if got := Suggest(notes, chart.RightHand, corrections); got[0] != 4 {
		t.Errorf("the finger is %d, want 4", got[0])
	}
}

func TestNoNotes(t *testing.T) {
	if got := Suggest(nil, chart.LeftHand, nil); len(got) != 0 {
		t.Errorf("got %v", got)
	}
}

func TestClusterIsFingeredInOrder(t *testing.T) {
	notes := make([]chart.Note, 200_000)
	for i := range notes {
		notes[i] = chart.Note{Length: time.Second, Pitch: uint8(i * chart.PianoLanes / len(notes))}
	}
	for _, hand := range bothHands {
		fingers := Suggest(notes, hand, nil)
		if hand == chart.LeftHand {
			slices.Reverse(fingers)
		}
		if got := slices.Compact(fingers); !slices.Equal(got, []chart.Finger{1, 2, 3, 4, 5}) {
			t.Errorf("the %v hand has %v", hand, got)
		}
	}
}

func TestAnyNotesGetFingersAndKeepTheirCorrections(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var notes []chart.Note
		var corrections []chart.FingerCorrection
		fixed := map[int]chart.Finger{}
		var now time.Duration
		for i := range random.IntN(150) {
			now += time.Duration(1+random.IntN(60)) * time.Millisecond / time.Duration(1+random.IntN(20))
			notes = append(notes, chart.Note{Time: now, Length: time.Duration(random.IntN(3)) * time.Second, Pitch: uint8(random.IntN(256))})
			if random.IntN(5) == 0 {
				fixed[i] = chart.Finger(1 + random.IntN(5))
				corrections = append(corrections, chart.FingerCorrection{Time: now, Pitch: notes[i].Pitch, Finger: fixed[i]})
			}
		}
		for i, finger := range Suggest(notes, bothHands[random.IntN(2)], corrections) {
			if finger < 1 || finger > 5 || fixed[i] != 0 && finger != fixed[i] {
				t.Fatalf("note %d has finger %d, and the correction %d", i, finger, fixed[i])
			}
		}
	}
}

// improvise returns notes that a hand can play, because one does: each finger lies on a key and plays only that,
// and the hand moves only when no key is down.
func improvise(random *rand.Rand, count int) []chart.Note {
	const step = 200 * time.Millisecond
	var notes []chart.Note
	var free [fingerCount]time.Duration // when each finger lets go
	var keys [fingerCount]int
	for now := time.Duration(0); len(notes) < count; now += step {
		if now == 0 || slices.Max(free[:]) < now {
			keys[0] = 48 + random.IntN(24)
			for i, widest := range [...]int{4, 3, 2, 3} {
				keys[i+1] = keys[i] + 1 + random.IntN(widest)
			}
		}
		for i := range keys {
			if free[i] <= now && random.IntN(4) == 0 {
				length := step * time.Duration(1+random.IntN(2)*random.IntN(5))
				free[i] = now + length
				notes = append(notes, chart.Note{Time: now, Length: length, Pitch: uint8(keys[i])})
			}
		}
	}
	return notes
}

func TestKeysThatAreDownTogetherCanBeReached(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		notes := improvise(random, 200)
		fingers := Suggest(notes, chart.RightHand, nil)
		for i, a := range notes {
			for j := i + 1; j < len(notes) && notes[j].Time < a.End(); j++ {
				m := move{touch{finger: fingers[i]}, touch{finger: fingers[j]}, int(notes[j].Pitch) - int(a.Pitch)}
				if how, _ := m.join(); how != stretching {
					t.Fatalf("finger %d holds %d while finger %d plays %d", fingers[i], a.Pitch, fingers[j], notes[j].Pitch)
				}
			}
		}
	}
}

func TestLegatoLineHasNoImpossibleMove(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		pitches := []int{64}
		for len(pitches) < 60 {
			pitches = append(pitches, min(max(pitches[len(pitches)-1]+random.IntN(9)-4, 21), 108))
		}
		fingers := Suggest(melody(pitches, time.Duration(80+random.IntN(300))*time.Millisecond), chart.RightHand, nil)
		for i := 1; i < len(pitches); i++ {
			m := move{touch{finger: fingers[i-1]}, touch{finger: fingers[i]}, pitches[i] - pitches[i-1]}
			if _, e := m.join(); e == impossible {
				t.Errorf("%v has the fingers %v", pitches[max(0, i-3):i+1], fingers[max(0, i-3):i+1])
			}
		}
	}
}

func BenchmarkSuggest(b *testing.B) {
	random := rand.New(rand.NewPCG(7, 8))
	tune := make([]int, 1_000_000)
	for i := range tune {
		tune[i] = 60 + i/3%12 + random.IntN(5)
	}
	for _, c := range []struct {
		name  string
		notes []chart.Note
	}{
		{"tune of 5000", melody(tune[:5000], 200*time.Millisecond)},
		{"voices of 5000", improvise(random, 5000)},
		{"tune of a million", melody(tune, 200*time.Millisecond)},
		{"cluster of 200000", melody(tune[:200_000], 0)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Suggest(c.notes, chart.RightHand, nil)
			}
		})
	}
}
