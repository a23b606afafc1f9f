package audio

import (
	"math"
	"time"

	"github.com/gopxl/beep/v2"
)

const (
	// interpolationFrames is how many frames of a streamer make one of the output: two on each side of it.
	interpolationFrames = 4
	// When the song stops, the last frame is scaled by stopDecay on each further frame. That is silent within
	// about 10 ms, and does not click as a cut would.
	stopDecay = 0.985
	inaudible = 1e-6
)

// FromStreamer returns a Source that plays a streamer of any sample rate as a song, with the streamer's first
// frame at time 0 and silence before and after it. Like a tape, it changes pitch with the speed.
//
// A [beep.StreamSeeker] follows every seek and loop. Any other streamer can only go forward: after a jump
// back it is silent until the song reaches the place where it left off.
//
// The streamer is read in the sound callback. Decode a file into a [beep.Buffer] first, so that it never waits.
func FromStreamer(streamer beep.Streamer, rate beep.SampleRate) Source {
	return &streamerSource{streamer: streamer, rate: float64(rate), start: -interpolationFrames}
}

// streamerSource resamples by itself, because a beep.Resampler cannot be moved to another place in its
// streamer without allocating a new one.
type streamerSource struct {
	streamer beep.Streamer
	rate     float64

	// window holds the streamer's frames from index start until end. Those before its first are silent.
	window     [512][2]float64
	start, end int
	drained    bool

	last [2]float64 // the latest frame rendered
}

// Render implements Source.
func (s *streamerSource) Render(out [][2]float64, from time.Duration, speed float64) {
	if speed == 0 {
		s.decay(out)
		return
	}
	first := from.Seconds() * s.rate
	step := speed * s.rate / Rate
	for i := range out {
		s.last = s.frameAt(first + float64(i)*step)
		out[i][0] += s.last[0]
		out[i][1] += s.last[1]
	}
}

// Seek implements Source.
func (s *streamerSource) Seek(at time.Duration) {
	seeker, ok := s.streamer.(beep.StreamSeeker)
	if !ok {
		return
	}
	// The interpolation looks one frame back, and a loop may restart up to half an output frame before at.
	const margin = 16
	frame := min(max(0, int(at.Seconds()*s.rate)-margin), seeker.Len())
	s.drained = seeker.Seek(frame) != nil
	clear(s.window[:interpolationFrames])
	s.start = frame - interpolationFrames
	s.end = frame
}

// Hush implements Source. The sound dies away by itself once the song stands still.
func (*streamerSource) Hush() {}

// Cue implements Source. A streamer has no part of the player's to change.
func (*streamerSource) Cue(Cue) {}

func (s *streamerSource) decay(out [][2]float64) {
	for i := range out {
		if math.Abs(s.last[0])+math.Abs(s.last[1]) < inaudible {
			return
		}
		for side := range s.last {
			s.last[side] *= stopDecay
			out[i][side] += s.last[side]
		}
	}
}

// frameAt returns the sound at a position in the streamer, which may lie between two frames.
func (s *streamerSource) frameAt(position float64) (frame [2]float64) {
	whole := math.Floor(position)
	first := int(whole) - 1
	for s.end < first+interpolationFrames && !s.drained {
		s.readMore()
	}
	if first < s.start || s.end < first+interpolationFrames {
		return frame
	}
	near := s.window[first-s.start:][:interpolationFrames]
	for side := range frame {
		frame[side] = catmullRom(near[0][side], near[1][side], near[2][side], near[3][side], position-whole)
	}
	return frame
}

// readMore moves the window on, keeping the frames that the next interpolation may still need.
// After the streamer's last frame it adds as many silent ones.
func (s *streamerSource) readMore() {
	const kept = interpolationFrames
	copy(s.window[:kept], s.window[s.end-s.start-kept:])
	s.start = s.end - kept
	n, _ := s.streamer.Stream(s.window[kept:])
	if n == 0 {
		s.drained = true
		n = interpolationFrames
		clear(s.window[kept : kept+n])
	}
	s.end += n
}

// catmullRom returns the point at t, from 0 to 1, on a smooth curve from b to c whose neighbours are a and d.
func catmullRom(a, b, c, d, t float64) float64 {
	return b + 0.5*t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
}
