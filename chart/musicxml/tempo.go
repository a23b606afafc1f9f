package musicxml

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/stavefall/stavefall/chart"
)

// The tempos that are believed, in quarter notes a minute.
const (
	slowestTempo = 4
	fastestTempo = 10_000
)

// tempoMark is a tempo, and what gives it.
type tempoMark struct {
	quarter time.Duration
	source  tempoSource
}

// tempoSource ranks the ways to give a tempo. Of several at one place, the highest counts.
type tempoSource uint8

const (
	wordedTempo tempoSource = iota
	metronomeTempo
	soundedTempo
)

// tempoWords has a usual count of quarter notes a minute for the Italian, German, French and English tempo words.
var tempoWords = map[string]float64{
	"grave": 40, "largo": 50, "lento": 54, "larghetto": 62, "adagio": 66, "adagietto": 72, "andante": 84,
	"andantino": 92, "maestoso": 88, "moderato": 108, "allegretto": 112, "animato": 120, "allegro": 132,
	"vivace": 156, "vivo": 156, "presto": 176, "prestissimo": 200,
	"langsam": 60, "ruhig": 72, "mässig": 100, "mäßig": 100, "bewegt": 116, "lebhaft": 132, "rasch": 144, "schnell": 144,
	"lent": 54, "lentement": 54, "modéré": 100, "animé": 120, "vif": 152, "vite": 152,
	"slow": 66, "slowly": 66, "moderate": 104, "moderately": 104, "lively": 132, "fast": 144,
}

// typedMetronome matches a metronome mark that was typed as text, with a note or its letter in a music font.
var typedMetronome = regexp.MustCompile(`(♩|♪|\x{ECA5}|\x{ECA3}|\x{ECA7}|\b[qhe])\s*(\.|\x{ECB7})?\s*=\D{0,8}(\d+(?:\.\d+)?)`)

var typedUnits = map[string]chart.NoteValue{
	"h": chart.Half, "\uECA3": chart.Half,
	"q": chart.Quarter, "\uECA5": chart.Quarter, "♩": chart.Quarter,
	"e": chart.Eighth, "\uECA7": chart.Eighth, "♪": chart.Eighth,
}

// firstNumber matches the count in a mark such as "c. 72" or "72-80".
var firstNumber = regexp.MustCompile(`\d+(\.\d+)?`)

func (r *measureReader) addTempo(at place, quartersInMinute float64, source tempoSource) {
	if quartersInMinute < slowestTempo || quartersInMinute > fastestTempo {
		return
	}
	// A MIDI file counts in microseconds, and an export is to play each note at the same time.
	quarter := time.Duration(float64(time.Minute) / quartersInMinute).Round(time.Microsecond)
	r.score.tempos.add(at, tempoMark{quarter, source})
}

func (r *measureReader) addMetronome(at place, unit chart.NoteValue, dots int, count string) {
	if perMinute, ok := value(firstNumber.FindString(count)).decimal(); ok {
		r.addTempo(at, perMinute*float64(valueTicks(unit, min(dots, mostDots)))/resolution, metronomeTempo)
	}
}

func (r *measureReader) readMetronome(e element, at place) {
	if unit, ok := noteValues[e.get("beat-unit")]; ok {
		r.addMetronome(at, unit, e.count("beat-unit-dot"), string(e.get("per-minute")))
	}
}

// readTempoWords takes in any tempo that a phrase in lower case gives.
func (r *measureReader) readTempoWords(phrase string, at place) {
	if strings.Contains(phrase, "=") {
		if mark := typedMetronome.FindStringSubmatch(phrase); mark != nil {
			r.addMetronome(at, typedUnits[mark[1]], min(len(mark[2]), 1), mark[3])
		}
	}
	if perMinute, ok := tempoIn(phrase); ok {
		r.addTempo(at, perMinute, wordedTempo)
	}
}

// tempoIn returns the tempo of the first tempo word in a phrase. "Not fast" and "più lento" name none.
func tempoIn(phrase string) (quartersInMinute float64, ok bool) {
	for word := range strings.FieldsFuncSeq(phrase, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if slices.Contains([]string{"not", "non", "nicht", "pas", "più", "piu", "meno", "plus", "moins"}, word) {
			return 0, false
		}
		if perMinute, ok := tempoWords[word]; ok {
			return perMinute, true
		}
	}
	return 0, false
}

// settledTempos returns one tempo for each place that has any. Words count only until a number has been given.
func (s *score) settledTempos() timeline[time.Duration] {
	var marks timeline[tempoMark]
	hasNumber := false
	for _, mark := range s.tempos.sorted() {
		last := len(marks) - 1
		switch {
		case mark.value.source == wordedTempo && hasNumber:
		case last < 0 || marks[last].place != mark.place:
			marks = append(marks, mark)
		case mark.value.source >= marks[last].value.source:
			marks[last] = mark
		}
		hasNumber = hasNumber || mark.value.source != wordedTempo
	}
	var tempos timeline[time.Duration]
	for _, mark := range marks {
		tempos.add(mark.place, mark.value.quarter)
	}
	return tempos
}
