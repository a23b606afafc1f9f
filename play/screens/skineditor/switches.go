package skineditor

import (
	"cmp"
	"image"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin/draw"
)

// usualLanes is what a screens.Sample has unless it says otherwise.
const usualLanes = 4

// shapes are the aspect ratios that a screen can be shown in. The first stands for the window's own.
var shapes = []image.Point{{}, {X: 16, Y: 9}, {X: 21, Y: 9}, {X: 32, Y: 9}, {X: 4, Y: 3}, {X: 9, Y: 16}}

// handleSwitch obeys a letter that changes how the screen is shown. With Shift, it steps backward.
func (p *preview) handleSwitch(letter string) {
	step := 1
	if p.shiftDown {
		step = -1
	}
	switch letter {
	case "l":
		p.stepLanes(step)
	case "p":
		p.showOnPiano(!p.played.Piano)
	case "u":
		p.played.Upward = !p.played.Upward
		p.restart()
	case "m":
		p.played.Mistakes = !p.played.Mistakes
		p.restart()
	case "g":
		p.stepLanguage(step)
	case "w":
		p.shape = menu.Wrap(p.shape+step, len(shapes))
	}
}

func (p *preview) lanes() int { return cmp.Or(p.played.Lanes, usualLanes) }

// stepLanes changes the lane count. From a piano, it first goes back to the count that there was.
func (p *preview) stepLanes(step int) {
	if !p.played.Piano {
		p.played.Lanes = 1 + menu.Wrap(p.lanes()-1+step, chart.MaxLanes)
	}
	p.showOnPiano(false)
}

// showOnPiano shows the screen, or its twin, on piano lanes or on ordinary ones.
func (p *preview) showOnPiano(piano bool) {
	p.played.Piano = piano
	p.show(p.indexOfTwin(p.screens[p.shown]))
}

// indexOfTwin returns the place of the screen that shows what the named one does, on the lanes that are chosen.
func (p *preview) indexOfTwin(name string) int {
	onLanes, onPiano := screens.Twins(name)
	if p.played.Piano {
		return slices.Index(p.screens, onPiano)
	}
	return slices.Index(p.screens, onLanes)
}

// stepLanguage loads the pack in another of its languages. The tools stay in the designer's own.
func (p *preview) stepLanguage(step int) {
	languages := p.pack.Languages()
	next := menu.Wrap(slices.Index(languages, p.pack.Language())+step, len(languages))
	options := p.pack.Options
	options.Language = languages[next].Code
	pack, err := p.pack.Reopen(p.pack.Name, options)
	if err != nil {
		p.game.Fail("notice.skin", err)
		return
	}
	p.setPack(pack)
	p.followPack()
}

// screenArea returns the largest part of a frame that has the chosen shape.
func (p *preview) screenArea(frame *draw.Frame) draw.Rect {
	whole := frame.Bounds()
	if p.shape == 0 {
		return whole
	}
	aspect := float32(shapes[p.shape].X) / float32(shapes[p.shape].Y)
	width := min(whole.W, whole.H*aspect)
	return whole.Align(draw.Vec{X: width, Y: width / aspect}, draw.Center).Snapped()
}
