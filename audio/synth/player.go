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
	if !s.player.Live {
		if cue.Kind == audio.Hit || cue.Kind == audio.Miss {
			s.player.silenced = cue.Kind == audio.Miss
		}
		return
	}
	if cue.Kind != audio.Hit {
		return
	}
	at := s.player.Chart.Notes[cue.Note].Time
	for i := chart.FirstAt(s.notes, at); i < len(s.notes) && s.notes[i].Time <= at+chart.ChordSpread; i++ {
		if n := s.notes[i]; int(s.player.roles[i]) == cue.Note {
			s.start(i, max(n.End(), s.now+min(n.Length, shortestPress)), 0)
		}
	}
}
