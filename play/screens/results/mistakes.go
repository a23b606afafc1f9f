package results

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// graphKey is the key of the skin's button over the graph of accuracy. No keyboard has it.
const graphKey input.Key = "mistakes"

// mistakeKind is what went wrong. A greater kind is worse.
type mistakeKind int

const (
	onlyGood mistakeKind = iota
	onlyOK
	badRelease
	mineHit
	wrongNote
	missedNote
)

var mistakeKinds = []string{onlyGood: "good", onlyOK: "ok", badRelease: "release", mineHit: "mine", wrongNote: "wrong", missedNote: "miss"}

// mistake is what went wrong in one bar.
type mistake struct {
	at   time.Duration // of the first fault
	bar  int
	kind mistakeKind // of the worst
}

// mistakes is the marks on the graph of accuracy, of which one is picked to watch the replay from.
type mistakes struct {
	song           *chart.Song
	all            []mistake
	places         []float64 // of each, along the graph from 0 to 1
	slight, costly []float64 // those places, by whether the bar had only a Good or an OK, or worse
	picked         int
	pointer        float32 // where along the graph the pointer was last
}

func newMistakes(result session.Result) mistakes {
	m := mistakes{song: result.Song}
	for _, fault := range faultsOf(result.Judge) {
		fault.bar = result.BarAt(fault.at)
		if last := len(m.all) - 1; last >= 0 && m.all[last].bar == fault.bar {
			m.all[last].kind = max(m.all[last].kind, fault.kind)
		} else {
			m.all = append(m.all, fault)
		}
	}
	for i, mistake := range m.all {
		place := float64(mistake.at-result.Span.From) / float64(result.Span.Length())
		m.places = append(m.places, place)
		if mistake.kind <= onlyOK {
			m.slight = append(m.slight, place)
		} else {
			m.costly = append(m.costly, place)
		}
		if mistake.kind > m.all[m.picked].kind {
			m.picked = i
		}
	}
	return m
}

// faultsOf returns each press or release that was worse than a Great, each wrong note and each mine that went off, in time order.
func faultsOf(j *judge.Judge) (faults []mistake) {
	notes := j.Chart().Notes
	for i, hit := range j.Hits() {
		switch hit.Head.Judgement {
		case judge.Miss:
			faults = append(faults, mistake{at: notes[i].Time, kind: missedNote})
			continue
		case judge.OK:
			faults = append(faults, mistake{at: notes[i].Time, kind: onlyOK})
		case judge.Good:
			faults = append(faults, mistake{at: notes[i].Time, kind: onlyGood})
		default:
		}
		if hit.Release.Judgement > judge.Great {
			faults = append(faults, mistake{at: notes[i].Time, kind: badRelease})
		}
	}
	for _, press := range j.Wrong() {
		faults = append(faults, mistake{at: press.Time, kind: wrongNote})
	}
	for _, mine := range j.Explosions() {
		faults = append(faults, mistake{at: mine.Time, kind: mineHit})
	}
	slices.SortStableFunc(faults, func(a, b mistake) int { return cmp.Compare(a.at, b.at) })
	return faults
}

func (m *mistakes) current() mistake {
	if len(m.all) == 0 {
		return mistake{bar: 1}
	}
	return m.all[m.picked]
}

// followPointer picks the mistake nearest to the pointer, if that has moved along the graph.
func (m *mistakes) followPointer(g *play.Game) {
	key, x, _ := g.Pointed()
	if key != graphKey || x == m.pointer {
		return
	}
	m.pointer = x
	distance := func(i int) float64 { return math.Abs(m.places[i] - float64(x)) }
	for i := range m.places {
		if distance(i) < distance(m.picked) {
			m.picked = i
		}
	}
}

func (m *mistakes) describe(v *scene.View) {
	v.Series("mistakes", "where along the song each bar with a mistake lies, from 0 to 1; a button with the key `mistakes` watches from the nearest",
		func() []float64 { return m.places })
	v.Series("mistakes.slight", "those with nothing worse than a Good or an OK", func() []float64 { return m.slight })
	v.Series("mistakes.costly", "the others", func() []float64 { return m.costly })
	v.Series("mistake", "the one that is picked to watch the replay from", func() []float64 {
		return m.places[m.picked:min(m.picked+1, len(m.places))]
	})
	v.Choice("mistake.kind", "the worst that happened in its bar", mistakeKinds, func() int { return int(m.current().kind) })
	describe.Bar(v, "mistake.bar", "its bar", func() *chart.Song { return m.song }, func() int { return m.current().bar })
}
