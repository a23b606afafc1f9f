package cli

import (
	"archive/zip"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/export"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

type chartExport struct {
	songArg
	Output string `short:"o" required:"" placeholder:"OUT" help:"A .mid, an .osz, or a Clone Hero song folder (five lanes by default)."`
	choiceFlags
	bankFlag
	ownFlags
}

// Help says where an export's defaults differ from those that its flags have elsewhere.
func (*chartExport) Help() string {
	return "Every level is written, unless --level picks one for an .osz or a folder. " +
		"A folder has five lanes by default. With other --lanes than its lane track has, the music is arranged afresh."
}

// unwritable lists extensions that look like a wish for a file, not for a folder of that name.
var unwritable = []string{".chart", ".osu", ".sm", ".ssc", ".zip", ".sng", ".kar", ".rmi", ".json", ".txt", ".ini", ".wav", ".ogg", ".mp3", ".png"}

func (c *chartExport) Run() error {
	if err := c.Lanes.noPiano("an export"); err != nil {
		return err
	}
	write, lanes := c.folder, frets.Lanes
	switch ext := strings.ToLower(filepath.Ext(c.Output)); {
	case ext == ".mid" || ext == ".midi":
		if c.ownFlags != (ownFlags{}) {
			return usagef("a .mid keeps the music as it is: audio, cover and credits are for an .osz or a song folder")
		}
		write, lanes, c.Level = c.midi, library.DefaultLanes, ""
	case ext == ".osz":
		write, lanes = c.osz, library.DefaultLanes
	case slices.Contains(unwritable, ext):
		return usagef("%s: the output must be a .mid, an .osz or a song folder", c.Output)
	}
	folder := filepath.Dir(filepath.Clean(c.Output))
	if _, err := os.Stat(folder); err != nil { // before the wait for its audio
		return files.Explain(folder, err)
	}
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	if err := c.spareInputs(song); err != nil {
		return err
	}
	job := export.Job{Encoding: c.charset(), Altered: c.ownFlags != (ownFlags{}) || c.Part != "" || c.Level != ""}
	if job.Song, err = c.apply(*song); err != nil {
		return err
	}
	if job.Charts, err = c.charts(song, lanes); err != nil {
		return explainChoice(c.Song, err)
	}
	job.Record = func(from time.Duration) (chart.File, error) { return c.record(job.Song, from, job.Notice) }
	job.Notice = func(message string) { warn(problem.In(c.Output, "%s", message)) }
	return write(job)
}

// spareInputs refuses an output that is an input, or a folder whose export could replace or remove one.
func (c *chartExport) spareInputs(song *chart.Song) error {
	inputs := append(inputsOf(song), c.Audio, c.Cover, c.Soundfont)
	for name := range files.Published(c.Output) {
		if err := checkOutput(filepath.Join(c.Output, name), inputs...); err != nil {
			return err
		}
	}
	return checkOutput(c.Output, inputs...)
}

// charts returns the chosen part's levels, or the one chosen level.
func (c *chartExport) charts(song *chart.Song, usualLanes int) ([]chart.Chart, error) {
	part, err := library.Part(song, c.Part)
	if err != nil {
		return nil, err
	}
	charts := library.Charts(song, part, cmp.Or(int(c.Lanes), usualLanes))
	if c.Lanes != 0 && int(c.Lanes) != charts[0].Lanes {
		music := *song // an author who asks for other lanes starts again from the music, if there is any
		music.Charts, music.Imported = nil, nil
		if part, err = library.Part(&music, part.ID); err == nil {
			warn(problem.In(c.Song, "its lane track has %d lanes", charts[0].Lanes).Repaired("arranged the music afresh"))
			charts = library.Charts(&music, part, int(c.Lanes))
		} else {
			warn(problem.In(c.Song, "an authored chart keeps its own %d lanes", charts[0].Lanes))
		}
	}
	if c.Level == "" {
		return charts, nil
	}
	chosen, err := library.Level(charts, chart.Level(c.Level))
	return []chart.Chart{chosen}, err
}

func (c *chartExport) midi(job export.Job) error {
	data, err := job.MIDI()
	if err != nil {
		return files.Explain(c.Output, err)
	}
	return files.WriteBytes(c.Output, data)
}

func (c *chartExport) folder(job export.Job) error {
	folder, err := job.Folder()
	if err != nil {
		return files.Explain(c.Output, err)
	}
	entries := make([]files.Entry, len(folder))
	for i, file := range folder {
		entries[i] = files.Entry{Name: file.Name, Read: file.Read}
	}
	return files.Publish(c.Output, entries)
}

func (c *chartExport) osz(job export.Job) error {
	folder, err := job.Osz()
	if err != nil {
		return files.Explain(c.Output, err)
	}
	return files.Write(c.Output, func(f *os.File) error {
		archive := zip.NewWriter(f)
		for _, file := range folder {
			data, err := file.Read()
			if err != nil {
				return err
			}
			header := zip.FileHeader{Name: file.Name, Modified: time.Now()}
			if file.Ext() == ".osu" || file.Ext() == ".wav" { // the rest is compressed already
				header.Method = zip.Deflate
			}
			w, err := archive.CreateHeader(&header)
			if err == nil {
				_, err = w.Write(data)
			}
			if err != nil {
				return err
			}
		}
		return archive.Close()
	})
}
