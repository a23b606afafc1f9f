package view

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/skin/scene"
)

var judgementInks = [judge.Miss + 1]scene.Ink{
	judge.Pending: scene.PlainInk,
	judge.Perfect: scene.PerfectInk,
	judge.Great:   scene.GreatInk,
	judge.Good:    scene.GoodInk,
	judge.OK:      scene.OKInk,
	judge.Miss:    scene.MissInk,
}

// playedLine is a line of music that shows how it is being played.
type playedLine struct {
	engravedLine
	number  int          // among the lines of the passage, or noLine
	judge   *judge.Judge // of the pass for which keyed and bars were found
	version int
	keyed   []keyedSymbol
	bars    []scene.SheetBar

	strays     []scene.Symbol
	strayParts []notation.Symbol // kept for its memory
}

// keyedSymbol is a symbol of a note that the player is asked for.
type keyedSymbol struct {
	symbol int // its index in the line
	key    int // the index in the chart of the press that plays it
}

// findKeys finds the press that plays each note of the line, and greys the notes that have none.
func (l *playedLine) findKeys(asked chart.Chart) {
	l.keyed = l.keyed[:0]
	for i := range l.Symbols {
		note := l.Symbols[i].Note
		if note == (notation.Note{}) || l.Symbols[i].Role == notation.Fingering { // small numbers need all their contrast
			continue
		}
		switch key, found := keyOf(asked, note); {
		case !found:
			l.symbols[i].Ink = scene.GivenInk
		case l.Symbols[i].Role == notation.Stem: // it is shared between notes, so it takes none of their colours
			l.symbols[i].Ink = scene.PlainInk
		default:
			l.keyed = append(l.keyed, keyedSymbol{symbol: i, key: key})
		}
	}
}

// keyOf returns the index of the press that plays a note: the nearest of its pitch. On ordinary lanes,
// where one key may stand for a chord, any other key at that time will do.
func keyOf(asked chart.Chart, note notation.Note) (key int, found bool) {
	const otherPitch = 2 * chart.ChordSpread // counts as further than any press of the right pitch
	var least time.Duration
	for i := asked.FirstAt(note.Time - chart.ChordSpread); i < len(asked.Notes); i++ {
		press := &asked.Notes[i]
		distance := (press.Time - note.Time).Abs()
		if distance > chart.ChordSpread {
			break
		}
		if press.Pitch != note.Pitch {
			if asked.Piano() {
				continue
			}
			distance += otherPitch
		}
		if !found || distance < least {
			key, found = i, true
			least = distance
		}
	}
	return key, found
}

// colourNotes gives each note the colour of its judgement in the current pass, and reports whether any has changed.
func (l *playedLine) colourNotes(performer *perform.Performer) (changed bool) {
	pass := performer.Session()
	first := pass.Chart.FirstAt(pass.Span.From)
	hits := performer.Judge().Hits()
	for _, keyed := range l.keyed {
		judgement := judge.Pending
		if i := keyed.key - first; i >= 0 && i < len(hits) {
			judgement = hits[i].Head.Judgement
			if hits[i].Release.Judgement == judge.Miss {
				judgement = judge.Miss
			}
		}
		ink := &l.symbols[keyed.symbol].Ink
		changed = changed || *ink != judgementInks[judgement]
		*ink = judgementInks[judgement]
	}
	return changed
}

func (l *playedLine) listBars(weakness func(bar int) float32) {
	l.bars = l.bars[:0]
	for number := l.Bars.First; number <= l.Bars.Last; number++ {
		box := l.BarBox(number)
		bar := scene.SheetBar{Number: number, From: box.Left * l.scale, To: box.Right * l.scale}
		if weakness != nil {
			bar.Weakness = weakness(number)
		}
		l.bars = append(l.bars, bar)
	}
}

func (l *playedLine) addStray(key strayKey) {
	l.strayParts = l.AppendStray(l.strayParts[:0], key.time, key.pitch)
	for i := range l.strayParts {
		shown := l.symbolOf(&l.strayParts[i])
		shown.Ink = scene.WrongInk
		l.strays = append(l.strays, shown)
	}
}

// A wrong key shows while it is down, and at least for strayTime. Only the latest few do, so that the music stays readable.
const (
	strayTime  = 1500 * time.Millisecond
	mostStrays = 6
)

// strays is the wrong keys of a piano that are on show.
type strays struct {
	keys  []strayKey
	judge *judge.Judge // of the pass
	seen  int          // how many of its wrong notes have been looked at
}

type strayKey struct {
	time    time.Duration // in the song
	pitch   uint8
	pressed time.Duration // on the clock
}

func (s *strays) update(performer *perform.Performer, now time.Duration) {
	j := performer.Judge()
	if !j.Chart().Piano() {
		return
	}
	if j != s.judge { // a new pass, or a jump in a replay, whose earlier wrong notes are past
		*s = strays{keys: s.keys[:0], judge: j, seen: len(j.Wrong())}
	}
	s.keys = slices.DeleteFunc(s.keys, func(key strayKey) bool {
		return now-key.pressed > strayTime && !performer.Down(int(key.pitch))
	})
	for _, wrong := range j.Wrong()[s.seen:] {
		if performer.Conductor().Time()-wrong.Time > strayTime { // a replay has jumped over it
			continue
		}
		if len(s.keys) == mostStrays {
			s.keys = slices.Delete(s.keys, 0, 1)
		}
		s.keys = append(s.keys, strayKey{time: wrong.Time, pitch: uint8(wrong.Lane), pressed: now})
	}
	s.seen = len(j.Wrong())
}
