package musicxml_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// document returns a score with a part for each string, in which "|" separates the measures. Each measure is on a line
// of its own, from line 2. A duration of 1 is a quarter note, unless the part says otherwise.
func document(header string, parts ...string) string {
	var body strings.Builder
	for i, part := range parts {
		fmt.Fprintf(&body, `<part id="P%d">`, i+1)
		for j, measure := range strings.Split(part, "|") {
			fmt.Fprintf(&body, "\n<measure number=\"%d\">%s</measure>", j+1, measure)
		}
		body.WriteString("</part>")
	}
	return `<?xml version="1.0" encoding="UTF-8"?><score-partwise>` + header + body.String() + "</score-partwise>"
}

// note returns a note such as "Bb4", with any further elements.
func note(name string, duration int, more ...string) string {
	alter := strings.Count(name, "#") - strings.Count(name, "b")
	return fmt.Sprintf("<note><pitch><step>%c</step><alter>%d</alter><octave>%c</octave></pitch><duration>%d</duration>%s</note>",
		name[0], alter, name[len(name)-1], duration, strings.Join(more, ""))
}

func tag(name string, inside ...string) string {
	closing, _, _ := strings.Cut(name, " ")
	return "<" + name + ">" + strings.Join(inside, "") + "</" + closing + ">"
}

func rest(duration int) string   { return tag("note", "<rest/>", tag("duration", fmt.Sprint(duration))) }
func backup(duration int) string { return tag("backup", tag("duration", fmt.Sprint(duration))) }

func attributes(inside ...string) string { return tag("attributes", inside...) }
func direction(inside string) string     { return tag("direction", tag("direction-type", inside)) }
func words(text string) string           { return direction(tag("words", text)) }
func notations(inside ...string) string  { return tag("notations", inside...) }
func ornament(inside ...string) string   { return notations(tag("ornaments", inside...)) }

func signature(beats string, unit int) string {
	return attributes(tag("time", tag("beats", beats), tag("beat-type", fmt.Sprint(unit))))
}

func lyric(verse int, text string) string {
	syllabic := "single"
	if strings.HasSuffix(text, "-") {
		syllabic = "begin"
	}
	return tag(fmt.Sprintf(`lyric number="%d"`, verse), tag("syllabic", syllabic), tag("text", strings.TrimSuffix(text, "-")))
}

const (
	chord      = "<chord/>"
	tieStart   = `<tie type="start"/>`
	tieStop    = `<tie type="stop"/>`
	grandStaff = "<attributes><staves>2</staves></attributes>"
	lowerStaff = "<voice>5</voice><staff>2</staff>"

	openRepeat  = `<barline location="left"><repeat direction="forward"/></barline>`
	closeRepeat = `<barline><repeat direction="backward"/></barline>`
)

func readText(t testing.TB, content string) *chart.Song {
	t.Helper()
	return must.Get(musicxml.Read("a.xml", []byte(content), ""))(t)
}

func read(t *testing.T, parts ...string) *chart.Song {
	t.Helper()
	song := readText(t, document("", parts...))
	checkPromises(t, song)
	return song
}

// sounds spells out the first part's notes as name@start+length, in quarter notes.
func sounds(song *chart.Song) string {
	quarters := func(tick int64) float64 { return float64(tick) / float64(song.Grid.Resolution) }
	var all []string
	for i, n := range song.Parts[0].Notes {
		name := chart.NoteName(n.Pitch, song.Score.Parts[0].Markings[i].Accidental)
		all = append(all, fmt.Sprintf("%s@%.3g+%.3g", name, quarters(n.Tick), quarters(song.Grid.Tick(n.End())-n.Tick)))
	}
	return strings.Join(all, " ")
}

// compressed returns an .mxl file whose container names score.xml, and which holds a document under a name.
func compressed(t testing.TB, name, content string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	container := `<container><rootfiles><rootfile full-path="score.xml"/></rootfiles></container>`
	for name, content := range map[string]string{"META-INF/container.xml": container, name: content} {
		must.Get(must.Get(archive.Create(name))(t).Write([]byte(content)))(t)
	}
	must.Do(t, archive.Close())
	return packed.String()
}
