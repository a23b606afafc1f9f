package analyze

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// fifth is a note's name as its place on the line of fifths: F is -1, C is 0, G is 1 and F sharp is 6.
// The two names of one key, such as F sharp and G flat, are twelve apart.
type fifth int8

func (f fifth) accidental() chart.Accidental { return chart.Accidental((int(f)+1+70)/7 - 10) }

// The tuning of spelling. All are costs in one unit, and a note gets the name whose costs add up to less.
var (
	// sharpDegreeCosts is what the sharper name of a degree costs more than the flatter, in major and in minor.
	// They are by semitones above the tonic: the second is for the raised first against the lowered second.
	sharpDegreeCosts = [2][12]int{
		{100, -4, -100, 2, -100, 100, -16, -100, 0, -100, 14, -100},
		{100, 14, -100, 100, -20, 100, -14, -100, 100, -30, 30, -40},
	}
	// intervalCosts is for two notes that sound together, by their distance on the line of fifths.
	intervalCosts = [...]int{0, 0, 0, 0, 0, 1, 1, 8, 7, 4, 6, 12, 14}

	resolutionCost = 12 // for going on by a semitone to a note of the same letter
	approachCost   = 3  // for coming by a semitone from a note of the same letter
	doubleCost     = 6  // for a double sharp or flat
	whiteKeyCost   = 2  // for E sharp, B sharp, C flat or F flat
)

const (
	certain        = 100
	spellingPasses = 2
	// A note's voice goes on within this many sonorities, and this much time.
	voiceReach     = 8
	voiceReachTime = 2 * time.Second
)

// Accidentals returns how each note is written, by part and in the order of Part.Notes. A drum part has nil.
func Accidentals(song *chart.Song) [][]chart.Accidental {
	all := sonorities(song)
	spellSonorities(all, localKeys(all, keySpans(all, song.KeySignatures)))
	accidentals := make([][]chart.Accidental, len(song.Parts))
	for i, part := range song.Parts {
		if !part.Drums {
			accidentals[i] = partAccidentals(part.Notes, all)
		}
	}
	return accidentals
}

// partAccidentals looks each note up in its sonority. A keyswitch is in none, and is left without an accidental.
func partAccidentals(notes []chart.Note, all []sonority) []chart.Accidental {
	accidentals := make([]chart.Accidental, len(notes))
	for i, note := range notes {
		if note.Keyswitch {
			continue
		}
		if len(all) > 1 && all[1].time <= note.Time {
			reach := 2 // doubled until it is past the note, which is usually near
			for reach < len(all) && all[reach].time <= note.Time {
				reach *= 2
			}
			all = all[sort.Search(min(reach, len(all)), func(j int) bool { return all[j].time > note.Time })-1:]
		}
		accidentals[i] = all[0].spelling[note.Pitch%12].accidental()
	}
	return accidentals
}

// spellSonorities names every pitch class of every sonority. It starts from each degree's usual name in the local
// key, and then lets the chromatic notes follow their chords and their voices.
func spellSonorities(all []sonority, keys []keyRun) {
	for _, run := range keys {
		var usual [12]fifth
		for class := range usual {
			flatter, sharperCost := run.names(class)
			usual[class] = chooseName(flatter, sharperCost+nameCost(flatter+12)-nameCost(flatter))
		}
		for i := run.first; i < run.end; i++ {
			all[i].spelling = usual
		}
	}
	for range spellingPasses {
		for _, run := range keys {
			for i := run.first; i < run.end; i++ {
				respell(all, i, run)
			}
		}
	}
}

// names returns the flatter of a pitch class's two names in the run's key, and what the sharper one costs more.
func (r keyRun) names(class int) (flatter fifth, sharperCost int) {
	degree := (class - r.key.tonic() + 12) % 12
	tonic := r.sharps + 3*r.key.mode()
	flatter = fifth(tonic - (5*degree)%12)
	return flatter, sharpDegreeCosts[r.key.mode()][degree]
}

func chooseName(flatter fifth, sharperCost int) fifth {
	if sharperCost < 0 {
		return flatter + 12
	}
	return flatter
}

// respell chooses anew the names of one sonority's chromatic notes, given the names of the notes around them.
func respell(all []sonority, at int, run keyRun) {
	s := &all[at]
	struck := s.struck.classes()
	for class := range (s.sounding &^ struck).all {
		s.spelling[class] = all[at-1].spelling[class] // a held note keeps its name
	}
	for class := range struck.all {
		flatter, sharperCost := run.names(class)
		if max(sharperCost, -sharperCost) >= certain {
			continue
		}
		sharperCost += contextCost(all, at, class, flatter+12) - contextCost(all, at, class, flatter)
		s.spelling[class] = chooseName(flatter, sharperCost)
	}
}

// contextCost returns the cost of a name for one pitch class of a sonority, apart from its degree in the key.
func contextCost(all []sonority, at, class int, name fifth) int {
	s := &all[at]
	cost := nameCost(name)
	for other := range (s.sounding &^ (1 << class)).all {
		distance := int(max(name-s.spelling[other], s.spelling[other]-name))
		cost += intervalCosts[min(distance, len(intervalCosts)-1)]
	}
	resolves := false
	approached := false
	for pitch := class; pitch < 128; pitch += 12 {
		if s.struck.has(pitch) {
			resolves = resolves || stepsOnOneLetter(all, at, 1, pitch, name)
			approached = approached || stepsOnOneLetter(all, at, -1, pitch, name)
		}
	}
	if resolves {
		cost += resolutionCost
	}
	if approached {
		cost += approachCost
	}
	return cost
}

// stepsOnOneLetter reports whether a note's voice moves by a semitone without a change of letter, as from A flat
// to A. The voice is taken to go to the first other pitch within a tone. Direction is 1, or -1 to look back.
func stepsOnOneLetter(all []sonority, at, direction, pitch int, name fifth) bool {
	for i := at + direction; i >= 0 && i < len(all) && (i-at)*direction <= voiceReach; i += direction {
		next := &all[i]
		if (next.time - all[at].time).Abs() > voiceReachTime {
			break
		}
		above := next.struck.has(pitch + 1)
		below := next.struck.has(pitch - 1)
		if above || below {
			return above && next.spelling[(pitch+1)%12] > name || below && next.spelling[(pitch+11)%12] < name
		}
		if !next.struck.has(pitch) && (next.struck.has(pitch+2) || next.struck.has(pitch-2)) {
			break
		}
	}
	return false
}

// nameCost returns how awkward a name is to read.
func nameCost(name fifth) int {
	switch {
	case name < -15 || name > 19: // three flats or sharps
		return 10 * certain
	case name < -8 || name > 12:
		return doubleCost
	case name < -6 || name > 10:
		return whiteKeyCost
	}
	return 0
}
