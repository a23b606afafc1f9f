package screens

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/drivers"
	"gitlab.com/gomidi/midi/v2/drivers/testdrv"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/input/ports"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
)

// pianist is a model of a beginner, who plays a game through a loopback MIDI port. Each hand learns
// its keys and its speed bar by bar, and the hands learn to go together.
type pianist struct {
	random *rand.Rand
	grid   chart.Grid
	bars   map[int]*learntBar
	// forgetsSharps is how often a sharp is played as a natural. It falls only when the screen says so.
	forgetsSharps float64

	game *gametest.Game
	port drivers.Out
}

type learntBar struct {
	keys     [chart.LeftHand + 1]float64 // the share that each hand finds at once
	limit    [chart.LeftHand + 1]float64 // the speed at which each hand alone misses half its notes
	together float64                     // from 0 to 1; until it is 1 the hands slow each other, and the left lags
}

func newPianist(seed uint64, grid chart.Grid) *pianist {
	return &pianist{random: rand.New(rand.NewPCG(seed, 20)), grid: grid, bars: map[int]*learntBar{}, forgetsSharps: 0.9}
}

// sitAt plugs the pianist's keyboard into a game that has a screen open.
func (p *pianist) sitAt(t *testing.T, g *gametest.Game) {
	driver := testdrv.New("Piano")
	watcher := ports.Watcher{List: driver.Ins, Push: func(e input.Event) {
		e.At = g.Now() // the game's time is simulated
		g.Handle(e)
	}}
	p.game = g
	p.port = must.Get(driver.Outs())(t)[0]
	must.Do(t, errors.Join(p.port.Open(), watcher.Scan()))
}

func (p *pianist) barAt(at time.Duration) *learntBar {
	number := coach.BarAt(p.grid, at)
	if p.bars[number] == nil {
		b := &learntBar{}
		for hand := range b.keys {
			b.keys[hand] = 0.45 + 0.2*p.random.Float64()
			b.limit[hand] = 0.75 + 0.25*p.random.Float64()
		}
		p.bars[number] = b
	}
	return p.bars[number]
}

// stroke is a key going down or up, at a time in the song.
type stroke struct {
	at      time.Duration
	message midi.Message
	thought time.Duration // real time that passes first, in wait mode
}

// play plays some notes once, from their lead-in, and learns from it. Halfway through it calls look.
func (p *pianist) play(t *testing.T, notes []chart.LaneNote, speed float64, wait bool, look func()) {
	both := slices.ContainsFunc(notes, func(n chart.LaneNote) bool { return n.Hand != notes[0].Hand })
	var strokes []stroke
	for _, n := range notes {
		strokes = append(strokes, p.strokesFor(n, speed, wait, both)...)
	}
	slices.SortStableFunc(strokes, func(a, b stroke) int { return cmp.Compare(a.at, b.at) })

	g := p.game
	g.Update(g.Now() + 20*ms) // for the transport to obey what it was last told
	looped := g.Heard().Looped
	songTime := func() time.Duration { return g.Heard().Time + g.Heard().Looped - looped } // it runs on past the loop's end
	for i, s := range strokes {
		for limit := g.Now() + time.Minute; songTime() < s.at-ms; {
			g.Update(g.Now() + min(time.Duration(float64(s.at-songTime())/speed), time.Second))
			if g.Now() > limit {
				t.Fatalf("the music never reaches %v; the screen says %q", s.at, g.Words())
			}
		}
		g.Update(g.Now() + s.thought)
		must.Do(t, p.port.Send(s.message))
		if i == len(strokes)/2 {
			look()
		}
	}
	p.learn(notes, speed, wait, both)
}

func (p *pianist) strokesFor(n chart.LaneNote, speed float64, wait, both bool) []stroke {
	b := p.barAt(n.Time)
	key := uint8(n.Lane)
	tried := key
	switch {
	case n.Label.Accidental() == 1 && p.random.Float64() < p.forgetsSharps:
		tried--
	case p.random.Float64() > b.keys[n.Hand]:
		tried += uint8(4*p.random.IntN(2) - 2)
	}
	end := n.Time + max(n.Length, 60*ms)
	if wait {
		var strokes []stroke
		thought := time.Duration((1 - b.keys[n.Hand]) * float64(time.Second))
		if tried != key {
			strokes = []stroke{{n.Time, midi.NoteOn(0, tried, 70), thought}, {n.Time, midi.NoteOff(0, tried), 200 * ms}}
		}
		return append(strokes, stroke{n.Time, midi.NoteOn(0, key, 70), thought}, stroke{end - 20*ms, midi.NoteOff(0, key), 0})
	}
	off := 0.014 * p.random.NormFloat64()
	if p.random.Float64() > b.hitRate(n.Hand, speed, both) { // the note is left out, or snatched at
		if p.random.IntN(2) == 0 {
			return nil
		}
		off = 0.15 * p.random.NormFloat64()
	}
	if both && n.Hand == chart.LeftHand {
		off += 0.11 * (1 - b.together)
	}
	late := time.Duration(off * speed * float64(time.Second))
	return []stroke{{n.Time + late, midi.NoteOn(0, tried, 70), 0}, {max(end-20*ms, n.Time+late+10*ms), midi.NoteOff(0, tried), 0}}
}

func (b *learntBar) hitRate(hand chart.Hand, speed float64, both bool) float64 {
	limit := b.limit[hand]
	if both {
		limit *= 0.75 + 0.25*b.together
	}
	return 1 / (1 + math.Pow(speed/limit, 10))
}

func (p *pianist) learn(notes []chart.LaneNote, speed float64, wait, both bool) {
	type handInBar struct {
		bar  *learntBar
		hand chart.Hand
	}
	played := map[handInBar]bool{}
	for _, n := range notes {
		b := p.barAt(n.Time)
		if played[handInBar{b, n.Hand}] {
			continue
		}
		played[handInBar{b, n.Hand}] = true
		if wait {
			b.keys[n.Hand] += 0.4 * (1 - b.keys[n.Hand])
			continue
		}
		success := b.hitRate(n.Hand, speed, both)
		b.keys[n.Hand] += 0.15 * success * (1 - b.keys[n.Hand])
		b.limit[n.Hand] += 0.035 * success * (2 - b.limit[n.Hand])
		if both {
			b.together += 0.055 * success * (1 - b.together)
		}
	}
}

// sleep has the pianist forget a little.
func (p *pianist) sleep() {
	for _, b := range p.bars {
		for hand := range b.limit {
			b.limit[hand] *= 0.98
		}
	}
}
