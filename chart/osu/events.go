package osu

import (
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

// events is what is played of the [Events] of a beatmap or a storyboard.
type events struct {
	background string
	samples    []storyboardSample
}

// storyboardSample is a sound that plays by itself.
type storyboardSample struct {
	time   time.Duration
	name   string
	volume int // in percent
}

// readStoryboard returns the events of the .osb file, which all of a set's levels share.
func readStoryboard(d *importing.Draft) events {
	var e events
	found := d.Origin.Files.With(".osb")
	if len(found) != 1 {
		return e
	}
	data, err := found[0].Read()
	if err != nil {
		d.SkipFile(found[0], err)
	}
	for line := range ini.Lines(text.DecodeUTF8(data)) {
		if line.Section == "events" {
			e.add(d, found[0], line)
		}
	}
	return e
}

// add takes in a line of file. An event's kind is written as a word or as a number.
func (e *events) add(d *importing.Draft, file chart.File, line ini.Line) {
	kind, rest, _ := strings.Cut(line.Text, ",")
	is := func(word, number string) bool {
		kind := strings.TrimSpace(kind)
		return kind == number || strings.EqualFold(kind, word)
	}
	switch {
	case is("Background", "0"): // 0,0,"file"
		if _, afterTime, ok := strings.Cut(rest, ","); ok {
			e.background, _ = cutFileName(afterTime)
		}
	case is("Video", "1"):
		d.NoteUnplayed("video")
	case is("Sprite", "4"), is("Animation", "6"):
		d.NoteUnplayed("storyboard")
	case is("Sample", "5"):
		if d.AllowEvents(1) && !e.addSample(strings.SplitN(rest, ",", 3)) {
			d.Skip(file.Path, line.Number, `a sample is not like Sample,1000,0,"clap.wav",100`)
		}
	}
}

// addSample takes in a sample's time, its layer, and its file with its volume. It reports whether they are well formed.
func (e *events) addSample(fields []string) bool {
	at, hasTime := number(fields, 0)
	name, volume := cutFileName(field(fields, 2))
	if !hasTime || name == "" {
		return false
	}
	sample := storyboardSample{time: milliseconds(at), name: name, volume: fullVolume}
	if percent, ok := importing.Number(volume); ok {
		sample.volume = int(min(max(percent, 0), fullVolume))
	}
	layer := strings.TrimSpace(fields[1])
	if layer != "1" && !strings.EqualFold(layer, "Fail") { // that layer is heard only while the player is failing
		e.samples = append(e.samples, sample)
	}
	return true
}

// cutFileName returns the first of some fields, which may be in quotes, and the others.
func cutFileName(fields string) (name, rest string) {
	unquoted, isQuoted := strings.CutPrefix(strings.TrimSpace(fields), `"`)
	if !isQuoted {
		name, rest, _ = strings.Cut(unquoted, ",")
		return name, rest
	}
	name, rest, _ = strings.Cut(unquoted, `"`)
	_, rest, _ = strings.Cut(rest, ",")
	return name, rest
}
