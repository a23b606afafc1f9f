package musicxml_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
)

// roadMap returns a part whose measures are separated by "|", and have the signs that are named in them.
func roadMap(sketch string) string {
	ending := func(numbers, kind string) string {
		return tag("barline", `<ending number="`+numbers+`" type="`+kind+`"/>`)
	}
	before := map[string]string{
		"(": openRepeat, "[1": ending("1", "start"), "[2": ending("2", "start"), "[3": ending("3", "start"),
		"[12": ending("1, 2", "start"), "[1-3": ending("1-3", "start"), "[4": ending("4", "start"),
		"segno": direction("<segno/>"), "coda": direction("<coda/>"), "Coda": words("Coda"), "Trio": words("Trio."),
		"segnoA": `<sound segno="a"/>`, "segnoB": `<sound segno="b"/>`, "codaA": `<sound coda="a"/>`,
	}
	after := map[string]string{
		")": closeRepeat, "]": ending("", "stop"),
		")x3": tag("barline", `<repeat direction="backward" times="3"/>`),
		")!":  tag("barline", `<repeat direction="backward" after-jump="yes"/>`),
		"DC":  words("D.C. al Fine"), "DS": words("Dal Segno al Coda"), "DCrep": words("Da capo con repetizione"),
		"Fine": words("Fine"), "ToCoda": words("To Coda"), "sign": direction("<coda/>"), "rit": words("rit. al fine"),
		"dc": `<sound dacapo="yes"/>`, "dsA": `<sound dalsegno="a"/>`, "fine": `<sound fine="yes"/>`, "toA": `<sound tocoda="a"/>`,
	}
	var measures []string
	for measure := range strings.SplitSeq(sketch, "|") {
		music := note("C4", 4)
		for sign := range strings.FieldsSeq(measure) {
			music = before[sign] + music + after[sign]
		}
		measures = append(measures, music)
	}
	return strings.Join(measures, "|")
}

func barNumbers(song *chart.Song) string {
	var numbers []string
	for i := range song.Score.Bars {
		numbers = append(numbers, song.BarNumber(i+1))
	}
	return strings.Join(numbers, " ")
}

func TestTheOrderOfPlaying(t *testing.T) {
	for sketch, want := range map[string]string{
		"|( |) |":                     "1 2 3 2 3 4",
		"|) |":                        "1 2 1 2 3",
		") |)":                        "1 1 2 2",
		"( )x3 |":                     "1 1 1 2",
		"|( |":                        "1 2 3",
		"( |( ) |)":                   "1 2 2 3 1 2 2 3",
		"|[1 ] ) |[2 ] |":             "1 2 1 3 4",
		"|[1 |] ) |[2 |] |":           "1 2 3 1 4 5 6",
		"|[1 ] |) |[2 ]":              "1 2 3 1 4",
		"|[1 ] ) |":                   "1 2 1 3",
		"|[12 ] ) |[3 ]":              "1 2 1 2 1 3",
		"|[1-3 ] ) |[4 ]":             "1 2 1 2 1 2 1 3",
		"|[1 ] ) |[2 ] ) |[3 ]":       "1 2 1 3 1 4",
		"|[1 ] |[2 ]":                 "1 2 3",
		"|[1 ] ) |[2 ] |( |)":         "1 2 1 3 4 5 4 5",
		"|[1 ] ) |[2 |] |)":           "1 2 1 3 4 5 5",
		"|[1 ] ) |[2 ] ( |)":          "1 2 1 3 4 3 4",
		"|[1 ] ) |[2 ] |[1 ] ) |[2 ]": "1 2 1 3 4 5",

		"|] ) |[2 ] |":                       "1 2 1 3 4",
		"|Trio |)":                           "1 2 3 2 3",
		"|[2 ] ) |[2 ]":                      "1 2 1 3",
		"|Trio |DC":                          "1 2 3 1",
		"Fine |( DC |)":                      "1 2 3 2 3 1",
		"Fine |DC":                           "1 2 1",
		"fine |dc":                           "1 2 1",
		"rit |dc":                            "1 2 1 2",
		") Fine |( ) DC":                     "1 1 2 2 1",
		") Fine |DCrep":                      "1 1 2 1 1",
		")! Fine |DC":                        "1 1 2 1 1",
		"|[1 ] ) |[2 ] Fine |DC":             "1 2 1 3 4 1 3",
		"|[1 ] DC |[2 ] |":                   "1 2 1 3 4",
		"Fine |DC ||":                        "1 2 1 3 4",
		"|segno |ToCoda |DS |Coda |":         "1 2 3 4 2 3 5 6",
		"|segno |sign |DS |coda":             "1 2 3 4 2 3 5",
		"|segno |coda |DS |coda":             "1 2 3 4 2 5",
		"segnoA |segnoB toA |dsA |codaA ( )": "1 2 3 1 2 4 4",
		"segno ( ToCoda |) |DS |coda":        "1 2 1 2 3 1 4",
		"segno |DS |segno |DS":               "1 2 1 2 3 4 3 4",
		"|[1 ] ) |[2 ] ToCoda |DC |coda |":   "1 2 1 3 4 1 3 5 6",
	} {
		if got := barNumbers(read(t, roadMap(sketch))); got != want {
			t.Errorf("%s: got %s, want %s", sketch, got, want)
		}
	}
}

func TestADalSegnoWithoutItsSignIsReported(t *testing.T) {
	song := read(t, roadMap("|DS |"))
	if got := fmt.Sprint(barNumbers(song), song.Problems); got != "1 2 3[a.xml: bar 2: a D.S. has no segno before it; played on]" {
		t.Errorf("got %s", got)
	}
}

func TestEveryPlayedMeasureIsOneBar(t *testing.T) {
	waltz := attributes(tag("divisions", "5")) + signature("2+1", 4)
	song := read(t, waltz+note("C4", 5)+"|"+note("C4", 5)+closeRepeat+"||"+note("C4", 7)+"|"+note("C4", 7)+"|", "|"+note("C3", 3))
	var lengths []int64
	for i, bar := range song.Score.Bars {
		lengths = append(lengths, 5*(song.Grid.BarTick(i+2)-song.Grid.BarTick(i+1))/song.Grid.Resolution)
		if bar.Signature != (chart.TimeSignature{Beats: 3, Unit: 4}) {
			t.Errorf("bar %d is %+v", i+1, bar)
		}
	}
	if want := []int64{5, 15, 5, 15, 15, 7, 7, 15}; !slices.Equal(lengths, want) {
		t.Errorf("got the lengths %v, want %v", lengths, want)
	}
}

func TestAPickupIsTheEndOfItsBar(t *testing.T) {
	content := document("", signature("3", 4)+note("G4", 1)+"|"+`<sound tempo="60"/>`+note("C5", 2)+"|"+note("C5", 1)+"|"+note("C5", 3))
	song := readText(t, strings.NewReplacer(`number="1"`, `number="0"`, `number="2"`, `number="1"`, `number="3"`, `number="X1"`, `number="4"`, `number="2a"`).Replace(content))
	bar, offset := song.Grid.Bar(0)
	if bar != 1 || offset != 2*song.Grid.Resolution || song.Grid.BarTime(2).Seconds() != 1 {
		t.Errorf("the song starts %d ticks into bar %d, and bar 2 at %v", offset, bar, song.Grid.BarTime(2))
	}
	if got := barNumbers(song); got != "0 1 1 2a" {
		t.Errorf("the bars are numbered %s", got)
	}
}

func TestRehearsalMarksAreSections(t *testing.T) {
	song := read(t, note("C4", 4)+"|"+openRepeat+direction(tag("rehearsal", "Verse &amp; chorus"))+note("C4", 4)+closeRepeat)
	if got := fmt.Sprint(song.Sections); got != "[{2s Verse & chorus false} {4s Verse & chorus false}]" {
		t.Errorf("got %s", got)
	}
}

func TestEachPassSingsItsVerse(t *testing.T) {
	song := read(t, note("C4", 2, lyric(1, "1. Morn-"), lyric(2, "2. Eve-"))+note("D4", 1, lyric(1, "ing"), lyric(2, "ning"))+note("E4", 1)+"|"+
		note("C4", 4, lyric(1, "again."))+"|"+rest(4)+closeRepeat)
	var got string
	for _, l := range song.Lyrics {
		if l.NewLine {
			got += "/"
		}
		got += l.Text
	}
	if want := "/Morning again. /Evening again. "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if verses := [2]int{song.Score.Bars[3].Verse, song.Score.Bars[4].Verse}; verses != [2]int{1, 0} {
		t.Errorf("the second pass has the verses %v", verses)
	}
	if held := song.Score.Parts[0].Markings[2]; !held.Sung {
		t.Errorf("the note that a syllable is held over is %+v", held)
	}
}
