package synth

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/gm"
)

const (
	// shortestRelayed is the least time between a relayed note's start and its end, as shortestNote is for a voice.
	shortestRelayed = 10 * time.Millisecond
	// lateStrike limits the notes that are struck after their time, since an instrument cannot start one in its
	// middle. After a seek a note must have this long left, and after an unmute it must be younger than this.
	lateStrike = 250 * time.Millisecond

	noChannel = 0xFF
)

// relayedControllers are those that mean the same on every instrument. The pedals are not among them: they are
// worked into each note's length and velocity, so they never hold the player's own notes, and none can be left down.
// Banks and system exclusive messages are left out too, because they would change or reset the player's own sound.
var relayedControllers = []uint8{ccModulation, ccPortamentoTime, ccVolume, ccPan, ccExpression, ccPortamento, ccReverb, ccChorus}

// relay plays notes on a MIDI instrument in place of the voices. The synthesizer still decides which notes
// sound and when each ends, so the instrument and the speakers cannot disagree.
type relay struct {
	out   *audio.MIDIOut // nil if there is no instrument
	route audio.Route    // as it was last followed
	frame int            // of the block that is being rendered

	channelFor []uint8 // for each of the song's channels, the instrument's, or noChannel
	notes      []relayedNote
}

// relayedNote is a note that has begun and has not ended.
type relayedNote struct {
	origin
	start                    time.Duration
	channel, pitch, velocity uint8
	amplitude                float64
	sounding                 bool // it is not while its part is muted
}

func newRelay(channels int) relay {
	return relay{channelFor: make([]uint8, channels), notes: make([]relayedNote, 0, maxVoices)}
}

// SendTo implements audio.MIDISource.
func (s *Synth) SendTo(out *audio.MIDIOut) {
	s.relay.endAll()
	s.relay.out = out
	s.relay.route = audio.Route{}
	s.followRoute()
}

// followRoute takes up a change in what the instrument is to play. Notes that have begun on it end, and voices ring on.
func (s *Synth) followRoute() {
	r := &s.relay
	route := r.out.Route()
	route.Clicks = false // they are no concern of the song's
	if route == r.route {
		return
	}
	r.endAll()
	r.route = route
	s.assignChannels()
	s.relaySettings()
}

// assignChannels gives each of the song's channels one of the instrument's. Drums share channel 10. The rest keep
// their numbers where they can, and those for which there is no room stay on the speakers.
func (s *Synth) assignChannels() {
	r := &s.relay
	for i := range r.channelFor {
		r.channelFor[i] = noChannel
	}
	taken := r.route.Reserved | 1<<gm.DrumChannel
	claim := func(part int, number uint8) {
		channel := &r.channelFor[s.partChannels[part]]
		if !s.song.Parts[part].Drums && *channel == noChannel && taken&(1<<number) == 0 {
			*channel = number
			taken |= 1 << number
		}
	}
	for part := range s.song.Parts {
		claim(part, s.song.Parts[part].Channel&15)
	}
	for part := range s.song.Parts {
		for number := range uint8(16) {
			claim(part, number)
		}
	}
	for part, index := range s.partChannels {
		if r.channelFor[index] == noChannel && s.song.Parts[part].Drums && r.route.Allows(gm.DrumChannel) {
			r.channelFor[index] = gm.DrumChannel
		}
	}
}

// relaySettings catches the instrument up with the programs and controllers of every channel.
// Whoever sends the messages leaves out those that change nothing.
func (s *Synth) relaySettings() {
	for index := range s.channels {
		s.relayChannel(index)
	}
}

func (s *Synth) relayChannel(index int) {
	r := &s.relay
	to := r.channelFor[index]
	if !r.route.Song || to == noChannel {
		return
	}
	ch := &s.channels[index]
	control := func(controller, value uint8) { r.out.Write(r.frame, [3]byte{gm.ControlChange | to, controller, value}) }
	r.out.Write(r.frame, [3]byte{gm.ProgramChange | to, ch.instrument.Program})
	for _, controller := range relayedControllers {
		control(controller, ch.controllers[controller])
	}
	control(ccRPN, 0)
	control(ccRPNLow, rpnBendRange)
	control(ccData, ch.registered[rpnBendRange][0])
	bend := uint16(ch.bend * 128)
	r.out.Write(r.frame, [3]byte{gm.PitchBend | to, uint8(bend & 127), uint8(bend >> 7)})
	r.out.Write(r.frame, [3]byte{gm.ChannelPressure | to, ch.pressure})
}

// relayControl passes on a message that has just been applied to one of the song's ports.
func (s *Synth) relayControl(port uint8, message [3]byte) {
	r := &s.relay
	if !r.route.Song || s.ports[port] == 0 {
		return
	}
	if message[0] == gm.SystemExclusive { // it may have been a reset
		s.relaySettings()
		return
	}
	index := s.channelIndex(port, message[0])
	to := r.channelFor[index]
	kind := message[0] & 0xF0
	isControl := kind == gm.ControlChange
	switch {
	case to == noChannel:
	case kind == gm.ProgramChange, kind == gm.PitchBend, kind == gm.ChannelPressure, isControl && slices.Contains(relayedControllers, message[1]):
		r.out.Write(r.frame, [3]byte{kind | to, message[1] & 127, message[2] & 127})
	case isControl && (message[1] == ccData || message[1] == ccReset):
		s.relayChannel(index)
	case isControl && message[1] == ccSoundOff:
		r.endIf(func(n *relayedNote) bool { return n.channel == to })
	}
}

// relayNote reports whether one of the song's notes, which began age ago, is for the instrument. If so it starts it.
func (s *Synth) relayNote(index int, o origin, age time.Duration) bool {
	r := &s.relay
	if !r.route.Song {
		return false
	}
	n := s.notes.at(index)
	ch := &s.channels[s.partChannels[n.Part]]
	to := r.channelFor[s.partChannels[n.Part]]
	drums := s.instruments[s.plans[index].instrument].patch.Drums
	if drums {
		to = gm.DrumChannel
	}
	if to == noChannel || drums != (to == gm.DrumChannel) || !r.route.Allows(to) {
		return false
	}
	pitch := int(n.Pitch) + int(math.Round(ch.tuning()/100))
	nearlyOver := age > 0 && n.Length-age < lateStrike
	if nearlyOver || pitch < 0 || pitch > 127 {
		return true
	}

	note := relayedNote{origin: o, start: n.Time, channel: to, pitch: uint8(pitch), velocity: n.Velocity, amplitude: 1 - o.softened}
	note.part = n.Part
	note.until = max(o.until, n.Time+shortestRelayed)
	if ch.pedalDown(ccSoft) {
		note.amplitude *= softPedal
	}
	r.begin(note, s.audible(&note.origin))
	return true
}

// begin adds a note, and strikes it if it can be heard.
func (r *relay) begin(note relayedNote, audible bool) {
	if len(r.notes) == cap(r.notes) {
		return
	}
	r.notes = append(r.notes, note)
	if audible {
		r.strike(&r.notes[len(r.notes)-1])
	}
}

// strike sounds a note. A key of the instrument holds one note, so it takes over from any other that sounds there.
func (r *relay) strike(n *relayedNote) {
	for i := range r.notes {
		if other := &r.notes[i]; other.sounding && other.channel == n.channel && other.pitch == n.pitch {
			r.lift(other, r.frame)
			n.until = max(n.until, other.until)
			other.until = -forever
		}
	}
	n.sounding = true
	r.out.NoteOn(r.frame, n.channel, n.pitch, n.velocity, n.amplitude)
}

func (r *relay) lift(n *relayedNote, frame int) {
	if n.sounding {
		n.sounding = false
		r.out.NoteOff(frame, n.channel, n.pitch)
	}
}

// advanceRelay ends, each on its own frame, the notes that end in the next frames. Each of those is perFrame of song
// time long. It also follows the parts that have been muted or brought back.
func (s *Synth) advanceRelay(frames int, perFrame float64) {
	r := &s.relay
	for i := 0; i < len(r.notes); {
		n := &r.notes[i]
		left := max(float64(n.until-s.now), 0)
		if left == 0 || left <= float64(frames-1)*perFrame {
			r.lift(n, r.frame+int(math.Ceil(left/max(perFrame, 1))))
			r.notes = slices.Delete(r.notes, i, i+1)
			continue
		}
		if !s.audible(&n.origin) {
			r.lift(n, r.frame)
		} else if !n.sounding && s.now-n.start < lateStrike {
			r.strike(n)
		}
		i++
	}
}

func (r *relay) endAll() {
	r.endIf(func(*relayedNote) bool { return true })
}

func (r *relay) endIf(matches func(*relayedNote) bool) {
	kept := r.notes[:0]
	for i := range r.notes {
		if n := &r.notes[i]; matches(n) {
			r.lift(n, r.frame)
		} else {
			kept = append(kept, *n)
		}
	}
	r.notes = kept
}
