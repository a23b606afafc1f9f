package editing

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// randomEdit returns any kind of edit. Some cannot be made.
func randomEdit(d *edit.Document, random *rand.Rand) edit.Edit {
	level := chart.Levels[random.IntN(len(chart.Levels))]
	bar := 1 + random.IntN(d.Bars().BarAt(d.Music().Length))
	snap := edit.Snaps[random.IntN(len(edit.Snaps))]
	tick := d.Snapped(d.Bars().BarTime(bar)+time.Duration(random.Int64N(int64(2*time.Second))), snap)
	ticks := d.Next(tick, snap) - tick
	if random.IntN(2) == 0 {
		ticks = -ticks
	}
	selected := slices.DeleteFunc(slices.Clone(d.Starting(level, d.BarTick(bar), tick+1)), func(edit.Note) bool { return random.IntN(3) == 0 })
	section := tick
	if sections := d.Sections(); len(sections) > 1 { // with none left, the file would read back with found ones
		section = sections[random.IntN(len(sections))].Tick
	}
	ofNotes := []edit.Edit{
		edit.Add{Level: level, Tick: tick, Lane: random.IntN(d.Lanes()), Length: random.Int64N(4 * d.ShortestHold())},
		edit.Delete{Level: level, Notes: selected[:min(len(selected), len(d.Notes(level))/8)]},
		edit.Move{Level: level, Notes: selected, Ticks: ticks},
		edit.Move{Level: level, Notes: selected[:min(1, len(selected))], Lanes: random.IntN(3) - 1},
		edit.Lengthen{Level: level, Notes: selected, Ticks: 3 * ticks},
		edit.Mirror{Level: level, Notes: selected},
		edit.Paste{Level: chart.Levels[random.IntN(len(chart.Levels))], Notes: selected, Tick: tick},
	}
	edits := append([]edit.Edit{
		edit.EveryRepeat{Edit: ofNotes[2+random.IntN(len(ofNotes)-2)]},
		edit.NameSection{Tick: tick, Name: fmt.Sprint("Strophe é ", random.IntN(9))},
		edit.NameSection{Tick: section, Name: "Renamed"},
		edit.MoveBar{Bar: bar, To: d.Bars().BarTime(bar) + time.Duration(random.IntN(400)-200)*time.Millisecond, WithLater: ticks > 0},
	}, ofNotes...)
	if len(d.Sections()) > 1 {
		edits = append(edits, edit.NameSection{Tick: section})
	}
	if random.IntN(30) == 0 && d.Music().NoteCount() > 0 {
		return edit.Arrange{Level: level, FirstBar: bar, LastBar: bar + 1, From: d.Music().Parts[0].ID}
	}
	return edits[random.IntN(len(edits))]
}

// editAtRandom makes some edits, undos and redos.
func editAtRandom(t testing.TB, s *Session, random *rand.Rand, count int) {
	for range count {
		switch random.IntN(8) {
		case 0, 1:
			s.Undo()
		case 2:
			s.Redo()
		default:
			e := randomEdit(s.Document(), random)
			if _, err := s.Do(e); err != nil && !errors.Is(err, edit.ErrOutside) && !errors.Is(err, edit.ErrTempo) {
				t.Fatalf("%+v: %v", e, err)
			}
		}
	}
}

// checkRoundTrip edits a desk's song, which has a lane track. What is saved must read back as the document,
// with the music in the same ticks, and undoing everything must give the first bytes back.
func checkRoundTrip(t *testing.T, d desk, random *rand.Rand, edits int) {
	t.Helper()
	first := d.content()
	s := d.open()
	opened := s.Document()
	for range 2 {
		editAtRandom(t, s, random, edits)
		must.Do(t, s.Save(false))
		read := d.open().Document()
		if difference := differenceOf(s.Document(), read); difference != "" {
			t.Fatalf("what was saved reads back with other %s", difference)
		}
		if !sameMusic(opened, read) {
			t.Fatal("the music has changed")
		}
	}
	edited := d.content()
	undone := 0
	for ; s.CanUndo(); undone++ {
		s.Undo()
	}
	must.Do(t, s.Save(false))
	if !bytes.Equal(d.content(), first) {
		t.Fatal("undoing every edit does not give the first bytes back")
	}
	for range undone {
		s.Redo()
	}
	must.Do(t, s.Save(false))
	if !bytes.Equal(d.content(), edited) {
		t.Fatal("redoing every edit does not give the edited bytes back")
	}
}

func differenceOf(want, got *edit.Document) string {
	for _, level := range chart.Levels {
		a, b := want.Notes(level), got.Notes(level)
		for i := range min(len(a), len(b)) {
			if a[i] != b[i] {
				return fmt.Sprintf("%s notes: %+v for %+v", level, b[i], a[i])
			}
		}
	}
	for bar := 1; want.Bars().BarTime(bar) < want.Music().Length; bar++ {
		if apart := got.BarTick(bar) - want.BarTick(bar); apart < -1 || apart > 1 {
			return fmt.Sprintf("bars: bar %d at tick %d for %d", bar, got.BarTick(bar), want.BarTick(bar))
		}
	}
	if !want.Equal(got) {
		return "sections, timing or counts of notes"
	}
	return ""
}

func sameMusic(a, b *edit.Document) bool {
	return slices.EqualFunc(a.Music().Parts, b.Music().Parts, func(p, q chart.Part) bool {
		return p.ID == q.ID && slices.EqualFunc(p.Notes, q.Notes, func(m, n chart.Note) bool {
			return a.Tick(m.Time) == b.Tick(n.Time) && a.Tick(m.End()) == b.Tick(n.End()) && m.Pitch == n.Pitch && m.Velocity == n.Velocity
		})
	})
}

func TestAnyEditsReadBackAndUndoToTheSameBytes(t *testing.T) {
	aligned := must.Get(midi.WithProperties(comet(t), chart.Properties{
		Credits:    chart.Credits{Charter: "Me"},
		Confidence: []chart.Confidence{{Value: 0.3}, {Tick: 9600, Value: 0.75}},
	}))(t)
	for seed, choice := range []library.Choice{{}, {Part: "lead", Lanes: 7}, {Part: "t5c4", Lanes: 2}, {Part: "t6c10", Lanes: 5}} {
		d := newDesk(t, aligned)
		d.Choice = choice
		d.Journals = ""
		must.Do(t, d.open().Save(false))
		checkRoundTrip(t, d, rand.New(rand.NewPCG(uint64(seed), 1)), 100)
		if charter := d.open().Document().Music().Credits.Charter; charter != "Me" {
			t.Errorf("the charter is now %q", charter)
		}
	}
}
