// Package corrections has the screen on which the player puts right what analysis has made of a song: its bars,
// its melody, and the hands and fingers. It knows nothing of how a song is chosen, played or judged.
package corrections

import (
	"reflect"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/playback"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// Label is the key of the message for a menu row that opens the screen.
const Label = "correct.open"

// The pages of the screen, in the order of their tabs.
const (
	barsPage = iota
	melodyPage
	handsPage
)

var pageNames = []string{barsPage: "bars", melodyPage: "melody", handsPage: "hands"}

// screen shows a few bars of a song as a piano roll, and plays them. Each correction is stored as it is made.
type screen struct {
	game     *play.Game
	songID   chart.Hash
	hands    analyze.Assignment // the parts that the player has given to each hand
	analysis analysis
	done     func(session.Session) // may be nil

	transposition int // of the session that done is given

	original session.Session     // as the screen was given it; each change starts from this, so that undoing one restores the part
	stored   chart.Corrections   // the profile's then, which differ from the song's if the command line chose the bars
	undo     []chart.Corrections // those before each change, the latest last

	tabs  scene.List
	page  int // that the menu is of; a click on a tab changes only the tabs, until the next update
	menu  menu.Menu
	helps []string // the key of a message for each row

	playback    playback.Playback // no correction moves a note, so one sound serves them all
	melodyAlone bool              // the sound has no other notes
	roll        view.Roll
	picker      picker
	picked      chart.LaneNote // the picker's note, as of the latest update
	pickedName  string
	drag        drag
	tapping     bool
	taps        []time.Duration // of the passage that is being tapped
}

// Suits reports whether a session has anything to correct. Only music is analysed, and a replay keeps its chart.
func Suits(s session.Session) bool { return len(s.Song.Parts) > 0 && s.Script == nil }

// Open pushes the screen for a session that Suits, at a time in its song. If the player leaves with other
// corrections than they came with, done is given the session as it is arranged then, unless done is nil.
// Corrections name notes by their pitch, so the screen shows a transposed song in its own key.
func Open(g *play.Game, of session.Session, at time.Duration, done func(session.Session)) {
	store := g.Store
	instruments := g.Bank
	play.Open(g, nil, func() (play.State, error) {
		s := newScreen(g, of.Untransposed(), at, store)
		s.playback.Source = playback.SoundOf(s.original.Song, instruments)
		s.done = done
		s.transposition = of.Song.Transposition
		return s, nil
	})
}

// newScreen returns a screen with no sound. It may be called on any goroutine.
func newScreen(g *play.Game, of session.Session, at time.Duration, store *profile.Store) *screen {
	s := &screen{game: g, songID: of.Song.ID(), original: of}
	preferences := store.Preferences(s.songID)
	s.hands = session.HandsOf(preferences)
	s.stored = preferences.Corrections
	s.analysis = analysisOf(of, s.hands)
	s.playback.Lag = preferences.Offset
	s.playback.Position = min(max(at, 0), of.Song.Length)
	s.roll.Window = chart.Span{To: windowFor(s.analysis.music.Notes)}
	s.turnTo(s.playback.Position)
	s.picker.line = firstLine
	s.tabs.Count = len(pageNames)
	if len(s.analysis.played) == 0 { // drums have only bars
		s.tabs.Count = barsPage + 1
	}
	s.fillMenu()
	return s
}

// Shown implements play.Shower.
func (s *screen) Shown() {
	s.playback.Load(s.game)
	s.sendClicks()
	s.updateRoll()
}

// Hidden implements play.Hider.
func (s *screen) Hidden() { s.playback.Pause(s.game.Now()) }

// Left implements play.Leaver.
func (s *screen) Left() { s.playback.Unload() }

// Close releases the song's sound. The game calls it on a screen that was built and never shown.
func (s *screen) Close() error { return s.playback.Close() }

func (s *screen) Handle(e input.Event) {
	switch {
	case e.Kind == input.Reroute:
		s.playback.Pause(e.At)
	case s.tapping:
		s.handleTapping(e)
	case s.page == handsPage && s.handleHands(e):
	case s.handleMoves(e):
	case e.Steps(input.Tab):
		s.game.Select(&s.tabs, menu.Wrap(s.page+1, s.tabs.Count))
		s.showPage()
	case e.Is(undoKey, input.Backspace):
		s.undoLast()
	case e.Is(resetKey):
		s.resetPage()
	case e.Is(input.Escape) && !menu.DismissesNotice(s.game, e):
		s.leave(e)
	default:
		s.menu.Handle(s.game, e)
	}
}

func (s *screen) Update(now time.Duration) {
	s.playback.Conductor.SoundOffset = time.Duration(s.game.Settings.SoundOffsetMS) * time.Millisecond // it goes with the device
	if s.tabs.Selected != s.page {
		s.showPage()
	}
	s.followPlayback(now)
	s.updateRoll()
}

func (s *screen) leave(escape input.Event) {
	menu.Back(s.game, s, escape)
	if s.done != nil && !reflect.DeepEqual(s.corrections(), s.original.Song.Corrections) {
		corrected, _ := s.analysis.session.Transposed(s.transposition) // it has been in that key already
		s.done(corrected)
	}
}

// showPage opens the page whose tab is selected.
func (s *screen) showPage() {
	if s.tapping {
		s.finishTapping()
	}
	s.page = s.tabs.Selected
	s.fillMenu()
	s.sendClicks()
	if s.page == handsPage {
		s.picker.pickNear(s.analysis.played, s.playback.Position)
		s.showPickedNote()
	}
	if s.melodyAlone {
		s.hear(false)
	}
}

// row is a row of a menu, with the key of the message that explains it.
type row struct {
	menu.Item
	help string
}

func (s *screen) fillMenu() {
	var rows []row
	switch s.page {
	case barsPage:
		rows = s.barRows()
	case melodyPage:
		rows = s.melodyRows()
	}
	var items []menu.Item
	s.helps = nil
	for _, r := range rows {
		items = append(items, r.Item)
		s.helps = append(s.helps, r.help)
	}
	s.menu = menu.New(items...)
}

func (s *screen) song() *chart.Song { return s.analysis.session.Song }

func (s *screen) corrections() chart.Corrections { return s.song().Corrections }

// correct has edit change a copy of the corrections, as one step that can be undone.
// Edit must replace their lists, and not change them in place.
func (s *screen) correct(edit func(*chart.Corrections)) {
	before := s.corrections()
	after := before
	edit(&after)
	if !reflect.DeepEqual(before, after) {
		s.apply(after, func() { s.undo = append(s.undo, before) })
	}
}

func (s *screen) undoLast() {
	if len(s.undo) == 0 {
		s.game.Notify("correct.no-undo", "")
		return
	}
	s.game.Sound("back")
	last := len(s.undo) - 1
	s.apply(s.undo[last], func() { s.undo = s.undo[:last] })
}

// resetPage takes back every correction that the open page makes.
func (s *screen) resetPage() {
	s.game.Sound("back")
	s.correct(func(c *chart.Corrections) {
		switch s.page {
		case barsPage:
			*c = session.WithBarsOf(*c, chart.Corrections{})
		case melodyPage:
			c.MelodyPart = ""
		case handsPage:
			c.Hands = nil
			c.Fingers = nil
		}
	})
}

// apply analyses the song with some corrections. Then it shows and stores them, and calls applied.
func (s *screen) apply(corrections chart.Corrections, applied func()) {
	original := s.original
	hands := s.hands
	work := func() (analysis, error) {
		corrected, err := original.Corrected(corrections)
		if err != nil {
			return analysis{}, err
		}
		return analysisOf(corrected, hands), nil
	}
	play.Prepare(s.game, work, func(after analysis, err error) {
		if err != nil {
			s.game.Fail("correct.failed", err)
			return
		}
		s.analysis = after
		applied()
		s.store()
		s.sendClicks()
		s.updateRoll()
		if s.melodyAlone {
			s.hear(true)
		}
		if s.page == barsPage && !s.playback.Playing { // bars are judged by ear
			s.playback.Play()
		}
	})
}

// store writes the corrections to the profile. Bars that the command line chose for this run
// are not stored unless the player changes them.
func (s *screen) store() {
	corrections := s.corrections()
	if reflect.DeepEqual(corrections, session.WithBarsOf(corrections, s.original.Song.Corrections)) {
		corrections = session.WithBarsOf(corrections, s.stored)
	}
	s.game.Store.Prefer(s.songID, func(p *profile.Preferences) { p.Corrections = corrections })
}
