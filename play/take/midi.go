package take

import (
	"slices"
	"time"

	gomidi "gitlab.com/gomidi/midi/v2"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/play/input"
)

// freeResolution is the ticks to a quarter note of a take that has no bars. At 120 a tick is half a millisecond.
const freeResolution = 960

var pedalControllers = map[input.Key]uint8{
	input.Pedal:       gomidi.HoldPedalSwitch,
	input.MiddlePedal: gomidi.SustenutoPedalSwitch,
	input.SoftPedal:   gomidi.SoftPedalSwitch,
}

// MIDI returns a take of at least one note as a standard MIDI file, with a track for each sound.
// A take with bars starts on the bar line before its first note, and has its song's metres and tempos
// at the speed that it was played. Any other starts with its first note, in 4/4 at 120.
func (t Take) MIDI(title string) []byte {
	grid, start := t.fileGrid()
	tick := func(at time.Duration) int64 { return max(0, grid.Tick(at-start)) }

	var sounds []Sound
	var tracks []midi.Track
	for _, n := range t.Notes {
		if !slices.Contains(sounds, n.Sound) {
			tracks = append(tracks, newTrack(n.Sound, len(sounds)))
			sounds = append(sounds, n.Sound)
		}
		track := &tracks[slices.Index(sounds, n.Sound)]
		track.Keys = append(track.Keys, midi.Key{Tick: tick(n.From), End: tick(n.To), Pitch: n.Pitch, Velocity: n.Velocity})
	}
	first := &tracks[0] // a take with pedals has one sound
	for _, move := range t.Pedals {
		depth := uint8(0)
		if move.Down {
			depth = 127
		}
		message := gomidi.ControlChange(first.Channel, pedalControllers[move.Pedal], depth)
		first.Controls = append(first.Controls, midi.Event{Tick: tick(move.At), Body: message})
	}
	return midi.Write(title, nil, grid, tracks...)
}

// newTrack returns an empty track for a sound, which has a place among the take's, counted from 0.
func newTrack(sound Sound, place int) midi.Track {
	if sound.Drums {
		return midi.Track{Name: "Drums", Channel: gm.DrumChannel}
	}
	channel := uint8(place % 15)
	if channel >= gm.DrumChannel {
		channel++
	}
	program := midi.Event{Body: gomidi.ProgramChange(channel, sound.Program)}
	return midi.Track{Name: gm.InstrumentName(sound.Program), Channel: channel, Controls: []midi.Event{program}}
}

// fileGrid returns the grid of the file, and the time in the take at which the file starts.
func (t Take) fileGrid() (grid chart.Grid, start time.Duration) {
	first := t.Notes[0].From
	if t.Speed == 0 {
		return chart.NewGrid(freeResolution, nil, nil), first
	}
	firstTick := t.Bars.Tick(time.Duration(float64(first) * t.Speed))
	_, intoBar := t.Bars.Bar(firstTick)
	barLine := firstTick - intoBar

	// Of the changes that are moved onto tick 0 the last one wins, and that is the one in force at the bar line.
	var tempos []chart.Tempo
	for _, tempo := range t.Bars.Tempos {
		tempos = append(tempos, chart.Tempo{Tick: max(0, tempo.Tick-barLine), Quarter: time.Duration(float64(tempo.Quarter) / t.Speed)})
	}
	var metres []chart.Metre
	for _, metre := range t.Bars.Metres {
		metres = append(metres, chart.Metre{Tick: max(0, metre.Tick-barLine), Beats: metre.Beats, Unit: metre.Unit})
	}
	tempos[0].Tick = 0 // the opening ones hold before the song too
	metres[0].Tick = 0
	return midi.Writable(chart.NewGrid(t.Bars.Resolution, tempos, metres)), time.Duration(float64(t.Bars.Time(barLine)) / t.Speed)
}
