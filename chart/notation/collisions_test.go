package notation

import (
	"fmt"
	"iter"
)

// ink is a piece of a symbol that nothing else may touch, with what kind of thing it is.
type ink struct {
	Box
	kind   string
	symbol int
}

// mayTouch lists the kinds of ink that meet in good engraving, each pair in alphabetical order.
var mayTouch = map[[2]string]bool{
	{"beam", "beam"}: true, {"beam", "stem"}: true, {"beam", "ledger"}: true,
	{"flag", "stem"}: true, {"flag", "ledger"}: true, {"beam", "flag"}: true, // the stroke through a grace note
	{"head", "ledger"}: true, {"ledger", "ledger"}: true, {"ledger", "stem"}: true, {"ledger", "rest"}: true,
	{"stem", "stem"}: true, {"stem", "tremolo"}: true, {"ledger", "tremolo"}: true,
	{"curve", "curve"}: true, {"curve", "stem"}: true, {"curve", "ledger"}: true, {"curve", "flag"}: true,
	{"line", "line"}: true, {"dynamic", "dynamic"}: true,
	{"bar line", "bar line"}: true, {"bar line", "curve"}: true, {"bar line", "line"}: true,
	{"bar line", "words"}: true, {"bar line", "dynamic"}: true, {"bar line", "sign"}: true,
}

// collisions describes each place on a line where two symbols overlap that should not.
func collisions(line *Line) (found []string) {
	var all []ink
	for i, s := range line.Symbols {
		for box := range inkOf(s) {
			all = append(all, ink{box, kindOf(s), i})
		}
	}
	reported := map[[2]int]bool{}
	for i, a := range all {
		for _, b := range all[:i] {
			if !a.overlaps(b.Box) || a.symbol == b.symbol || reported[[2]int{a.symbol, b.symbol}] {
				continue
			}
			x, y := line.Symbols[a.symbol], line.Symbols[b.symbol]
			isSharedHead := x.Shape == Glyph && x.Glyph == y.Glyph && x.At == y.At
			if !isSharedHead && !mayTouch[[2]string{min(a.kind, b.kind), max(a.kind, b.kind)}] {
				reported[[2]int{a.symbol, b.symbol}] = true
				found = append(found, fmt.Sprintf("%s and %s in bar %d", min(a.kind, b.kind), max(a.kind, b.kind), barAtX(line, a.Left)))
			}
		}
	}
	return found
}

func barAtX(line *Line, x float32) int {
	bar := line.Bars.First
	for bar < line.Bars.Last && line.BarBox(bar).Right < x {
		bar++
	}
	return bar
}

func kindOf(s Symbol) string {
	switch g := s.Glyph; {
	case s.Shape == Curve:
		return "curve"
	case s.Shape == Text:
		return "words"
	case s.Shape == Stroke:
		return kindOfStroke(s)
	case g >= breveHead && g <= blackHead:
		return "head"
	case g == augmentationDot:
		return "dot"
	case g >= tremolo1 && g < eighthFlagUp:
		return "tremolo"
	case g >= eighthFlagUp && g < flat:
		return "flag"
	case g >= flat && g <= doubleFlat:
		return "accidental"
	case g >= wholeRest-1 && g < ottava:
		return "rest"
	case g >= dynamicP && g < trill:
		return "dynamic"
	}
	return "sign"
}

func kindOfStroke(s Symbol) string {
	switch {
	case s.Role == StaffLine:
		return "bar line"
	case s.Size == stemThickness && s.At.X == s.To.X:
		return "stem"
	case s.Size == ledgerThickness:
		return "ledger"
	case s.Size > 0.3 || s.Size == stemThickness:
		return "beam"
	}
	return "line"
}

// inkOf yields boxes that lie within a symbol. A glyph's are a little inside its room, as its corners are empty.
func inkOf(s Symbol) iter.Seq[Box] {
	return func(yield func(Box) bool) {
		switch {
		case s.Role == StaffLine && s.At.Y == s.To.Y, s.Glyph == brace:
		case s.Shape == Glyph:
			yield(glyphBox(s.Glyph, s.At, s.Size).grown(-0.15))
		case s.Shape == Text:
			yield(Box{2*s.At.X - s.To.X, s.At.Y - capHeight*s.Size, s.To.X, s.At.Y}.grown(-0.1))
		case s.At.X == s.To.X:
			yield(Box{s.At.X - s.Size/4, min(s.At.Y, s.To.Y), s.At.X + s.Size/4, max(s.At.Y, s.To.Y)})
		default:
			steps := 2 + int(2*max(s.To.X-s.At.X, s.At.X-s.To.X))
			for i := range steps {
				share := (float32(i) + 0.5) / float32(steps)
				x := s.At.X + (s.To.X-s.At.X)*share
				y := s.At.Y + (s.To.Y-s.At.Y)*share + s.Bend*bulge(share)
				if !yield(Box{x - 0.05, y - s.Size/2, x + 0.05, y + s.Size/2}) {
					return
				}
			}
		}
	}
}
