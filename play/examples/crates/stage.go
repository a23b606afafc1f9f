package main

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// stage is a position, as it is typed, with every row the same length:
// # is a wall, . a goal, o a crate, O a crate on a goal, p the player and P the player on a goal.
type stage string

// The characters of the cells that have something in common.
const (
	anyCell    = "#.oOpP "
	freeCell   = " ."
	goalCell   = ".OP"
	crateCell  = "oO"
	playerCell = "pP"
)

func parseStage(typed []byte) (stage, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), typed)
	if err != nil {
		return "", err
	}
	text := strings.Trim(strings.ReplaceAll(string(decoded), "\r", ""), "\n")
	rows := strings.Split(text, "\n")
	width := 0
	for i, row := range rows {
		if stray := strings.Trim(row, anyCell); stray != "" {
			return "", fmt.Errorf("line %d: %.1q is none of # . o O p P and space", i+1, stray)
		}
		width = max(width, len(row))
	}
	if strings.Count(strings.ToLower(text), "p") != 1 {
		return "", errors.New("a stage needs exactly one player")
	}
	var padded strings.Builder
	for _, row := range rows {
		fmt.Fprintf(&padded, "%-*s\n", width, row)
	}
	return stage(padded.String()), nil
}

// moved returns the stage after a step, which pushes a crate if there is room behind it.
func (s stage) moved(right, down int) stage {
	rowLength := strings.IndexByte(string(s), '\n') + 1
	step := right + down*rowLength
	player := strings.IndexAny(string(s), playerCell)
	ahead := player + step
	beyond := ahead + step
	if s.is(ahead, crateCell) && s.is(beyond, freeCell) {
		s = s.with(beyond, 'o', 'O')
	} else if !s.is(ahead, freeCell) {
		return s
	}
	return s.with(ahead, 'p', 'P').with(player, ' ', '.')
}

// is reports whether a cell is on the stage, and has one of some characters.
func (s stage) is(cell int, characters string) bool {
	return cell >= 0 && cell < len(s) && strings.IndexByte(characters, s[cell]) >= 0
}

// with returns the stage with a new character in a cell: one for plain floor, and another for a goal.
func (s stage) with(cell int, onFloor, onGoal byte) stage {
	cells := []byte(s)
	cells[cell] = onFloor
	if s.is(cell, goalCell) {
		cells[cell] = onGoal
	}
	return stage(cells)
}

func (s stage) cleared() bool { return !strings.Contains(string(s), "o") }
