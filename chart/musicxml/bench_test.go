package musicxml_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// wordyNote is a sixteenth note as notation programs write one, at about 400 bytes.
const wordyNote = `
      <note default-x="%d.52" default-y="-45.00">
        <pitch>
          <step>%c</step>
          <octave>%d</octave>
          </pitch>
        <duration>1</duration>
        <voice>%d</voice>
        <type>16th</type>
        <stem>up</stem>
        <staff>%d</staff>
        <beam number="1">%s</beam>
        <beam number="2">%[6]s</beam>
        <notations>
          <slur type="%s" number="1"/>
          </notations>
        </note>`

// pianoPiece returns a score for two hands with at least a count of notes.
func pianoPiece(notes int) string {
	const notesInBar = 32
	measures := make([]string, (notes+notesInBar-1)/notesInBar)
	for bar := range measures {
		var m strings.Builder
		if bar == 0 {
			m.WriteString(grandStaff + attributes(tag("divisions", "4")) + signature("4", 4))
		}
		m.WriteString(direction(tag("dynamics", "<mf/>")))
		for staff := range 2 {
			for i := range notesInBar / 2 {
				letter := "CDEFGAB"[(bar*bar/3+i*(1+bar%3)+2*staff)%7]
				beam := [...]string{"begin", "continue", "continue", "end"}[i%4]
				slur := [...]string{"start", "stop"}[i%2]
				fmt.Fprintf(&m, wordyNote, 20*i, letter, 5-2*staff, 1+4*staff, 1+staff, beam, slur)
			}
			if staff == 0 {
				m.WriteString(backup(notesInBar / 2))
			}
		}
		measures[bar] = m.String()
	}
	header := tag("movement-title", "Étude") + tag("part-list", tag(`score-part id="P1"`, tag("part-name", "Piano")))
	return document(header, strings.Join(measures, "|"))
}

// BenchmarkOpen opens a score of 10,000 notes as the game does, with its sections found.
// If MuseScore is installed, it also reports how many times longer that takes to convert the same file to MIDI.
func BenchmarkOpen(b *testing.B) {
	piece := pianoPiece(10_000)
	for ext, content := range map[string]string{"musicxml": piece, "mxl": compressed(b, "score.xml", piece)} {
		path := filepath.Join(b.TempDir(), "etude."+ext)
		must.Do(b, os.WriteFile(path, []byte(content), 0o600))
		var ours time.Duration
		b.Run(ext, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must.Get(library.Open(path, ""))(b)
			}
			ours = b.Elapsed() / time.Duration(b.N)
		})
		b.Run(ext+"-MuseScore", func(b *testing.B) {
			for b.Loop() {
				must.Do(b, museScore(b, "-o", path+".mid", path).Run())
			}
			if ours > 0 {
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(ours), "times-ours")
			}
		})
	}
}
