package osufile

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Set is what the difficulties of one song share.
type Set struct {
	Song              *chart.Song
	Audio, Background string        // the names of the files
	Source            string        // the game or film that the song is from
	Preview           time.Duration // in the song's time
	Fit               Fit           // of all the difficulties together
}

// heading is everything in an .osu file before its events.
const heading = `osu file format v14

[General]
AudioFilename: %s
AudioLeadIn: 2000
PreviewTime: %d
Countdown: 0
SampleSet: Soft
Mode: 3

[Metadata]
Title:%s
TitleUnicode:%s
Artist:%s
ArtistUnicode:%s
Creator:%s
Version:%s
Source:%s
Tags:%s
BeatmapID:0
BeatmapSetID:-1

[Difficulty]
HPDrainRate:%g
CircleSize:%d
OverallDifficulty:%g
ApproachRate:5
SliderMultiplier:1.4
SliderTickRate:1

`

// hitSoundVolume is in percent. It is low because the audio has every note already.
const hitSoundVolume = 20

// strictness is the overall difficulty (OD) and the drain rate (HP) for each of chart.Levels.
// A level with a name of its own takes the first whose rating it does not pass.
var strictness = [len(chart.Levels)]struct{ rating, od, hp float64 }{
	{rating: 3.3, od: 6, hp: 6.5},
	{rating: 5, od: 7, hp: 7},
	{rating: 6.8, od: 7.5, hp: 7.5},
	{rating: math.Inf(1), od: 8, hp: 8},
}

// Write returns one of the charts that the set's timing was fitted to as an .osu file, with the given name of difficulty.
func (s Set) Write(c chart.Chart, difficulty string) chart.File {
	song := s.Song
	title := RomanisedTitle(song)
	artist := RomanisedArtist(song)
	creator := cmp.Or(song.Credits.Charter, UnknownCreator)
	strict := strictness[RankOf(c)]
	preview := max(0, s.Preview+s.Fit.offset).Milliseconds()

	var out bytes.Buffer
	fmt.Fprintf(&out, heading, s.Audio, preview, title, cmp.Or(shortened(song.Title), title), artist, cmp.Or(shortened(song.Artist), artist),
		creator, difficulty, s.Source, tagsOf(song), strict.hp, c.Lanes, strict.od)
	out.WriteString("[Events]\n")
	if s.Background != "" {
		fmt.Fprintln(&out, backgroundEvent(s.Background))
	}
	c = s.Fit.snapped(c)
	out.WriteString("\n[TimingPoints]\n")
	writeTimingPoints(&out, s.Fit.Timing, inMilliseconds(c.End()))
	out.WriteString("\n[HitObjects]\n")
	writeHitObjects(&out, c)

	name := fmt.Sprintf("%.60s - %.60s (%.30s) [%.60s].osu", artist, title, romanised(creator), romanised(difficulty))
	name = strings.TrimLeft(unsafeInNames.Replace(name), " .")
	return chart.FileOf(name, bytes.ReplaceAll(out.Bytes(), []byte("\n"), []byte("\r\n")))
}

// unsafeInNames removes the characters that Windows forbids in a file's name.
var unsafeInNames = strings.NewReplacer(`/`, "", `\`, "", `:`, "", `*`, "", `?`, "", `"`, "", `<`, "", `>`, "", `|`, "")

// RankOf returns the index in chart.Levels of the level that a chart is, or is most like.
func RankOf(c chart.Chart) int {
	if rank, known := c.Level.Rank(); known {
		return max(0, rank)
	}
	rating := arrange.Rating(c)
	rank := 0
	for rating > strictness[rank].rating {
		rank++
	}
	return rank
}

// writeTimingPoints writes the timing of a difficulty that ends at a time. osu! scrolls faster at a faster tempo,
// so a tempo other than the main one also gets a scroll speed that undoes that.
func writeTimingPoints(out *bytes.Buffer, timing Timing, end float64) {
	const unnoticed = 0.002 // a change in the speed of scrolling
	main := timing.MainBeat(end)
	for _, point := range timing {
		effects := 0
		if point.MidBar {
			effects = NoBarLine
		}
		fmt.Fprintf(out, "%d,%.6f,%d,2,0,%d,1,%d\n", int64(point.Time), point.Beat, point.Metre, hitSoundVolume, effects)
		if math.Abs(point.Beat/main-1) > unnoticed {
			scroll := -100 * main / point.Beat // the format's way to write a speed: -100 divided by it
			fmt.Fprintf(out, "%d,%.6f,%d,2,0,%d,0,0\n", int64(point.Time), scroll, point.Metre, hitSoundVolume)
		}
	}
}
