package osufile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

// Header is what an .osu file says besides its notes, as far as the ranking criteria concern it.
type Header struct {
	Values map[string]string // of [General], [Metadata] and [Difficulty], by lower-case key
	Timing Timing
	Speeds []Speed // in time order
}

// Speed is an inherited timing point, which multiplies the speed of scrolling until the next point of either kind.
type Speed struct{ Time, Factor float64 }

// ReadHeader returns the header of an .osu file. It passes over malformed lines, which package osu reports.
func ReadHeader(data []byte) Header {
	h := Header{Values: map[string]string{}}
	for line := range ini.Lines(text.DecodeUTF8(data)) {
		switch line.Section {
		case "general", "metadata", "difficulty":
			key, value, _ := line.Pair(":")
			h.Values[key] = value
		case "timingpoints":
			h.addPoint(line.Text)
		}
	}
	slices.SortStableFunc(h.Timing, func(a, b Point) int { return cmp.Compare(a.Time, b.Time) })
	slices.SortStableFunc(h.Speeds, func(a, b Speed) int { return cmp.Compare(a.Time, b.Time) })
	return h
}

func (h *Header) addPoint(line string) {
	first, rest, _ := strings.Cut(line, ",")
	second, _, _ := strings.Cut(rest, ",")
	at, hasTime := finite(first)
	length, hasLength := finite(second)
	switch {
	case !hasTime || !hasLength:
	case length > 0:
		h.Timing = append(h.Timing, Point{Time: at, Beat: length})
	case length < 0:
		h.Speeds = append(h.Speeds, Speed{Time: at, Factor: -100 / length})
	}
}

// Number returns the value of a key, and reports whether it is a number.
func (h Header) Number(key string) (float64, bool) { return finite(h.Values[key]) }

func finite(written string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(written), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}
