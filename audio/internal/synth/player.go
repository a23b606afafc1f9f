package synth

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// shortestPress is how long a note sounds at least, however late it was pressed.
const shortestPress = 120 * time.Millisecond

// Player says which notes are the player's, and how they sound. With the zero Player the song plays itself.
//
// By default the part follows the player: it plays exactly on time, and is silent from a miss until the next
// hit, so that latency is never heard. With Live, each note of the chart sounds when it is pressed, and
// the notes that the chart leaves out play by themselves.
//
// In a chart of the band, only the notes that keys stand for are the player's. Each of the song's parts
// follows its own keys, so a missed drum never silences the tune.
type Player struct {
	Part  chart.Part
	Chart chart.Chart
	Live  bool
}

// A note's role is the index of the chart's note that sounds it, or else one of these.
const (
	otherHand = -3 // it is not in the player's part, but a pianist's hand has it
	backing   = -2 // it is not in the player's part
	uncharted = -1 // it is in the player's part, but the chart leaves it out
)

// playerState is a Player during a song.
type playerState struct {
	Player
	roles    []int32 // for each of the song's notes; nil if the player has no part
	band     bool    // the chart is of the whole band
	silenced []bool  // by a miss: for each of the song's parts in a band, and otherwise one for them all
	pedal    bool    // their sustain pedal is down
}

func newPlayerState(p Player, song *chart.Song, notes noteList) playerState {
	state := playerState{Player: p, band: p.Chart.Part == chart.BandPart, silenced: make([]bool, 1)}
	if state.band {
		state.roles = p.bandRoles(song, notes)
		state.silenced = make([]bool, len(song.Parts))
	} else if len(p.Part.Notes) > 0 {
		state.roles = p.partRoles(notes)
		p.markOtherHand(state.roles, notes)
	}
	return state
}

// bandRoles gives each key the one note that it stands for, along with any exact double of it in the same part.
func (p Player) bandRoles(song *chart.Song, notes noteList) []int32 {
	roles := slices.Repeat([]int32{backing}, notes.len())
	for index, key := range p.Chart.Notes {
		own, ok := song.NoteOf(key)
		if !ok {
			continue
		}
		for i := notes.firstAt(own.Time); i < notes.len() && notes.at(i).Time == own.Time; i++ {
			if n := notes.at(i); n.Part == own.Part && n.Pitch == own.Pitch {
				roles[i] = int32(index)
			}
		}
	}
	return roles
}

// partRoles finds the part's notes among all of the song's. Both lists are in order of time.
func (p Player) partRoles(notes noteList) []int32 {
	roles := make([]int32, notes.len())
	part := p.Part.Notes            // those not yet reached
	inPart := map[chart.Note]bool{} // its notes at the time in hand
	for i := 0; i < notes.len(); {
		at := notes.at(i).Time
		reached := 0
		for ; reached < len(part) && part[reached].Time <= at; reached++ {
			inPart[part[reached]] = true
		}
		for ; i < notes.len() && notes.at(i).Time == at; i++ {
			roles[i] = backing
			if reached > 0 && inPart[notes.at(i)] {
				roles[i] = p.chartNoteFor(notes.at(i))
			}
		}
		for _, n := range part[:reached] {
			delete(inPart, n)
		}
		part = part[reached:]
	}
	return roles
}

// markOtherHand finds the backing notes that a piano chart gives to a hand. They may share a track with the player's.
func (p Player) markOtherHand(roles []int32, notes noteList) {
	type partKey struct {
		part  int32
		pitch uint8
	}
	given := p.Chart.Given                   // those not yet reached
	handHasAt := map[partKey]time.Duration{} // when a hand last had each key of each part
	for i, role := range roles {
		if role != backing {
			continue
		}
		n := notes.at(i)
		for ; len(given) > 0 && given[0].Time <= n.Time; given = given[1:] {
			if given[0].Hand != chart.NoHand {
				handHasAt[partKey{given[0].Part, given[0].Pitch}] = given[0].Time
			}
		}
		if at, ok := handHasAt[partKey{n.Part, n.Pitch}]; ok && at == n.Time {
			roles[i] = otherHand
		}
	}
}

// chartNoteFor returns the chart note that sounds n: the one of its pitch in its row, or else the row's last.
// A piano's key sounds no pitch but its own.
func (p Player) chartNoteFor(n chart.Note) int32 {
	notes := p.Chart.Notes
	piano := p.Chart.Piano()
	found := int32(uncharted)
	for i := p.Chart.FirstAt(n.Time - chart.ChordSpread); i < len(notes) && notes[i].Time <= n.Time; i++ {
		samePitch := notes[i].Pitch == n.Pitch
		if samePitch && (!piano || notes[i].Time == n.Time) {
			return int32(i)
		}
		if samePitch || !piano {
			found = int32(i)
		}
	}
	return found
}

// owns reports whether one of the song's notes is in the player's part.
func (p *playerState) owns(note int) bool { return p.roles != nil && p.roles[note] >= uncharted }

// inOtherHand reports whether one of the song's notes belongs to a hand that the player is not playing.
func (p *playerState) inOtherHand(note int) bool { return p.roles != nil && p.roles[note] == otherHand }

// mustPress reports whether one of the song's notes sounds only when the player presses it.
func (p *playerState) mustPress(note int) bool { return p.Live && p.owns(note) && p.roles[note] >= 0 }

// silences reports whether a miss has silenced the player's notes in one of the song's parts.
func (p *playerState) silences(part int32) bool {
	if p.band {
		return p.silenced[part]
	}
	return p.silenced[0]
}

// setSilenced silences the notes that follow one of the chart's notes, or lets them be heard again.
func (p *playerState) setSilenced(chartNote int, silenced bool) {
	if !p.band {
		p.silenced[0] = silenced
		return
	}
	if chartNote < 0 || chartNote >= len(p.Chart.Notes) {
		return
	}
	if part := int(p.Chart.Notes[chartNote].Part); part >= 0 && part < len(p.silenced) {
		p.silenced[part] = silenced
	}
}

// Cue implements audio.Source. What the player presses is heard even if their part is muted.
func (s *Synth) Cue(cue audio.Cue) {
	p := &s.player
	switch cue.Kind {
	case audio.Hit:
		p.setSilenced(cue.Note, false)
		if p.Live {
			s.hit(cue.Note, cue.Velocity)
		}
	case audio.Miss:
		p.setSilenced(cue.Note, !p.Live)
	case audio.Mute, audio.Unmute:
		if cue.Part >= 0 && cue.Part < len(s.muted) {
			s.muted[cue.Part] = cue.Kind == audio.Mute
		}
	case audio.GoLive, audio.GoFollow:
		p.Live = cue.Kind == audio.GoLive
		clear(p.silenced)
	case audio.EchoOff, audio.EchoOn:
		s.echoOff = cue.Kind == audio.EchoOff
	case audio.KeyDown:
		s.keyDown(cue.Pitch, cue.Velocity)
	case audio.KeyUp:
		s.keyUp(cue.Pitch)
	case audio.PedalDown, audio.PedalUp:
		p.pedal = cue.Kind == audio.PedalDown
	case audio.ChangePlayer:
		s.changePlayer(cue.Player)
	case audio.OtherHandVolume:
		s.otherHandVolume = cue.Volume
	}
}

// changePlayer makes another of the players' notes the ones that are pressed. The pedal stays where it is.
func (s *Synth) changePlayer(index int) {
	if index < 0 || index >= len(s.players) {
		return
	}
	next := s.players[index]
	next.Live = s.player.Live
	next.pedal = s.player.pedal
	s.player = next
}

// hit sounds the notes that a note of the chart stands for. With a velocity they last until the key comes up.
func (s *Synth) hit(chartNote int, velocity uint8) {
	if chartNote < 0 || chartNote >= len(s.player.Chart.Notes) {
		return
	}
	key := s.player.Chart.Notes[chartNote]
	s.releaseEarlierPress(key)
	for i := s.notes.firstAt(key.Time - chart.ChordSpread); i < s.notes.len() && s.notes.at(i).Time <= key.Time+chart.ChordSpread; i++ {
		if !s.player.owns(i) || int(s.player.roles[i]) != chartNote {
			continue
		}
		n := s.notes.at(i)
		until := max(s.plans[i].until, s.now+min(n.Length, shortestPress))
		if velocity > 0 {
			n.Velocity = velocity
			until = forever
		}
		s.startVoices(i, n, origin{until: until, pressed: true, pressedKey: key.Pitch}, 0)
	}
}

// keyDown sounds a key on the instrument of the player's next note, or else of their last.
func (s *Synth) keyDown(pitch, velocity uint8) {
	part := s.player.Part.Notes
	if len(part) == 0 {
		return
	}
	if velocity == 0 { // a key that cannot tell how hard it is pressed
		velocity = usualVelocity
	}
	s.releaseEarlierPress(chart.LaneNote{Pitch: pitch})
	model := part[min(chart.FirstAt(part, s.now), len(part)-1)]
	for i := s.notes.firstAt(model.Time); i < s.notes.len() && s.notes.at(i).Time == model.Time; i++ {
		if s.notes.at(i) == model {
			model.Pitch = pitch
			model.Velocity = velocity
			s.startVoices(i, model, origin{until: forever, pressed: true, pressedKey: pitch}, 0)
			return
		}
	}
}

// keyUp has the next tick release a key's voices, unless the pedal holds them.
func (s *Synth) keyUp(pitch uint8) {
	for i := range s.voices.list {
		if v := &s.voices.list[i]; v.pressed && v.pressedKey == pitch && v.until == forever {
			v.until = -forever
		}
	}
}

// releaseEarlierPress ends what the player sounded before on a key that they strike again.
// It may have lasted because of their pedal, or because the song stands still.
// In a band, the same pitch of another part is another key.
func (s *Synth) releaseEarlierPress(key chart.LaneNote) {
	for i := range s.voices.list {
		v := &s.voices.list[i]
		sameKey := v.pressedKey == key.Pitch && (!s.player.band || v.part == key.Part)
		if v.pressed && sameKey && v.startedAt < s.voices.clock {
			v.release()
		}
	}
}
