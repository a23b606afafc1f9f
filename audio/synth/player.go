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
	roles    []int32 // for each of the song's notes: the index of its chart note, backing or uncharted
	silenced bool
	pedal    bool
}

// locate finds the part's notes among all of the song's.
func (p Player) locate(notes []chart.Note) player {
	roles := make([]int32, len(notes))
	for part, i := p.Part.Notes, 0; i < len(notes); {
		together := map[chart.Note]bool{}
		at := notes[i].Time
		for ; len(part) > 0 && part[0].Time <= at; part = part[1:] {
			together[part[0]] = true
		}
		for ; i < len(notes) && notes[i].Time == at; i++ {
			if roles[i] = backing; together[notes[i]] {
				roles[i] = p.pressFor(notes[i])
			}
		}
	}
	return player{Player: p, roles: roles}
}

// pressFor returns the chart note that sounds n: the one of its pitch in its row, or else the row's last.
func (p Player) pressFor(n chart.Note) int32 {
	found := int32(uncharted)
	for i := p.Chart.FirstAt(n.Time - chart.ChordSpread); i < len(p.Chart.Notes) && p.Chart.Notes[i].Time <= n.Time; i++ {
		if found = int32(i); p.Chart.Notes[i].Pitch == n.Pitch {
			break
		}
	}
	return found
}

func (p *player) owns(note int) bool     { return p.roles[note] != backing }
func (p *player) waitsFor(note int) bool { return p.Live && p.roles[note] >= 0 }

// Cue implements audio.Source.
func (s *Synth) Cue(cue audio.Cue) {
	switch p := &s.player; cue.Kind {
	case audio.Hit:
		if p.silenced = false; p.Live {
			s.press(cue)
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
		if notes := p.Part.Notes; len(notes) > 0 {
			n := notes[min(chart.FirstAt(notes, s.now), len(notes)-1)]
			n.Pitch, n.Velocity = cue.Pitch, cue.Velocity
			s.sound(n, holder{end: forever, pressed: true, key: cue.Pitch}, 0)
		}
	case audio.KeyUp:
		for i := range s.voices {
			if v := &s.voices[i]; v.end == forever && v.key == cue.Pitch {
				v.end = -forever
			}
		}
	case audio.PedalDown, audio.PedalUp:
		p.pedal = cue.Kind == audio.PedalDown
	}
	s.letGo()
}

func (s *Synth) press(cue audio.Cue) {
	if cue.Note < 0 || cue.Note >= len(s.player.Chart.Notes) {
		return
	}
	pressed := s.player.Chart.Notes[cue.Note]
	for i := chart.FirstAt(s.notes, pressed.Time); i < len(s.notes) && s.notes[i].Time <= pressed.Time+chart.ChordSpread; i++ {
		if n := s.notes[i]; int(s.player.roles[i]) == cue.Note {
			h := holder{end: max(n.End(), s.now+min(n.Length, shortestPress)), pressed: true, key: pressed.Pitch}
			if cue.Velocity > 0 {
				n.Velocity, h.end = cue.Velocity, forever
			}
			s.sound(n, h, 0)
		}
	}
}

const forever = time.Duration(1 << 62)

// holder is what keeps a voice sounding.
type holder struct {
	end     time.Duration // song time at which the key comes up
	players bool          // it belongs to the player's part
	pressed bool          // the player began it
	key     uint8
}

func (s *Synth) letGo() {
	for i := range s.voices {
		v := &s.voices[i]
		pedal := v.pressed && s.player.pedal || v.end != -forever && v.channel.pedal
		if v.end <= s.now && !pedal && !v.drum {
			v.release()
		}
	}
}
