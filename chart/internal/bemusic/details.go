package bemusic

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/text"
)

// Details is what a file says of its song and its level.
type Details struct {
	Title, Subtitle string
	Artist, Genre   string
	Subartists      []string
	ChartName       string // the level's name, if the file gives it apart from the title
	Difficulty      string // what to call the level if neither that nor the title names it

	Cover, Background, Banner string // the names of pictures
}

// describe gives the song its names, credits and pictures: those of the first level that has its title.
func describe(d *importing.Draft, levels []*Level) {
	d.Title = songTitle(levels)
	first := levels[slices.IndexFunc(levels, func(l *Level) bool { return strings.HasPrefix(l.fullTitle(), d.Title) })]
	d.Artist = text.Line(first.Artist)
	d.Credits = chart.Credits{
		Genre:   text.Line(first.Genre),
		Charter: first.charter(),
		Tags:    text.Line(strings.Join(first.Subartists, " ")),
	}
	d.UseCover(first.Cover, first.Background, first.Banner)
	d.Background = d.Picture(first.Background, first.Cover)
	d.Banner = d.Picture(first.Banner)
}

// songTitle returns the title that most of the levels share, with or without their subtitles. Of equals it takes the longest.
// A lone level's subtitle is taken for its own name, unless it has another.
func songTitle(levels []*Level) string {
	counts := map[string]int{}
	for _, l := range levels {
		counts[text.Line(l.Title)]++
		if l.Subtitle != "" && (len(levels) > 1 || l.ChartName != "") {
			counts[l.fullTitle()]++
		}
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[a], counts[b]), cmp.Compare(len(a), len(b)))
	})
}

func (d Details) fullTitle() string {
	return text.Line(text.Line(d.Title) + " " + text.Line(d.Subtitle))
}

// levelName returns the level's own name, or else what its title adds to the song's, or else its difficulty.
func (d Details) levelName(songTitle string) chart.Level {
	added := strings.TrimSpace(strings.TrimPrefix(d.fullTitle(), songTitle))
	if before, bracketed := CutSubtitle(added); before == "" && bracketed != "" {
		letters := []rune(bracketed)
		added = strings.TrimSpace(string(letters[1 : len(letters)-1]))
	}
	return chart.Level(cmp.Or(text.Line(d.ChartName), added, d.Difficulty, string(chart.Normal)))
}

// bracketedEnd matches the end of a title such as "Tune [HYPER]" or "Tune -remix-".
var bracketedEnd = regexp.MustCompile(`(?:\[[^\[]+\]|\([^(]+\)|<[^<]+>|-[^-]+-|～[^～]+～|〜[^〜]+〜|~[^~]+~|【[^【]+】|（[^（]+）)$`)

// CutSubtitle cuts a title in front of the bracketed words at its end, if it has any. Those keep their brackets.
func CutSubtitle(title string) (before, bracketed string) {
	bracketed = bracketedEnd.FindString(title)
	return strings.TrimSpace(strings.TrimSuffix(title, bracketed)), bracketed
}

// charterCredit matches a credit such as "obj: Name" or "chart:Name".
var charterCredit = regexp.MustCompile(`(?i)\b(?:obj|chart|note[rs]?)\s*[:.]\s*([^/)]+)`)

func (d Details) charter() string {
	for _, credit := range slices.Concat(d.Subartists, []string{d.Artist}) {
		if match := charterCredit.FindStringSubmatch(credit); match != nil {
			return text.Line(match[1])
		}
	}
	return ""
}

// NoteAnimation lists a background animation, which shows the named files, as something that is not played.
func NoteAnimation(d *importing.Draft, names []string) {
	for _, name := range names {
		if slices.Contains(files.VideoExts, chart.File{Name: name}.Ext()) {
			d.NoteUnplayed("video")
		} else {
			d.NoteUnplayed("BGA")
		}
	}
}
