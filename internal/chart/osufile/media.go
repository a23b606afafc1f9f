package osufile

import (
	"fmt"
	"image"
	"time"
)

// Audio describes an audio file. Its Length and Rate are zero if they are not known.
type Audio struct {
	Ext    string // in lower case, with its dot
	Bytes  int
	Length time.Duration
	Rate   int // of samples
}

// highestKbps is the most kilobits a second that the ranking criteria allow each format.
var highestKbps = map[string]float64{".mp3": 192, ".ogg": 208}

// Fault returns why the ranking criteria do not allow the audio, or "".
func (a Audio) Fault() string {
	const (
		highestRate = 48000
		framing     = 1.02 // tags and padding make a file a little larger than its bit rate says
	)
	highest, allowed := highestKbps[a.Ext]
	if !allowed {
		return "the audio is not MP3 or Ogg Vorbis"
	}
	if a.Rate > highestRate {
		return fmt.Sprintf("the audio is sampled at %d Hz, and %d is the most allowed", a.Rate, highestRate)
	}
	if kbps := float64(8*a.Bytes) / inMilliseconds(a.Length); a.Length > 0 && kbps > highest*framing {
		return fmt.Sprintf("the audio has %.0f kbit/s, and %.0f is the most allowed", kbps, highest)
	}
	return ""
}

// BackgroundSizes says in words what IsBackgroundSize allows.
const BackgroundSizes = "from 160x120 to 2560x1440, in at most 2.5 MB"

// IsBackgroundSize reports whether the ranking criteria allow a background of a size, in a file of so many bytes.
func IsBackgroundSize(size image.Point, bytes int) bool {
	return size.X >= 160 && size.Y >= 120 && size.X <= 2560 && size.Y <= 1440 && bytes <= 2_500_000
}
