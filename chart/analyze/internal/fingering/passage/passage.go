// Package passage reads a line of fingered music for one hand, for fitting and for tests. It knows nothing of how fingers are found.
//
// A line has the hand (R or L), the milliseconds of one step, and then the steps:
//
//	R 250 C4:1 F#4:3-- r E4:1+G4:2+C5:5~3 F4:1 G4:2
//
// A note is a pitch, with C4 as middle C, a colon and a finger. A plus sign joins the notes of a chord, and r is a rest.
// Each hyphen makes a note or chord one step longer. A note with ~3 is held for three steps while the music goes on.
package passage

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Passage is the notes of one hand, in time order, and their fingers.
type Passage struct {
	Hand    chart.Hand
	Notes   []chart.Note
	Fingers []chart.Finger
}

var (
	hands       = map[string]chart.Hand{"R": chart.RightHand, "L": chart.LeftHand}
	notePattern = regexp.MustCompile(`^([A-G])(#*)(b*)(\d):([1-5])(?:~(\d))?$`)
)

// Parse reads one line.
func Parse(line string) (Passage, error) {
	fields := strings.Fields(line)
	if len(fields) < 3 || hands[fields[0]] == chart.NoHand {
		return Passage{}, fmt.Errorf("%q does not have a hand, a step and notes", line)
	}
	step, err := time.ParseDuration(fields[1] + "ms")
	if err != nil {
		return Passage{}, err
	}
	p := Passage{Hand: hands[fields[0]]}
	var now time.Duration
	for _, field := range fields[2:] {
		chord := strings.TrimRight(field, "-")
		length := step * time.Duration(1+len(field)-len(chord))
		for text := range strings.SplitSeq(chord, "+") {
			if text == "r" {
				continue
			}
			m := notePattern.FindStringSubmatch(text)
			if m == nil {
				return Passage{}, fmt.Errorf("%q is not a note", text)
			}
			pitch := 12*(digit(m[4])+1) + strings.Index("C D EF G A B", m[1]) + len(m[2]) - len(m[3])
			held := step * time.Duration(digit(m[6]))
			p.Notes = append(p.Notes, chart.Note{Time: now, Length: max(length, held), Pitch: uint8(pitch)})
			p.Fingers = append(p.Fingers, chart.Finger(digit(m[5])))
		}
		now += length
	}
	return p, nil
}

// digit returns the value of a digit that notePattern has matched, or zero if it was left out.
func digit(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}
