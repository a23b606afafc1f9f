package musicxml

import (
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// articulations has the signs that each articulation is printed and played as.
var articulations = map[string]chart.Signs{
	"staccato":        chart.Staccato,
	"staccatissimo":   chart.Staccatissimo,
	"spiccato":        chart.Staccatissimo,
	"tenuto":          chart.Tenuto,
	"detached-legato": chart.Staccato | chart.Tenuto,
	"accent":          chart.Accent,
	"strong-accent":   chart.Marcato,
}

// readNotations takes in the marks on a note, most of which hold for its whole chord.
func (r *measureReader) readNotations(notations element, c *chord, n *note) {
	for e := range notations.children() {
		switch e.name() {
		case "tied":
			n.Tie |= linkOf(e.attr("type"))
		case "slur":
			c.Slur |= linkOf(e.attr("type"))
		case "tuplet":
			r.readBracket(e, c)
		case "fermata":
			c.Signs |= chart.Fermata
		case "arpeggiate":
			c.Signs |= chart.Arpeggio
			c.rollsDown = e.attr("direction") == "down"
		case "articulations":
			for mark := range e.children() {
				c.Signs |= articulations[mark.name()]
			}
		case "ornaments":
			r.readOrnaments(e, c)
		case "technical":
			if n.Finger == 0 {
				n.Finger = fingerOf(e.get("fingering"))
			}
		case "dynamics":
			r.readDynamics(e, "", place{r.shared.index, c.Offset}, n.staff)
		}
	}
}

// readBracket takes in an end of a tuplet. Of tuplets within tuplets, the outermost is shown.
func (r *measureReader) readBracket(e element, c *chord) {
	if c.Tuplet.Count == 0 || e.attr("number").integer() > 1 {
		return
	}
	voice := &r.part.voices[c.Voice]
	link := linkOf(e.attr("type"))
	if link == chart.ToNext {
		voice.hiddenTuplet = e.attr("show-number") == "none"
	}
	if !voice.hiddenTuplet {
		c.Tuplet.Bracket |= link
	}
}

// fingerOf returns the finger that strikes a note. Of a change of fingers, such as "4-5", that is the first.
// A stack of numbers on one note does not say which is whose.
func fingerOf(fingering value) chart.Finger {
	digits := strings.TrimLeft(string(fingering), "([")
	if digits == "" || digits[0] < '1' || digits[0] > '5' || strings.Contains(digits, "\n") {
		return 0
	}
	return chart.Finger(digits[0] - '0')
}
