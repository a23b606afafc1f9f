package bars

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/feature"
	"github.com/stavefall/stavefall/chart/analyze/internal/weights"
)

// cue is a moment at which notes start, and how much it sounds like a beat.
type cue struct {
	time     time.Duration
	tick     int64 // in the file's grid
	beat     odds
	downbeat odds // given that it is a beat
}

// stretchOnsets is how many onsets are described at a time, which bounds the memory that a long song takes.
// It is about a quarter of an hour of quick music.
const stretchOnsets = 8192

// cuesOf listens to a song until it ends, or until it has given a number of cues.
func cuesOf(song *chart.Song, enough int) (cues []cue) {
	for onsets := range feature.Stretches(song, min(stretchOnsets, enough)) {
		for i, scores := range weights.Beats().Score(feature.RhythmOf(onsets)) {
			cues = append(cues, cue{time: onsets[i].Time, tick: onsets[i].Tick, beat: scores[feature.Beat], downbeat: scores[feature.Downbeat]})
		}
		if len(cues) >= enough {
			break
		}
	}
	return cues
}

// cueFinder looks up cues by time. It must be asked in time order.
type cueFinder struct{ rest []cue }

// at returns the cue that sounds most like a beat, of those that are heard as falling at a time.
func (f *cueFinder) at(t time.Duration) (best cue, found bool) {
	const leeway = feature.BeatLeeway
	for len(f.rest) > 0 && f.rest[0].time < t-leeway {
		f.rest = f.rest[1:]
	}
	for _, c := range f.rest {
		if c.time > t+leeway {
			break
		}
		if !found || c.beat > best.beat {
			best = c
			found = true
		}
	}
	return best, found
}
