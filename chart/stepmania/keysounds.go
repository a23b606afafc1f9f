package stepmania

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/chart"
)

// #KEYSOUNDS lists a song's samples. A step plays one if its index follows the step in brackets, as in "01[3]00".

// cue is a step that has a key sound.
type cue struct {
	step   int // counted from 0 through all the rows of its chart
	sample string
}

// readSamples returns the names in #KEYSOUNDS.
func (r *reader) readSamples() (names []string) {
	for name := range strings.SplitSeq(r.song.list("KEYSOUNDS"), ",") {
		if name = strings.TrimSpace(name); name != "" && r.AllowEvents(1) {
			names = append(names, name)
		}
	}
	return names
}

// sampleInBrackets returns the sample that "[3]" stands for, given without its closing bracket.
func (r *reader) sampleInBrackets(written string) (name string, ok bool) {
	if written[0] != '[' {
		return "", false
	}
	index, err := strconv.Atoi(written[1:])
	if err != nil || index < 0 || index >= len(r.samples) {
		return "", false
	}
	return r.samples[index], true
}

// cueFinder gathers the cues of a chart while its rows are written out.
type cueFinder struct {
	list    []cue
	counted int // the bytes of the rows whose steps have been counted
	steps   int // in those bytes
}

// add gives a sample to the last step of the rows so far.
func (f *cueFinder) add(rows, sample string) {
	for row := range rowsOf(rows[f.counted:]) {
		f.steps += len(row)
	}
	f.counted = len(rows)
	if f.steps > 0 {
		f.list = append(f.list, cue{step: f.steps - 1, sample: sample})
	}
}

// readSounds adds the key sounds of the next row. Mines and fakes are never hit, so theirs are not heard.
func (s *stepReader) readSounds(row string, at moment) {
	for ; len(s.cues) > 0 && s.cues[0].step < s.stepsRead+len(row); s.cues = s.cues[1:] {
		lane := s.cues[0].step - s.stepsRead
		sound := chart.KeySound{Time: at.time, Lane: lane, Volume: 1}
		switch symbol := unicode.ToUpper(rune(row[lane])); {
		case symbol == keySound && at.fate != jumpedOver:
			sound.Lane = chart.Background
			s.sounds.Add(s.cues[0].sample, sound)
		case isNote(symbol) && at.fate == judged && lane < s.lanes:
			s.sounds.Add(s.cues[0].sample, sound)
		}
	}
	s.stepsRead += len(row)
}
