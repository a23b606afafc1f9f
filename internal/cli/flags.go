package cli

import (
	"cmp"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/play/session"
)

// choiceFlags pick a chart.
type choiceFlags struct {
	Part  string `placeholder:"ID" help:"The part to play, as \"chart info\" lists them (default: an authored one, else band)."`
	Lanes lanes  `placeholder:"1..10|piano" help:"How many lanes (default: 4); an authored chart keeps its own. Piano has a key for each pitch, and by default every note of both hands."`
	Level string `placeholder:"LEVEL" help:"easy, normal, hard, expert, a rating such as 6.5, or an imported level's own name (default: normal)."`
	transposeFlag
	songFlags
}

func (f choiceFlags) choice() library.Choice {
	return library.Choice{Part: f.Part, Lanes: int(f.Lanes), Level: chart.Level(f.Level)}
}

// session opens a song and picks the chosen chart from it.
func (f choiceFlags) session(name string) (session.Session, error) {
	song, err := f.open(name)
	if err != nil {
		return session.Session{}, err
	}
	return f.sessionOf(song, name)
}

// sessionOf picks the chosen chart from a song that was opened by a name.
func (f choiceFlags) sessionOf(song *chart.Song, name string) (session.Session, error) {
	picked, err := library.Pick(song, f.choice())
	if err != nil {
		return session.Session{}, files.Explain(name, err)
	}
	if missed := picked.MissedRating(); missed != "" {
		warn(problem.In(name, "%s", missed))
	}
	chosen, err := session.OfPicked(song, f.choice(), picked).Transposed(f.semitones())
	return chosen, files.Explain(name, err)
}

// transposeFlag moves a song to another key.
type transposeFlag struct {
	Transpose *semitones `placeholder:"SEMITONES" help:"Move every pitched note up, or down if negative, by at most 24. Drums stay as they are."`
}

func (f transposeFlag) semitones() int {
	if f.Transpose == nil {
		return 0
	}
	return int(*f.Transpose)
}

// modifierFlags change the notes of ordinary lanes.
type modifierFlags struct {
	Shuffle seed `placeholder:"SEED" help:"Put the lanes in another order. The same number, from 1, always gives the same order."`
	NoHolds bool `help:"Play holds as taps."`
}

func (f modifierFlags) modifiers() session.Modifiers {
	return session.Modifiers{Shuffle: uint32(f.Shuffle), NoHolds: f.NoHolds}
}

func (f modifierFlags) modifies() bool { return f != modifierFlags{} }

// withModifiers returns the session as the flags change it.
func (f modifierFlags) withModifiers(chosen session.Session) (session.Session, error) {
	if f.modifies() && chosen.Chart.Piano() {
		return chosen, usagef("--shuffle and --no-holds are for ordinary lanes, not for piano lanes")
	}
	return chosen.Modified(f.modifiers()), nil
}

// soundFlags say which bars are played, how fast, and on which instruments.
type soundFlags struct {
	Speed speed `placeholder:"0.25..2" help:"How fast to play; the pitch is kept (default: 1)."`
	barsFlag
	bankFlag
}

// withSpeedAndBars returns the session as the flags change it.
func (f soundFlags) withSpeedAndBars(chosen session.Session) (session.Session, error) {
	chosen.Speed = cmp.Or(float64(f.Speed), chosen.Speed)
	return f.withBars(chosen)
}

// barsFlag picks a passage.
type barsFlag struct {
	Bars bars `placeholder:"FIRST-LAST" help:"Only these bars, counted from 1."`
}

// withBars returns the session cut down to the flag's bars.
func (f barsFlag) withBars(chosen session.Session) (session.Session, error) {
	if f.Bars == (bars{}) {
		return chosen, nil
	}
	return chosen.WithBars(f.Bars.first, f.Bars.last)
}

// lookFlags say how the game looks.
type lookFlags struct {
	skinFlags
	Size size `default:"1280x720" placeholder:"WIDTHxHEIGHT" help:"Size of the window or picture."`
}
