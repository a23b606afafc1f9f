// Package osu reads osu!mania beatmaps. It knows no disk or sound.
package osu

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/chart/osufile"
)

// Format is that of the songs that Read returns.
const Format chart.Format = "osu!mania"

// Read returns the song whose levels are the .osu files in levels, of which there must be
// at least one, and whose other files are in folder. Its times are the audio's.
func Read(levels, folder chart.Folder) (*chart.Song, error) {
	d := importing.New(Format, folder)
	beatmaps, err := importing.ReadLevels(d, levels, func(file chart.File) (*beatmap, error) { return readBeatmap(d, file) })
	if err != nil {
		return nil, err
	}
	if len(beatmaps) == 0 {
		return d.Finish(levels[0])
	}
	storyboard := readStoryboard(d)
	usual, others := splitByAudio(beatmaps)
	firsts := map[*chart.Take]*beatmap{} // the first level of a take gives it its bars
	for _, b := range slices.Concat(usual, others) {
		take := d.Take(b.value("audiofilename"), chart.MP3TrimmedByTag)
		firsts[take] = cmp.Or(firsts[take], b)
		b.hitSounds.addBackground(slices.Concat(b.events.samples, storyboard.samples))
		b.addTo(d, take)
	}
	delay := d.StartWithFirstNote()
	for take, b := range firsts {
		take.Grid = importing.DelayedGrid(b.pulses, delay)
	}
	if len(others) > 0 { // the first release left those out
		d.Former.ID = (&chart.Song{Charts: d.Charts[:len(usual)]}).ID()
	}
	d.SortLevels()
	usual[0].describe(d)
	return d.Finish(usual[0].file)
}

// splitByAudio tells the levels that have the set's commonest recording from the others.
// Sets often add the same chart at other speeds, each with a recording of its own.
func splitByAudio(beatmaps []*beatmap) (usual, others []*beatmap) {
	audioOf := func(b *beatmap) string { return strings.ToLower(b.value("audiofilename")) }
	counts := map[string]int{}
	for _, b := range beatmaps {
		counts[audioOf(b)]++
	}
	commonest := slices.MaxFunc(beatmaps, func(a, b *beatmap) int { return cmp.Compare(counts[audioOf(a)], counts[audioOf(b)]) })
	for _, b := range beatmaps {
		if audioOf(b) == audioOf(commonest) {
			usual = append(usual, b)
		} else {
			others = append(others, b)
		}
	}
	return usual, others
}

// addTo adds the beatmap to the song, as a level of the part that has as many lanes.
func (b *beatmap) addTo(d *importing.Draft, take *chart.Take) {
	part := chart.Part{ID: fmt.Sprintf("mania-%dK", b.lanes), Name: fmt.Sprint(b.lanes, "K")}
	c := chart.Chart{
		Lanes:     b.lanes,
		Level:     cmp.Or(chart.Level(b.value("version")), chart.Normal),
		Notes:     b.notes,
		KeySounds: b.hitSounds.Finish(),
	}
	c.Scroll.Changes = b.motion.ScrollChanges(c.End())
	if b.value("specialstyle") == "1" && osufile.MayHaveScratch(b.lanes) {
		c.Scratch = []int{0}
	}
	d.Add(part, chart.Authored{Chart: c, File: b.file.Path, Take: take})
}

// describe gives the song the beatmap's names, credits and pictures.
func (b *beatmap) describe(d *importing.Draft) {
	d.Title = b.value("titleunicode")
	d.Artist = b.value("artistunicode")
	d.Credits = chart.Credits{Album: b.value("source"), Charter: b.value("creator"), Tags: b.value("tags")}
	d.UsePreview(b.value("previewtime"), time.Millisecond)
	d.UseRomanised(b.value("title"), b.value("artist"))
	d.UseCover(b.events.background)
	d.Background = d.Cover
}
