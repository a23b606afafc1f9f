package stage

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// lightLead is the real time before its note that a key lights up.
const lightLead = time.Second

// connectInstrument lets the song that has just been loaded play on the player's MIDI instrument, and takes up its bound keys.
// It leaves the player's own notes to that instrument if they have turned the echo off.
func (s *stage) connectInstrument() {
	s.conductor.SendMIDI()
	s.actions = s.game.Settings.PracticeBindings()
	if !s.session.Chart.Piano() {
		return
	}
	if s.session.Piano.MIDI && !s.game.Settings.PianoEcho {
		s.conductor.Cue(audio.Cue{Kind: audio.EchoOff})
	} else {
		s.conductor.Cue(audio.Cue{Kind: audio.EchoOn})
	}
}

// lightNextKeys lights the keys that are to be pressed next: what is left of the earliest chord, once it is near.
func (s *stage) lightNextKeys() {
	pass := s.performer.Session()
	if !s.game.Settings.MIDILights || !pass.Chart.Piano() || s.conductor.Paused() {
		s.game.LightKeys()
		return
	}
	j := s.performer.Judge()
	earliest := s.conductor.Time() + pass.SongTime(lightLead)
	near := false
	for lane := range chart.PianoLanes {
		if note, ok := j.Next(lane); ok && note.Time <= earliest {
			earliest = note.Time
			near = true
		}
	}
	keys := make([]int, 0, chart.PianoLanes)
	for lane := range chart.PianoLanes {
		if note, ok := j.Next(lane); ok && near && note.Time <= earliest+chart.ChordSpread {
			keys = append(keys, lane-12*pass.Piano.Shift)
		}
	}
	s.game.LightKeys(keys...)
}
