package component

import (
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "sprite", Stage: scene.Painting, Build: buildSprite,
		Doc: "Draws one of the skin's pictures or animations. One with a border stretches as a nine-slice.",
	})
}

type sprite struct {
	sprites   []*scene.Sprite // one for each option of a choice
	pick      func() int
	reactions []reaction
	paint     scene.Paint
	flip      bool
	fit       string

	// What moves its frames. With none of them they loop by the clock.
	on    *scene.Value
	tempo tempoLock
	value *scene.Value
}

func buildSprite(a *scene.Attrs) scene.Component {
	s := &sprite{}
	s.sprites, s.pick = a.Sprites("name", "", "the sprite; its name may contain a {choice}")
	if !a.Failed() && slices.Contains(s.sprites, nil) {
		a.Fail(`<sprite> needs name="…"`)
	}
	readBorder(a, s.sprites)
	s.paint = a.Paint("normal")
	s.flip = a.Flag("flip", "whether it is upside down")
	s.fit = a.Option("fit", "how it is sized to the box; auto takes the sides that `<place>` gives, and otherwise keeps its shape",
		"auto", "stretch", "cover", "contain")
	s.on = a.Value("on", "", "an event that plays its frames once; without one they loop", scene.EventType)
	s.tempo = readTempoLock(a, "how many of the song's beats one loop of its frames takes")
	s.value = a.Value("value", "", "a number from 0 to 1 that picks its frame, such as `loudness.melody`", scene.NumberType)
	s.reactions = readReactions(a)
	if (s.on != nil && s.value != nil) || (s.tempo.locked() && (s.on != nil || s.value != nil)) {
		a.Fail("only one of on, beats and value can move the frames: to play another sprite at an event, use react")
	}
	return s
}

func (s *sprite) Draw(p *scene.Pen) {
	shown, since := s.current(p)
	area := p.Box.Align(fittedSize(p, shown, s.fit), p.Anchor)
	p.SpriteFrame(shown, since, area, s.paint.On(shown, draw.White), s.flip)
}

// current returns the sprite that shows now, and how far into its animation it is.
func (s *sprite) current(p *scene.Pen) (*scene.Sprite, time.Duration) {
	for _, r := range s.reactions {
		if played := r.event.Progress(p.Now, r.length); played < 1 {
			return r.sprite, frameTime(r.sprite, played)
		}
	}
	usual := s.sprites[s.pick()]
	switch {
	case s.on != nil:
		return usual, frameTime(usual, s.on.Event().Progress(p.Now, usual.Length()))
	case s.tempo.locked():
		return usual, frameTime(usual, s.tempo.phase())
	case s.value != nil:
		return usual, frameTime(usual, shareOf(s.value.Number(), 0, 1))
	}
	return usual, p.Ambient()
}

// frameTime returns the time into a sprite's animation that lies a share of the way through it. The last frame stays at 1.
func frameTime(sprite *scene.Sprite, share float32) time.Duration {
	length := sprite.Length()
	return min(time.Duration(share*float32(length)), length-1)
}

// reaction is a sprite that plays once, in place of the usual one, when something happens.
type reaction struct {
	event  *scene.Event
	sprite *scene.Sprite
	length time.Duration
}

func readReactions(a *scene.Attrs) (reactions []reaction) {
	written := a.String("react", "", "pairs such as `missed:stumble`. At the event, that sprite plays once in its place; an earlier pair wins")
	stillLength := a.Duration("react-ms", "500", "how long a reaction of one frame shows, in milliseconds")
	for pair := range strings.FieldsSeq(written) {
		eventName, spriteName, paired := strings.Cut(pair, ":")
		if !paired {
			a.Fail("%q in react must be an event and a sprite, such as missed:stumble", pair)
			continue
		}
		event := a.FindValue(eventName, scene.EventType)
		sprite := a.NeedSprite(spriteName)
		if event == nil || sprite == nil {
			continue
		}
		r := reaction{event: event.Event(), sprite: sprite, length: sprite.Length()}
		if len(sprite.Frames) == 1 {
			r.length = max(stillLength, 1)
		}
		reactions = append(reactions, r)
	}
	return reactions
}

// readBorder reads the attribute border, and replaces each sprite by a copy that has it.
func readBorder(a *scene.Attrs, sprites []*scene.Sprite) {
	margins := a.Numbers("border", "", "the margins of a nine-slice: one number; or across and down; or left, top, right and bottom")
	if len(margins) == 0 || a.Failed() {
		return
	}
	var border [4]float32
	for side := range border {
		border[side] = cycle(margins, side, 0)
	}
	left, top, right, bottom := border[0], border[1], border[2], border[3]
	valid := slices.Contains([]int{1, 2, 4}, len(margins)) && slices.Min(margins) >= 0
	for i, sprite := range sprites {
		if size := sprite.Size(); !valid || left+right > size.X || top+bottom > size.Y {
			a.Fail("border must be 1, 2 or 4 margins that fit within the sprite's %v x %v", size.X, size.Y)
		}
		sliced := *sprite
		sliced.Border = border
		sprites[i] = &sliced
	}
}

// fittedSize returns the size to draw a sprite at in the pen's box.
func fittedSize(p *scene.Pen, s *scene.Sprite, fit string) draw.Vec {
	own := p.SizeOf(s)
	toWidth, toHeight := p.Box.W/own.X, p.Box.H/own.Y
	scale := float32(1)
	switch {
	case fit == "cover":
		scale = max(toWidth, toHeight)
	case fit == "contain":
		scale = min(toWidth, toHeight)
	case fit == "stretch" || p.Sized == bothSides:
		return p.Box.Size()
	case p.Sized[0]:
		scale = toWidth
	case p.Sized[1]:
		scale = toHeight
	}
	width := p.CrispWidth(s, own.X*scale)
	if fit == "cover" && width < own.X*scale-0.5/p.Scale { // pixel art was rounded down, and takes the next size up
		width += float32(s.Frames[0].Image.Rect.Dx()) / p.Scale
	}
	return draw.Vec{X: width, Y: own.Y * width / own.X}
}
