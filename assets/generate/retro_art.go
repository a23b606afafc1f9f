package main

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/sheet"
)

func init() {
	steps["retro-art"] = step{"skins/retro", func() (output, error) {
		sprites := slices.Concat(retroInterface(), retroEffects(), retroPiano())
		for _, gem := range gems {
			sprites = append(sprites, gem.sprites()...)
		}
		return sheet.Pack(append(append(sprites, catFrames()...), sheet.Whole("sky", duskScene())))
	}}
}

// tile is the side of a note, a key and a burst.
const tile = 16

// inks are the retro skin's colours, by the letters that its drawings are written in.
// They match those in its skin.xml.
var inks = map[byte]light{
	'k': hex(0x0f0b1e), 'n': hex(0x1d1740), 'v': hex(0x3a2d6e), 'l': hex(0xa99bd9), 'w': hex(0xfff6e0),
	'W': white, 'g': hex(0xc8c4d8), 'G': hex(0x807c98),
	'c': hex(0xb5f4ff), 'b': hex(0x45c4f5), 'B': hex(0x2a6fd1),
	'p': hex(0xffc2d1), 'r': hex(0xff5c8a), 'R': hex(0xb82c66),
	'y': hex(0xffd447), 'o': hex(0xff9b3d), 'O': hex(0xc4602b),
}

// pixels returns an image coloured by a function of each pixel's column and row.
func pixels(width, height int, colorAt func(x, y int) light) *image.NRGBA {
	return shade(float64(width), float64(height), 1, func(x, y float64) light {
		return colorAt(int(x+float64(width)/2), int(y+float64(height)/2))
	})
}

// drawing is rows of letters from inks, with dots for nothing.
type drawing []string

func drawn(rows string) drawing { return strings.Fields(rows) }

// mirrored returns the drawing whose left half is rows.
func mirrored(rows string) drawing {
	d := drawn(rows)
	for y, half := range d {
		for x := len(half) - 1; x >= 0; x-- {
			d[y] += half[x : x+1]
		}
	}
	return d
}

func (d drawing) at(x, y int) light {
	if y < 0 || y >= len(d) || x < 0 || x >= len(d[y]) {
		return light{}
	}
	return inks[d[y][x]]
}

func (d drawing) sprite(name string) sheet.Sprite {
	return sheet.Whole(name, pixels(len(d[0]), len(d), d.at))
}

// frame returns a nine-slice whose top left corner is rows.
func frame(name, rows string) sheet.Sprite {
	corner := mirrored(rows)
	side, margin := 2*len(corner), int32(len(corner)-1)
	s := sheet.Whole(name, pixels(side, side, func(x, y int) light { return corner.at(x, min(y, side-1-y)) }))
	s.Border = sheet.Border{Left: margin, Top: margin, Right: margin, Bottom: margin}
	return s
}

// gem is the note of a role of lane.
type gem struct {
	role             string
	pale, main, dark byte
	shape            drawing
}

var gems = []gem{
	{"outer", 'c', 'b', 'B', drawn(`
		................ ................ ....kkkkkkkk.... ...kcwwccccbk... ..kcwwccccbbbk.. .kcwcccccbbbbBk. .kbbbccccbbBBBk. .kBbbbbbbbBBBBk.
		..kBbbbbbbBBBk.. ...kBbbbbBBBk... ....kBbbbBBk.... .....kBbBBk..... ......kBBk...... .......kk....... ................ ................`)},
	{"inner", 'p', 'r', 'R', drawn(`
		................ ................ ...kkkk..kkkk... ..kpprrkkrrrrk.. .kpwwprrrrrrrRk. .kpwprrrrrrrrRk. .krprrrrrrrrrRk. .krrrrrrrrrrRRk.
		..krrrrrrrrRRk.. ...krrrrrrRRk... ....krrrrRRk.... .....krrRRk..... ......kRRk...... .......kk....... ................ ................`)},
	{"middle", 'w', 'y', 'O', drawn(`
		................ .......kk....... ......kwyk...... ......kwyk...... .....kwyyyk..... .kkkkkwyyykkkkk. .kwwwwyyyyyyyok. ..kyyyyyyyyyok..
		...kyyyyyyyok... ....kyyyyyok.... ...kyyyooyyok... ...kyyokkoyok... ..kyokk..kkook.. ..kkk......kkk.. ................ ................`)},
}

func (g gem) sprites() []sheet.Sprite {
	// key returns the gem's silhouette, for it to land in. The scene tints it.
	key := func(name string, edge, inner light) sheet.Sprite {
		return sheet.Whole(name+"_"+g.role, pixels(tile, tile, func(x, y int) light {
			switch g.shape.at(x, y) {
			case light{}:
				return light{}
			case inks['k']:
				return edge
			}
			return inner
		}))
	}
	colors := strings.NewReplacer("P", string(g.pale), "M", string(g.main), "D", string(g.dark))
	tail := mirrored(colors.Replace(`.....kkk ....kPPP ....kDMM`)).sprite("hold-tail_" + g.role)
	tail.Pivot.Y = tail.Image.Rect.Dy()
	return []sheet.Sprite{
		g.shape.sprite("note_" + g.role), tail,
		mirrored(colors.Replace(`....kDMP ....kDMM ....kDDM ....kDMM`)).sprite("hold-body_" + g.role),
		key("key", inks['g'], inks['k']), key("key-down", white, inks['g']),
	}
}

// dithered reports whether a pixel is lit in an ordered pattern that covers a share of all.
func dithered(x, y int, share float64) bool {
	bayer := [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return (bayer[y%4][x%4]+0.5)/16 < share
}

func lit(on bool, color light) light {
	if on {
		return color
	}
	return light{}
}

// radius returns how far a pixel is from the middle of a square.
func radius(x, y, side int) float64 {
	return math.Hypot(float64(2*x+1-side), float64(2*y+1-side)) / 2
}

func retroEffects() []sheet.Sprite {
	sprites := []sheet.Sprite{
		drawn(`.w. www .w.`).sprite("spark"),
		sheet.Whole("beam", pixels(tile, 4*tile, func(x, y int) light { return lit(x > 0 && x < tile-1, white.times(float64(y/8+1)/8)) })),
	}
	for i := range 4 {
		sprites = append(sprites, sheet.Whole("burst-"+strconv.Itoa(i), pixels(tile, tile, func(x, y int) light {
			inward := 5 + float64(i) - radius(x, y, tile)
			return lit(inward > 0 && inward < 3.2-0.7*float64(i) && (i < 3 || (x+y)%2 == 0), white)
		})))
	}
	return sprites
}

// retroInterface has its colours painted in, since the default skin's scenes do not tint a pack's sprites.
func retroInterface() []sheet.Sprite {
	return []sheet.Sprite{
		frame("panel", `.kkk kvvv kvnn kvnn`),
		frame("window", `..kkk .kwww kwwll kwlnn kwlnn`),
		frame("plate", `.vv vvv vvv`),
		frame("outline", `.yyy yy.. y... y...`),
		frame("keycap", `.ll lvv lvv`),
		drawn(`...l ..ll .lll llll .lll ..ll ...l`).sprite("arrow-left"),
		drawn(`l... ll.. lll. llll lll. ll.. l...`).sprite("arrow-right"),
		drawn(`kk.... kykk.. kywyk. kyyyyk kyyOk. kOkk.. kk....`).sprite("cursor"),
		drawn(`.rr.rr. rprrrrr rrrrrrR .rrrrR. ..rrR.. ...R...`).sprite("heart"),
		drawn(`.`).sprite("glow"), // pixel art has no soft light
		sheet.Whole("ring", pixels(3*tile, 3*tile, func(x, y int) light { return lit(math.Abs(radius(x, y, 3*tile)-22) < 1, inks['w']) })),
		sheet.Whole("logo", pixels(3*tile, tile, func(x, y int) light { return gems[x/tile].shape.at(x%tile, y) })),
	}
}

// retroPiano is shades of grey, for the scene to tint.
func retroPiano() []sheet.Sprite {
	key := func(name, rows string) sheet.Sprite {
		s := mirrored(rows).sprite(name)
		s.Border = sheet.Border{Left: 2, Top: 2, Right: 2, Bottom: 5}
		return s
	}
	return []sheet.Sprite{
		key("piano-white", `GGG Ggg GWW GWW Ggg Ggg Ggg kGG`), key("piano-white-down", `GGG Ggg GWW GWW GWW GWW GWW kGG`),
		key("piano-black", `kgg kWW kWW kWW kGG kGG kGG kkk`), key("piano-black-down", `kgg kWW kWW kWW kWW kWW kGG kkk`),
		frame("piano-note", `.kk kgg kgW`), drawn(`.`).sprite("piano-glow"),
	}
}

// catFrames is a cat in headphones that nods once.
func catFrames() (frames []sheet.Sprite) {
	const ears = `..k..... .kok.kkk .kpokbbb .kpoookk `
	body := mirrored(`...kooww ..koowww ..kokwww ..kwwkoo ...kkkkk`)
	for i, pose := range []struct {
		eyes string
		drop int
	}{{`kbkooooo kbkokkoo`, 2}, {`kbkooooo kbkokkoo`, 1}, {`kbkookoo kbkookoo`, 0}} {
		head := mirrored(ears + `.kkooyoo ` + pose.eyes + ` kBkpowwr .kkoowwk ..kkooww ...kkkkk`)
		frame := sheet.Whole("cat-"+strconv.Itoa(i), pixels(tile, tile, func(x, y int) light {
			return body.at(x, y-tile+len(body)).under(head.at(x, y-pose.drop))
		}))
		frame.Duration = 90 * time.Millisecond
		frames = append(frames, frame)
	}
	return frames
}

// duskScene is a town under mountains. It is dark enough to write on, and wide enough for any screen.
func duskScene() *image.NRGBA {
	const width, height, block = 1280, 240, 20
	bands := []light{inks['k'], hex(0x161031), hex(0x211543), hex(0x341a52), hex(0x4f1f5c), hex(0x722a5f), hex(0x9c3c5c)}
	return pixels(width, height, func(x, y int) light {
		up := float64(height - y)
		house := (x + int(8*chance(x/(3*block), 0, 3))) / block
		if roof := 26 + math.Floor(34*chance(house, 0, 4)); up < roof {
			window := x%5 < 2 && y%6 < 2 && up < roof-4 && up > 22 && chance(x/5, y/6, 5) < 0.16
			return inks['k'].under(lit(window, hex(0xb07a3a)))
		}
		for i, ridge := range []light{hex(0x1d1238), hex(0x321a4e)} {
			if up < 34+float64(16*i)+math.Floor(76*clouds(float64(x)/float64(70+30*i), 0, 3, 7+i)) {
				return ridge
			}
		}
		band, share := math.Modf(clamp(float64(y)/175) * float64(len(bands)-1))
		if dithered(x, y, 2*share-1) {
			band++
		}
		return bands[int(band)].under(lit(y < 110 && chance(x, y, 9) < 0.0012, hex(0x6f62a8)))
	})
}
