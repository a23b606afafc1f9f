package cli

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/session"
)

// The types in this file are flag values that check themselves. kong reports their errors as wrong usage.

// encoding is the name of a character set.
type encoding string

func (e *encoding) UnmarshalText(written []byte) error {
	*e = encoding(written)
	return text.CheckEncoding(string(written))
}

// gridSource is whose bars to use.
type gridSource chart.GridSource

func (g *gridSource) UnmarshalText(written []byte) error {
	return setOneOf(g, written, gridSource(chart.FileGrid), gridSource(chart.FoundGrid))
}

// otherGame is a game whose rules a song is checked by.
type otherGame string

const (
	cloneHero otherGame = "clonehero"
	osuMania  otherGame = "osu"
)

func (g *otherGame) UnmarshalText(written []byte) error {
	return setOneOf(g, written, cloneHero, osuMania)
}

// notesFormat is the kind of file that holds a song folder's notes.
type notesFormat fretsfile.NotesFormat

func (n *notesFormat) UnmarshalText(written []byte) error {
	return setOneOf(n, written, notesFormat(fretsfile.NotesMIDI), notesFormat(fretsfile.NotesChart))
}

// displayKind is where the game is shown.
type displayKind string

func (d *displayKind) UnmarshalText(written []byte) error {
	return setOneOf(d, written, "window", "terminal", "ascii", noDisplay)
}

// setOneOf sets a flag to the choice that is written, in any letter case. An empty value leaves the default.
func setOneOf[T ~string](flag *T, written []byte, choices ...T) error {
	*flag = T(strings.ToLower(string(written)))
	if *flag == "" || slices.Contains(choices, *flag) {
		return nil
	}
	var names []string
	for _, choice := range choices {
		names = append(names, string(choice))
	}
	last := len(names) - 1
	return fmt.Errorf("must be %s or %s", strings.Join(names[:last], ", "), names[last])
}

// lanes is a lane count, or chart.PianoLanes.
type lanes int

func (l *lanes) UnmarshalText(written []byte) error {
	if strings.EqualFold(string(written), chart.LanesName(chart.PianoLanes)) {
		*l = chart.PianoLanes
		return nil
	}
	n, err := strconv.Atoi(string(written))
	if err != nil || n < 1 || n > chart.MaxLanes {
		return fmt.Errorf("must be from 1 to %d, or piano", chart.MaxLanes)
	}
	*l = lanes(n)
	return nil
}

// refusePiano returns a usage error for piano lanes, which the named output cannot hold.
func (l lanes) refusePiano(output string) error {
	if l == chart.PianoLanes {
		return usagef("%s cannot hold piano lanes: choose from 1 to %d", output, chart.MaxLanes)
	}
	return nil
}

// speed is a factor on the song's tempo.
type speed float64

func (s *speed) UnmarshalText(written []byte) error {
	n, err := strconv.ParseFloat(string(written), 64)
	if err != nil || !within(n, session.MinSpeed, session.MaxSpeed) {
		return fmt.Errorf("must be a number from %v to %v", session.MinSpeed, session.MaxSpeed)
	}
	*s = speed(n)
	return nil
}

// seed chooses an order of the lanes. Zero is their own.
type seed uint32

func (s *seed) UnmarshalText(written []byte) error {
	n, err := strconv.ParseUint(string(written), 10, 32)
	if err != nil || n == 0 {
		return fmt.Errorf("must be a whole number from 1 to %d", uint32(math.MaxUint32))
	}
	*s = seed(n)
	return nil
}

// semitones is how far a song is transposed.
type semitones int

// Decode implements kong.MapperValue. It takes the next argument itself, which kong would take for a flag if it is negative.
func (s *semitones) Decode(context *kong.DecodeContext) error {
	n, err := strconv.Atoi(context.Scan.Pop().String())
	if err != nil || n < -chart.MaxTransposition || n > chart.MaxTransposition {
		return fmt.Errorf("must be a whole number of semitones from %d to %d", -chart.MaxTransposition, chart.MaxTransposition)
	}
	*s = semitones(n)
	return nil
}

// offset is the time in a recording at which a song starts. It is negative if the recording starts late.
type offset time.Duration

// Decode implements kong.MapperValue, for the same reason as that of semitones.
func (o *offset) Decode(context *kong.DecodeContext) error {
	longest := limit.SongLength.Seconds()
	seconds, err := strconv.ParseFloat(context.Scan.Pop().String(), 64)
	if err != nil || !within(seconds, -longest, longest) {
		return errors.New("must be a time in the recording, in seconds")
	}
	*o = offset(seconds * float64(time.Second))
	return nil
}

// bars is a range of bars, counted from 1. The zero value is the whole song.
type bars struct{ first, last int }

func (b *bars) UnmarshalText(written []byte) error {
	pair := string(written)
	if !strings.Contains(pair, "-") { // a single bar
		pair += "-" + pair
	}
	first, last, ok := numberPair(pair, "-")
	if !ok || last < first {
		return errors.New("must be like 5-12, counted from 1")
	}
	*b = bars{first, last}
	return nil
}

// ratingRange is the ratings from one number to another. The zero value is all of them.
type ratingRange songindex.Bounds

func (r *ratingRange) UnmarshalText(written []byte) error {
	first, second, _ := strings.Cut(string(written), "-")
	low, lowErr := strconv.ParseFloat(strings.TrimSpace(first), 64)
	high, highErr := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if lowErr != nil || highErr != nil || high == 0 || !within(low, 0, high) {
		return errors.New("must be like 4-6.5, with the lower rating first")
	}
	*r = ratingRange{Least: low, Most: high}
	return nil
}

// size is the size of a window or a picture, in pixels.
type size image.Point

func (s *size) UnmarshalText(written []byte) error {
	width, height, ok := numberPair(strings.ToLower(string(written)), "x")
	if !ok || max(width, height) > limit.TextureSide {
		return fmt.Errorf("must be like 1280x720, and at most %d a side", limit.TextureSide)
	}
	*s = size{X: width, Y: height}
	return nil
}

// numberPair reads two positive whole numbers with a separator between them.
func numberPair(written, separator string) (a, b int, ok bool) {
	first, second, _ := strings.Cut(written, separator)
	a, errA := strconv.Atoi(first)
	b, errB := strconv.Atoi(second)
	return a, b, errA == nil && errB == nil && a > 0 && b > 0
}

// within reports whether n is from least to most. NaN, which a flag may hold, is not.
func within[T float32 | float64](n, least, most T) bool { return n >= least && n <= most }
