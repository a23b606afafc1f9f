// Package osu reads and writes osu!mania beatmaps. It knows no disk or sound.
package osu

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Read returns the song whose levels are the .osu files in levels, of which there must be
// at least one, and whose other files are in folder. Its times are the audio's.
func Read(levels, folder chart.Folder) (*chart.Song, error) {
	d := importing.New(chart.Osu, folder)
	var maps []*beatmap
	for _, file := range levels[:d.Limit(filepath.Dir(levels[0].Path), len(levels))] {
		b, err := readBeatmap(d, file)
		if err != nil {
			d.SkipFile(file, err)
			continue
		}
		maps = append(maps, b)
	}
	if len(maps) == 0 {
		return d.Finish(levels[0])
	}
	main := withCommonestAudio(maps)
	early := slices.MinFunc(maps, func(a, b *beatmap) int { return cmp.Compare(a.earliest, b.earliest) }).earliest
	for _, b := range maps {
		if !strings.EqualFold(b.value("audiofilename"), main.value("audiofilename")) {
			d.Report(problem.In(b.file.Path, "this level has other audio than the rest").Repaired("left it out: open the .osu itself to play it"))
			continue
		}
		level := cmp.Or(b.value("version"), string(chart.Normal))
		d.Add(chart.Part{ID: fmt.Sprintf("mania-%dK", b.lanes), Name: fmt.Sprint(b.lanes, "K")}, chart.Authored{
			Chart: chart.Chart{Lanes: b.lanes, Level: chart.Level(level), Notes: b.notes}.Delayed(-early), File: b.file.Path,
		})
	}
	d.SortLevels()
	for i := range main.pulses {
		main.pulses[i].Time -= early
	}
	slices.SortStableFunc(main.pulses, func(a, b chart.Pulse) int { return cmp.Compare(a.Time, b.Time) })
	d.Grid, d.Recording.Offset = chart.GridThrough(main.pulses), early
	d.Title = cmp.Or(main.value("titleunicode"), main.value("title"))
	d.Artist = cmp.Or(main.value("artistunicode"), main.value("artist"))
	d.Credits = chart.Credits{Album: main.value("source"), Charter: main.value("creator")}
	if audio := main.value("audiofilename"); audio != "" {
		d.UseAudio(audio)
	}
	d.UseCover(main.background)
	return d.Finish(main.file)
}

func (b *beatmap) value(key string) string { return text.Line(b.values[key]) }

// withCommonestAudio returns the first of the levels that share a recording with the most others.
// Sets often add the same chart at other speeds, each with its own.
func withCommonestAudio(maps []*beatmap) *beatmap {
	counts := map[string]int{}
	audio := func(b *beatmap) string { return strings.ToLower(b.value("audiofilename")) }
	for _, b := range maps {
		counts[audio(b)]++
	}
	return slices.MaxFunc(maps, func(a, b *beatmap) int { return cmp.Compare(counts[audio(a)], counts[audio(b)]) })
}
