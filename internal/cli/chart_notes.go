package cli

import (
	"bufio"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
)

type chartNotes struct {
	songArg
	Part string `placeholder:"ID" help:"Only the notes of this part."`
	transposeFlag
	songFlags
	jsonFlag
}

func (c *chartNotes) Run() error {
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	song, err = song.Transposed(c.semitones())
	if err != nil {
		return files.Explain(c.Song, err)
	}
	places := analyze.InOrder(song)
	if c.Part != "" {
		part, err := library.Part(song.Untransposed(), c.Part)
		if err != nil {
			return files.Explain(c.Song, err)
		}
		places = analyze.Places(song, song.TransposeNotes(part.Notes, song.Transposition))
	}
	if c.JSON {
		return printNotesJSON(describeNotes(song, places))
	}
	return printNotes(describeNotes(song, places))
}

// describedNote is a note with all that analysis says of it.
type describedNote struct {
	chart.Note
	part       *chart.Part
	bar        int
	printedBar string // empty unless the song has a score
	beat       float64
	melody     bool
	name       string // empty for a drum
	hand       chart.Hand
	finger     chart.Finger
}

// describeNotes numbers and describes the notes at some places.
func describeNotes(song *chart.Song, places iter.Seq2[analyze.Place, chart.Note]) iter.Seq2[int, describedNote] {
	melody := analyze.MelodyOf(song)
	hands := analyze.KeyboardHands(song)
	fingers, accidentals := hands.Fingers(), analyze.Accidentals(song)
	return func(yield func(int, describedNote) bool) {
		count := 0
		for place, n := range places {
			d := describedNote{Note: n, part: &song.Parts[place.Part], melody: melody.Has(place), hand: hands.Of(place)}
			d.bar, d.beat = barAndBeat(&song.Grid, n.Tick)
			d.printedBar = printedBar(song, n)
			d.finger = fingers[place.Part][place.Index]
			if !d.part.Drums {
				d.name = chart.NoteName(n.Pitch, accidentals[place.Part][place.Index])
			}
			if !yield(count, d) {
				return
			}
			count++
		}
	}
}

func printNotesJSON(notes iter.Seq2[int, describedNote]) error {
	return streamJSONFrom(jsonFields{}, "notes", notes, func(fields *jsonFields, _ int, n describedNote) {
		fields.addSeconds("time", n.Time)
		fields.addSeconds("length", n.Length)
		fields.addInt("pitch", int(n.Pitch))
		fields.addInt("velocity", int(n.Velocity))
		fields.addString("part", n.part.ID)
		fields.addBool("drum", n.part.Drums)
		fields.addInt("bar", n.bar)
		if n.printedBar != "" {
			fields.addString("printed_bar", n.printedBar)
		}
		fields.addFloat("beat", n.beat)
		fields.addBool("melody", n.melody)
		if n.name != "" {
			fields.addString("name", n.name)
		}
		if n.hand != chart.NoHand {
			fields.addString("hand", n.hand.String())
		}
		if n.finger > 0 {
			fields.addInt("finger", int(n.finger))
		}
	})
}

func printNotes(notes iter.Seq2[int, describedNote]) error {
	return printing(func(out *bufio.Writer) {
		fmt.Fprintln(out, "     time   length    bar    beat  pitch  velocity  part    name")
		for _, n := range notes {
			fmt.Fprintf(out, "%9.3f %8.3f %6d %7.3f %6d %9d  %s\n",
				n.Time.Seconds(), n.Length.Seconds(), n.bar, n.beat, n.Pitch, n.Velocity, n.remarks())
		}
	})
}

// remarks returns the note's part, and after it whatever analysis has to say.
func (n describedNote) remarks() string {
	remarks := fmt.Sprintf("%-7s %-5s", n.part.ID, n.name)
	if n.hand != chart.NoHand {
		remarks += fmt.Sprintf(" %-5s", n.hand)
	}
	if n.finger > 0 {
		remarks += fmt.Sprintf(" %d", n.finger)
	}
	if n.melody {
		remarks += " melody"
	}
	if n.printedBar != "" && n.printedBar != strconv.Itoa(n.bar) {
		remarks += " (printed bar " + n.printedBar + ")"
	}
	return strings.TrimRight(remarks, " ")
}

// printedBar returns the number that a song's score gives the bar in which a note starts, or "" if it has no score.
func printedBar(song *chart.Song, n chart.Note) string {
	if song.Score == nil {
		return ""
	}
	bars := song.Score.Bars
	return bars[min(song.FileGrid().BarAt(n.Time), len(bars))-1].Number
}

// barAndBeat returns the bar that a tick is in, and the quarter notes since its bar line.
func barAndBeat(grid *chart.Grid, tick int64) (bar int, beat float64) {
	bar, offset := grid.Bar(tick)
	return bar, float64(offset) / float64(grid.Resolution)
}
