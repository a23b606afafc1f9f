package synth

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// score is a song with all that can be worked out before it plays, so that the sound callback can
// start anywhere in it at little cost.
type score struct {
	song         *chart.Song
	notes        noteList
	plans        []notePlan // for each note
	instruments  []*instrument
	loadErr      error
	ports        [256]int // for each port, its place among those in use, counted from 1
	partChannels []int    // for each part, the index of its channel

	checkpoints [][]channel     // the state of the channels before each stride of controls
	stride      int             // it grows with the channels, so that checkpoints take no more room than controls
	pageEnds    []time.Duration // for each page of notes, when the last is let go; a seek skips pages that are over
}

// notePlan is how a note is played.
type notePlan struct {
	until      time.Duration // when it is let go, by its key and the pedals
	instrument int32
	portamento portamento
}

const (
	pageNotes = 256
	minStride = 2048
)

func newScore(song *chart.Song) score {
	s := score{song: song, notes: newNoteList(song)}
	s.plans = make([]notePlan, s.notes.len())
	channels := s.openChannels()
	s.stride = max(minStride, 16*len(channels))
	s.checkpoints = append(s.checkpoints, slices.Clone(channels))
	pedals := make([]pedals, len(channels))
	melodies := make([]melody, len(channels))
	byPatch := map[sampler.Patch]int32{}
	next := 0
	// A note has the instrument and the portamento that its channel is set to when it starts.
	planNotes := func(before time.Duration) {
		for ; next < s.notes.len() && s.notes.at(next).Time < before; next++ {
			n := s.notes.at(next)
			index := s.partChannels[n.Part]
			s.plans[next].instrument = s.require(byPatch, channels[index].patch(), n)
			s.plans[next].portamento = melodies[index].next(n, &channels[index])
		}
	}
	for i, c := range song.Controls {
		planNotes(c.Time)
		ch := s.applyControl(channels, c)
		if ch != nil {
			index := s.channelIndex(c.Port, c.Message[0])
			pedals[index].follow(ch, c.Time, song.Length)
			melodies[index].follow(c.Message)
		}
		if (i+1)%s.stride == 0 {
			s.checkpoints = append(s.checkpoints, slices.Clone(channels))
		}
	}
	planNotes(forever)
	s.applyPedals(pedals)
	return s
}

// openChannels returns the channels as they are before the first control. Each starts on the
// instrument of its first part, since a song that did not come from MIDI has no controls to say so.
func (s *score) openChannels() []channel {
	var channels []channel
	var first []time.Duration // for each channel, the time of its first note so far
	for _, part := range s.song.Parts {
		if s.ports[part.Port] == 0 {
			for number := range uint8(16) {
				channels = append(channels, newChannel(number))
				first = append(first, forever)
			}
			s.ports[part.Port] = len(channels) / 16
		}
		i := s.channelIndex(part.Port, part.Channel)
		s.partChannels = append(s.partChannels, i)
		if len(part.Notes) > 0 && part.Notes[0].Time < first[i] {
			first[i] = part.Notes[0].Time
			channels[i].instrument.Program = part.Program
			channels[i].instrument.Drums = part.Drums
		}
	}
	return channels
}

func (s *score) channelIndex(port, number uint8) int { return 16*(s.ports[port]-1) + int(number&15) }

// applyControl applies c to channels. It returns the channel that c was for, or nil for SysEx and for a port not in use.
func (s *score) applyControl(channels []channel, c chart.Control) *channel {
	if s.ports[c.Port] == 0 {
		return nil
	}
	port := channels[s.channelIndex(c.Port, 0):][:16]
	if c.Message[0] == gm.SystemExclusive {
		applySysEx(port, s.song.SysEx[c.SysEx])
		return nil
	}
	ch := &port[c.Message[0]&15]
	ch.apply(c.Message)
	return ch
}
