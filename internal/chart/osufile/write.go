package osufile

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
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
%s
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
	fmt.Fprintf(&out, heading, s.Audio, preview, specialStyle(c),
		title, cmp.Or(shortened(song.Title), title), artist, cmp.Or(shortened(song.Artist), artist),
		creator, difficulty, s.Source, tagsOf(song), strict.hp, c.Lanes, strict.od)
	out.WriteString("[Events]\n")
	if s.Background != "" {
		fmt.Fprintln(&out, backgroundEvent(s.Background))
	}
	c = s.Fit.snapped(c)
	out.WriteString("\n[TimingPoints]\n")
	s.Fit.writeTimingPoints(&out, c)
	out.WriteString("\n[HitObjects]\n")
	writeHitObjects(&out, c)

	name := fmt.Sprintf("%.60s - %.60s (%.30s) [%.60s].osu", artist, title, romanised(creator), romanised(difficulty))
	name = strings.TrimLeft(unsafeInNames.Replace(name), " .")
	return chart.FileOf(name, bytes.ReplaceAll(out.Bytes(), []byte("\n"), []byte("\r\n")))
}

// specialStyle returns the line that makes a chart's first lane a scratch lane, or "" if it is not one that osu! knows.
func specialStyle(c chart.Chart) string {
	if slices.Equal(c.Scratch, []int{0}) && MayHaveScratch(c.Lanes) {
		return "SpecialStyle: 1\n"
	}
	return ""
}

// MayHaveScratch reports whether SpecialStyle applies to some lanes: five or seven keys, and a turntable.
func MayHaveScratch(lanes int) bool { return lanes == 6 || lanes == 8 }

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
