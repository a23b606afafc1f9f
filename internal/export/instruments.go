package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/problem"
)

// folderPart is a part of the song on its way to one of a folder's instruments.
type folderPart struct {
	memoPart
	charts   []chart.Chart
	authored bool
}

// folderParts returns the parts of the earlier export and then the chosen ones. A part that is chosen again
// keeps its place.
func (f *songFolder) folderParts() ([]folderPart, error) {
	chosen, err := f.chosenFolderParts()
	if err != nil {
		return nil, err
	}
	if len(f.earlier.memo.Parts) == 0 || !f.earlier.isOf(f.Song) {
		return chosen, nil
	}
	var written map[string][]chart.Chart
	if f.earlier.memo.Music == f.memo.Music && f.Song.TakeOf(f.main) == nil {
		written = f.earlier.charts(f.Encoding)
	}
	var parts []folderPart
	pending := slices.Clone(chosen)
	for _, old := range f.earlier.memo.Parts {
		samePart := func(p folderPart) bool { return strings.EqualFold(p.Part, old.Part) }
		if i := slices.IndexFunc(pending, samePart); i >= 0 {
			parts = append(parts, pending[i])
			pending = slices.Delete(pending, i, i+1)
		} else if slices.ContainsFunc(chosen, samePart) {
			continue // it had several lane counts, and has fewer in this export
		} else if charts := written[old.Instrument]; len(charts) > 0 && !old.OnPads {
			parts = append(parts, folderPart{memoPart: old, charts: charts})
		} else if part, ok := f.chartAgain(old); ok {
			parts = append(parts, part)
		}
	}
	return append(parts, pending...), nil
}

// chosenFolderParts returns those of the chosen parts that have few enough lanes. It is an error if none has.
func (f *songFolder) chosenFolderParts() ([]folderPart, error) {
	var parts []folderPart
	var tooWide []problem.Problem
	for _, part := range f.chosen {
		if f.isTooWide(part) {
			tooWide = append(tooWide, f.tooManyLanes(part))
		} else {
			parts = append(parts, f.toFolderPart(part, f.Choice.Level))
		}
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("%w: give --lanes %d, or export to an .osz", tooWide[0], fretsfile.Lanes)
	}
	for _, p := range tooWide {
		f.Notice(p.Repaired("left it out"))
	}
	if f.wholeBand {
		return f.withBand(parts)
	}
	return parts, nil
}

// isTooWide reports whether a part has more lanes than a folder can take. A wide chart of a song with no music
// to arrange afresh, as another game's is, is fitted onto the frets instead.
func (f *songFolder) isTooWide(part chartedPart) bool {
	return part.lanes() > fretsfile.Lanes && (len(f.Song.Parts) > 0 || fretsfile.RoleOf(part.Part) == fretsfile.Drums)
}

func (f *songFolder) tooManyLanes(part chartedPart) problem.Problem {
	return problem.In(f.Output, "a song folder holds at most %d lanes, and the chart of %s has %d",
		fretsfile.Lanes, part.ID, part.lanes())
}

// chartAgain charts a part of the earlier export from the song as it is, so that it keeps in step with the music.
func (f *songFolder) chartAgain(old memoPart) (folderPart, bool) {
	lanes := min(max(old.Lanes, 1), fretsfile.Lanes)
	part, err := f.chartPart(library.Choice{Part: old.Part, Lanes: lanes, Level: old.Level, Kit: true}, lanes)
	if err == nil && f.isTooWide(part) {
		err = f.tooManyLanes(part)
	}
	if err != nil {
		f.noticef("the %s is left out, because the song has changed: %v", old.Instrument, err)
		return folderPart{}, false
	}
	if f.earlier.memo.Music != f.memo.Music || !old.OnPads {
		f.noticef("the %s is charted again from part %s, to keep in step with the song", old.Instrument, old.Part)
	}
	again := f.toFolderPart(part, old.Level)
	again.Role = old.Role
	return again, len(again.charts) > 0
}

func (f *songFolder) toFolderPart(part chartedPart, level chart.Level) folderPart {
	onPads := part.Drums && !part.Authored && part.lanes() == fretsfile.Lanes
	return folderPart{
		memoPart: memoPart{Part: part.ID, Role: fretsfile.RoleOf(part.Part), Lanes: part.lanes(), Level: level, OnPads: onPads},
		charts:   f.withStandardLevels(f.playedLike(f.main, part).charts),
		authored: part.Authored,
	}
}

func rolesOf(parts []folderPart) (roles []fretsfile.Role) {
	for _, part := range parts {
		roles = append(roles, part.Role)
	}
	return roles
}

// chartsForInstrument returns a part's charts for its instrument, and gives notice of what the game's rules will change in an author's.
func (f *songFolder) chartsForInstrument(part folderPart) []chart.Chart {
	instrument := fretsfile.Instrument{ID: part.Instrument}
	charts := slices.Clone(part.charts)
	var changed []string
	dropped := 0
	for i, c := range charts {
		if part.OnPads && instrument.IsDrums() {
			charts[i] = fretsfile.OnPads(c)
		}
		if c.Lanes > fretsfile.Lanes {
			charts[i] = fretsfile.Conform(instrument, c)
			dropped += len(c.Notes) - len(charts[i].Notes)
		} else if part.authored && !slices.Equal(fretsfile.Conform(instrument, c).Notes, c.Notes) {
			changed = append(changed, string(c.Level))
		}
	}
	if part.Lanes > fretsfile.Lanes {
		f.noticef("the %d lanes of %s are fitted onto the frets: an .osz would keep them", part.Lanes, part.Part)
	}
	if dropped > 0 {
		f.noticef("notes that the frets cannot hold are left out: there are %d", dropped)
	}
	if len(changed) > 0 {
		f.noticef("on %s, the %s is fitted to Clone Hero's rules for frets, chords and sustains", strings.Join(changed, ", "), part.Instrument)
	}
	return charts
}

// assignInstruments gives each part an instrument, enters that in the memo, and returns the charts by instrument.
func (f *songFolder) assignInstruments(parts []folderPart) (map[string][]chart.Chart, error) {
	instruments, err := fretsfile.Assign(rolesOf(parts))
	if err != nil {
		return nil, err
	}
	charts := map[string][]chart.Chart{}
	var told []string
	for i, part := range parts {
		part.Instrument = instruments[i]
		charts[part.Instrument] = f.chartsForInstrument(part)
		f.memo.Parts = append(f.memo.Parts, part.memoPart)
		told = append(told, fmt.Sprintf("%s as the %s", part.Part, part.Instrument))
	}
	if len(parts) > 1 {
		f.noticef("the folder has %s", strings.Join(told, ", "))
	}
	return charts, nil
}
