package fretsfile

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// The lanes of the drums.
const (
	KickLane = iota
	redPad
	yellowPad
	bluePad
	greenPad
)

// quickestStroke is the least time between two hits of a pad that a drummer can be asked for.
const quickestStroke = 60 * time.Millisecond

// OnPads returns an arranged chart of General MIDI drums with each drum where drummers of these games look for it,
// whichever other drums the song has.
func OnPads(c chart.Chart) chart.Chart {
	var notes []chart.LaneNote
	latest := slices.Repeat([]time.Duration{-time.Hour}, Lanes)
	for _, n := range c.Notes {
		n.Lane = padOf(n.Pitch)
		if n.Time-latest[n.Lane] >= quickestStroke {
			latest[n.Lane] = n.Time
			notes = append(notes, n)
		}
	}
	slices.SortStableFunc(notes, byTimeAndLane)
	c.Notes = notes
	return c
}

func padOf(pitch uint8) int {
	const lowTom, highMidTom = 45, 48
	switch family := gm.FamilyOf(pitch); {
	case family == gm.Kick:
		return KickLane
	case family == gm.Snare:
		return redPad
	case family == gm.HiHat, family == gm.Tom && pitch >= highMidTom:
		return yellowPad
	case gm.IsCrash(pitch), family == gm.Tom && pitch < lowTom:
		return greenPad
	case family == gm.Percussion: // neighbouring keys, such as a pair of congas, get different pads
		return yellowPad + int(pitch)%3
	default:
		return bluePad
	}
}

// isCymbal reports whether a gem of the drums is played on a cymbal, on a kit that has them.
func isCymbal(n chart.LaneNote) bool {
	family := gm.FamilyOf(n.Pitch)
	return n.Lane >= yellowPad && (family == gm.HiHat || family == gm.Cymbal)
}

// MostDrums returns how many drums, with the kick, a row of a level may have.
func MostDrums(level chart.Level) int {
	if level == chart.Easy {
		return MostPads
	}
	return MostPads + 1
}

// forTwoHands returns a chart of drums without holds, and without the last gems of any row that has too many.
func forTwoHands(c chart.Chart) chart.Chart {
	notes := make([]chart.LaneNote, 0, len(c.Notes))
	for row := range c.Rows() {
		most := MostPads
		if row[0].Lane == KickLane {
			most = MostDrums(c.Level)
		}
		for _, n := range row[:min(most, len(row))] {
			n.Length = 0
			notes = append(notes, n)
		}
	}
	c.Notes = notes
	return c
}
