package analyze

import (
	"math/bits"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/numeric"
)

// What makes a bar sound like the melody. Each number is the score for having that quality in full.
const (
	highScore    = 300 // it lies where a voice sings, or above
	loudScore    = 260
	soloScore    = 200    // it has one note at a time
	stepScore    = 170    // it moves by small steps
	varietyScore = 110    // it has several pitches
	legatoScore  = 110    // it sounds all the time
	rhythmScore  = 90     // it mixes long and short notes
	rushScore    = -200   // it has ten notes a second
	figureScore  = -130   // it goes round the same three or four notes
	droneScore   = -120   // it has less than a note a second
	tuneScore    = 400    // the network hears the tune in most of its chords
	namedScore   = 10_000 // the player has said that its part has the melody
	freshScore   = 160    // its part seldom repeats the rhythm of a recent bar

	// partPercent of a bar's score is the mean of its whole part, because a melody tends to stay with its player.
	partPercent = 55
	// recentBars is how many bars back a rhythm counts as repeated.
	recentBars = 16
)

// familyScore is how likely each General MIDI family of eight instruments is to have the melody.
var familyScore = [16]int{
	0, 0, 0, 0, // piano, tuned percussion, organ, guitar
	-200, 30, -40, 40, // bass, solo strings, ensemble, brass
	70, 70, 60, -100, // reed, pipe, synth lead, pad
	-80, 20, -150, -300, // synth effects, ethnic, percussive, sound effects
}

// stepPercent is how melodic an interval is, by its size in semitones. Wider ones count as the last.
var stepPercent = [...]int{35, 100, 100, 40, 30, 20, 5, 15, 0}

// passage is what one part plays in one bar.
type passage struct {
	bar      int
	part     int32
	from, to int32 // its notes, as indices into the part's
	score    int32

	tunePercent int32 // of its chords that have a note of the tune, as the network hears them
}

// appendPassages adds the bars of the part at index to passages, each scored by how much it sounds like the melody.
// Tune is the chance, in percent, that the network gives each of the part's notes.
func appendPassages(passages []passage, song *chart.Song, index int, volume fader, tune []uint8) []passage {
	part := &song.Parts[index]
	first := len(passages)
	var (
		total        int64
		line         lineStats
		rhythms      [recentBars]uint64
		freshRhythms int
	)
	for from, to := 0, 0; from < len(part.Notes); from = to {
		bar, offset := song.Grid.Bar(part.Notes[from].Tick)
		barStart := part.Notes[from].Tick - offset
		barEnd := song.Grid.BarTick(bar + 1)
		line.startBar()
		tunePercents := 0
		for to < len(part.Notes) && (to == from || part.Notes[to].Tick < barEnd) {
			chord := chart.Together(part.Notes[to:])
			line.add(chord, song.Grid.Steps(chord[0].Tick-barStart, sixteenthsInQuarter))
			tunePercents += int(slices.Max(tune[to : to+len(chord)]))
			to += len(chord)
		}
		loudness := max(volume.during(part.Notes[from]), volume.during(part.Notes[to-1]))
		score := line.score(loudness) + familyScore[part.Program/8%16]
		tunePercent := tunePercents / line.rows
		score += fixed.Ramp(tuneScore, tunePercent, 0, 70)
		passages = append(passages, passage{
			bar: bar, part: int32(index), from: int32(from), to: int32(to), score: int32(score), tunePercent: int32(tunePercent),
		})
		total += int64(score)
		if !slices.Contains(rhythms[:], line.rhythm) {
			freshRhythms++
		}
		rhythms[len(passages)%len(rhythms)] = line.rhythm
	}
	own := passages[first:]
	mean := int32(total / int64(len(own)))
	// One repeated bar is counted in, so that a part of only a few bars does not pass for fresh.
	freshness := int32(min(freshScore, 2*freshScore*(freshRhythms-1)/(len(own)+1)))
	for i := range own {
		own[i].score = own[i].score*(100-partPercent)/100 + mean*partPercent/100 + freshness
		if part.ID == song.Corrections.MelodyPart {
			own[i].score += namedScore
		}
	}
	return passages
}

const sixteenthsInQuarter = 4

// lineStats describes the top line of a passage.
type lineStats struct {
	rows         int
	pitchClasses int // summed over the rows; a line in octaves is still one line
	pitchSum     int
	velocitySum  int
	pitches      uint64 // a set, modulo 64
	rhythm       uint64 // the set of the sixteenth notes on which rows start
	returns      int    // rows that come back to the pitch of three or four rows before

	// A move is a step from one row to the next within a phrase.
	moves          int
	stepSum        int           // of their stepPercent
	lengthChanges  int           // moves that take a clearly different time from the one before
	span, sounding time.Duration // how long the moves take, and for how much of that a note sounds

	// What carries over from earlier bars.
	earlierPitches uint64 // of the bar before
	last           chart.Note
	lastGap        time.Duration
	recent         [4]uint8 // pitches, the latest first
}

func (s *lineStats) startBar() {
	*s = lineStats{earlierPitches: s.pitches, last: s.last, lastGap: s.lastGap, recent: s.recent}
}

// add counts a row that starts on the given sixteenth note of its bar.
func (s *lineStats) add(chord []chart.Note, sixteenth int64) {
	top := chord[0]
	var classes uint16
	for _, n := range chord {
		classes |= 1 << (n.Pitch % 12)
		if n.Pitch > top.Pitch {
			top = n
		}
	}
	s.rows++
	s.pitchClasses += bits.OnesCount16(classes)
	s.pitchSum += int(top.Pitch)
	s.velocitySum += int(top.Velocity)
	s.pitches |= 1 << (top.Pitch % 64)
	s.rhythm |= 1 << (uint64(sixteenth) % 64)
	gap := top.Time - s.last.Time
	if hasLast := s.last.Velocity > 0; hasLast && gap < s.last.Length+phraseRest {
		s.addMove(numeric.Abs(int(top.Pitch)-int(s.last.Pitch)), gap)
	}
	if top.Pitch != s.recent[0] && (top.Pitch == s.recent[2] || top.Pitch == s.recent[3]) {
		s.returns++
	}
	s.last = top
	s.lastGap = gap
	s.recent = [...]uint8{top.Pitch, s.recent[0], s.recent[1], s.recent[2]}
}

func (s *lineStats) addMove(semitones int, gap time.Duration) {
	s.moves++
	s.span += gap
	s.sounding += min(gap, s.last.Length)
	s.stepSum += stepPercent[min(semitones, len(stepPercent)-1)]
	if 4*(gap-s.lastGap).Abs() > gap {
		s.lengthChanges++
	}
}

// score returns how much the line sounds like a melody, at a channel volume from 0 to 127.
func (s *lineStats) score(volume int) int {
	pitch := s.pitchSum / s.rows
	moves := max(1, s.moves)
	score := fixed.Ramp(highScore, pitch, 46, 72)
	score -= fixed.Ramp(highScore/2, pitch, 86, 104) // too high to sing
	score += fixed.Ramp(loudScore, s.velocitySum/s.rows*volume/127, 20, 110)
	score += soloScore - fixed.Ramp(soloScore, 10*s.pitchClasses/s.rows, 13, 32)
	score += fixed.Ramp(stepScore, s.stepSum/moves, 10, 80)
	score += fixed.Ramp(varietyScore, bits.OnesCount64(s.pitches|s.earlierPitches), 1, 4)
	score += fixed.Ramp(figureScore, 100*s.returns/s.rows, 30, 80)
	score += fixed.Ramp(rhythmScore, 100*s.lengthChanges/moves, 0, 50)
	if s.span > 0 {
		gapMilliseconds := int(s.span.Milliseconds()) / moves
		score += fixed.Portion(legatoScore, s.sounding, s.span)
		score += rushScore - fixed.Ramp(rushScore, gapMilliseconds, 90, 260)
		score += fixed.Ramp(droneScore, gapMilliseconds, 900, 2000)
	}
	return score
}
