package musicxml

import (
	"math"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// Velocities, and changes to them.
const (
	usualVelocity = 80
	forteVelocity = 90 // MusicXML gives loudness in percent of this
	dynamicStep   = 16 // from one mark to the next, which is how far a hairpin goes if no mark ends it
	accentBoost   = 14
	marcatoBoost  = 22
	sforzandoGain = 28
)

// markVelocities has the loudness of the marks that hold until the next one.
var markVelocities = map[string]uint8{
	"pppppp": 8, "ppppp": 10, "pppp": 12, "ppp": 16, "pp": 33, "p": 49, "mp": 64,
	"mf": 80, "f": 96, "ff": 112, "fff": 126, "ffff": 127, "fffff": 127, "ffffff": 127, "pf": 88,
}

// suddenMarks stress one chord. Each has the loudness that follows it, or zero if that stays as it was.
var suddenMarks = map[string]uint8{
	"sf": 0, "sfz": 0, "sffz": 0, "fz": 0, "rf": 0, "rfz": 0, "fp": 49, "sfp": 49, "sfzp": 49, "sfpp": 33,
}

// dynamic is a mark that changes the loudness, or an end of a hairpin.
type dynamic struct {
	velocity    uint8 // that holds from here on; zero if it says none
	sudden      bool
	slope       int // 1 where a crescendo starts, and -1 where a diminuendo does
	endsHairpin bool
}

func velocityOf(percent float64) uint8 {
	return uint8(min(max(math.Round(percent*forteVelocity/100), 1), 127))
}

// readDynamics takes in a mark such as "mf". Percent, if the file gives it, says exactly how loud that is.
func (r *measureReader) readDynamics(marks element, percent value, at place, staff int) {
	var name strings.Builder
	for mark := range marks.children() {
		if mark.name() == "other-dynamics" {
			name.WriteString(mark.value().words())
		} else {
			name.WriteString(shown(mark.name()))
		}
	}
	printed := chart.Direction{Offset: at.offset, Staff: staff, Kind: chart.Dynamic, Text: value(name.String()).words()}
	if strings.Trim(printed.Text, "pmfrszn") != "" {
		printed.Kind = chart.Words
	}
	r.print(marks, printed)

	if after, isSudden := suddenMarks[printed.Text]; isSudden {
		r.part.dynamics.add(at, dynamic{velocity: after, sudden: true})
		return
	}
	if velocity, ok := markVelocities[printed.Text]; ok {
		r.part.dynamics.add(at, dynamic{velocity: velocity})
	}
	r.readLoudness(percent, at)
}

func (r *measureReader) readLoudness(percent value, at place) {
	if loudness, _ := percent.decimal(); loudness > 0 {
		r.part.dynamics.add(at, dynamic{velocity: velocityOf(loudness)})
	}
}

func (r *measureReader) readHairpin(wedge element, at place, staff int) {
	printed := chart.Direction{Offset: at.offset, Staff: staff}
	switch wedge.attr("type") {
	case "crescendo":
		printed.Kind = chart.Crescendo
		r.part.dynamics.add(at, dynamic{slope: 1})
	case "diminuendo":
		printed.Kind = chart.Diminuendo
		r.part.dynamics.add(at, dynamic{slope: -1})
	case "stop":
		printed.Kind = chart.HairpinEnd
		r.part.dynamics.add(at, dynamic{endsHairpin: true})
	default:
		return
	}
	r.print(wedge, printed)
}

// ramp is the loudness from a printed tick on: it moves evenly from one velocity to another, and stays there.
type ramp struct {
	start, end int64
	from, to   int
}

func (r ramp) at(tick int64) int {
	if tick >= r.end {
		return r.to
	}
	return r.from + int(int64(r.to-r.from)*(tick-r.start)/(r.end-r.start))
}

// applyDynamics gives each chord of a part its velocity.
func (s *score) applyDynamics(p *part) {
	marks := p.dynamics.sorted()
	marked := usualVelocity // by the latest mark
	loudness := ramp{to: marked}
	stressed := place{measure: -1}
	p.eachChord(func(at place, c *chord) {
		for ; len(marks) > 0 && marks[0].compare(at) <= 0; marks = marks[1:] {
			mark := marks[0]
			if mark.value.sudden {
				stressed = mark.place
			}
			if mark.value.velocity > 0 {
				marked = int(mark.value.velocity)
				loudness = ramp{to: marked}
			}
			if mark.value.slope != 0 {
				loudness = s.hairpin(marks, loudness.at(s.printedTick(mark.place)), marked)
			}
		}
		velocity := loudness.at(s.printedTick(at))
		switch {
		case at == stressed:
			velocity = max(velocity, usualVelocity) + sforzandoGain
		case c.Signs&chart.Marcato != 0:
			velocity += marcatoBoost
		case c.Signs&chart.Accent != 0:
			velocity += accentBoost
		}
		c.velocity = uint8(min(max(velocity, 1), 127))
	})
}

// hairpin returns the ramp of the hairpin that is the first of marks. It leads to the mark at its end, if one lies
// that way, and otherwise a step on, but never more than a step from the loudness that was last marked.
func (s *score) hairpin(marks timeline[dynamic], from, marked int) ramp {
	const lookAhead = 8 // marks
	slope := marks[0].value.slope
	start := s.printedTick(marks[0].place)
	r := ramp{start: start, end: start + wholeNote, from: from}
	r.to = min(max(from+slope*dynamicStep, marked-dynamicStep, dynamicStep), marked+dynamicStep)

	ahead := marks[1:min(len(marks), lookAhead)]
	ends := func(c change[dynamic]) bool {
		return (c.value.endsHairpin || c.value.velocity > 0) && s.printedTick(c.place) > start
	}
	end := slices.IndexFunc(ahead, ends)
	if end < 0 {
		return r
	}
	r.end = s.printedTick(ahead[end].place)
	for _, next := range ahead[end:] {
		velocity := int(next.value.velocity)
		if velocity > 0 && s.printedTick(next.place) <= r.end+resolution && (velocity-from)*slope > 0 {
			r.to = velocity
		}
	}
	return r
}
