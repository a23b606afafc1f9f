package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/audio/align"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/problem"
)

type chartAlign struct {
	songArg
	Audio  string `required:"" placeholder:"FILE" help:"A recording of the same music."`
	Output string `short:"o" required:"" placeholder:"OUT.mid" help:"The song with a tempo map that follows the recording."`
	songFlags
	jsonFlag
	forceFlag
}

// Help says what becomes of the output.
func (*chartAlign) Help() string {
	return "The output names the recording, so it plays, opens in the editor and exports with it. " +
		"Bars are added in front for a late start. A recording of other music is refused."
}

// alignReport is what chart align prints.
type alignReport struct {
	Offset float64      `json:"offset"`
	Bars   []alignedBar `json:"bars"`
}

type alignedBar struct {
	Bar        int     `json:"bar"`
	Time       float64 `json:"time"`
	Confidence float64 `json:"confidence"`

	skipped bool
}

func (c *chartAlign) Run() error {
	if !isMIDIName(c.Output) {
		return usagef("%s: the output must be a .mid", c.Output)
	}
	song, err := c.music()
	if err != nil {
		return err
	}
	guard := c.guard(append(songInputs(song), c.Audio)...)
	if err := guard.Check(c.Output, output.MIDI); err != nil {
		return err
	}
	song.Recording, err = export.OpenRecording(c.Audio, 0)
	if err != nil {
		return err
	}
	stored, err := library.PropertiesAt(song, c.Output)
	if err != nil {
		return err
	}
	alignment, err := c.align(song)
	if err != nil {
		return err
	}
	data, err := alignedFile(song, alignment, stored)
	if err != nil {
		return files.Explain(c.Output, err)
	}
	report, err := c.report(data, alignment)
	if err != nil {
		return err
	}
	if err := guard.Write(c.Output, output.MIDI, files.Bytes(data)); err != nil {
		return err
	}
	c.warnOfDifferences(alignment, report)
	return printEither(c.JSON, report, func(out *bufio.Writer) { printAlignment(out, alignment, report) })
}

// music reads the song as a MIDI file. A score is written out as it is played.
func (c *chartAlign) music() (*chart.Song, error) {
	song, err := library.Read(c.Song, c.charset())
	if err != nil {
		return nil, err
	}
	for _, p := range song.Problems {
		if p.Kind != problem.NoAudio { // it is about to get another recording
			warn(p)
		}
	}
	if len(song.Parts) == 0 {
		return nil, problem.In(c.Song, "it has charts but not the notes of its music, which aligning listens for")
	}
	if err := align.Check(song); err != nil {
		return nil, problem.From(c.Song, err)
	}
	if song.Origin.Format == chart.MIDI {
		return song, nil
	}
	played, err := midi.Read(c.Song, midi.WriteMusic(song), "")
	if err != nil {
		return nil, err
	}
	played.Credits = song.Credits
	played.Origin.Path = song.Origin.Path
	played.Origin.Files = song.Origin.Files
	return played, nil
}

func (c *chartAlign) align(song *chart.Song) (align.Alignment, error) {
	recording, err := align.Listen(song.Recording.Stems[0])
	if err != nil {
		return align.Alignment{}, err
	}
	if recording.Damage != nil {
		warn(recording.Damage)
	}
	alignment, err := align.Align(song, recording)
	if errors.Is(err, align.ErrOtherMusic) {
		err = problem.From(c.Audio, err).Repaired("nothing was written")
	}
	return alignment, err
}

// alignedFile returns the song's MIDI file with the alignment's tempo map, and with properties that go with it.
func alignedFile(song *chart.Song, alignment align.Alignment, stored chart.Properties) ([]byte, error) {
	data, err := alignment.Retime(song)
	if err != nil {
		return nil, err
	}
	stored.Title = song.Title // which may have come from the old file's name
	stored.Confidence = alignment.Confidence()
	stored.Beats = slices.Clone(stored.Beats)
	for i := range stored.Beats {
		stored.Beats[i].Tick += alignment.LeadIn
	}
	if stored.Credits.Preview > 0 {
		stored.Credits.Preview = alignment.Time(song, stored.Credits.Preview)
	}
	return midi.WithProperties(data, stored)
}

// report describes an aligned file in the bars that the game will use for it, which may not be the file's own.
func (c *chartAlign) report(data []byte, alignment align.Alignment) (alignReport, error) {
	song, err := midi.Read(c.Output, data, c.charset())
	if err != nil {
		return alignReport{}, err
	}
	song = analyze.Song(song, c.withGrid(chart.Corrections{}))
	report := alignReport{Offset: math.Round(alignment.Offset.Seconds()*1e6) / 1e6}
	for bar := 1; bar == 1 || song.Grid.BarTime(bar) < song.Length; bar++ {
		start, end := song.Grid.BarTime(bar), song.Grid.BarTime(bar+1)
		middle := alignment.Grid.Tick((start + end) / 2)
		inFile, _ := alignment.Grid.Bar(middle)
		confidence, _ := song.Properties.ConfidenceAt(middle)
		skipped := alignment.Bars[min(inFile, len(alignment.Bars))-1].Skipped
		report.Bars = append(report.Bars, alignedBar{bar, start.Seconds(), confidence, skipped})
	}
	return report, nil
}

// warnOfDifferences says where the recording is not simply the song at another tempo.
func (c *chartAlign) warnOfDifferences(alignment align.Alignment, report alignReport) {
	if semitones := alignment.Semitones; semitones != 0 {
		direction := "higher"
		if semitones < 0 {
			direction = "lower"
		}
		moved := problem.In(c.Audio, "the recording is %s %s than the song", counted(max(semitones, -semitones), "semitone"), direction)
		warn(moved.Repaired("the notes keep their pitches"))
	}
	if bars := report.barRanges(func(b alignedBar) bool { return b.skipped }); bars != "" {
		different := problem.In(c.Audio, "the recording leaves out bars %s, or has other music there", bars)
		warn(different.Repaired("they are squeezed or stretched to fit"))
	}
}

func printAlignment(out *bufio.Writer, alignment align.Alignment, report alignReport) {
	fmt.Fprintf(out, "The song starts at %.3f s of the recording.\n", report.Offset)
	fmt.Fprintf(out, "It has %s and %s.\n", counted(len(report.Bars), "bar"), counted(len(alignment.Grid.Tempos), "tempo"))
	if bars := report.barRanges(func(b alignedBar) bool { return b.Confidence < chart.DoubtfulBelow }); bars != "" {
		fmt.Fprintf(out, "Doubtful bars, to check by ear in the editor: %s.\n", bars)
	} else {
		fmt.Fprintln(out, "No bar is doubtful.")
	}
}

// barRanges lists the chosen bars, as in "3, 9-12".
func (r alignReport) barRanges(chosen func(alignedBar) bool) string {
	var ranges []string
	for i := 0; i < len(r.Bars); i++ {
		if !chosen(r.Bars[i]) {
			continue
		}
		first := r.Bars[i].Bar
		for i+1 < len(r.Bars) && chosen(r.Bars[i+1]) {
			i++
		}
		if last := r.Bars[i].Bar; last > first {
			ranges = append(ranges, fmt.Sprintf("%d-%d", first, last))
		} else {
			ranges = append(ranges, fmt.Sprint(first))
		}
	}
	return strings.Join(ranges, ", ")
}
