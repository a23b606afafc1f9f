package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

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
