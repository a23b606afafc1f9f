package musicxml_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAScoreIsTheSameHoweverItIsSaved(t *testing.T) {
	plain := document(tag("movement-title", "さくら"), note("C4", 1)+"|"+note("D4", 1))
	timewise := `<score-timewise><movement-title>さくら</movement-title><part-list><score-part id="P1"/><score-part id="P2"/></part-list>` +
		tag(`measure number="1"`, tag(`part id="P1"`, note("C4", 1))) +
		tag(`measure number="2"`, tag(`part id="P2"`, note("C2", 1)), tag(`part id="P1"`, note("D4", 1))) + "</score-timewise>"
	for name, content := range map[string]string{
		"plain":            plain,
		"timewise":         timewise,
		"with a BOM":       "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":           must.Get(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(plain))(t),
		"wrongly declared": strings.Replace(plain, "UTF-8", "UTF-16", 1),
		"Shift JIS":        must.Get(japanese.ShiftJIS.NewEncoder().String(strings.Replace(plain, "UTF-8", "Shift_JIS", 1)))(t),
		"with comments":    strings.NewReplacer("<step>", "<step> <!-- <a> -->", "<note>", "<?page 2?><note\ncolor = 'red' >").Replace(plain),
		"compressed":       compressed(t, "score.xml", plain),
		"zipped by hand":   compressed(t, "Score/other.musicxml", plain),
	} {
		song := readText(t, content)
		if got := song.Title + " " + sounds(song); got != "さくら C4@0+1 D4@1+1" || len(song.Problems) > 0 {
			t.Errorf("%s: got %s %v", name, got, song.Problems)
		}
		if !musicxml.IsScore(strings.NewReader(content)) {
			t.Errorf("%s: it is not taken for a score", name)
		}
	}
}

func TestOtherXMLIsToldFromItsStart(t *testing.T) {
	const size = 1 << 20
	for _, start := range []string{`<?xml version="1.0"?><!-- score-partwise --><skin>`, "<opus>", "plain text"} {
		file := strings.NewReader(start + strings.Repeat(" ", size))
		if musicxml.IsScore(file) || file.Len() < size-8<<10 {
			t.Errorf("%s: it is taken for a score, or %d bytes were read", start, must.Get(file.Seek(0, io.SeekCurrent))(t))
		}
	}
	if !musicxml.IsScore(strings.NewReader("<!--" + strings.Repeat("licence ", 2000) + "--><score-partwise><par")) {
		t.Error("a damaged score after a long comment is not taken for one")
	}
}

func TestFaultsInTheMusicAreRepairedAndPlaced(t *testing.T) {
	noDuration := strings.Replace(note("D4", 1, tag("type", "half")), "<duration>1", "<duration>one", 1)
	song := read(t, note("C4", 1)+"|"+note("H4", 1)+note("B9", 1)+"|"+noDuration+"|"+attributes(tag("divisions", "0"))+signature("0", 4)+note("E4", 1))
	var got []string
	for _, p := range song.Problems {
		got = append(got, p.Error())
	}
	want := []string{
		"a.xml: line 3, bar 2: a note has no proper pitch (2 times); left it out",
		"a.xml: line 4, bar 3: a <note> has no proper duration; went by its note value, if it has one",
		"a.xml: line 5, bar 4: <divisions> is not a number above zero; kept the lengths as they were",
		"a.xml: line 5, bar 4: a time signature makes no sense; kept the one before",
	}
	if !slices.Equal(got, want) || sounds(song) != "C4@0+1 D4@3+2 E4@5+1" {
		t.Errorf("got %s, and %q", sounds(song), got)
	}
}

// refusedFiles returns files that are refused, by what their errors say.
func refusedFiles(t testing.TB) map[string]string {
	c := note("C4", 1)
	whole := document("", c+"|"+c)
	times := func(count int) string {
		return fmt.Sprintf(`<barline><repeat direction="backward" times="%d"/></barline>`, count)
	}
	nested := strings.Repeat(openRepeat+c+"|", 30) + strings.Repeat(c+closeRepeat+"|", 30)
	tremolo := note("C4", 40_000, ornament(tag("tremolo", "8")))
	return map[string]string{
		"a.xml: not a MusicXML score: it is not XML":                    "",
		"a.xml: not a MusicXML score: it is XML that starts with <svg>": "<svg/>",
		"a.xml: the score has no bars":                                  document(""),
		"a.xml:3: the file is cut short: <pitch> is not closed":         whole[:strings.LastIndex(whole, "<alter>")],
		"a.xml:3: <note> is closed by </measure>":                       document("", c+"|<note>"),
		"a.xml:2: the tag <note> is damaged":                            document("", `<note color="red>`+c+"|"+c),
		"a.xml:3: the file is damaged: it has a zero byte":              document("", c+"|\x00"),
		"a.xml:1: it declares entities":                                 `<!DOCTYPE score-partwise [<!ENTITY a "&b;&b;">]><score-partwise>&a;</score-partwise>`,
		"a.xml:2: its elements are nested deeper than the limit of 64":  document("", strings.Repeat("<a>", 100)),
		"limit of 500000 elements":                                      document("", strings.Repeat("<a/>", 500_000)),
		"a.xml: bar 2: a repeat is played more than the limit of 100":   document("", c+"|"+c+times(2_000_000_000)),
		"limit of 100000 bars":                                          document("", nested),
		"repeats are nested deeper":                                     document("", strings.Repeat(openRepeat+"|", 70)),
		"limit of 16 staves":                                            document("", attributes(tag("staves", "1000000"))),
		"limit of 256 parts":                                            document("", slices.Repeat([]string{c}, 300)...),
		"bars in all staves together":                                   document("", append(slices.Repeat([]string{c}, 200), strings.Repeat("|", 6000))...),
		"limit of 2000000 notes and marks for":                          document("", openRepeat+"|"+openRepeat+c+strings.Repeat(note("E4", 1, chord), 300)+times(100)+"|"+times(100)),
		"with its repeats and ornaments":                                document("", tremolo+backup(40_000)+tremolo+backup(40_000)+tremolo+backup(40_000)+tremolo),
		"24 hours":                                                      document("", note("C4", 1<<30)),
		"the compressed score is cut short":                             "PK\x03\x04",
		"the compressed file holds no score":                            compressed(t, "photo.png", ""),
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	files := refusedFiles(t)
	files["limit of 64 MiB for a MusicXML score"] = compressed(t, "score.xml", strings.Repeat(" ", 64<<20+1))
	for want, data := range files {
		_, err := musicxml.Read("a.xml", []byte(data), "")
		if err == nil || !strings.HasPrefix(err.Error(), "a.xml") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(pianoPiece(40))
	for _, sketch := range []string{"( |[1 ] ) |[2 ] Fine |DC", "|segno |sign |DS |coda ( )x3"} {
		f.Add(document("", roadMap(sketch)))
	}
	f.Add(document("", signature("3+2", 8)+note("D4", 0, "<grace/>")+note("C4", 2, ornament("<turn/>", tag(`tremolo type="start"`, "2")), lyric(1, "la"))+
		note("E4", 1, ornament(tag(`tremolo type="stop"`, "2")))+direction(`<wedge type="crescendo"/><pedal type="start"/>`)+
		note("C4", 1, tieStart, ornament("<trill-mark/>"))+note("G4", 1, chord, notations("<arpeggiate/>"))+"|"+note("C4", 1, tieStop)))
	f.Fuzz(func(t *testing.T, content string) {
		song, err := musicxml.Read("a.xml", []byte(content), "")
		if err != nil && !strings.HasPrefix(err.Error(), "a.xml") {
			t.Errorf("the error does not name the file: %v", err)
		}
		if err == nil {
			checkPromises(t, song)
			checkEngraving(t, song)
		}
	})
}
