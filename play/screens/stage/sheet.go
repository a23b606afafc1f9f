package stage

import (
	"math"

	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// sheetKey is the key that a click on the sheet music presses. No keyboard has it.
const sheetKey input.Key = "sheet"

// A bar's tint is strongest at this mastery or less, and fades out towards full mastery.
const weakestMastery = 0.45

// sheet is a stage's sheet music. It is written only once the player wants to see it.
type sheet struct {
	view.Sheet
	part  string          // the id of the part that has been written, or is being
	music *notation.Sheet // nil until then, and if it cannot be
	err   error           // why it cannot, until the player has been told
}

// wantsSheet reports whether some settings ask for sheet music on these lanes. A terminal cannot show it.
func (s *stage) wantsSheet(settings *profile.Settings, inTerminal bool) bool {
	switch {
	case inTerminal:
		return false
	case s.session.Chart.Piano():
		return settings.PianoNotes == word.Sheet || settings.PianoNotes == word.SheetAndFalling
	}
	return settings.ShowStaff && s.session.HasSheet()
}

// writeSheet does the slow work for a stage that is being built, if the player reads sheet music.
func (b builder) writeSheet(s *stage) {
	span := s.session.Span
	s.sheet.Played = notation.Bars{First: s.session.BarAt(span.From), Last: s.session.BarAt(span.To - 1)}
	if s.wantsSheet(&b.player.Settings, b.inTerminal) {
		s.sheet.part = s.session.SheetPart()
		s.sheet.music, s.sheet.err = s.session.Sheet()
	}
}

// updateSheet brings the sheet music up to date. If it has just been switched on, it is written in the background.
func (s *stage) updateSheet() {
	g := s.game
	settings := &g.Settings
	if !s.wantsSheet(settings, g.InTerminal()) {
		s.sheet.Update(nil, &s.performance, g.Now())
		return
	}
	if s.sheet.part != s.session.SheetPart() {
		s.writeSheetInBackground()
	}
	if s.sheet.err != nil {
		g.Fail("notice.no-sheet", s.sheet.err)
		s.sheet.err = nil
	}
	s.sheet.Alone = s.session.Chart.Piano() && settings.PianoNotes == word.Sheet
	s.sheet.Omitted = view.Omitted{
		Fingers: !settings.ShowFingers || !s.session.Chart.Piano(),
		Pedal:   !settings.ShowPedal,
		Lyrics:  !settings.ShowLyrics,
	}
	s.sheet.Update(s.sheet.music, &s.performance, g.Now())
}

func (s *stage) writeSheetInBackground() {
	part := s.session.SheetPart()
	s.sheet.part = part
	s.sheet.music = nil
	play.Background(s.game, s.session.Sheet, func(music *notation.Sheet, err error) {
		if part == s.sheet.part {
			s.sheet.music, s.sheet.err = music, err
			s.updateSheet()
		}
	})
}

func (s *stage) describeSheet(v *scene.View) {
	v.Sheet("sheet", "the sheet music, if the player has it on", &s.sheet.Sheet.Sheet)
	v.Flag("sheet.shown", "whether sheet music is shown", s.sheetShown)
	v.Flag("sheet.alone", "whether sheet music is shown in place of falling notes", s.sheetAlone)
}

// loopSheet has the sheet music show the loop, with its weak bars.
func (p *practice) loopSheet() {
	p.sheet.Played = notation.Bars(p.loop)
	p.sheet.Loops = true
	p.sheet.Picked = notation.Bars{}
	p.sheet.Weakness = p.weakness
}

// weakness returns how strongly a bar is tinted, from 0 to 1. A bar that has not been tried is not weak.
func (p *practice) weakness(bar int) float32 {
	mastery, _ := p.coach.Mastery(bar, p.game.Date())
	if mastery == 0 {
		return 0
	}
	return float32(math.Sqrt(min(max((1-mastery)/(1-weakestMastery), 0), 1))) // so that a slight weakness shows too
}

// handleSheet follows the pointer on the sheet music, as if it were on the same bar of the timeline.
func (p *practice) handleSheet(e input.Event) {
	if e.Kind == input.Drag {
		bar := p.sheet.BarAt(e.X, e.Y)
		e.X = float32(p.timeline.placeOfBar(bar)+p.timeline.placeOfBar(bar+1)) / 2
	}
	p.handleTimeline(e)
	dragged := p.timeline.dragged
	p.sheet.Picked = notation.Bars{First: min(dragged.First, dragged.Last), Last: max(dragged.First, dragged.Last)}
}

// sheetAlone reports whether sheet music is shown in place of falling notes.
func (s *stage) sheetAlone() bool { return s.sheetShown() && s.sheet.Alone }

func (s *stage) sheetShown() bool { return s.sheet.RowHeight > 0 }
