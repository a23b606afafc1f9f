package frets

import "testing"

// The count lets a file that is past the limit be refused before memory is spent on its notes.
func TestNoteLinesAreCountedHoweverTheyAreTyped(t *testing.T) {
	const content = "[Song]\nResolution = 192\n0 = B 120000\n0 = N 0 0\r\n1=n 1 0\n2\t=\tN\t2 0\n3 = S 2 0\n"
	if got := countNoteLines(content); got != 3 {
		t.Errorf("counted %d", got)
	}
}
