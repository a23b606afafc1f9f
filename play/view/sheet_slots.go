package view

import "github.com/stavefall/stavefall/skin/scene"

// show returns the line that a slot should hold, as it has been played, in a row.
func (s *Sheet) show(slot, row int) scene.SheetLine {
	line := &s.slots[slot]
	if s.spare.number == s.rows[slot] && line.number != s.rows[slot] {
		*line, s.spare = s.spare, *line
		s.renew(line)
	}
	s.prepare(line, s.rows[slot])
	for i := range line.bars {
		bar := &line.bars[i]
		bar.Picked = bar.Number >= s.Picked.First && bar.Number <= s.Picked.Last
	}
	line.strays = line.strays[:0]
	for _, key := range s.strays.keys {
		if s.lineAt(key.time) == line.number {
			line.addStray(key)
		}
	}
	shown := line.inRow(row, line.version)
	shown.Bars = line.bars
	shown.Strays = line.strays
	shown.Outside = line.number >= s.order.count
	return shown
}

// prepare makes line the one with a number, in the colours of the current pass. It does only what has not been done.
func (s *Sheet) prepare(line *playedLine, number int) {
	performer := s.performance.performer
	if line.number != number {
		line.number = number
		line.engrave(s.music, s.breaks[number], s.layout.room, s.Omitted)
		line.judge = nil
	}
	isNewPass := line.judge != performer.Judge()
	if isNewPass {
		line.judge = performer.Judge()
		line.findKeys(performer.Session().Chart) // which may be another hand's in each pass
		line.listBars(s.Weakness)
	}
	if recoloured := line.colourNotes(performer); recoloured || isNewPass {
		s.renew(line)
	}
}

// renew tells the scene that it must draw a line afresh.
func (s *Sheet) renew(line *playedLine) {
	s.version++
	line.version = s.version
}

// engraveAhead gets the next line that no slot has ready, so that no frame both engraves a line and draws it.
func (s *Sheet) engraveAhead(current int) {
	for ahead := range s.slots {
		line := s.order.after(current, ahead+1)
		if line != noLine && !s.hasInSlot(line) {
			s.prepare(&s.spare, line)
			return
		}
	}
}

func (s *Sheet) hasInSlot(line int) bool {
	for i := range s.slots {
		if s.slots[i].number == line {
			return true
		}
	}
	return false
}
