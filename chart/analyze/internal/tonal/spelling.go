package tonal

import (
	"sort"

	"github.com/stavefall/stavefall/chart"
)

// fifth is a note's name as its place on the line of fifths: F is -1, C is 0, G is 1 and F sharp is 6.
// The two names of one pitch class, such as G flat and F sharp, are twelve apart.
type fifth int8

// The names that have at most two flats or two sharps.
const (
	fDoubleFlat  fifth = -15
	bDoubleSharp fifth = 19
)

// accidental returns the sharps or flats of a name. Each seven fifths add one.
func (f fifth) accidental() chart.Accidental { return chart.Accidental((int(f)+1+7*7)/7 - 7) }

// flatterName returns the flatter of the two names that a pitch class may have: the one below the tonic on the line
// of fifths, by up to eleven places. The other is twelve places up. Either may have too many accidentals to be written.
func (p *passage) flatterName(class int) fifth {
	return p.local.tonicName() - fifth(5*p.local.key.degree(class)%12)
}

// Spell names every note. Each starts with the name that its keys prefer. Then those that the keys leave in doubt
// follow their chords and their voices, in passes, as each depends on the names around it.
func (m *Music) Spell() {
	leans := make([][12]int, len(m.passages)) // by pitch class
	for i, p := range m.passages {
		var names [12]fifth
		for class := range names {
			leans[i][class] = p.keyLean(class)
			names[class] = chooseName(p.flatterName(class), leans[i][class])
		}
		for at := p.local.first; at < p.local.end; at++ {
			m.sonorities[at].spelling = names
		}
	}
	for range spellingPasses {
		for i := range m.passages {
			p := &m.passages[i]
			for at := p.local.first; at < p.local.end; at++ {
				m.respell(at, p, &leans[i])
			}
		}
	}
}

// respell chooses anew the names in one sonority of a passage, given the names around it.
func (m *Music) respell(at int, p *passage, keyLeans *[12]int) {
	s := &m.sonorities[at]
	for class := range (s.sounding &^ s.struckClasses).all {
		s.spelling[class] = m.sonorities[at-1].spelling[class] // a held note keeps its name
	}
	for class := range s.struckClasses.all {
		if distance(keyLeans[class], 0) < certainLean {
			flatter := p.flatterName(class)
			lean := keyLeans[class] + m.harmonyLean(at, class, flatter) + m.voiceLean(at, class, flatter)
			s.spelling[class] = chooseName(flatter, lean)
		}
	}
}

// chooseName returns the sharper name if the clues lean that way, and otherwise the flatter, if it can be written.
func chooseName(flatter fifth, lean int) fifth {
	if flatter < fDoubleFlat || lean > 0 && flatter+12 <= bDoubleSharp {
		return flatter + 12
	}
	return flatter
}

// Accidentals returns how some of the song's notes are written, once Spell has named them. They are in time order.
func (m *Music) Accidentals(notes []chart.Note) []chart.Accidental {
	accidentals := make([]chart.Accidental, len(notes))
	rest := m.sonorities // from that of the latest note
	for i, note := range notes {
		if note.Keyswitch {
			continue
		}
		if len(rest) > 1 && rest[1].time <= note.Time {
			reach := 2 // doubled until it is past the note, which is usually near
			for reach < len(rest) && rest[reach].time <= note.Time {
				reach *= 2
			}
			rest = rest[sort.Search(min(reach, len(rest)), func(j int) bool { return rest[j].time > note.Time })-1:]
		}
		accidentals[i] = rest[0].spelling[note.Pitch%12].accidental()
	}
	return accidentals
}
