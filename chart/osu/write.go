package osu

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

// Lanes is the most that osu!mania gives one player.
const Lanes = 10

// Media is the files that a beatmap names.
type Media struct {
	Audio, Background string
	Offset            time.Duration // the audio is at Offset when the song is at zero
}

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

[Events]
`

// hitSoundVolume is low, in percent, because the audio has every note already.
const hitSoundVolume = 20

// Write returns a chart as an .osu file, with its times rounded to milliseconds.
func Write(song *chart.Song, c chart.Chart, media Media) chart.File {
	var out bytes.Buffer
	title, artist := cmp.Or(roman(song.Title), "Untitled"), cmp.Or(roman(song.Artist), "Unknown")
	creator := cmp.Or(song.Credits.Charter, "Stavefall")
	fmt.Fprintf(&out, heading, media.Audio, title, song.Title, artist, song.Artist, creator, c.Level, song.Credits.Album, song.Credits.Genre, c.Lanes)
	if media.Background != "" {
		fmt.Fprintln(&out, backgroundEvent(media.Background))
	}
	out.WriteString("\n[TimingPoints]\n")
	writeTimingPoints(&out, song, media.Offset)
	out.WriteString("\n[HitObjects]\n")
	whole := func(t time.Duration) int64 { return (t + media.Offset).Round(time.Millisecond).Milliseconds() }
	for _, n := range c.Notes {
		x := (2*n.Lane + 1) * fieldWidth / (2 * c.Lanes)
		if from, to := whole(n.Time), whole(n.End()); to > from {
			fmt.Fprintf(&out, "%d,192,%d,%d,0,%d:0:0:0:0:\n", x, from, holdType, to)
		} else {
			fmt.Fprintf(&out, "%d,192,%d,%d,0,0:0:0:0:\n", x, from, circleType)
		}
	}
	name := fmt.Sprintf("%.60s - %.60s (%.30s) [%.60s].osu", artist, title, roman(creator), roman(string(c.Level)))
	return chart.FileOf(unsafeInNames.Replace(name), bytes.ReplaceAll(out.Bytes(), []byte("\n"), []byte("\r\n")))
}

var unsafeInNames = strings.NewReplacer(`/`, "", `\`, "", `:`, "", `*`, "", `?`, "", `"`, "", `<`, "", `>`, "", `|`, "")

// roman returns what there is of s in ASCII, which the fields without "Unicode" must be.
func roman(s string) string {
	return strings.Trim(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, norm.NFKD.String(s)), " .")
}

// writeTimingPoints writes each change of tempo or metre. Since osu! counts bars anew from each, one in
// the middle of a bar is followed by another on the next bar line; and since it scrolls faster
// at a faster tempo, each gets a scroll speed that undoes that.
func writeTimingPoints(out *bytes.Buffer, song *chart.Song, offset time.Duration) {
	grid := song.Grid
	var ticks []int64
	for _, m := range grid.Metres {
		ticks = append(ticks, m.Tick)
	}
	for _, t := range grid.Tempos {
		ticks = append(ticks, t.Tick)
		if bar, within := grid.Bar(t.Tick); within > 0 {
			ticks = append(ticks, grid.BarTick(bar+1))
		}
	}
	slices.Sort(ticks)
	main := grid.MainTempo(song.Length)
	exact := func(t time.Duration) float64 { return float64(t) / float64(time.Millisecond) }
	for _, tick := range slices.Compact(ticks) {
		at, quarter, metre := exact(grid.Time(tick)+offset), grid.TempoAt(tick).Quarter, grid.MetreAt(tick)
		beats, effects := (4*metre.Beats+metre.Unit-1)/metre.Unit, 0
		if _, within := grid.Bar(tick); within > 0 {
			effects = noBarLine
		}
		fmt.Fprintf(out, "%.3f,%.6f,%d,2,0,%d,1,%d\n", at, exact(quarter), beats, hitSoundVolume, effects)
		if quarter != main.Quarter {
			fmt.Fprintf(out, "%.3f,%.6f,%d,2,0,%d,0,0\n", at, -100*exact(main.Quarter)/exact(quarter), beats, hitSoundVolume)
		}
	}
}
