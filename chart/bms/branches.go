package bms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/limit"
)

// alwaysDrawn is the number that every #RANDOM and #SWITCH draws, so that a chart stays the same and keeps its scores.
const alwaysDrawn = 1

// branches follows #RANDOM and #SWITCH, which choose the lines that count. Real files often lack
// #ENDRANDOM, and sometimes #ENDIF.
type branches struct {
	skipping bool    // the lines that come now do not count
	open     []block // the outermost first
	drawn    *int    // by the latest #RANDOM that is in no block
	tooDeep  int     // how many blocks are open past the limit
}

// block is an #IF or a #SWITCH that has not ended yet.
type block struct {
	isSwitch bool
	number   int  // that its branches are compared with
	active   bool // the present branch is taken
	taken    bool // some branch has been
	drawn    *int // by the latest #RANDOM that is right in it
}

// follow obeys a command if it is one of those that choose lines, and reports whether it is.
func (b *branches) follow(name, value string) bool {
	if second, rest := cutAtSpace(value); name == "ELSE" && strings.EqualFold(second, "IF") {
		return b.follow("ELSEIF", rest)
	}
	switch name {
	case "IF", "SWITCH", "SETSWITCH":
		b.begin(name, value)
	case "ENDIF", "END", "IFEND", "ENDSW":
		b.end(name == "ENDSW")
	case "RANDOM", "RONDAM", "SETRANDOM", "ENDRANDOM":
		if b.tooDeep == 0 {
			b.draw(name, value)
		}
	case "ELSEIF", "ELSE", "CASE", "DEF", "SKIP":
		if b.tooDeep == 0 {
			b.turn(name, value)
		}
	default:
		return false
	}
	b.skipping = b.tooDeep > 0 || slices.ContainsFunc(b.open, func(open block) bool { return !open.active })
	return true
}

func (b *branches) begin(name, value string) {
	if name == "IF" && b.tooDeep == 0 {
		b.endUnendedIf()
	}
	switch {
	case len(b.open) == limit.Nesting:
		b.tooDeep++
	case name == "IF":
		drawn := b.latestDrawn()
		matches := number(value) == drawn
		b.open = append(b.open, block{number: drawn, active: matches, taken: matches})
	case name == "SWITCH":
		b.open = append(b.open, block{isSwitch: true, number: alwaysDrawn})
	default:
		b.open = append(b.open, block{isSwitch: true, number: number(value)})
	}
}

// end closes the innermost #SWITCH or #IF, and any blocks that were left open in it.
func (b *branches) end(isSwitch bool) {
	if b.tooDeep > 0 {
		b.tooDeep--
	} else if i := b.innermost(isSwitch); i >= 0 {
		b.open = b.open[:i]
	}
}

// endUnendedIf closes the innermost block if it is an #IF with no #RANDOM in it. What is met there belongs to an outer #RANDOM.
func (b *branches) endUnendedIf() {
	if last := len(b.open) - 1; last >= 0 && !b.open[last].isSwitch && b.open[last].drawn == nil {
		b.open = b.open[:last]
	}
}

func (b *branches) draw(name, value string) {
	drawn := new(alwaysDrawn)
	switch name {
	case "SETRANDOM":
		drawn = new(number(value))
	case "ENDRANDOM":
		b.endUnendedIf()
		drawn = nil
	}
	if len(b.open) == 0 {
		b.drawn = drawn
	} else {
		b.open[len(b.open)-1].drawn = drawn
	}
}

func (b *branches) latestDrawn() int {
	latest := cmp.Or(b.drawn, new(alwaysDrawn))
	for _, open := range b.open {
		latest = cmp.Or(open.drawn, latest)
	}
	return *latest
}

// turn starts another branch. A #CASE runs on into the next, until #SKIP.
func (b *branches) turn(name, value string) {
	i := b.innermost(name != "ELSEIF" && name != "ELSE")
	if i < 0 {
		return
	}
	open := &b.open[i]
	fallsThrough := open.isSwitch && open.active
	switch name {
	case "ELSEIF", "CASE":
		open.active = fallsThrough || !open.taken && number(value) == open.number
	case "ELSE", "DEF":
		open.active = fallsThrough || !open.taken
	case "SKIP":
		open.active = open.active && b.skipping
	}
	open.taken = open.taken || open.active
}

// innermost returns the index of the innermost #SWITCH or #IF, or -1.
func (b *branches) innermost(isSwitch bool) int {
	for i, open := range slices.Backward(b.open) {
		if open.isSwitch == isSwitch {
			return i
		}
	}
	return -1
}

// number returns the whole number that a value starts with, or 0.
func number(value string) int {
	written, _ := cutAtSpace(value)
	n, _ := strconv.Atoi(written)
	return n
}
