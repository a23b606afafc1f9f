package charteditor

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
)

// noteAtCursor returns the note that is under the playhead in the cursor's lane. A note that was played a little
// off the grid counts as being at the place that it would snap to.
func (s *editor) noteAtCursor() (_ edit.Note, ok bool) {
	d := s.document()
	cursor := s.cursor()
	if n, ok := d.NoteAt(s.level(), cursor, s.lane); ok {
		return n, true
	}
	for _, n := range d.Starting(s.level(), d.Tick(s.playback.Position-chart.ChordSpread), d.Tick(s.playback.Position+chart.ChordSpread)) {
		if n.Lane == s.lane && d.Snapped(d.Time(n.Tick), s.snap) == cursor {
			return n, true
		}
	}
	return edit.Note{}, false
}

// targets returns the notes that a command is for: those that are selected, or else the one at the cursor.
// If there are none it tells the author so.
func (s *editor) targets() (notes []edit.Note, ok bool) {
	if len(s.selection.notes) > 0 {
		return s.selection.notes, true
	}
	if n, ok := s.noteAtCursor(); ok {
		return []edit.Note{n}, true
	}
	s.remark = "editor.no-notes"
	return nil, false
}

func (s *editor) toggleNoteIn(lane int) {
	if lane < s.document().Lanes() {
		s.lane = lane
		s.toggleNote()
	}
}

// toggleNote adds a note at the cursor, or deletes the one that starts there. While the song plays it only adds,
// at the place nearest to what was heard, so that an author can tap along.
func (s *editor) toggleNote() {
	d := s.document()
	s.selection = selection{}
	if s.playback.Playing {
		s.playback.Update(s.game.Now())
		tick := d.Snapped(s.playback.Position, s.snap)
		if _, taken := d.NoteAt(s.level(), tick, s.lane); !taken {
			s.do(edit.Add{Level: s.level(), Tick: tick, Lane: s.lane})
		}
		return
	}
	if n, ok := s.noteAtCursor(); ok && (n.Length == 0 || d.Snapped(d.Time(n.Tick), s.snap) >= s.cursor() || n.Tick == s.cursor()) {
		s.do(edit.Delete{Level: s.level(), Notes: []edit.Note{n}})
		return
	}
	s.do(edit.Add{Level: s.level(), Tick: s.cursor(), Lane: s.lane})
}

// place makes an edit, and selects the notes that it placed.
func (s *editor) place(e edit.Edit) {
	if change, ok := s.do(e); ok {
		s.selection = selection{notes: change.Placed}
	}
}

// lengthen moves the ends of the notes by as much as takes the first one's to the next place of the snap.
func (s *editor) lengthen(step int) {
	if notes, ok := s.targets(); ok {
		end := notes[0].End()
		s.place(edit.Lengthen{Level: s.level(), Notes: notes, Ticks: s.snapStep(end, step) - end})
	}
}

// moveInTime moves the notes by as much as takes the first to the next place of the snap. The playhead goes with that one.
func (s *editor) moveInTime(step int) {
	if notes, ok := s.targets(); ok {
		s.place(edit.Move{Level: s.level(), Notes: notes, Ticks: s.snapStep(notes[0].Tick, step) - notes[0].Tick})
	}
	if moved := s.selection.notes; len(moved) > 0 && !s.playback.Playing {
		s.scrubTo(s.document().Time(moved[0].Tick))
	}
}

func (s *editor) moveInLanes(step int) {
	if notes, ok := s.targets(); ok {
		s.place(edit.Move{Level: s.level(), Notes: notes, Lanes: step})
	}
	if moved := s.selection.notes; len(moved) == 1 {
		s.lane = moved[0].Lane
	}
}

func (s *editor) mirror() {
	if notes, ok := s.targets(); ok {
		s.place(edit.Mirror{Level: s.level(), Notes: notes})
	}
}

func (s *editor) deleteNotes() {
	if notes, ok := s.targets(); ok {
		s.place(edit.Delete{Level: s.level(), Notes: notes})
	}
}

func (s *editor) copyNotes() {
	if notes, ok := s.targets(); ok {
		s.clipboard = notes
		s.remark = "editor.copied"
	}
}

func (s *editor) cutNotes() {
	s.copyNotes()
	s.deleteNotes()
}

func (s *editor) paste() {
	if len(s.clipboard) == 0 {
		s.remark = "editor.no-copy"
		return
	}
	s.stop()
	s.place(edit.Paste{Level: s.level(), Notes: s.clipboard, Tick: s.cursor()})
}

func (s *editor) toggleRepeats() { s.everyRepeat = !s.everyRepeat }

// askSectionName names the section that starts in the playhead's bar, or else starts one on its bar line.
func (s *editor) askSectionName() {
	d := s.document()
	named := edit.NameSection{Tick: d.BarTick(s.bar())}
	for _, section := range d.Sections() {
		if d.BarOf(section.Tick) == s.bar() {
			named = edit.NameSection(section)
		}
	}
	askText(s, "editor.name-section", named.Name, func(name string) {
		named.Name = name
		s.do(named)
	})
}
