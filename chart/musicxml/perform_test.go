package musicxml_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func expectSounds(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := sounds(read(t, c[1])); got != c[0] {
			t.Errorf("got  %s\nwant %s", got, c[0])
		}
	}
}

func TestNotesFallInTheirPlaces(t *testing.T) {
	clarinet := attributes(tag("transpose", tag("diatonic", "-1"), tag("chromatic", "-2")))
	guitar := attributes(tag("transpose", tag("chromatic", "0"), tag("octave-change", "-1")))
	expectSounds(t, [][2]string{
		{"C4@0+1 E4@0+1 G4@2+1", note("C4", 1) + note("E4", 1, chord) + rest(1) + note("G4", 1)},
		{"C5@0+1 C3@0+2 D5@1+1", note("C5", 1) + note("D5", 1) + backup(2) + note("C3", 2)},
		{"C4@0+2", note("C4", 1) + backup(1) + note("C4", 2)}, // two voices share a key
		{"C4@0+1 C4@1+2", note("C4", 3) + backup(2) + note("C4", 1)},
		{"D4@3+1", note("C4", 1, "<cue/>") + tag("forward", tag("duration", "2")) + note("D4", 1)},
		{"C4@0+0.333 D4@0.333+0.667", attributes(tag("divisions", "3")) + note("C4", 1) + note("D4", 2)},
		{"Bb3@0+1 E4@1+1", clarinet + note("C4", 1) + note("F#4", 1)},
		{"E3@0+1", guitar + note("E4", 1)},
		{"C4@0+1", note("C4", 2, notations(tag("articulations", "<staccato/>")))},
	})
}

func TestTies(t *testing.T) {
	expectSounds(t, [][2]string{
		{"Cb4@0+6", note("Cb4", 2, tieStart) + "|" + note("Cb4", 2, tieStop, tieStart) + "|" + note("Cb4", 2, tieStop)},
		{"C4@0+2", note("C4", 1, notations(`<tied type="start"/>`)) + note("C4", 1, notations(`<tied type="stop"/>`))},
		{"C4@0+1 C4@1+1", note("C4", 1, tieStart) + note("C4", 1)},
		{"C4@0+3 E4@1+2", note("C4", 1, tieStart) + note("E4", 1, tieStart) + note("C4", 1, tieStop) + note("E4", 1, chord, tieStop)},
		// The tie into the repeat holds only the first time.
		{"C4@0+2 D4@2+1 C4@3+1 D4@4+1", note("C4", 1, tieStart) + "|" + openRepeat + note("C4", 1, tieStop) + note("D4", 1) + closeRepeat},
	})
}

func TestGraceNotes(t *testing.T) {
	slashed := `<grace slash="yes"/>` + tag("type", "eighth")
	expectSounds(t, [][2]string{
		{"C4@0+1 E4@0.86+0.14 D4@1+1", note("C4", 1) + note("E4", 0, slashed) + note("D4", 1)},
		{"C4@0+1 F4@0.721+0.14 E4@0.86+0.14 D4@1+1", note("C4", 1) + "|" + note("F4", 0, slashed) + note("E4", 0, slashed) + note("D4", 1)},
		{"C4@0+1 E4@1+0.5 D4@1.5+1.5", note("C4", 1) + note("E4", 0, "<grace/>", tag("type", "eighth")) + note("D4", 2)},
		{"E4@0+0.125 D4@0.125+0.875", note("E4", 0, slashed) + note("D4", 1)}, // nothing comes before the start
		{"C4@0+1 E4@0.86+1.14", note("C4", 1) + note("E4", 0, slashed, tieStart) + note("E4", 1, tieStop)},
	})
}

func TestOrnaments(t *testing.T) {
	twoFlats := attributes(tag("key", tag("fifths", "-2")))
	eighths := attributes(tag("divisions", "2"))
	expectSounds(t, [][2]string{
		{"C4@0+0.125 Bb3@0.125+0.125 C4@0.25+0.75", twoFlats + note("C4", 1, ornament("<mordent/>"))},
		{"C4@0+0.125 B3@0.125+0.125 C4@0.25+0.75", twoFlats + note("C4", 1, ornament("<mordent/>", tag("accidental-mark", "natural")))},
		{"F#4@0+1 E4@1+0.125 F#4@1.12+0.125 E4@1.25+0.75", note("F#4", 1) + note("E4", 1, ornament("<inverted-mordent/>"))},
		{"D4@0+0.125 C4@0.125+0.125 B3@0.25+0.125 C4@0.375+0.625", note("C4", 1, ornament("<turn/>"))},
		{"C4@0+1 D4@1+0.125 C4@1.12+0.125 B3@1.25+0.125 C4@1.38+0.625", note("C4", 2, ornament("<delayed-turn/>"))},
		{"C4@0+0.5 E4@0+0.125 F4@0.125+0.125 E4@0.25+0.125 F4@0.375+0.125", eighths + note("C4", 1, ornament("<trill-mark/>")) + note("E4", 1, chord)},
	})
}

func TestATrillLastsThroughItsTieAtASpeedThatCanBePlayed(t *testing.T) {
	for tempo, want := range map[int]int{30: 64, 120: 32, 240: 16} {
		song := read(t, fmt.Sprintf(`<sound tempo="%d"/>`, tempo)+note("C4", 2, tieStart, ornament("<trill-mark/>"))+note("C4", 2, tieStop))
		marks := song.Score.Parts[0].Markings
		if len(marks) != want || marks[0].Ornament || !marks[want-1].Ornament || marks[want-1].Printed != 0 {
			t.Errorf("at %d: got %s", tempo, sounds(song))
		}
	}
}

func TestATrillReachesAsFarAsItsLine(t *testing.T) {
	start := note("C4", 1, ornament(`<trill-mark/><wavy-line type="start"/>`))
	for end, want := range map[string]int{"stop": 25, "continue": 18, "": 11} {
		part := start + note("E4", 1) + note("G4", 1, ornament(`<wavy-line type="`+end+`"/>`)) + note("C5", 1)
		if song := read(t, part); song.NoteCount() != want {
			t.Errorf("with %q: got %s", end, sounds(song))
		}
	}
}

func TestAnOrnamentThatIsWrittenOutIsPlayedOnce(t *testing.T) {
	part := note("C4", 3, ornament("<trill-mark/>")) + backup(3) + note("C4", 1) + note("D4", 1) + note("C4", 1)
	expectSounds(t, [][2]string{{"C4@0+2 D4@1+1 C4@2+1", part}})
}

func TestTremolosAndArpeggios(t *testing.T) {
	half := tag("type", "half")
	rolled := notations("<arpeggiate/>")
	expectSounds(t, [][2]string{
		{"C4@0+0.5 C4@0.5+0.5 C4@1+0.5 C4@1.5+0.5", note("C4", 2, half, ornament(tag("tremolo", "1")))},
		{
			"C4@0+0.5 G4@0.5+0.5 C4@1+0.5 G4@1.5+0.5",
			note("C4", 1, half, ornament(tag(`tremolo type="start"`, "1"))) + note("G4", 1, half, ornament(tag(`tremolo type="stop"`, "1"))),
		},
		{
			"C3@0+1 C4@0.0594+0.941 E4@0.119+0.881",
			grandStaff + note("C4", 1, rolled) + note("E4", 1, chord, rolled) + backup(1) + note("C3", 1, lowerStaff, rolled),
		},
		{"E4@0+1 C4@0.0594+0.941", note("C4", 1) + note("E4", 1, chord, notations(`<arpeggiate direction="down"/>`))},
	})
}

func TestAsPrintedNothingIsPlayedOut(t *testing.T) {
	part := note("D4", 0, "<grace/>") + note("C4", 2, ornament("<trill-mark/>")) + closeRepeat
	if got := sounds(must.Get(musicxml.ReadAsPrinted("a.xml", []byte(document("", part))))(t)); got != "C4@0+2" {
		t.Errorf("got %s", got)
	}
}

func TestTempos(t *testing.T) {
	metronome := direction(tag("metronome", tag("beat-unit", "quarter"), "<beat-unit-dot/>", tag("per-minute", "c. 40")))
	for _, c := range []struct {
		marks [3]string // of three bars
		want  []float64 // of each played bar
	}{
		{[3]string{}, []float64{120, 120, 120}},
		{[3]string{metronome, `<sound tempo="80"/>`}, []float64{60, 80, 80}},
		{[3]string{`<sound tempo="80"/>` + metronome}, []float64{80, 80, 80}},
		{[3]string{words("Largo"), words("più lento"), words("Presto assai")}, []float64{50, 50, 176}},
		{[3]string{words("Largo") + metronome, words("Presto")}, []float64{60, 60, 60}},
		{[3]string{words("Lively (♩ = 96)")}, []float64{96, 96, 96}},
		{[3]string{`<sound tempo="0"/>`, `<sound tempo="NaN"/>`}, []float64{120, 120, 120}},
		{[3]string{metronome, `<sound tempo="80"/>` + closeRepeat}, []float64{60, 80, 60, 80, 80}},
	} {
		whole := note("C4", 4)
		song := read(t, c.marks[0]+whole+"|"+c.marks[1]+whole+"|"+c.marks[2]+whole)
		var got []float64
		for _, n := range song.Parts[0].Notes {
			got = append(got, float64(int(song.Grid.TempoAt(n.Tick).BPM()+0.5)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.marks, got, c.want)
		}
	}
}

func TestDynamics(t *testing.T) {
	mark := func(name string) string { return direction(tag("dynamics", "<"+name+"/>")) }
	hairpin := func(kind string) string { return direction(`<wedge type="` + kind + `"/>`) }
	c := note("C4", 1)
	for _, test := range []struct {
		part string
		want []uint8
	}{
		{c + mark("p") + c + `<sound dynamics="100"/>` + c, []uint8{80, 49, 90}},
		{mark("mp") + hairpin("crescendo") + c + c + c + hairpin("stop") + mark("ff") + c, []uint8{64, 80, 96, 112}},
		{hairpin("diminuendo") + c + c + hairpin("stop") + c + c, []uint8{80, 72, 64, 64}},
		{mark("p") + c + mark("sf") + c + c + mark("f") + mark("fp") + c + c, []uint8{49, 108, 49, 108, 49}},
		{note("C4", 1, notations(tag("articulations", "<accent/>"))) + strings.Replace(c, "<note", `<note dynamics="50"`, 1), []uint8{94, 45}},
		{mark("p") + c + "|" + mark("f") + c + closeRepeat, []uint8{49, 96, 49, 96}},
	} {
		var got []uint8
		for _, n := range read(t, test.part).Parts[0].Notes {
			got = append(got, n.Velocity)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("got %v, want %v", got, test.want)
		}
	}
}

func TestThePedalIsLiftedAtEachChangeAndAtTheEnd(t *testing.T) {
	pedal := func(kind string) string { return direction(`<pedal type="` + kind + `"/>`) }
	c := note("C4", 2)
	song := read(t, pedal("start")+c+pedal("change")+c+"|"+c+pedal("start")+pedal("stop")+c)
	var got []string
	for _, control := range song.Controls {
		if control.Message[1] == 64 {
			got = append(got, fmt.Sprint(control.Time.Round(10*time.Millisecond), ":", control.Message[2]))
		}
	}
	if want := "30ms:127 1s:0 1.03s:127 3s:0 3.03s:127 4s:0"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestInstruments(t *testing.T) {
	listed := func(id, name, more string) string { return tag(`score-part id="`+id+`"`, tag("part-name", name), more) }
	header := tag("part-list",
		listed("P1", "Solo", tag(`midi-instrument id="a"`, tag("midi-program", "41"), tag("volume", "50"))),
		listed("P2", "Tacet", ""),
		listed("P3", "Bass Clarinet", ""),
		listed("P4", "", tag(`midi-instrument id="kick"`, tag("midi-unpitched", "37"))+tag(`midi-instrument id="bell"`, tag("midi-unpitched", "57"))))
	hit := func(more string) string {
		return tag("note", tag("unpitched", tag("display-step", "C"), tag("display-octave", "5")), tag("duration", "1"), more)
	}
	song := readText(t, document(header, note("C4", 2), rest(2), note("C4", 2), hit(`<instrument id="bell"/>`)+hit("")))
	var got []string
	for _, p := range song.Parts {
		got = append(got, fmt.Sprintf("%s %s %d %v %d", p.ID, p.Name, p.Program, p.Drums, p.Notes[0].Pitch))
	}
	want := []string{"t2c1 Solo 40 false 60", "t3c2 Bass Clarinet 71 false 60", "t4c10 Drums 0 true 56"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if snare := song.Parts[2].Notes[1].Pitch; snare != 38 {
		t.Errorf("a drum on the third space is %d, want the snare", snare)
	}
	for _, message := range [][3]byte{{0xC0, 40}, {0xB0, 7, 64}, {0xC1, 71}} {
		if !slices.Contains(song.Controls, chart.Control{Message: message}) {
			t.Errorf("%v is not among the controls %v", message, song.Controls)
		}
	}
}

func TestEveryPartHasAChannelOfItsOwn(t *testing.T) {
	taken := map[[2]uint8]bool{}
	for _, p := range read(t, slices.Repeat([]string{note("C4", 1)}, 40)...).Parts {
		if p.Channel == 9 || p.Channel > 15 || taken[[2]uint8{p.Port, p.Channel}] {
			t.Errorf("%s is on channel %d of port %d", p.ID, p.Channel, p.Port)
		}
		taken[[2]uint8{p.Port, p.Channel}] = true
	}
}

func TestKeysSoundAtConcertPitchAndFollowRepeats(t *testing.T) {
	clarinet := tag("transpose", tag("diatonic", "-1"), tag("chromatic", "-2"))
	song := read(t, attributes(tag("key", tag("fifths", "-1"), tag("mode", "minor")), clarinet)+note("C4", 4)+"|"+
		attributes(tag("key", tag("fifths", "2")))+note("C4", 4)+closeRepeat)
	want := []chart.KeySignature{
		{Sharps: -3, Minor: true}, {Time: 2 * time.Second}, {Time: 4 * time.Second, Sharps: -3, Minor: true}, {Time: 6 * time.Second},
	}
	if !slices.Equal(song.KeySignatures, want) {
		t.Errorf("got the keys %+v", song.KeySignatures)
	}
	if measures := song.Score.Parts[0].Measures; measures[0].Sharps != -1 || measures[1].Sharps != 2 {
		t.Errorf("the printed keys have %d and %d sharps", measures[0].Sharps, measures[1].Sharps)
	}
}
