// Package skineditor is the designer's view of a skin: it shows each screen of a pack with sample values,
// fires its events, and lets the designer move its entities. It knows nothing of the player's profile, and changes none of it.
package skineditor

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// canvasKey is the key of the skin's button over the previewed screen. No keyboard has it.
const canvasKey input.Key = "canvas"

// longNudge is how many units an arrow key moves an entity while Shift is down.
const longNudge = 10

var nudges = map[input.Key]draw.Vec{input.Left: {X: -1}, input.Right: {X: 1}, input.Up: {Y: -1}, input.Down: {Y: 1}}

// preview is the editor's screen. The previewed screens run in a game of their own, while the tools stay
// in the outer game's skin, so that a poor pack cannot hide them. No player sees it, so it is not in the table of screens.
type preview struct {
	editor
	watcher *skin.Watcher

	sample  *play.Game // shows the previewed screen
	screens []string
	shown   int           // an index in screens
	updated time.Duration // when the sample last moved on

	played  screens.Sample
	shape   int // an index in shapes
	events  eventList
	pointed *inspect.Source // what drew the thing under the pointer; nil if nothing did

	frozen      bool
	toolsHidden bool
	shiftDown   bool
	warned      bool // the designer has just been told that closing would lose their moves
}

// Open pushes the editor for a pack, which follows the pack's files as they change.
// Its switches start as the sample says.
func Open(g *play.Game, pack *skin.Pack, played screens.Sample) {
	p := &preview{editor: editor{game: g, pack: pack}, screens: screens.Names(), updated: g.Now(), played: played}
	p.watcher = play.WatchPack(g, func() *skin.Pack { return p.pack }, p.setPack)
	if err := p.watcher.Follow(pack); err != nil {
		g.Fail("notice.skin-unwatched", err)
	}
	p.show(p.indexOfTwin("play"))
	g.Push(p)
	if len(pack.Problems) > 0 {
		g.Notify("notice.skin", pack.Problems[0].Error())
	}
}

// show starts a screen in a new game, since one sample may change the settings that the next would show.
func (p *preview) show(index int) {
	if p.sample != nil {
		p.sample.Quit()
	}
	p.shown = menu.Wrap(index, len(p.screens))
	p.picked = nil
	name := p.screens[p.shown]
	p.played.Piano = p.played.OnPiano(name)
	p.sample = play.New(play.Config{Skin: p.pack})
	if err := p.played.Show(p.sample, name); err != nil {
		p.game.Fail("notice.unopened", err)
	}
	p.sample.Display = p.game.Display
	p.sample.Canvas.Inspector = &p.inspector
	if p.frozen || p.events.open {
		p.sample.RunFor(time.Second) // or else it would be frozen before its opening animation
	}
	p.events.fill(p.sample.View())
}

// restart shows the same screen afresh, with the same entity picked.
func (p *preview) restart() {
	picked := p.picked
	p.show(p.shown)
	p.picked = picked
}

// followPack has the watcher follow the pack after the editor itself has loaded it again.
func (p *preview) followPack() {
	_ = p.watcher.Follow(p.pack) // the location is the same, so this cannot fail
}

func (p *preview) Handle(e input.Event) {
	if e.Is(input.Escape) && p.picked == nil && !p.events.open {
		if p.MayClose() {
			p.game.Close(p)
		}
		return
	}
	if e.Kind == input.Press && !e.Key.IsModifier() { // a modifier may be the start of Alt+F4
		p.warned = false
	}
	step, isArrow := nudges[e.Key]
	switch {
	case e.Key.Is(input.Shift):
		p.shiftDown = e.Kind != input.Release
	case e.Key == canvasKey:
		p.handlePointer(e.Kind, p.game.Canvas.Pointer, p.shiftDown)
	case isArrow && e.Steps(e.Key) && p.picked != nil:
		if p.shiftDown {
			step = step.Scaled(longNudge)
		}
		p.nudge(step, e.Kind == input.Repeat)
	case e.Steps(input.Left, input.PageUp) || e.Steps(input.Tab) && p.shiftDown:
		p.show(p.shown - 1)
	case e.Steps(input.Right, input.PageDown, input.Tab):
		p.show(p.shown + 1)
	case p.events.open && (e.Steps(input.Up, input.Down) || e.Kind == input.Scroll):
		menu.Navigate(p.game, &p.events.list, e)
	case p.events.open && e.Is(input.Enter):
		p.frozen = false
		p.events.fire(p.sample)
	case e.Steps(input.Up, input.Down): // go to the sample, to show a list's other rows
		e.At = p.sample.Now()
		p.sample.Handle(e)
	case e.Is(input.Space):
		p.frozen = !p.frozen
	case e.Is(input.Escape) && p.picked != nil:
		p.picked = nil
	case e.Is(input.Escape):
		p.toggleEvents()
	case e.Steps(e.Key):
		p.handleLetter(p.letterOf(e.Key))
	}
}

// letterOf returns what is printed on a key if that is a Latin letter, and otherwise the key's position.
// A click on a hint stands for the hint's own letter, whatever the keyboard's layout.
func (p *preview) letterOf(key input.Key) string {
	if pointed, _, _ := p.game.Pointed(); pointed == key {
		return string(key)
	}
	name := p.game.KeyName(key)
	if key.Family() == input.Keyboard && len(name) == 1 && name[0] < utf8.RuneSelf {
		return strings.ToLower(name)
	}
	return string(key)
}

// handleLetter obeys a letter, whether or not Control is down.
func (p *preview) handleLetter(letter string) {
	switch {
	case letter == "y" || letter == "z" && p.shiftDown:
		p.redo()
	case letter == "z":
		p.undo()
	case letter == "s":
		p.save()
		p.followPack()
	case letter == "h":
		p.toolsHidden = !p.toolsHidden
	case letter == "r":
		p.show(p.shown)
	case letter == "e":
		p.toggleEvents()
	default:
		p.handleSwitch(letter)
	}
}

func (p *preview) toggleEvents() {
	p.events.open = !p.events.open
	if !p.events.open {
		p.restart() // or else the song would leap to where it would have been by now
	}
}

func (p *preview) Update(now time.Duration) {
	at := p.sample.Now()
	if !p.frozen && !p.drag.active { // what is being dragged must not fade away
		at += now - p.updated
	}
	p.updated = now
	if p.events.open {
		p.sample.Handle(input.Event{At: at, Kind: input.Expose}) // which moves the time on, and updates no state
	} else {
		p.sample.Update(at)
	}
	if songEnded := !p.sample.Done() && p.sample.Scene() != p.screens[p.shown]; songEnded {
		p.restart()
	}
	if p.sample.Skin != p.pack {
		p.sample.SetSkin(p.pack)
	}
}

// MayClose implements play.CloseGuard.
func (p *preview) MayClose() bool {
	unsaved := p.unsaved()
	if len(unsaved) == 0 || p.warned {
		return true
	}
	p.warned = true
	p.game.Notify("preview.unsaved", p.namesOf(unsaved))
	return false
}

// Left prints the moves that were never saved.
func (p *preview) Left() {
	p.watcher.Close()
	p.sample.Quit()
	p.logLost(p.unsaved())
}
