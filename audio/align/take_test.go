package align_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// take is how a test's recording differs from its song. Times are in seconds.
type take struct {
	start       float64 // when the song begins in the recording
	pace        float64 // the recording's length over the song's
	drift       float64 // how far the tempo swings to either side, as a share
	period      float64 // of that swing
	semitones   int
	cut         [2]float64  // a stretch of the song that is left out
	pause       [2]float64  // where in the song the players stop, and for how long
	intro       *chart.Song // other music, which plays before the start and after the end
	instruments *rand.Rand  // if it is set, it gives every part another instrument
}

// when returns the time in the recording of a time in the song.
func (k take) when(t time.Duration) time.Duration {
	s := t.Seconds()
	if s >= k.pause[0] {
		s += k.pause[1]
	}
	s -= min(max(s, k.cut[0]), k.cut[1]) - k.cut[0]
	if k.drift > 0 {
		s += k.drift * k.period / (2 * math.Pi) * (1 - math.Cos(2*math.Pi*s/k.period))
	}
	return seconds(k.start + k.pace*s)
}

func (k take) leavesOut(t time.Duration) bool {
	return t.Seconds() >= k.cut[0] && t.Seconds() < k.cut[1]
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// otherInstruments are General MIDI programs: keyboards, mallets, organs, guitars, strings, brass, winds and leads.
var otherInstruments = []uint8{0, 4, 6, 11, 12, 16, 19, 21, 24, 25, 27, 29, 40, 45, 46, 48, 56, 61, 65, 68, 71, 73, 80, 81}

// perform returns the song as the take plays it.
func (k take) perform(song *chart.Song) *chart.Song {
	played := &chart.Song{Grid: chart.NewGrid(960, nil, nil), Length: k.when(song.Length)}
	for _, c := range song.Controls {
		isProgram := c.Message[0]&0xF0 == 0xC0
		if c.Message[0] < 0xF0 && (!isProgram || k.instruments == nil) {
			c.Time = k.when(c.Time)
			played.Controls = append(played.Controls, c)
		}
	}
	for _, part := range song.Parts {
		notes := slices.DeleteFunc(slices.Clone(part.Notes), func(n chart.Note) bool { return k.leavesOut(n.Time) })
		for i, n := range notes {
			notes[i].Time = k.when(n.Time)
			notes[i].Length = k.when(n.End()) - notes[i].Time
			if !part.Drums {
				notes[i].Pitch = uint8(int(n.Pitch)+k.semitones) & 127
			}
		}
		part.Notes = notes
		if k.instruments != nil && !part.Drums {
			part.Program = otherInstruments[k.instruments.IntN(len(otherInstruments))]
			change := chart.Control{Port: part.Port, Message: [3]byte{0xC0 | part.Channel, part.Program}}
			played.Controls = slices.Insert(played.Controls, 0, change)
		}
		played.Parts = append(played.Parts, part)
	}
	if k.intro != nil {
		k.surround(played)
	}
	return played
}

// surround adds the opening of the intro's music before a song and after it, on channel 16.
func (k take) surround(played *chart.Song) {
	extra := chart.Part{Channel: 15}
	for _, from := range []time.Duration{0, played.Length} {
		for _, n := range opening(k.intro, seconds(k.start)).Notes() {
			n.Time += from
			n.Part = int32(len(played.Parts))
			extra.Notes = append(extra.Notes, n)
		}
	}
	played.Parts = append(played.Parts, extra)
	played.Length += seconds(k.start)
}

// opening returns the first part of a song.
func opening(song *chart.Song, length time.Duration) *chart.Song {
	short := *song
	short.Length = min(length, song.Length)
	short.Controls = slices.DeleteFunc(slices.Clone(song.Controls), func(c chart.Control) bool { return c.Time > length })
	short.Parts = slices.Clone(song.Parts)
	for i, part := range short.Parts {
		notes := slices.Clone(part.Notes[:chart.FirstAt(part.Notes, length)])
		for j, n := range notes {
			notes[j].Length = min(n.Length, length-n.Time)
		}
		short.Parts[i].Notes = notes
	}
	return &short
}

// backwards returns a song whose notes start in the opposite order.
func backwards(song *chart.Song) *chart.Song {
	reversed := *song
	reversed.Title += ", backwards"
	reversed.Parts = slices.Clone(song.Parts)
	for i, part := range reversed.Parts {
		notes := slices.Clone(part.Notes)
		slices.Reverse(notes)
		for j, n := range notes {
			notes[j].Time = song.Length - n.Time
			notes[j].Length = min(n.Length, n.Time)
		}
		reversed.Parts[i].Notes = notes
	}
	return &reversed
}
