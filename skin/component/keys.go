package component

import (
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "keys", Stage: scene.Painting, Build: buildKeys,
		Doc: "In a playfield: draws the sprite `key` or `key-down` on each lane's hit line, " +
			"in the lane's colour, with the key's name. The key of open notes has only its name, at the end of the hit line.",
	})
}

type keys struct {
	up, down *laneSprites
	paint    scene.Paint
	stance   stance
	linger   time.Duration

	typeface    *scene.Typeface
	labelColor  draw.Color
	labelOffset float32
	labels      keyLabels
}

func buildKeys(a *scene.Attrs) scene.Component {
	k := &keys{
		up:          newLaneSprites(a, "key"),
		down:        newLaneSprites(a, "key-down", "key"),
		paint:       a.Paint("normal"),
		stance:      readStance(a),
		linger:      a.Duration("linger", "0", "how long `key-down` stays after the key is let go, in milliseconds"),
		typeface:    a.Typeface("heading", "24"),
		labelColor:  a.Color("label-color", "#fff", "the colour of the keys' names"),
		labelOffset: a.Number("label-y", "56", "how far past the hit line the names are"),
		labels:      newKeyLabels(a),
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		k.down.prepare(f)
		for lane := range f.Lanes {
			if !f.order.isOpen(lane) {
				k.drawKey(p, f, lane)
			}
			if k.labelColor.A != 0 {
				k.drawLabel(p, f, lane)
			}
		}
	})
}

func (k *keys) drawKey(p *scene.Pen, f *playfield, lane int) {
	key := k.up.forLane(f, lane)
	if keyLight(f.Lanes[lane], p.Now, k.linger) > 0 {
		key = k.down.forLane(f, lane)
	}
	f.drawAt(p, key, k.stance, lane, 0, 1, k.paint.On(key.sprite, f.color(lane)))
	if p.Frame.Characters { // a key's outline is too thin to show in a terminal
		p.Fill(draw.Around(f.at(lane, 0), draw.Vec{X: f.width(lane), Y: 1}), whitened(f.color(lane), 0.5))
	}
}

func (k *keys) drawLabel(p *scene.Pen, f *playfield, lane int) {
	size := k.setLabel(p, k.labels.of(f.Lanes[lane].Key), f.width(lane))
	at := f.at(lane, -k.labelOffset/f.laneLength())
	if f.order.isOpen(lane) {
		at = draw.Vec{X: f.box.X + f.box.W + size.Y + size.X/2, Y: f.hitY}
	}
	upright, at, _ := p.Upright(at)
	upright.Text(k.typeface, draw.Rect{X: at.X, Y: at.Y}, draw.Center, k.labelColor)
}

// setLabel lays a key's name out in smaller letters if it is wider than its lane, and returns its size.
func (k *keys) setLabel(p *scene.Pen, label []byte, laneWidth float32) draw.Vec {
	const (
		filled   = 0.9  // of the lane, by a name that has been shrunk
		smallest = 0.45 // of the usual size; a name that is still too wide ends in an ellipsis
	)
	size := p.Set(k.typeface, label, draw.Vec{})
	if size.X <= laneWidth {
		return size
	}
	usual := k.typeface.Style.Size
	k.typeface.Style.Size *= max(smallest, filled*laneWidth/size.X)
	size = p.Set(k.typeface, label, draw.Vec{X: laneWidth})
	k.typeface.Style.Size = usual
	return size
}
