package synth

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// shortestPress is how long a note sounds at least, however late it was pressed.
const shortestPress = 120 * time.Millisecond

// Player says which notes are the player's, and how they sound. With the zero Player the song plays itself.
//
// By default the part follows: it plays exactly on time, and is silent from a miss until the next
// hit, so that latency is never heard. Live, each note of the chart sounds when it is pressed, and
// the notes that the chart leaves out play by themselves.
type Player struct {
	Part  chart.Part
	Chart chart.Chart
	Live  bool
}

// Roles of a note other than being sounded by a note of the chart.
const (
	backing   = -2
	uncharted = -1
)

type player struct {
	Player
	roles    []int32 // for each of the song's notes: the index of its chart note, backing or uncharted; nil with no part
	silenced bool
	pedal    bool
}

// locate finds the part's notes among all of the song's.
func (p Player) locate(notes []chart.Note) player {
	if len(p.Part.Notes) == 0 {
		return player{Player: p}
	}
	roles, together := make([]int32, len(notes)), map[chart.Note]bool{}
	for part, i := p.Part.Notes, 0; i < len(notes); {
		at, count := notes[i].Time, 0
		for ; count < len(part) && part[count].Time <= at; count++ {
			together[part[count]] = true
		}
		for ; i < len(notes) && notes[i].Time == at; i++ {
			if roles[i] = backing; count > 0 && together[notes[i]] {
				roles[i] = p.pressFor(notes[i])
			}
		}
		for _, n := range part[:count] {
			delete(together, n)
		}
		part = part[count:]
	}
	return player{Player: p, roles: roles}
}

// pressFor returns the chart note that sounds n: the one of its pitch in its row, or else the row's last.
// A piano's key sounds no pitch but its own.
func (p Player) pressFor(n chart.Note) int32 {
	found := int32(uncharted)
	for i := p.Chart.FirstAt(n.Time - chart.ChordSpread); i < len(p.Chart.Notes) && p.Chart.Notes[i].Time <= n.Time; i++ {
		if p.Chart.Notes[i].Pitch == n.Pitch {
			if found = int32(i); p.Chart.Notes[i].Time == n.Time || !p.Chart.Piano() {
				break
			}
		} else if !p.Chart.Piano() {
			found = int32(i)
		}
	}
	return found
}

func (p *player) owns(note int) bool     { return p.roles != nil && p.roles[note] != backing }
func (p *player) waitsFor(note int) bool { return p.Live && p.owns(note) && p.roles[note] >= 0 }

// Cue implements audio.Source. What the player presses is heard even if their part is muted.
func (s *Synth) Cue(cue audio.Cue) {
	switch p := &s.player; cue.Kind {
	case audio.Hit:
		if p.silenced = false; p.Live {
			s.hit(cue.Note, cue.Velocity)
		}
	case audio.Miss:
		p.silenced = !p.Live
	case audio.Mute, audio.Unmute:
		if cue.Part >= 0 && cue.Part < len(s.muted) {
			s.muted[cue.Part] = cue.Kind == audio.Mute
		}
	case audio.GoLive, audio.GoFollow:
		p.Live, p.silenced = cue.Kind == audio.GoLive, false
	case audio.KeyDown:
		s.keyDown(cue.Pitch, cue.Velocity)
	case audio.KeyUp:
		s.keyUp(cue.Pitch)
	case audio.PedalDown, audio.PedalUp:
		p.pedal = cue.Kind == audio.PedalDown
	}
}

// hit sounds the notes that a note of the chart stands for. With a velocity they last until the key comes up.
func (s *Synth) hit(chartNote int, velocity uint8) {
	if chartNote < 0 || chartNote >= len(s.player.Chart.Notes) {
		return
	}
	key := s.player.Chart.Notes[chartNote]
	s.restrike(key.Pitch)
	for i := chart.FirstAt(s.notes, key.Time); i < len(s.notes) && s.notes[i].Time <= key.Time+chart.ChordSpread; i++ {
		if n := s.notes[i]; s.player.owns(i) && int(s.player.roles[i]) == chartNote {
			h := holder{until: max(s.sounds[i].until, s.now+min(n.Length, shortestPress)), pressed: true, finger: key.Pitch}
			if velocity > 0 {
				n.Velocity, h.until = velocity, forever
			}
			s.sound(i, n, h, 0)
		}
	}
}

// keyDown sounds a key on the instrument of the player's next note, or else their last.
func (s *Synth) keyDown(pitch, velocity uint8) {
	part := s.player.Part.Notes
	if len(part) == 0 {
		return
	}
	if velocity == 0 { // a key that cannot tell how hard it is pressed
		velocity = usualVelocity
	}
	s.restrike(pitch)
	near := part[min(chart.FirstAt(part, s.now), len(part)-1)]
	for i := chart.FirstAt(s.notes, near.Time); i < len(s.notes) && s.notes[i].Time == near.Time; i++ {
		if s.notes[i] == near {
			near.Pitch, near.Velocity = pitch, velocity
			s.sound(i, near, holder{until: forever, pressed: true, finger: pitch}, 0)
			return
		}
	}
}

func (s *Synth) keyUp(pitch uint8) {
	for i := range s.voices.list {
		if v := &s.voices.list[i]; v.pressed && v.finger == pitch && v.until == forever {
			v.until = -forever
		}
	}
}

// restrike ends what the player sounded earlier on a key, which their pedal may be holding,
// or a song that stands still.
func (s *Synth) restrike(pitch uint8) {
	for i := range s.voices.list {
		if v := &s.voices.list[i]; v.pressed && v.finger == pitch && v.born < s.voices.clock {
			v.release()
		}
	}
}
