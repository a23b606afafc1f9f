package musicxml_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// document returns a score with a part for each string, in which "|" separates the measures.
// A duration of 1 is a quarter note, unless the part says otherwise.
func document(parts ...string) string {
	body := ""
	for i, part := range parts {
		body += fmt.Sprintf(`<part id="P%d"><measure>%s</measure></part>`, i, strings.ReplaceAll(part, "|", "</measure><measure>"))
	}
	return `<?xml version="1.0" encoding="ISO-8859-1"?><score-partwise><work><work-title>Air</work-title></work>` +
		`<part-list><score-part id="P0"><part-name>Piano</part-name></score-part></part-list>` + body + "</score-partwise>"
}

// note returns a note such as "Bb4", with any further elements.
func note(name string, duration int, more ...string) string {
	alter := strings.Count(name, "#") - strings.Count(name, "b")
	return fmt.Sprintf("<note><pitch><step>%c</step><alter>%d</alter><octave>%c</octave></pitch><duration>%d</duration>%s</note>",
		name[0], alter, name[len(name)-1], duration, strings.Join(more, ""))
}

func attributes(inside string) string { return "<attributes>" + inside + "</attributes>" }

func read(t *testing.T, parts ...string) *musicxml.Score {
	t.Helper()
	return must.Get(musicxml.Read("a.xml", []byte(document(parts...))))(t)
}

// describe spells out the first part's notes as name@start+length, in quarter notes.
func describe(score *musicxml.Score) string {
	quarters := func(tick int64) float64 { return float64(tick) / float64(score.Grid.Resolution) }
	var words []string
	for _, n := range score.Parts[0].Notes {
		length := quarters(score.Grid.Tick(n.End()) - n.Tick)
		words = append(words, fmt.Sprintf("%s@%.3g+%.3g", chart.NoteName(n.Pitch, n.Accidental), quarters(n.Tick), length))
	}
	return strings.Join(words, " ")
}

func ExampleRead() {
	score, err := musicxml.Read("air.xml", []byte(document(note("Bb4", 1)+note("F#4", 3))))
	if err != nil {
		panic(err)
	}
	for _, n := range score.Parts[0].Notes {
		fmt.Println(score.Title, score.Parts[0].Name, n.Time, chart.NoteName(n.Pitch, n.Accidental))
	}
	// Output:
	// Air Piano 0s Bb4
	// Air Piano 600ms F#4
}

func TestNotesFallInTheirPlaces(t *testing.T) {
	const (
		start  = `<tie type="start"/>`
		stop   = `<tie type="stop"/>`
		backup = "<backup><duration>2</duration></backup>"
	)
	for want, part := range map[string]string{
		"C4@0+1 E4@0+1 G4@2+1":      note("C4", 1) + note("E4", 1, "<chord/>") + "<note><rest/><duration>1</duration></note>" + note("G4", 1),
		"C5@0+1 C3@0+2 D5@1+1":      note("C5", 1) + note("D5", 1) + backup + note("C3", 2),
		"D4@3+1":                    note("C4", 1, "<cue/>") + "<forward><duration>2</duration></forward>" + note("D4", 1),
		"Cb4@0+6":                   note("Cb4", 2, start) + "|" + note("Cb4", 2, stop, start) + "|" + note("Cb4", 2, stop),
		"C4@0+1 D4@1+1 C4@2+1":      note("C4", 1, start) + note("D4", 1) + note("C4", 1, stop), // a tie to nowhere
		"D4@0+0.125 C4@0+1":         note("D4", 0, "<grace/>") + note("C4", 1),
		"C4@0+0.333 D4@0.333+0.667": attributes("<divisions>3</divisions>") + note("C4", 1) + note("D4", 2),
		"Bb3@0+1 E4@1+1":            attributes("<transpose><diatonic>-1</diatonic><chromatic>-2</chromatic></transpose>") + note("C4", 1) + note("F#4", 1),
		"C4@1+1":                    note("B9", 1) + note("H4", -5) + note("C4", 1), // notes that do not exist
	} {
		if got := describe(read(t, part)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEveryMeasureIsOneBar(t *testing.T) {
	waltz := attributes("<divisions>5</divisions><time><beats>2+1</beats><beat-type>4</beat-type></time>")
	repeat := `<barline><repeat direction="backward"/></barline>`
	score := read(t, waltz+note("C4", 5)+"|"+note("C4", 5)+repeat+"||"+note("C4", 7)+"|"+note("C4", 7)+"|", "|"+note("C3", 3))
	var lengths []int64
	for i, m := range score.Measures {
		lengths = append(lengths, 5*m.Length/score.Grid.Resolution)
		if score.Grid.BarTick(i+1) != m.Tick || m.Beats != 3 || m.Unit != 4 || m.RepeatEnd != (i == 1) {
			t.Errorf("measure %d is %+v, and its bar is at %d", i+1, m, score.Grid.BarTick(i+1))
		}
	}
	if want := []int64{5, 15, 15, 7, 7, 15}; !slices.Equal(lengths, want) {
		t.Errorf("got the lengths %v, want %v", lengths, want)
	}
}

func TestTemposKeysAndDynamics(t *testing.T) {
	minor := attributes("<key><fifths>-3</fifths><mode>minor</mode></key>")
	quiet := `<direction><direction-type><dynamics><p/></dynamics></direction-type><sound tempo="60"/></direction>`
	score := read(t, minor+note("C4", 1)+quiet+note("C4", 1)+"|"+attributes("<key><fifths>1</fifths></key>")+`<sound dynamics="100"/>`+note("C4", 1))
	want := []chart.KeySignature{{Sharps: -3, Minor: true}, {Time: 1600 * time.Millisecond, Sharps: 1}}
	if !slices.Equal(score.KeySignatures, want) {
		t.Errorf("got the keys %+v", score.KeySignatures)
	}
	for i, velocity := range []uint8{80, 49, 90} {
		if got := score.Parts[0].Notes[i].Velocity; got != velocity {
			t.Errorf("note %d has the velocity %d, want %d", i, got, velocity)
		}
	}
}

func TestHandsAndMarks(t *testing.T) {
	const (
		upper = "<voice>5</voice><staff>1</staff>"
		lower = "<voice>5</voice><staff>2</staff>"
		marks = "<notations><technical><fingering>4</fingering></technical><articulations><staccato/><accent/></articulations></notations>" +
			"<lyric><text>la</text></lyric>"
	)
	notes := read(t, attributes("<staves>2</staves>")+note("C4", 1, upper)+note("C3", 1, lower)+note("C3", 1, lower)+note("C5", 1, marks)).Parts[0].Notes
	if n := notes[0]; n.Hand != chart.LeftHand || n.Staff != 1 || n.Voice != 5 || n.Finger != 0 || n.Staccato || n.Accent || n.Lyric {
		t.Errorf("the note that crosses staves is %+v", n)
	}
	if n := notes[3]; n.Hand != chart.RightHand || n.Finger != 4 || !n.Staccato || !n.Accent || !n.Lyric {
		t.Errorf("the marked note is %+v", n)
	}
	if hand := read(t, note("C4", 1)).Parts[0].Notes[0].Hand; hand != chart.NoHand {
		t.Errorf("a note of one staff is for the hand %v", hand)
	}
}

// compressed returns an .mxl file whose container names score.xml, and which holds a document under a name.
func compressed(t *testing.T, name, content string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	container := `<container><rootfiles><rootfile full-path="score.xml"/></rootfiles></container>`
	for name, content := range map[string]string{"META-INF/container.xml": container, name: content} {
		must.Get(must.Get(archive.Create(name))(t).Write([]byte(content)))(t)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestACompressedScore(t *testing.T) {
	data := compressed(t, "score.xml", document(note("C4", 1)))
	if got := describe(must.Get(musicxml.Read("a.mxl", []byte(data)))(t)); got != "C4@0+1" {
		t.Errorf("got %s", got)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	for want, data := range map[string]string{
		"not an XML file":  "",
		"not a partwise":   "<score-timewise/>",
		"unexpected EOF":   strings.TrimSuffix(document(""), "</score-partwise>"),
		"cut short":        "PK\x03\x04",
		"has no score.xml": compressed(t, "other.xml", ""),
		"MusicXML score":   compressed(t, "score.xml", strings.Repeat(" ", 64<<20+1)),
		"24 hours":         document(strings.Repeat(note("C4", 1<<30), 3)),
	} {
		_, err := musicxml.Read("a.xml", []byte(data))
		if err == nil || !strings.HasPrefix(err.Error(), "a.xml") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTheCorpusIsRead(t *testing.T) {
	const malformed = "32ad-Notations5.musicxml"
	for _, folder := range []string{"musicxml/test-suite", "musicxml/openscore-lieder", "labelled/musetrainer"} {
		for _, path := range must.Get(filepath.Glob(filepath.Join(corpus.Path(t, folder), "*l")))(t) {
			name := filepath.Base(path) // .mxl, .xml or .musicxml
			score, err := musicxml.Read(name, corpus.Read(t, folder+"/"+name))
			if (err != nil) != (name == malformed) {
				t.Errorf("%s: got the error %v", name, err)
			}
			if err != nil {
				continue
			}
			for i, m := range score.Measures {
				if score.Grid.BarTick(i+1) != m.Tick {
					t.Fatalf("%s: measure %d is not bar %[2]d", name, i+1)
				}
			}
		}
	}
}
