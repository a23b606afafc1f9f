package osufile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/stavefall/stavefall/chart"
)

// Media names the audio file and the background picture of a beatmap.
type Media struct {
	Audio, Background string
	Offset            time.Duration // the audio is at Offset when the song is at zero
}

// heading is everything in an .osu file before its events.
const heading = `osu file format v14

[General]
AudioFilename: %s
AudioLeadIn: 2000
PreviewTime: -1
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
HPDrainRate:7
CircleSize:%d
OverallDifficulty:7
ApproachRate:5
SliderMultiplier:1.4
SliderTickRate:1

`

// hitSoundVolume is in percent. It is low because the audio has every note already.
const hitSoundVolume = 20

// Write returns a chart as an .osu file, with its times rounded to milliseconds.
func Write(song *chart.Song, c chart.Chart, media Media) chart.File {
	title := asciiTitle(song)
	artist := asciiArtist(song)
	creator := cmp.Or(song.Credits.Charter, "Stavefall")

	var out bytes.Buffer
	fmt.Fprintf(&out, heading, media.Audio, title, song.Title, artist, song.Artist,
		creator, c.Level, song.Credits.Album, song.Credits.Genre, c.Lanes)
	out.WriteString("[Events]\n")
	if media.Background != "" {
		fmt.Fprintln(&out, backgroundEvent(media.Background))
	}
	out.WriteString("\n[TimingPoints]\n")
	writeTimingPoints(&out, song, media.Offset)
	out.WriteString("\n[HitObjects]\n")
	writeHitObjects(&out, c, media.Offset)

	name := fmt.Sprintf("%.60s - %.60s (%.30s) [%.60s].osu", artist, title, ascii(creator), ascii(string(c.Level)))
	return chart.FileOf(unsafeInNames.Replace(name), bytes.ReplaceAll(out.Bytes(), []byte("\n"), []byte("\r\n")))
}

// unsafeInNames removes the characters that Windows forbids in a file's name.
var unsafeInNames = strings.NewReplacer(`/`, "", `\`, "", `:`, "", `*`, "", `?`, "", `"`, "", `<`, "", `>`, "", `|`, "")

func asciiTitle(song *chart.Song) string  { return cmp.Or(ascii(song.Title), "Untitled") }
func asciiArtist(song *chart.Song) string { return cmp.Or(ascii(song.Artist), "Unknown") }

// ascii returns s without its accents and its other characters outside ASCII.
// osu! allows those only in the fields that have "Unicode" in their names.
func ascii(s string) string {
	keepASCII := func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}
	return strings.Trim(strings.Map(keepASCII, norm.NFKD.String(s)), " .")
}

// writeTimingPoints writes each change of tempo or metre. osu! scrolls faster at a faster tempo,
// so a tempo other than the main one also gets a scroll speed that undoes that.
func writeTimingPoints(out *bytes.Buffer, song *chart.Song, offset time.Duration) {
	grid := song.Grid
	mainQuarter := inMilliseconds(grid.MainTempo(song.Length).Quarter)
	for _, tick := range timingTicks(grid) {
		at := inMilliseconds(grid.Time(tick) + offset)
		quarter := inMilliseconds(grid.TempoAt(tick).Quarter)
		metre := grid.MetreAt(tick)
		quartersPerBar := (4*metre.Beats + metre.Unit - 1) / metre.Unit // rounded up: osu! knows no other unit
		effects := 0
		if _, sinceBarLine := grid.Bar(tick); sinceBarLine > 0 {
			effects = NoBarLine
		}
		fmt.Fprintf(out, "%.3f,%.6f,%d,2,0,%d,1,%d\n", at, quarter, quartersPerBar, hitSoundVolume, effects)
		if quarter != mainQuarter {
			scroll := -100 * mainQuarter / quarter // the format's way to write a speed: -100 divided by it
			fmt.Fprintf(out, "%.3f,%.6f,%d,2,0,%d,0,0\n", at, scroll, quartersPerBar, hitSoundVolume)
		}
	}
}

// timingTicks returns, in order, the ticks that need a timing point. osu! counts bars anew from each point,
// so a change of tempo in the middle of a bar is followed by another point on the next bar line.
func timingTicks(grid chart.Grid) []int64 {
	var ticks []int64
	for _, metre := range grid.Metres {
		ticks = append(ticks, metre.Tick)
	}
	for _, tempo := range grid.Tempos[1:] { // the first comes with the first metre, which may be before the song starts
		ticks = append(ticks, tempo.Tick)
		if bar, sinceBarLine := grid.Bar(tempo.Tick); sinceBarLine > 0 {
			ticks = append(ticks, grid.BarTick(bar+1))
		}
	}
	slices.Sort(ticks)
	return slices.Compact(ticks)
}

// writeHitObjects writes the notes. A note's x is the middle of its lane.
func writeHitObjects(out *bytes.Buffer, c chart.Chart, offset time.Duration) {
	for _, n := range c.Notes {
		x := (2*n.Lane + 1) * FieldWidth / (2 * c.Lanes)
		from := (n.Time + offset).Round(time.Millisecond).Milliseconds()
		to := (n.End() + offset).Round(time.Millisecond).Milliseconds()
		if to > from {
			fmt.Fprintf(out, "%d,192,%d,%d,0,%d:0:0:0:0:\n", x, from, HoldType, to)
		} else {
			fmt.Fprintf(out, "%d,192,%d,%d,0,0:0:0:0:\n", x, from, CircleType)
		}
	}
}

func inMilliseconds(t time.Duration) float64 { return float64(t) / float64(time.Millisecond) }
