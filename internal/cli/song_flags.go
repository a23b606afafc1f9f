package cli

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/collector"
	"github.com/stavefall/stavefall/play/session"
)

// songArg is the song that a command is about.
type songArg struct {
	Song string `arg:"" help:"A song file, folder or archive, or the name of an embedded song."`
}

// encodingFlag says how the text in a song is read.
type encodingFlag struct {
	Encoding encoding `placeholder:"NAME" help:"Character set of legacy titles, such as shift_jis or euc-kr (default: the encoding setting)."`
}

// charset returns the name that the flag gives, or else the settings.
func (f encodingFlag) charset() string {
	if f.Encoding != "" {
		return string(f.Encoding)
	}
	return loadProfile().settings.Encoding
}

// songFlags say how a song is read and analysed.
type songFlags struct {
	Grid gridSource `placeholder:"file|found" help:"Whose bars to use: the file's, or those found from its notes (default: as corrected in the game, else the file's where its notes bear them out)."`
	encodingFlag
}

// open reads a song and lists its repairs on standard error.
func (f songFlags) open(name string) (*chart.Song, error) {
	song, err := f.openQuietly(name)
	if err != nil {
		return nil, err
	}
	warnAll(song.Problems)
	return song, nil
}

// openQuietly reads a song for a command that reports its repairs itself.
func (f songFlags) openQuietly(name string) (*chart.Song, error) {
	collector.BeforeReading(name)
	song, err := library.Read(name, f.charset())
	if err != nil {
		return nil, err
	}
	return analyze.Song(song, f.withGrid(loadProfile().corrections(song))), nil
}

// withGrid returns the player's corrections as they apply to this run: --grid sets aside those of the bars.
func (f songFlags) withGrid(stored chart.Corrections) chart.Corrections {
	if f.Grid == "" {
		return stored
	}
	return session.WithBarsOf(stored, chart.Corrections{Grid: chart.GridSource(f.Grid)})
}
