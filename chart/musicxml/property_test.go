package musicxml_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/chart/notation"
)

// fragments are what measures are made of. Each "#" stands for a number, which may be a senseless one.
var fragments = []string{
	"|", "|", "|", openRepeat, closeRepeat, `<barline><ending number="#" type="start"/></barline>`,
	`<barline><ending type="stop"/><repeat direction="backward" times="#"/></barline>`,
	words("D.C."), words("D.S. al Coda"), words("Fine"), words("To Coda"), words("Trio"), direction("<segno/>"), direction("<coda/>"),
	"<backup><duration>#</duration></backup>", "<forward><duration>#</duration></forward>",
	"<attributes><divisions>#</divisions><staves>#</staves></attributes>",
	"<attributes><time><beats>#</beats><beat-type>#</beat-type></time></attributes>",
	"<attributes><key><fifths>#</fifths></key><transpose><chromatic>#</chromatic></transpose></attributes>",
	`<attributes><clef number="#"><sign>C</sign><line>#</line></clef></attributes>`, `<sound tempo="#" dynamics="#"/>`,
	`<direction><direction-type><wedge type="crescendo"/><pedal type="start"/><octave-shift type="up" size="#"/></direction-type><offset>#</offset></direction>`,
	`<note><rest measure="yes"/><duration>#</duration></note>`, "<note><unpitched/><duration>#</duration></note>",
}

var noteMarks = []string{
	"", "", chord, "<grace/>", `<grace slash="yes"/>`, tieStart, tieStop, "<type>eighth</type><dot/>", "<voice>#</voice><staff>#</staff>",
	"<time-modification><actual-notes>#</actual-notes><normal-notes>#</normal-notes></time-modification>",
	ornament("<trill-mark/>"), ornament("<delayed-turn/>"), notations("<arpeggiate/>"), `<lyric number="#"><text>la</text></lyric>`,
	ornament("<tremolo>#</tremolo>"), ornament(`<tremolo type="start">#</tremolo>`), ornament(`<tremolo type="stop">#</tremolo>`),
}

func drawPart(t *rapid.T) string {
	var part strings.Builder
	for range rapid.IntRange(0, 40).Draw(t, "elements") {
		if rapid.Bool().Draw(t, "is a note") {
			marks := rapid.SliceOfN(rapid.SampledFrom(noteMarks), 0, 3).Draw(t, "marks")
			fmt.Fprintf(&part, "<note><pitch><step>C</step><octave>#</octave></pitch><duration>#</duration>%s</note>", strings.Join(marks, ""))
		} else {
			part.WriteString(rapid.SampledFrom(fragments).Draw(t, "fragment"))
		}
	}
	numbers := rapid.SampledFrom([]string{"1", "2", "3", "4", "1", "2", "4", "7", "0", "-1", "0.001", "16", "x"})
	pieces := strings.Split(part.String(), "#")
	for i := range len(pieces) - 1 {
		pieces[i] += numbers.Draw(t, "number")
	}
	return strings.Join(pieces, "")
}

func TestAnyScoreThatOpensIsSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		song, err := musicxml.Read("a.xml", []byte(document("", drawPart(t), drawPart(t))), "")
		if err != nil && !strings.Contains(err.Error(), "limit") {
			t.Fatal(err)
		}
		if err == nil {
			checkPromises(t, song)
			checkEngraving(t, song)
		}
	})
}

// checkEngraving writes out a song's hands and each of its parts, which must take up some room or be refused.
func checkEngraving(t interface{ Errorf(string, ...any) }, read *chart.Song) {
	if read.Length > 10*time.Minute { // senseless durations make hours of tremolo, which take seconds
		return
	}
	song := analyze.Song(read, chart.Corrections{})
	check := func(sheet *notation.Sheet, err error) {
		if err == nil && !(sheet.Height() > 0 && sheet.Height() < 1000) {
			t.Errorf("the sheet's lines are %v high", sheet.Height())
		}
	}
	check(notation.OfHands(song, analyze.HandsOf(song, analyze.Assignment{})))
	for _, part := range song.Parts {
		check(notation.OfPart(song, part))
	}
}
