package synth

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
)

// score is a song with all that can be worked out before it plays, so that the sound callback can
// start anywhere in it at little cost.
type score struct {
	song         *chart.Song
	notes        []chart.Note
	sounds       []sound // for each note
	instruments  []*instrument
	loadErr      error
	ports        [256]int // for each port, its place among those in use, counted from 1
	partChannels []int

	checkpoints [][]channel     // the channels before each stride of controls
	stride      int             // grows with the channels, so that checkpoints take no more room than controls
	lastSounds  []time.Duration // for each page of notes, when the last of them is let go
}

// sound is how a note is played.
type sound struct {
	until      time.Duration // when it is let go, by the pedals too
	instrument int32
}

const (
	pageNotes   = 256
	leastStride = 2048
)

func newScore(song *chart.Song) score {
	s := score{song: song, notes: song.Notes()}
	s.sounds = make([]sound, len(s.notes))
	channels := s.openChannels()
	s.stride = max(leastStride, 16*len(channels))
	s.checkpoints = append(s.checkpoints, slices.Clone(channels))
	pedals, known := make([]pedals, len(channels)), map[bank.Patch]int32{}
	next := 0
	chooseUntil := func(at time.Duration) {
		for ; next < len(s.notes) && s.notes[next].Time < at; next++ {
			n := s.notes[next]
			s.sounds[next].instrument = s.want(known, channels[s.partChannels[n.Part]].patch(), n)
		}
	}
	for i, c := range song.Controls {
		chooseUntil(c.Time)
		if ch := s.control(channels, c); ch != nil {
			pedals[s.channelIndex(c.Port, c.Message[0])].follow(ch, c.Time, song.Length)
		}
		if (i+1)%s.stride == 0 {
			s.checkpoints = append(s.checkpoints, slices.Clone(channels))
		}
	}
	chooseUntil(forever)
	s.applyPedals(pedals)
	return s
}

// openChannels returns the channels as they are before the first control. Each starts on the
// instrument of its first part, since a song that did not come from MIDI has no controls to say so.
func (s *score) openChannels() []channel {
	var channels []channel
	var first []time.Duration
	for _, part := range s.song.Parts {
		if s.ports[part.Port] == 0 {
			for number := range uint8(16) {
				channels, first = append(channels, newChannel(number)), append(first, forever)
			}
			s.ports[part.Port] = len(channels) / 16
		}
		i := s.channelIndex(part.Port, part.Channel)
		if s.partChannels = append(s.partChannels, i); len(part.Notes) > 0 && part.Notes[0].Time < first[i] {
			first[i] = part.Notes[0].Time
			channels[i].instrument.Program = part.Program
			channels[i].instrument.Drums = part.Drums
		}
	}
	return channels
}

func (s *score) channelIndex(port, number uint8) int { return 16*(s.ports[port]-1) + int(number&15) }

// control applies c to channels, and returns the one that it was for, if it was for one in use.
func (s *score) control(channels []channel, c chart.Control) *channel {
	if s.ports[c.Port] == 0 {
		return nil
	}
	port := channels[s.channelIndex(c.Port, 0):][:16]
	if c.Message[0] == systemExclusive {
		obeySysEx(port, s.song.SysEx[c.SysEx])
		return nil
	}
	ch := &port[c.Message[0]&15]
	ch.obey(c.Message)
	return ch
}
