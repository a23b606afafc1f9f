package main

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fogleman/gg"
	"golang.org/x/text/unicode/norm"
)

// stroke is one unbroken movement of a pen.
type stroke []node

// node is a point of a stroke.
type node struct {
	gg.Point
	kind byte // 0 for a plain point
}

// The kinds of node, as they are written after a point.
const (
	roundedCorner = '*'
	curveControl  = '~' // the stroke bends toward it, on the way to the next point
	ringCorner    = 'o' // with the point before, it bounds a ring
)

// parseStrokes reads points such as "0,10" separated by spaces, and strokes separated by semicolons.
func parseStrokes(written string) []stroke {
	var strokes []stroke
	for part := range strings.SplitSeq(written, ";") {
		var s stroke
		for point := range strings.FieldsSeq(part) {
			var n node
			if last := point[len(point)-1]; last == roundedCorner || last == curveControl || last == ringCorner {
				n.kind = last
				point = point[:len(point)-1]
			}
			x, y, _ := strings.Cut(point, ",")
			n.X, _ = strconv.ParseFloat(x, 64)
			n.Y, _ = strconv.ParseFloat(y, 64)
			s = append(s, n)
		}
		if s != nil {
			strokes = append(strokes, s)
		}
	}
	return strokes
}

// transformed returns strokes with each point put through move.
func transformed(strokes []stroke, move func(x, y float64) (float64, float64)) []stroke {
	result := make([]stroke, len(strokes))
	for i, s := range strokes {
		result[i] = slices.Clone(s)
		for j, n := range s {
			result[i][j].X, result[i][j].Y = move(n.X, n.Y)
		}
	}
	return result
}

// extent returns how far right and up strokes go.
func extent(strokes []stroke) (right, top float64) {
	top = math.Inf(1)
	for _, n := range slices.Concat(strokes...) {
		right = max(right, n.X)
		top = min(top, n.Y)
	}
	return right, top
}

// path returns the points that s goes through, with each rounded corner taking up to corner from both its sides.
func (s stroke) path(corner float64) []gg.Point {
	var points []gg.Point
	for i, n := range s {
		switch n.kind {
		case roundedCorner:
			toward := func(other node) gg.Point {
				return n.Interpolate(other.Point, math.Min(0.5, corner/n.Distance(other.Point)))
			}
			points = append(points, curve(toward(s[i-1]), n.Point, toward(s[i+1]))...)
		case curveControl:
			points = append(points, curve(s[i-1].Point, n.Point, s[i+1].Point)...)
		default:
			points = append(points, n.Point)
		}
	}
	return slices.Compact(points)
}

// curve returns points along a quadratic Bézier curve.
func curve(from, control, to gg.Point) []gg.Point {
	const steps = 16
	points := make([]gg.Point, steps+1)
	for i := range points {
		t := float64(i) / steps
		points[i] = from.Interpolate(control, t).Interpolate(control.Interpolate(to, t), t)
	}
	return points
}

// lettersWithAccents parses an alphabet, and adds each accented letter up to last that it can make from it.
// An accent's origin is the middle of the letter's top or, for one that hangs below, of its baseline.
func lettersWithAccents(alphabet, accents map[rune]string, baseline float64, last rune) map[rune][]stroke {
	const cedilla, ogonek = '\u0327', '\u0328'
	letters := map[rune][]stroke{}
	for r, written := range alphabet {
		letters[r] = parseStrokes(written)
	}
	for r := 'À'; r <= last; r++ {
		parts := []rune(norm.NFD.String(string(r)))
		if len(parts) != 2 || letters[parts[0]] == nil || accents[parts[1]] == "" {
			continue
		}
		letter := letters[parts[0]]
		below := parts[1] == cedilla || parts[1] == ogonek
		if parts[0] == 'i' && !below {
			letter = letters['ı']
		}
		right, top := extent(letter)
		if below {
			top = baseline
		}
		ontoLetter := func(x, y float64) (float64, float64) { return x + right/2, y + top }
		accent := transformed(parseStrokes(accents[parts[1]]), ontoLetter)
		letters[r] = slices.Concat(letter, accent)
	}
	return letters
}
