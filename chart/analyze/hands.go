package analyze

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/feature"
	"github.com/stavefall/stavefall/chart/analyze/internal/network"
	"github.com/stavefall/stavefall/chart/analyze/internal/weights"
)

// Assignment gives a song's parts to the hands, by id. A part that both hands have is split between them, and
// one that neither has is accompaniment. With the zero Assignment, analysis shares out the song.
type Assignment struct{ Right, Left []string }

// Equal reports whether two assignments are the same.
func (a Assignment) Equal(b Assignment) bool {
	return slices.Equal(a.Right, b.Right) && slices.Equal(a.Left, b.Left)
}

// Hands says which of a pianist's hands plays each of a song's notes.
type Hands struct {
	song   *chart.Song
	hands  [][]chart.Hand
	melody [][]role // nil unless the hands were shared out by it
}

// KeyboardHands shares out the keyboard of a score, music for keyboard alone, or the keyboard parts that are named
// for a hand. In other music no note has a hand.
func KeyboardHands(song *chart.Song) Hands {
	original := song.Untransposed()
	return keyboardParts(original, pitchedParts(original, volumesOf(original))).hands(original).corrected().in(song)
}

// HandsOf shares any song out. An assignment that gives the hands no notes counts as the zero one. With that,
// keyboard music is shared as by KeyboardHands. In other music the right hand has the lead, and the left the bass line.
func HandsOf(song *chart.Song, a Assignment) Hands {
	if song.Transposition != 0 {
		return HandsOf(song.Untransposed(), a).in(song)
	}
	s := assignedParts(song, a)
	pitched := pitchedParts(song, volumesOf(song))
	if s.isEmpty() {
		s = keyboardParts(song, pitched)
	}
	if s.isEmpty() && len(pitched) <= 1 {
		s.shared = pitched
	}
	if !s.isEmpty() || len(pitched) == 0 {
		return s.hands(song).corrected()
	}
	h := sharing{left: []int{bassOf(song, pitched)}}.hands(song)
	melody := MelodyOf(song)
	h.melody = melody.roles
	for i, hands := range h.hands {
		for j := range hands {
			if melody.inLead(Place{i, j}) {
				hands[j] = chart.RightHand
			}
		}
	}
	return h.corrected()
}

// Of returns the hand that plays a note.
func (h Hands) Of(p Place) chart.Hand { return h.hands[p.Part][p.Index] }

// Melody is MelodyOf for the hands' song. It takes no time if the melody had to be found to share the hands out.
func (h Hands) Melody() Melody {
	if h.melody == nil {
		return MelodyOf(h.song)
	}
	return Melody{song: h.song, roles: h.melody}
}

// Count returns how many notes a hand plays.
func (h Hands) Count(hand chart.Hand) (count int) {
	for _, hands := range h.hands {
		for _, own := range hands {
			if own == hand {
				count++
			}
		}
	}
	return count
}

// Notes returns what a hand plays, in time order. The list must not be changed.
func (h Hands) Notes(hand chart.Hand) []chart.Note { return gather(h.song, h.playedBy(hand)) }

// Both returns what either hand plays, in time order. The list must not be changed.
func (h Hands) Both() []chart.Note {
	return gather(h.song, func(p Place) bool { return h.Of(p) != chart.NoHand })
}

// Assignment returns the parts of which each hand plays any notes.
func (h Hands) Assignment() (a Assignment) {
	for i, part := range h.song.Parts {
		if slices.Contains(h.hands[i], chart.RightHand) {
			a.Right = append(a.Right, part.ID)
		}
		if slices.Contains(h.hands[i], chart.LeftHand) {
			a.Left = append(a.Left, part.ID)
		}
	}
	return a
}

func (h Hands) playedBy(hand chart.Hand) func(Place) bool {
	return func(p Place) bool { return h.Of(p) == hand }
}

// hands gives each note of the shared-out parts its hand.
func (s sharing) hands(song *chart.Song) Hands {
	h := Hands{song: song, hands: forEachNote[chart.Hand](song)}
	give := func(parts []int, handOf func(chart.Note) chart.Hand) {
		for _, i := range parts {
			for j, n := range song.Parts[i].Notes {
				if !n.Keyswitch {
					h.hands[i][j] = handOf(n)
				}
			}
		}
	}
	isPrinted := func(part int) bool { return hasPrintedHands(song, part) }
	give(slices.DeleteFunc(slices.Clone(s.shared), isPrinted), sideOfMiddleC)
	if song.NoteCount() <= mostHeardNotes {
		isShared := func(p Place) bool { return h.Of(p) != chart.NoHand }
		scatter(song, isShared, splitHands(gather(song, isShared)), h.hands)
	}
	for _, i := range s.shared {
		if isPrinted(i) {
			for j, m := range markingsOf(song, i) {
				h.hands[i][j] = m.Hand
			}
		}
	}
	give(s.right, func(chart.Note) chart.Hand { return chart.RightHand })
	give(s.left, func(chart.Note) chart.Hand { return chart.LeftHand })
	return h
}

func sideOfMiddleC(n chart.Note) chart.Hand {
	const middleC = 60
	if n.Pitch >= middleC {
		return chart.RightHand
	}
	return chart.LeftHand
}

// splitHands returns the hand of each of notes. The network says how likely each is to be the right hand's,
// and each chord is cut where that is likeliest, with the right hand above the left.
func splitHands(notes []chart.Note) []chart.Hand {
	texture := feature.TextureOf(notes)
	right := weights.Hands().Score(texture)

	hands := make([]chart.Hand, len(notes))
	for from := 0; from < len(notes); {
		to := from + len(chart.Together(notes[from:]))
		cut := from + likeliestCut(right[from:to])
		for row := from; row < to; row++ {
			i := texture.Source(row)
			switch {
			case to-from > largestChord:
				hands[i] = sideOfMiddleC(notes[i])
			case row < cut:
				hands[i] = chart.RightHand
			default:
				hands[i] = chart.LeftHand
			}
		}
		from = to
	}
	return hands
}

// largestChord is the most notes that two hands can strike, if each is written twice. The network knows no larger.
const largestChord = 20

// likeliestCut returns how many of a chord's notes the right hand takes, given the odds of each from the top down.
func likeliestCut(right []network.Scores) (cut int) {
	var total, best network.Odds
	for i, scores := range right {
		total += scores[0]
		if total > best {
			best = total
			cut = i + 1
		}
	}
	return cut
}

// corrected applies the player's corrections, which move notes between the hands and leave the accompaniment alone.
func (h Hands) corrected() Hands {
	for _, c := range h.song.Corrections.Hands {
		if c.Hand != chart.RightHand && c.Hand != chart.LeftHand {
			continue
		}
		for i, part := range h.song.Parts {
			for j := chart.FirstAt(part.Notes, c.From); j < len(part.Notes) && part.Notes[j].Time <= c.To; j++ {
				if pitch := part.Notes[j].Pitch; pitch >= c.Lowest && pitch <= c.Highest && h.hands[i][j] != chart.NoHand {
					h.hands[i][j] = c.Hand
				}
			}
		}
	}
	return h
}
