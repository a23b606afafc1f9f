package scene

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
)

// template is text with {value} or {value:format} in it. What a value inserts is never expanded again.
type template struct {
	pieces []piece
	color  *draw.Color // of a message that has its own
	busy   bool        // being written, so a message that names itself stops there
}

type piece struct {
	literal string
	value   *Value
	format  func([]byte, float64) []byte
}

var formats = map[string]func([]byte, float64) []byte{
	"":         func(b []byte, n float64) []byte { return strconv.AppendInt(b, int64(math.Round(n)), 10) },
	"1":        func(b []byte, n float64) []byte { return strconv.AppendFloat(b, n, 'f', 1, 64) },
	"2":        func(b []byte, n float64) []byte { return strconv.AppendFloat(b, n, 'f', 2, 64) },
	"percent":  func(b []byte, n float64) []byte { return appendPercent(b, n, 0) },
	"percent2": func(b []byte, n float64) []byte { return appendPercent(b, n, 2) },
	"signed":   appendSigned,
	"grouped":  appendGrouped,
	"clock":    appendClock,
}

// template compiles written, and reports what it cannot through fail.
func (c *compiler) template(written string, fail func(format string, args ...any)) *template {
	t := &template{}
	for written != "" {
		literal, name, format, rest, found := cutInsertion(written)
		if !found {
			t.pieces = append(t.pieces, piece{literal: written})
			break
		}
		p := piece{literal, c.view.find(name), formats[format]}
		if one, several, counted := strings.Cut(format, "|"); counted {
			p.format = countOf(one, several)
		}
		switch {
		case p.value == nil || p.value.number == nil && p.value.text == nil:
			fail("scene %q has no value %q to write%s", c.view.Scene, name, text.Suggest(name, c.view.names()))
			p = piece{literal: written[:len(written)-len(rest)]}
		case p.format == nil:
			fail("unknown format %q: there are%s", format, strings.Join(slices.Sorted(maps.Keys(formats)), " "))
			p.format = formats[""]
		}
		t.pieces, written = append(t.pieces, p), rest
	}
	return t
}

// cutInsertion splits text around its first {name} or {name:format}.
func cutInsertion(written string) (before, name, format, after string, found bool) {
	before, rest, _ := strings.Cut(written, "{")
	inner, after, found := strings.Cut(rest, "}")
	name, format, _ = strings.Cut(inner, ":")
	return before, name, format, after, found
}

// writing is text being put together, in a buffer that is used again.
type writing struct {
	text  []byte
	color *draw.Color // of the last message in it to have one
}

func (w *writing) reset() *writing {
	*w = writing{text: w.text[:0]}
	return w
}

// colorIn returns the colour to draw w in.
func (w *writing) colorIn(paint Paint) draw.Color {
	if w.color != nil {
		return w.color.Times(paint.plain)
	}
	return paint.Color()
}

// write appends t with its values as they are now.
func (c *compiler) write(w *writing, t *template) {
	if t.busy {
		return
	}
	t.busy, w.color = true, cmp.Or(t.color, w.color)
	for _, p := range t.pieces {
		switch w.text = append(w.text, p.literal...); {
		case p.value == nil:
		case p.value.Type == WordType:
			c.writeWord(w, p.value.text())
		case p.value.text != nil:
			w.text = append(w.text, p.value.text()...)
		default:
			w.text = p.format(w.text, p.value.number())
		}
	}
	t.busy = false
}

// countOf returns the format of {name:one|several}, which writes a number and then what it counts.
func countOf(one, several string) func([]byte, float64) []byte {
	return func(b []byte, n float64) []byte {
		if b = append(appendGrouped(b, n), ' '); math.Round(n) == 1 {
			return append(b, one...)
		}
		return append(b, several...)
	}
}

// appendPercent rounds down, so that only a flawless play shows 100%.
func appendPercent(b []byte, n float64, decimals int) []byte {
	unit := math.Pow10(decimals)
	return append(strconv.AppendFloat(b, math.Floor(n*100*unit+1e-6)/unit, 'f', decimals, 64), '%')
}

func appendSigned(b []byte, n float64) []byte {
	if math.Round(n) > 0 {
		b = append(b, '+')
	}
	return strconv.AppendInt(b, int64(math.Round(n)), 10)
}

func appendGrouped(b []byte, n float64) []byte {
	first := len(b)
	if b = strconv.AppendInt(b, int64(math.Round(n)), 10); b[first] == '-' {
		first++
	}
	for i := len(b) - 3; i > first; i -= 3 {
		b = slices.Insert(b, i, ',')
	}
	return b
}

func appendClock(b []byte, seconds float64) []byte {
	whole := int64(max(0, seconds))
	return append(strconv.AppendInt(b, whole/60, 10), ':', byte('0'+whole%60/10), byte('0'+whole%10))
}
