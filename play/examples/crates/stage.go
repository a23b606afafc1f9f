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

func parseStage(typed []byte) (stage, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), typed)
	rows, width := strings.Split(strings.Trim(strings.ReplaceAll(string(decoded), "\r", ""), "\n"), "\n"), 0
	for i, row := range rows {
		if stray := strings.Trim(row, "#.oOpP "); stray != "" {
			return "", fmt.Errorf("line %d: %.1q is none of # . o O p P and space", i+1, stray)
		}
		width = max(width, len(row))
	}
	var s stage
	for _, row := range rows {
		s += stage(fmt.Sprintf("%-*s\n", width, row))
	}
	if strings.Count(strings.ToLower(string(s)), "p") != 1 {
		return "", errors.New("a stage needs exactly one player")
	}
	return s, err
}

// moved returns the stage after a step, which pushes a crate if there is room behind it.
func (s stage) moved(right, down int) stage {
	cells := []byte(s)
	player, step := strings.IndexAny(string(s), "pP"), right+down*(strings.IndexByte(string(s), '\n')+1)
	is := func(i int, kinds string) bool {
		return i >= 0 && i < len(cells) && strings.IndexByte(kinds, cells[i]) >= 0
	}
	put := func(i int, onFloor, onGoal byte) {
		if is(i, ".OP") {
			onFloor = onGoal
		}
		cells[i] = onFloor
	}
	if is(player+step, "oO") && is(player+2*step, " .") {
		put(player+2*step, 'o', 'O')
	} else if !is(player+step, " .") {
		return s
	}
	put(player+step, 'p', 'P')
	put(player, ' ', '.')
	return stage(cells)
}

func (s stage) cleared() bool { return !strings.Contains(string(s), "o") }
