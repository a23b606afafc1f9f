package check

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
)

// Rule names one of the things that Song looks for in a chart.
type Rule string

// The rules, with the fields of a Fault that each one fills in.
const (
	Overlap     Rule = "overlap"       // Lane
	FastRepeat  Rule = "fast-repeat"   // Lane, and the Count of milliseconds
	TooManyKeys Rule = "too-many-keys" // the Count of keys, and a keyboard's Limit
	WideChord   Rule = "wide-chord"    // the Count of keys, and the level's Limit
	NoSound     Rule = "no-sound"      // Lane
	LeftBehind  Rule = "left-behind"   // the Count of notes, and their Part
	LongGap     Rule = "long-gap"      // the Count of seconds
	EmptyLane   Rule = "empty-lane"    // Lane
	EmptyLevel  Rule = "empty-level"
	UnknownPart Rule = "unknown-part" // Part
)

// Fault is the facts of a broken rule, from which a screen can word it in any language.
type Fault struct {
	Rule         Rule
	Lane         int // counted from 0
	Count, Limit int
	Part         string // its id
}

// message words a fault of a level in English.
func (f Fault) message(level chart.Level) string {
	switch f.Rule {
	case Overlap:
		return fmt.Sprintf("notes overlap in lane %d", f.Lane)
	case FastRepeat:
		return fmt.Sprintf("lane %d repeats too fast to play, after %d ms", f.Lane, f.Count)
	case TooManyKeys:
		return fmt.Sprintf("a chord of %d keys is more than the %d that many keyboards report", f.Count, f.Limit)
	case WideChord:
		return fmt.Sprintf("a chord of %d keys is more than the %d that suit this level", f.Count, f.Limit)
	case NoSound:
		return fmt.Sprintf("a note in lane %d has no sound: nothing starts with it", f.Lane)
	case LeftBehind:
		return fmt.Sprintf("%d lane notes from here on are left behind: the notes of %s that they stood for have changed", f.Count, f.Part)
	case LongGap:
		return fmt.Sprintf("there is nothing to press for %d seconds", f.Count)
	case EmptyLane:
		return fmt.Sprintf("lane %d is empty", f.Lane)
	case EmptyLevel:
		return fmt.Sprintf("level %s is empty", level)
	case UnknownPart:
		return fmt.Sprintf("the song has no part %q", f.Part)
	}
	return string(f.Rule)
}
