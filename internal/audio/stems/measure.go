package stems

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// Measure returns how long a stem lasts, and the sample rate of its file. It decodes no sound.
func Measure(stem chart.Stem, start chart.MP3Start) (length time.Duration, rate int, err error) {
	data, err := stem.Read()
	if err != nil {
		return 0, 0, err
	}
	r, err := newReader(stem.File, data, start)
	if err != nil {
		return 0, 0, err
	}
	return audio.Duration(r.frames()), r.rate, nil
}

// End returns when the longest stem of a recording ends, in the song's time. It reports whether any stem can be read.
func End(recording chart.Recording) (end time.Duration, ok bool) {
	for _, stem := range recording.Stems {
		if length, _, err := Measure(stem, recording.MP3Start); err == nil {
			end = max(end, length)
			ok = true
		}
	}
	return end - recording.Offset, ok
}
