// Package audio gets a song's sound to the speaker, and tells which moment of it is being heard.
// It knows nothing of judging or drawing.
//
// A [Source] is the sound of one song; [FromStreamer] makes one from any beep streamer. A [Transport] plays,
// seeks and loops a Source. An [Output] pulls sound from the Transport for the device, and is the game's
// master [Clock]. [Offline] takes its place where there is no real time, as when rendering a file.
package audio

import "time"

// Rate is the sample rate of all sound, in frames a second. A frame is a left and a right sample.
const Rate = 48000

// Clock tells how much of the output has been heard.
type Clock interface {
	// Heard returns the position in the output that is audible at a moment on the monotonic clock.
	Heard(at time.Duration) time.Duration
}

// Frames returns how many whole frames d lasts.
func Frames(d time.Duration) int64 {
	return int64(d/time.Second)*Rate + int64(d%time.Second)*Rate/int64(time.Second)
}

// Duration returns how long a number of frames lasts.
func Duration(frames int64) time.Duration {
	return time.Duration(frames/Rate)*time.Second + time.Duration(frames%Rate)*time.Second/Rate
}
