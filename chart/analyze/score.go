package analyze

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// This file reads what a song's score says of its hands, fingers, spelling and melody.

// markingsOf returns what the score says about each note of a part, or nil if the song has no score.
func markingsOf(song *chart.Song, part int) []chart.Markings {
	if song.Score == nil {
		return nil
	}
	return song.Score.Parts[part].Markings
}

// printedKeyboard shares out the keyboard that a score is written for. Of several, as in a duet, that is the busiest.
func printedKeyboard(song *chart.Song) (s sharing) {
	most := 0
	for i := range song.Parts {
		var counts [chart.LeftHand + 1]int
		for _, m := range markingsOf(song, i) {
			counts[m.Hand]++
		}
		played := counts[chart.RightHand] + counts[chart.LeftHand]
		switch {
		case played == 0:
		case hasPrintedHands(song, i):
			if played > most {
				s.shared = []int{i}
				most = played
			}
		case counts[chart.RightHand] > 0:
			s.right = append(s.right, i)
		default:
			s.left = append(s.left, i)
		}
	}
	return s
}

// hasPrintedHands reports whether a score divides a part between the hands.
func hasPrintedHands(song *chart.Song, part int) bool {
	if song.Score == nil || song.Score.Parts[part].Staves < 2 {
		return false
	}
	for _, m := range markingsOf(song, part) {
		if m.Hand != chart.NoHand {
			return true
		}
	}
	return false
}

// printedFingers returns the fingers that a score gives a hand, as corrections. A finger that is printed for
// one hand does not follow its note to the other.
func (h Hands) printedFingers(hand chart.Hand) (fingers []chart.FingerCorrection) {
	for i, part := range h.song.Parts {
		for j, m := range markingsOf(h.song, i) {
			if m.Finger != 0 && m.Hand == hand && h.hands[i][j] == hand {
				fingers = append(fingers, chart.FingerCorrection{Time: part.Notes[j].Time, Pitch: part.Notes[j].Pitch, Finger: m.Finger})
			}
		}
	}
	return fingers
}

// printedAccidentals is Accidentals for a song that has a score.
func printedAccidentals(song *chart.Song) [][]chart.Accidental {
	accidentals := forEachNote[chart.Accidental](song)
	for i, part := range song.Parts {
		if part.Drums {
			accidentals[i] = nil
			continue
		}
		for j, m := range markingsOf(song, i) {
			accidentals[i][j] = m.Accidental
		}
	}
	return accidentals
}

// isSung reports whether a note is a singer's. Words under a left hand are there to name its notes or its chords.
func isSung(m chart.Markings) bool { return m.Sung && m.Hand != chart.LeftHand }

// singersByBar returns, for each bar in which anybody sings, the topmost part that does.
func singersByBar(song *chart.Song) map[int]int {
	singers := map[int]int{}
	for i := range slices.Backward(song.Parts) {
		for j, m := range markingsOf(song, i) {
			if isSung(m) {
				bar, _ := song.Grid.Bar(song.Parts[i].Notes[j].Tick)
				singers[bar] = i
			}
		}
	}
	return singers
}

// followSingers makes the sung notes of a score the tune, one at a time, and gives the singer the lead in each bar
// that has any. What analysis took for the tune in another part only fills the singers' rests.
func followSingers(song *chart.Song, roles [][]role) {
	singers := singersByBar(song)
	if len(singers) == 0 {
		return
	}
	hasSung := make([]bool, len(song.Parts))
	for _, part := range singers {
		hasSung[part] = true
	}
	for i, part := range song.Parts {
		markings := markingsOf(song, i)
		tune := -1 // the latest note of this part that was made the tune
		for j, n := range part.Notes {
			bar, _ := song.Grid.Bar(n.Tick)
			singer, isSungBar := singers[bar]
			switch {
			case !isSungBar && !hasSung[i]:
				roles[i][j] = min(roles[i][j], fills)
			case !isSungBar:
			case singer != i:
				roles[i][j] = accompanies
			case !isSung(markings[j]):
				roles[i][j] = leads
			case tune >= 0 && part.Notes[tune].Time == n.Time && part.Notes[tune].Pitch >= n.Pitch:
				roles[i][j] = leads
			default:
				if tune >= 0 && part.Notes[tune].Time == n.Time {
					roles[i][tune] = leads
				}
				roles[i][j] = sings
				tune = j
			}
		}
	}
}
