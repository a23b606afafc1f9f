// Package bmson reads bmson 1.0, the JSON successor of BMS, with the mines, invisible notes and scroll changes that
// beatoraja adds to it. The format counts time in pulses. The package knows no disk or sound.
package bmson

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/bemusic"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

const format chart.Format = "bmson"

const (
	defaultResolution = 240
	plainLongNotes    = 1 // the ln_type whose releases are not judged; charge notes are above it
)

// Read returns the song whose levels are the .bmson files in levels, of which there must be
// at least one, and whose other files are in folder.
func Read(levels, folder chart.Folder) (*chart.Song, error) {
	d := importing.New(format, folder)
	return bemusic.Read(d, levels, func(file chart.File) (*bemusic.Level, error) {
		r := &reader{draft: d, file: file}
		if err := r.decode(); err != nil {
			return nil, err
		}
		return r.read()
	})
}

// reader makes a level of one file.
type reader struct {
	document
	draft *importing.Draft
	file  chart.File
	level *bemusic.Level
	voice int // the latest that was given to a slice
}

func (r *reader) decode() error {
	data, err := importing.ReadLevelFile(r.file)
	if err != nil {
		return err
	}
	content := text.DecodeUTF8(data)
	const fieldsInNote = 4
	notes := max(strings.Count(content, "{"), strings.Count(content, ",")/fieldsInNote) // near enough, and before memory is spent
	if !r.draft.AllowSounds(notes) {
		return r.draft.CheckLimits(r.file)
	}
	lineAt := func(offset int64) int { return 1 + strings.Count(content[:min(offset, int64(len(content)))], "\n") }
	err = json.Unmarshal([]byte(content), &r.document)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return problem.AtLine(r.file.Path, lineAt(syntax.Offset), "its JSON is damaged or cut short: %v", syntax)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" { // all else has been decoded
		r.draft.Skip(r.file.Path, lineAt(wrong.Offset), fmt.Sprintf("%s cannot be a %.40s", wrong.Field, wrong.Value))
	}
	return nil
}

func (r *reader) read() (*bemusic.Level, error) {
	switch {
	case r.LegacyChannels != nil:
		return nil, errors.New("it is bmson 0.21, which is not read: save it again as version 1.0")
	case r.SoundChannels == nil:
		return nil, errors.New("not a bmson file: it has no sound_channels")
	case r.Info.InitBPM <= 0:
		return nil, errors.New("it has no init_bpm above 0")
	}
	layout, err := layoutOf(r.Info.ModeHint)
	if err != nil {
		return nil, err
	}
	r.level, err = bemusic.NewLevel(r.draft, r.file, layout, r.timing())
	if err != nil {
		return nil, err
	}
	r.level.Details = r.Info.details()
	r.level.TimedReleases = r.Info.LongNoteType > plainLongNotes
	for _, c := range r.SoundChannels {
		r.addChannel(c)
	}
	for _, c := range r.MineChannels {
		r.addMines(c)
	}
	for _, c := range r.KeyChannels {
		r.addInvisibleNotes(c)
	}
	bemusic.NoteAnimation(r.draft, r.BGA.names())
	return r.level, nil
}

func (r *reader) timing() bemusic.Timing {
	t := bemusic.Timing{BPM: r.Info.InitBPM}
	for _, e := range r.BPMEvents {
		if r.check(e.Y >= 0 && e.BPM > 0, "a bpm event has a negative y, or no bpm above 0") {
			t.Tempos = append(t.Tempos, bemusic.Change{Beat: r.beats(e.Y), Value: e.BPM})
		}
	}
	for _, e := range r.StopEvents {
		if r.check(e.Y >= 0 && e.Duration >= 0, "a stop event has a negative y or duration") {
			t.Stops = append(t.Stops, bemusic.Change{Beat: r.beats(e.Y), Value: r.beats(e.Duration)})
		}
	}
	for _, e := range r.ScrollEvents {
		if r.check(e.Y >= 0, "a scroll event has a negative y") {
			t.Scrolls = append(t.Scrolls, bemusic.Change{Beat: r.beats(e.Y), Value: e.Rate})
		}
	}
	for _, line := range r.Lines {
		if r.check(line.Y >= 0, "a bar line has a negative y") {
			t.BarLines = append(t.BarLines, r.beats(math.Round(line.Y)))
		}
	}
	return t
}

// beats converts pulses. Both they and the resolution are capped at 32 bits, as the format has them.
func (r *reader) beats(pulses float64) float64 {
	resolution := cmp.Or(math.Round(math.Abs(r.Info.Resolution)), defaultResolution)
	return min(pulses, math.MaxUint32) / min(resolution, math.MaxUint32)
}

// check returns valid. If that is false, it reports a fault of something that is left out.
func (r *reader) check(valid bool, fault string) bool {
	if !valid {
		r.draft.Report(problem.In(r.file.Path, "%s", fault).Repaired("left it out"))
	}
	return valid
}
