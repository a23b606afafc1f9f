package stems

import (
	"math"
	"sort"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// These keep a seek quick in a song of any size.
const (
	mostResumed = 1 << 17           // of the sounds before a moment, that are looked at for those that still ring
	mostRinging = 4 * mostKeyVoices // of those, that compete for the voices
)

// noNote is the note of a sound that no key of the player's chart plays.
const noNote = -1

// keyScore is a chart's key sounds in time order, with all that can be worked out before they play. It never changes.
type keyScore []keySound

type keySound struct {
	time      time.Duration
	cutAt     time.Duration // when the next sound of its voice starts, or audio.Never
	sample    *sample
	from, to  int64 // the frames of the sample that it plays, as far as the sample has them
	volume    float64
	voice     int
	note      int  // the index in the player's chart of the note that plays it, or noNote
	inLane    bool // it is of the player's part, even if their chart leaves its note out
	invisible bool // only a stray press plays it
}

func newKeyScore(sounds []chart.KeySound, samples []sample, played chart.Chart) keyScore {
	score := make(keyScore, len(sounds))
	latestOfVoice := map[int]int{}
	for i, s := range sounds {
		score[i] = keySound{
			time: s.Time, cutAt: audio.Never, sample: &samples[s.Sample], from: nearestFrame(s.From), to: math.MaxInt64,
			volume: float64(s.Volume), voice: s.Voice, note: noteOf(s, played), inLane: s.Lane != chart.Background,
			invisible: s.Invisible,
		}
		if s.Length > 0 {
			score[i].to = nearestFrame(s.From + s.Length)
		}
		if s.Invisible {
			continue
		}
		if earlier, found := latestOfVoice[s.Voice]; found && s.Voice != 0 {
			score[earlier].cutAt = s.Time
		}
		latestOfVoice[s.Voice] = i
	}
	return score
}

// noteOf returns the index of the note of a chart that plays a sound, or noNote.
func noteOf(s chart.KeySound, c chart.Chart) int {
	for i := c.FirstAt(s.Time); i < len(c.Notes) && c.Notes[i].Time == s.Time; i++ {
		if c.Notes[i].Lane == s.Lane && !s.Invisible {
			return i
		}
	}
	return noNote
}

// byLane returns copies of the sounds that are in each lane.
func (score keyScore) byLane(sounds []chart.KeySound) map[int]keyScore {
	lanes := map[int]keyScore{}
	for i, s := range sounds {
		if s.Lane != chart.Background {
			lanes[s.Lane] = append(lanes[s.Lane], score[i])
		}
	}
	return lanes
}

// nearest returns the sound that is nearest to a time. The score must not be empty.
func (score keyScore) nearest(t time.Duration) *keySound {
	next := score.firstAt(t)
	if next == len(score) || next > 0 && t-score[next-1].time < score[next].time-t {
		return &score[next-1]
	}
	return &score[next]
}

// firstAt returns the index of the first sound at or after a time.
func (score keyScore) firstAt(t time.Duration) int {
	return sort.Search(len(score), func(i int) bool { return score[i].time >= t })
}

// end returns when the sound is over unless another cuts it off, given its sample's tape.
func (s *keySound) end(t *tape) time.Duration {
	return s.time + audio.Duration(max(0, min(s.to, t.length)-s.from))
}

// frameAt returns the frame of its sample that the sound has reached at a time in the song.
func (s *keySound) frameAt(t time.Duration) int64 { return s.from + nearestFrame(t-s.time) }

// timeOf is the reverse of frameAt.
func (s *keySound) timeOf(frame int64) time.Duration { return s.time + audio.Duration(frame-s.from) }

func nearestFrame(d time.Duration) int64 { return int64(math.Round(d.Seconds() * audio.Rate)) }
