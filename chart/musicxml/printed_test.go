package musicxml_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
)

const quarter = 960 // ticks

func TestChordsKeepWhatIsPrinted(t *testing.T) {
	triplet := tag("type", "eighth") + tag("time-modification", tag("actual-notes", "3"), tag("normal-notes", "2"))
	marks := notations(`<slur type="start"/><tuplet type="start"/>`, tag("technical", tag("fingering", "4-5")), tag("articulations", "<tenuto/>"))
	hidden := strings.Replace(rest(1), "<note", `<note print-object="no"`, 1)
	song := read(t, attributes(tag("divisions", "3"))+direction(`<octave-shift type="down" size="8"/>`)+
		note("Eb6", 1, triplet, tag("stem", "down"), tag("beam", "begin"), marks, tieStart)+note("C6", 1, chord)+
		direction(`<octave-shift type="stop"/>`)+hidden+note("C4", 1, "<cue/>")+note("C4", 9)+"|"+rest(12))
	three := chart.Tuplet{Count: 3, InTimeOf: 2, Bracket: chart.ToNext}
	heads := []chart.Head{{Pitch: 84, Step: 49}, {Pitch: 87, Step: 51, Accidental: -1, Finger: 4, Tie: chart.ToNext}}
	want := []chart.Chord{
		{Ticks: quarter / 3, Heads: heads, Value: chart.Eighth, Tuplet: three, Octaves: 1, Stem: chart.StemDown, Beam: chart.ToNext, Slur: chart.ToNext, Signs: chart.Tenuto},
		{Offset: quarter, Ticks: 3 * quarter, Heads: []chart.Head{{Pitch: 60, Step: 35}}, Value: chart.Half, Dots: 1},
	}
	measures := song.Score.Parts[0].Measures
	if !reflect.DeepEqual(measures[0].Chords, want) {
		t.Errorf("got  %+v\nwant %+v", measures[0].Chords, want)
	}
	if chords := measures[1].Chords; len(chords) != 1 || !chords[0].FillsBar {
		t.Errorf("a bar of rest is %+v", chords)
	}
}

func TestAChordOnTwoStavesIsPrintedAsTwo(t *testing.T) {
	chords := read(t, grandStaff+note("C5", 4, tag("staff", "1"))+note("G3", 4, chord, tag("staff", "2"))).Score.Parts[0].Measures[0].Chords
	if len(chords) != 2 || chords[0].Staff != 0 || chords[1].Staff != 1 || chords[1].Heads[0].Pitch != 55 {
		t.Errorf("got %+v", chords)
	}
}

func TestEveryMeasureHasItsClefs(t *testing.T) {
	clef := func(staff, sign, line string) string {
		return attributes(tag(`clef number="`+staff+`"`, tag("sign", sign), tag("line", line)))
	}
	measures := read(t, grandStaff+note("C4", 2)+clef("2", "C", "4")+note("C4", 2)+clef("1", "F", "4")+"|"+note("C4", 4)).Score.Parts[0].Measures
	tenor := chart.Clef{Sign: 'C', Line: 4}
	for i, want := range [][]chart.ClefChange{
		{{Clef: chart.TrebleClef}, {Staff: 1, Clef: chart.BassClef}, {Offset: 2 * quarter, Staff: 1, Clef: tenor}},
		{{Clef: chart.BassClef}, {Staff: 1, Clef: tenor}},
	} {
		if !slices.Equal(measures[i].Clefs, want) {
			t.Errorf("measure %d has %+v, want %+v", i+1, measures[i].Clefs, want)
		}
	}
}

func TestDirectionsArePrintedInOrder(t *testing.T) {
	part := note("C4", 2, lyric(2, "Ly-")) + words("rit.") + note("C4", 2) + backup(3) + direction(tag("dynamics", "<mf/>"))
	want := []chart.Direction{
		{Kind: chart.Syllable, Text: "Ly-", Verse: 1},
		{Offset: quarter, Kind: chart.Dynamic, Text: "mf"},
		{Offset: 2 * quarter, Kind: chart.Words, Text: "rit."},
	}
	if got := read(t, part).Score.Parts[0].Measures[0].Directions; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestHands(t *testing.T) {
	const crossed = "<voice>5</voice><staff>1</staff>"
	const sameVoice = "<voice>1</voice><staff>2</staff>"
	bassClef := attributes(tag("clef", tag("sign", "F")))
	program := func(number string) string {
		return tag("part-list", tag(`score-part id="P1"`, tag("midi-instrument", tag("midi-program", number))))
	}
	for _, c := range []struct {
		name, header string
		parts        []string
		want         string // the first letter of each note's hand, part by part
	}{
		{"a voice that crosses", "", []string{grandStaff + note("C4", 1, crossed) + note("C3", 1, lowerStaff) + note("C3", 1, lowerStaff) + note("C5", 1)}, "lllr"},
		{"voice 1 on both staves", "", []string{grandStaff + note("C5", 1) + note("C5", 1) + backup(2) + note("C3", 2, sameVoice)}, "rlr"},
		{"a part for each staff", "", []string{note("C3", 1), note("C5", 1)}, "rl"},
		{"a lone bass staff", "", []string{bassClef + note("C5", 1)}, "l"},
		{"a singer and a piano", "", []string{note("C5", 1, lyric(1, "la")), grandStaff + note("C5", 1)}, "nr"},
		{"a flute", program("74"), []string{note("C5", 1)}, "n"},
		{"an organ", program("20"), []string{note("C5", 1) + note("C4", 1, lowerStaff) + note("C2", 1, "<voice>9</voice><staff>3</staff>")}, "rln"},
	} {
		var got string
		for _, part := range readText(t, document(c.header, c.parts...)).Score.Parts {
			for _, m := range part.Markings {
				got += m.Hand.String()[:1]
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestTitles(t *testing.T) {
	work := tag("work", tag("work-title", "Six Songs"))
	composer := tag("identification", tag(`creator type="lyricist"`, "Poet"), tag(`creator type="composer"`, "Anne\n Other"))
	printed := tag("credit", tag(`credit-words font-size="10"`, "Op. 1")) + tag("credit", tag(`credit-words font-size="22"`, "Air"))
	for header, want := range map[string]string{
		"":              "a/",
		work + composer: "Six Songs/Anne Other",
		work + tag("movement-title", "<![CDATA[R&B <3]]>"):         "R&B <3 (Six Songs)/",
		tag("work", tag("work-title", "Untitled score")) + printed: "Air/",
		tag("movement-title", "&#233;t&#xE9;\x1b[2J"):              "été [2J/",
	} {
		song := readText(t, document(header, note("C4", 1)))
		if got := song.Title + "/" + song.Artist; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestThePrintedSignatureComesBeforeTheKeyThatIsHeard(t *testing.T) {
	var inAMinor string
	for _, pitch := range []string{"A3", "C4", "E4", "A4", "F4", "D4", "B3", "E4", "C4", "A3", "E3", "A3"} {
		inAMinor += note(pitch, 1)
	}
	for _, sharps := range []string{"0", "4"} {
		song := read(t, attributes(tag("key", tag("fifths", sharps), tag("mode", "major")))+inAMinor)
		keys := analyze.Keys(song)
		if len(keys) != 1 || strconv.Itoa(keys[0].Sharps) != sharps || !keys[0].Minor {
			t.Errorf("under %s sharps the keys are %+v", sharps, keys)
		}
	}
}
