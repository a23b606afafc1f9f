package arrange

import (
	"math/bits"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// What makes a bar sound like the tune: each is the score for having all of a quality.
const (
	highScore    = 300 // sits where a voice sings, or above
	loudScore    = 260
	soloScore    = 200  // one note at a time
	stepScore    = 170  // moves by small steps
	varietyScore = 110  // has several pitches
	legatoScore  = 110  // sounds all the time
	rhythmScore  = 90   // mixes long and short notes
	rushScore    = -200 // has ten notes a second
	figureScore  = -130 // goes round the same three or four notes
	droneScore   = -120 // has under a note a second
	freshScore   = 160  // for a part whose bars seldom share a rhythm

	partPercent = 55 // of a bar's score is that of its whole part, as a tune tends to stay with its player
)

// familyScore is how likely each General MIDI family of eight instruments is to have the tune.
var familyScore = [16]int{
	0, 0, 0, 0, // piano, tuned percussion, organ, guitar
	-200, 30, -40, 40, // bass, solo strings, ensemble, brass
	70, 70, 60, -100, // reed, pipe, synth lead, pad
	-80, 20, -150, -300, // synth effects, ethnic, percussive, sound effects
}

// passage is what one part plays in one bar.
type passage struct {
	bar      int
	part     int32
	from, to int32 // its notes, as indices into the part's
	score    int32
}

// passagesOf adds a part's bars to passages, each scored by how much it sounds like the tune.
func passagesOf(passages []passage, song *chart.Song, index int, volume fader) []passage {
	part, start := &song.Parts[index], len(passages)
	var (
		sum     int64
		line    lineStats
		rhythms [16]uint64 // of the latest bars
		fresh   int
	)
	for from, to := 0, 0; from < len(part.Notes); from = to {
		bar, offset := song.Grid.Bar(part.Notes[from].Tick)
		barLine, end := part.Notes[from].Tick-offset, song.Grid.BarTick(bar+1)
		line = lineStats{last: line.last, lastGap: line.lastGap, recent: line.recent, earlier: line.pitches}
		for to < len(part.Notes) && (to == from || part.Notes[to].Tick < end) {
			chord := together(part.Notes[to:])
			line.add(chord, (8*(chord[0].Tick-barLine)+song.Grid.Resolution)/(2*song.Grid.Resolution))
			to += len(chord)
		}
		loudness := max(volume.during(part.Notes[from]), volume.during(part.Notes[to-1]))
		score := line.score(loudness) + familyScore[part.Program/8%16]
		passages = append(passages, passage{bar, int32(index), int32(from), int32(to), int32(score)})
		sum += int64(score)
		if !slices.Contains(rhythms[:], line.rhythm) {
			fresh++
		}
		rhythms[len(passages)%len(rhythms)] = line.rhythm
	}
	own := passages[start:]
	// One stale bar is added, so that a part of a few bars does not pass for fresh.
	overall := int32(sum/int64(len(own)))*partPercent/100 + int32(min(freshScore, 2*freshScore*(fresh-1)/(len(own)+1)))
	for i := range own {
		own[i].score = own[i].score*(100-partPercent)/100 + overall
	}
	return passages
}

// lineStats describes the top line of a passage.
type lineStats struct {
	rows, notes, pitchSum, velocitySum int
	moves, steps, changes, rounds      int
	pitches, earlier, rhythm           uint64 // sets; earlier is the pitches of the bar before
	span, sounding                     time.Duration
	last                               chart.Note
	recent                             [4]uint8 // pitches, the latest first
	lastGap                            time.Duration
}

// add counts a row that starts on the given sixteenth note of its bar.
func (s *lineStats) add(chord []chart.Note, sixteenth int64) {
	top, classes := chord[0], uint16(0)
	for _, n := range chord {
		if classes |= 1 << (n.Pitch % 12); n.Pitch > top.Pitch {
			top = n
		}
	}
	s.rows, s.notes = s.rows+1, s.notes+bits.OnesCount16(classes) // a line in octaves is still one line
	s.pitchSum, s.velocitySum = s.pitchSum+int(top.Pitch), s.velocitySum+int(top.Velocity)
	s.pitches, s.rhythm = s.pitches|1<<(top.Pitch%64), s.rhythm|1<<(uint64(sixteenth)%64)
	gap := top.Time - s.last.Time
	if s.last.Velocity > 0 && gap < s.last.Length+phraseRest {
		s.moves, s.span, s.sounding = s.moves+1, s.span+gap, s.sounding+min(gap, s.last.Length)
		s.steps += stepwise[min(abs(int(top.Pitch)-int(s.last.Pitch)), len(stepwise)-1)]
		if 4*(gap-s.lastGap).Abs() > gap {
			s.changes++
		}
	}
	if p := top.Pitch; p != s.recent[0] && (p == s.recent[2] || p == s.recent[3]) {
		s.rounds++
	}
	s.last, s.lastGap, s.recent = top, gap, [...]uint8{top.Pitch, s.recent[0], s.recent[1], s.recent[2]}
}

// stepwise is how melodic each interval is, in percent, by its semitones.
var stepwise = [...]int{35, 100, 100, 40, 30, 20, 5, 15, 0}

func (s *lineStats) score(volume int) int {
	pitch, moves := s.pitchSum/s.rows, max(1, s.moves)
	score := ramp(highScore, pitch, 46, 72) - ramp(highScore/2, pitch, 86, 104) +
		ramp(loudScore, s.velocitySum/s.rows*volume/127, 20, 110) +
		soloScore - ramp(soloScore, 10*s.notes/s.rows, 13, 32) +
		ramp(stepScore, s.steps/moves, 10, 80) +
		ramp(varietyScore, bits.OnesCount64(s.pitches|s.earlier), 1, 4) +
		ramp(figureScore, 100*s.rounds/s.rows, 30, 80) +
		ramp(rhythmScore, 100*s.changes/moves, 0, 50)
	if s.span > 0 {
		gap := int(s.span.Milliseconds()) / moves
		score += portion(legatoScore, s.sounding, s.span) + rushScore - ramp(rushScore, gap, 90, 260) + ramp(droneScore, gap, 900, 2000)
	}
	return score
}

// ramp rises from nothing where n is low to whole where n is high.
func ramp(whole, n, low, high int) int { return whole * (clamp(n, low, high) - low) / (high - low) }
