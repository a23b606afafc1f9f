package frets

import (
	"time"

	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// readINI reads the song.ini beside the notes, if there is one.
func (r *reader) readINI() {
	file, found := r.Origin.Files.Find(fretsfile.ININame)
	if !found {
		return
	}
	data, err := file.Read()
	if err != nil {
		r.SkipFile(file, err)
		return
	}
	r.ini = fretsfile.ParseINI(file.Path, text.Decode(data, r.encoding))
	cutoff := r.ini[fretsfile.CutoffKey]
	if _, ok := r.ini.Count(fretsfile.CutoffKey); !ok && cutoff.Value != "" && cutoff.Value != "-1" {
		r.Skip(file.Path, cutoff.Line, fretsfile.CutoffKey+" is not a whole number")
	}
}

// duration returns the value of a key as so many units, or zero.
func (r *reader) duration(p fretsfile.Properties, key string, unit time.Duration) time.Duration {
	given := p[key]
	if n, ok := importing.Number(given.Value); ok {
		return importing.Duration(n, unit)
	}
	if given.Value != "" {
		notNumber := problem.AtLine(given.File, given.Line, "%s is %q, which is not a number such as 12.5", key, given.Value)
		r.Report(notNumber.Repaired("took it as 0"))
	}
	return 0
}
