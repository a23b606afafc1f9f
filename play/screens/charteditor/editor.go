// Package charteditor has the screen on which an author edits a song's charts. It turns keys and the pointer into
// the values of package edit, and knows nothing of how those change a chart or are saved.
package charteditor

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/editing"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens/internal/playback"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// editor shows a few bars of one level beside their music and their sound.
type editor struct {
	game      *play.Game
	options   Options
	work      *editing.Session
	unguarded bool            // the author has been told that the journal cannot be written
	session   session.Session // names the song and the chart; it has no notes

	levels      scene.List // of chart.Levels; the selected one is being edited
	shownLevel  int        // that the selection is of; a click on a tab changes only the list, until the next update
	snap        edit.Snap
	lane        int  // that the keys edit
	everyRepeat bool // edits of notes are made in every repeat of their bars too
	selection   selection
	clipboard   []edit.Note
	drag        drag
	remark      string // the key of a message about the latest command; empty if there is nothing to say

	playback  playback.Playback
	listening listening
	wave      waveform
	review    review
	arranging arrangement // as it was last asked for

	roll    view.Roll
	picture picture
}

// newEditor returns an editor with no sound. It may be called on any goroutine.
func newEditor(g *play.Game, work *editing.Session, options Options) *editor {
	d := work.Document()
	s := &editor{game: g, options: options, work: work, snap: usualSnap}
	s.session = session.Session{Song: d.Music(), Part: partOf(d), Chart: chart.Chart{Part: d.Part(), Lanes: d.Lanes()}, Speed: 1}
	s.levels.Count = len(chart.Levels)
	s.levels.Selected = len(chart.Levels) - 1
	if rank, known := cmp.Or(options.Choice.Level, chart.Normal).Rank(); known {
		s.levels.Selected = max(rank, 0)
	}
	s.shownLevel = s.levels.Selected
	s.listening.ticks = true
	s.roll.Window = chart.Span{From: -usualWindow / marginShare, To: usualWindow - usualWindow/marginShare}
	if notes := d.Notes(s.level()); len(notes) > 0 && !s.inView(d.Time(notes[0].Tick)) {
		s.withViewFollowing(func() { s.movePlayhead(d.Bars().BarTime(d.BarOf(notes[0].Tick))) })
	}
	s.roll.Shade = s.shadeOf
	s.updatePicture()
	return s
}

// partOf returns the part that a document charts. One that the song lacks has only its id for a name.
func partOf(d *edit.Document) chart.Part {
	part, err := library.Part(d.Song(), d.Part())
	if err != nil {
		return chart.Part{ID: d.Part(), Name: d.Part()}
	}
	return part
}

// openSound gives the editor its song's sound. Bar lines move only under a recording, so no edit changes that.
func (s *editor) openSound(instruments bank.Bank) {
	music := s.document().Music()
	s.playback.Source = playback.SoundOf(music, instruments)
	s.wave.open = func() audio.Source { return playback.SoundOf(music, instruments) }
}

// Shown implements play.Shower.
func (s *editor) Shown() {
	s.playback.Load(s.game)
	s.wave.start(s.game, s.document().Music().Length)
	s.Update(s.game.Now())
}

// Hidden implements play.Hider.
func (s *editor) Hidden() {
	s.stop()
	s.drag = drag{}
}

// Left implements play.Leaver.
func (s *editor) Left() {
	s.wave.stop()
	s.playback.Unload()
	s.work.Close()
}

// Close releases the song's sound. The game calls it on an editor that was built and never shown.
func (s *editor) Close() error { return s.playback.Close() }

func (s *editor) Handle(e input.Event) {
	s.followTabs()
	if e.Kind == input.Press && !e.Key.IsModifier() || e.Kind == input.Scroll || e.Kind == input.RightClick {
		s.remark = ""
	}
	switch {
	case e.Kind == input.Reroute:
		s.stop()
	case s.handlePointer(e):
	case s.drag.active:
		s.handleInDrag(e)
	case e.Kind == input.Scroll:
		s.scroll(int(e.Y), e.Held)
	case e.Kind == input.Press, e.Kind == input.Repeat:
		s.handleKey(e)
	}
}

func (s *editor) Update(now time.Duration) {
	s.playback.Conductor.SoundOffset = time.Duration(s.game.Settings.SoundOffsetMS) * time.Millisecond // it goes with the device
	s.followTabs()
	s.followSound(now)
	s.watchJournal()
	s.review.follow(s.game, s.document())
	s.updatePicture()
}

func (s *editor) document() *edit.Document { return s.work.Document() }

func (s *editor) level() chart.Level { return chart.Levels[s.levels.Selected] }

// followTabs takes up the level whose tab is selected.
func (s *editor) followTabs() {
	if s.shownLevel != s.levels.Selected {
		s.shownLevel = s.levels.Selected
		s.selection = selection{}
	}
}

// do makes an edit, or tells the author why it cannot be made. The result says which.
func (s *editor) do(e edit.Edit) (change edit.Change, ok bool) {
	change, err := s.work.Do(s.withRepeats(e))
	if err != nil {
		s.refuse(err)
	}
	return change, err == nil
}

func (s *editor) withRepeats(e edit.Edit) edit.Edit {
	if s.everyRepeat {
		return edit.EveryRepeat{Edit: e}
	}
	return e
}

func (s *editor) refuse(err error) {
	switch {
	case errors.Is(err, edit.ErrOutside):
		s.remark = "editor.outside"
	case errors.Is(err, edit.ErrTempo):
		s.remark = "editor.no-tempo"
	default:
		s.game.Fail("editor.failed", err)
	}
}

func (s *editor) undo() { s.travel(s.work.Undo, "editor.no-undo") }
func (s *editor) redo() { s.travel(s.work.Redo, "editor.no-redo") }

// travel takes a step through the history, and shows what that changed.
func (s *editor) travel(step func() (edit.Change, bool), noStep string) {
	change, ok := step()
	if !ok {
		s.remark = noStep
		return
	}
	s.selection = selection{}
	tick, level := change.Where()
	here := change.Notes[s.levels.Selected]
	if level != "" && here.IsZero() {
		s.levels.Selected = slices.Index(chart.Levels[:], level)
	}
	inView := func(tick int64) bool { return s.inView(s.document().Time(tick)) }
	noteInView := func(n edit.Note) bool { return inView(n.Tick) }
	if !inView(tick) && !slices.ContainsFunc(here.Added, noteInView) && !slices.ContainsFunc(here.Removed, noteInView) {
		s.jumpTo(s.document().Time(tick))
	}
}
