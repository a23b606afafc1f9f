package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play"
)

// encodingFlag is how the text in a song is read.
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

// open reads a song and lists its repairs on standard error.
func (f encodingFlag) open(name string) (*chart.Song, error) {
	song, err := f.openQuietly(name)
	if err == nil {
		warnAll(song.Problems)
	}
	return song, err
}

func (f encodingFlag) openQuietly(name string) (*chart.Song, error) {
	return library.Open(name, f.charset())
}

// choiceFlags pick a chart.
type choiceFlags struct {
	Part  string `placeholder:"ID" help:"The part to play, as \"chart info\" lists them (default: an authored one, else lead)."`
	Lanes lanes  `placeholder:"1..10|piano" help:"How many lanes (default: 4); an authored chart keeps its own. Piano has a key for each pitch, and by default every note of both hands."`
	Level string `placeholder:"LEVEL" help:"easy, normal, hard, expert or an imported level's own name (default: normal)."`
	encodingFlag
}

func (f choiceFlags) choice() library.Choice {
	return library.Choice{Part: f.Part, Lanes: int(f.Lanes), Level: chart.Level(f.Level)}
}

// session opens a song and picks the chosen chart from it.
func (f choiceFlags) session(name string) (play.Session, error) {
	song, err := f.open(name)
	if err != nil {
		return play.Session{}, err
	}
	session, err := play.NewSession(song, f.choice())
	return session, explainChoice(name, err)
}

// explainChoice names the song that a chart could not be picked from. Nil stays nil.
func explainChoice(name string, err error) error {
	if errors.Is(err, library.ErrNoSuchLevel) {
		return usageError{files.Explain(name, err)}
	}
	return files.Explain(name, err)
}

// soundFlags say how much of a song is heard, how fast, and on what.
type soundFlags struct {
	Speed speed `default:"1" placeholder:"0.25..2" help:"How fast to play; the pitch is kept."`
	Bars  bars  `placeholder:"FIRST-LAST" help:"Only these bars, counted from 1."`
	bankFlag
}

func (f soundFlags) apply(session play.Session) (play.Session, error) {
	session.Speed = float64(f.Speed)
	if f.Bars == (bars{}) {
		return session, nil
	}
	return session.WithBars(f.Bars.first, f.Bars.last)
}

// lookFlags say how the game looks.
type lookFlags struct {
	skinFlags
	Size size `default:"1280x720" placeholder:"WIDTHxHEIGHT" help:"Size of the window or picture."`
}

type encoding string

func (e *encoding) UnmarshalText(b []byte) error {
	*e = encoding(b)
	return text.CheckEncoding(string(b))
}

type lanes int

func (l *lanes) UnmarshalText(b []byte) error {
	if strings.EqualFold(string(b), chart.LanesName(chart.PianoLanes)) {
		*l = chart.PianoLanes
		return nil
	}
	n, err := strconv.Atoi(string(b))
	if *l = lanes(n); err != nil || n < 1 || n > chart.MaxLanes {
		return fmt.Errorf("must be from 1 to %d, or piano", chart.MaxLanes)
	}
	return nil
}

// noPiano refuses piano lanes for something that cannot hold them.
func (l lanes) noPiano(what string) error {
	if l == chart.PianoLanes {
		return usagef("%s cannot hold piano lanes: choose from 1 to %d", what, chart.MaxLanes)
	}
	return nil
}

// layoutOf returns a lane count in words.
func layoutOf(c chart.Chart) string { return chart.LanesName(c.Lanes) + " lanes" }

type speed float64

func (s *speed) UnmarshalText(b []byte) error {
	n, err := strconv.ParseFloat(string(b), 64)
	if *s = speed(n); err != nil || !(n >= 0.25 && n <= 2) {
		return errors.New("must be a number from 0.25 to 2")
	}
	return nil
}

type bars struct{ first, last int }

func (r *bars) UnmarshalText(b []byte) error {
	written := string(b)
	if !strings.Contains(written, "-") {
		written += "-" + written
	}
	var ok bool
	if r.first, r.last, ok = numberPair(written, "-"); !ok || r.last < r.first {
		return errors.New("must be like 5-12, counted from 1")
	}
	return nil
}

type size struct{ width, height int }

func (s *size) UnmarshalText(b []byte) error {
	var ok bool
	if s.width, s.height, ok = numberPair(strings.ToLower(string(b)), "x"); !ok || max(s.width, s.height) > limit.TextureSide {
		return fmt.Errorf("must be like 1280x720, and at most %d a side", limit.TextureSide)
	}
	return nil
}

// numberPair reads two positive whole numbers with a separator between them.
func numberPair(written, separator string) (a, b int, ok bool) {
	first, second, _ := strings.Cut(written, separator)
	a, errA := strconv.Atoi(first)
	b, errB := strconv.Atoi(second)
	return a, b, errA == nil && errB == nil && a > 0 && b > 0
}

// checkOutput refuses to write over an input.
func checkOutput(output string, inputs ...string) error {
	for _, input := range inputs {
		if files.Same(output, input) {
			return usagef("%s is an input: choose another name for the output", output)
		}
	}
	return nil
}

// inputsOf returns the paths that a song was read from.
func inputsOf(song *chart.Song) []string {
	paths := append([]string{song.Origin.Path}, song.Origin.Watch...)
	for _, file := range song.Origin.Files {
		paths = append(paths, file.Path)
	}
	return paths
}
