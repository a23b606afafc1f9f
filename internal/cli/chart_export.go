package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/problem"
)

type chartExport struct {
	songArg
	Output string      `short:"o" required:"" placeholder:"OUT" help:"A .mid, an .osz, or a Clone Hero song folder (five lanes by default)."`
	Notes  notesFormat `placeholder:"mid|chart" help:"A folder's notes, as notes.mid or notes.chart (default: as it has them, or mid)."`
	choiceFlags
	bankFlag
	detailFlags
	forceFlag
}

// Help says where an export's defaults differ from those that its flags have elsewhere.
func (*chartExport) Help() string {
	return "Every level is written, unless --level picks one for an .osz or a folder. Without --part, so is every lane track. " +
		"In a .mid, a --level that is a number replaces the easiest level that is as hard. " +
		"A folder has guitar, bass, keys and drums by default, and keeps the parts that were exported to it before. " +
		"A .mid stores the credits and names the cover and the recording, for every later export. " +
		"With other --lanes than its lane track has, the music is arranged afresh."
}

// unwritableExts look like a wish for a file, not for a folder of that name, as those of songs do.
var unwritableExts = []string{".sng", ".json", ".txt", ".ini", ".wav", ".ogg", ".mp3", ".png"}

func (c *chartExport) Run() error {
	if err := c.Lanes.refusePiano("an export"); err != nil {
		return err
	}
	write, err := c.writer()
	if err != nil {
		return err
	}
	parent := filepath.Dir(filepath.Clean(c.Output))
	if _, err := os.Stat(parent); err != nil {
		return files.Explain(parent, err)
	}
	job, err := c.job()
	if err != nil {
		return err
	}
	return write(job, c.guard(append(songInputs(job.Song), c.Audio, c.Cover, c.bankFile())...))
}

// writer returns the method that writes the format which the output's name asks for.
func (c *chartExport) writer() (func(export.Job, output.Guard) error, error) {
	ext := strings.ToLower(filepath.Ext(c.Output))
	isMIDI := isMIDIName(c.Output)
	switch {
	case c.Notes != "" && (isMIDI || ext == ".osz"):
		return nil, usagef("--notes is for a song folder")
	case isMIDI:
		return c.writeMIDI, nil
	case ext == ".osz":
		return c.writeOsz, nil
	case library.IsSong(c.Output), slices.Contains(unwritableExts, ext):
		return nil, usagef("%s: the output must be a .mid, an .osz or a song folder", c.Output)
	default:
		return c.writeFolder, nil
	}
}

func (c *chartExport) job() (export.Job, error) {
	if c.semitones() != 0 {
		return export.Job{}, usagef("an export keeps the song's own notes, so it cannot be transposed")
	}
	song, err := c.open(c.Song)
	if err != nil {
		return export.Job{}, err
	}
	details, err := c.details()
	if err != nil {
		return export.Job{}, err
	}
	recorder := export.Recorder{
		Bank:   c.bank,
		Notice: func(message string) { warn(problem.In(c.Output, "%s", message)) },
	}
	return export.Job{
		Song:     song,
		Encoding: c.charset(),
		Choice:   c.choice(),
		Details:  details,
		Notes:    fretsfile.NotesFormat(c.Notes),
		Output:   c.Output,
		Record:   recorder.Record,
		Notice:   func(p problem.Problem) { warn(p) },
	}, nil
}

func (c *chartExport) writeMIDI(job export.Job, guard output.Guard) error {
	if err := guard.Check(c.Output, output.MIDI); err != nil {
		return err
	}
	data, err := job.MIDI()
	if err != nil {
		return err
	}
	return guard.Write(c.Output, output.MIDI, files.Bytes(data))
}

func (c *chartExport) writeOsz(job export.Job, guard output.Guard) error {
	if err := guard.Check(c.Output, output.Zip); err != nil {
		return err
	}
	set, err := job.Osz(export.ReadEarlierOsz(c.Output))
	if err != nil {
		return err
	}
	return guard.WriteZip(c.Output, set)
}

func (c *chartExport) writeFolder(job export.Job, guard output.Guard) error {
	for _, notes := range []string{"notes.mid", "notes.chart"} { // even if they would be written back unchanged
		if err := guard.CheckNotInput(filepath.Join(c.Output, notes)); err != nil {
			return err
		}
	}
	folder, err := job.Folder(export.ReadEarlier(c.Output))
	if err != nil {
		return err
	}
	return guard.WriteFolder(c.Output, folder)
}
