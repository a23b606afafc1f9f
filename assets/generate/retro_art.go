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

func retroArt() (fileSet, error) {
	sprites := slices.Concat(retroInterface(), retroEffects(), retroKinds(), retroPiano())
	for _, gem := range gems {
		sprites = append(sprites, gem.sprites()...)
	}
	sprites = append(sprites, catFrames()...)
	sprites = append(sprites, sheet.Whole("sky", duskScene()))
	return sheet.Pack(sprites)
}

// tile is the side of a note, a key and a burst.
const tile = 16

// retroPalette is the retro skin's colours, by the letters that its drawings are written in.
// They match those in its skin.xml.
var retroPalette = map[byte]rgba{
	'k': hex(0x0f0b1e), 'n': hex(0x1d1740), 'v': hex(0x3a2d6e), 'l': hex(0xa99bd9), 'w': hex(0xfff6e0),
	'W': white, 'g': hex(0xc8c4d8), 'G': hex(0x807c98),
	'c': hex(0xb5f4ff), 'b': hex(0x45c4f5), 'B': hex(0x2a6fd1),
	'p': hex(0xffc2d1), 'r': hex(0xff5c8a), 'R': hex(0xb82c66),
	'y': hex(0xffd447), 'o': hex(0xff9b3d), 'O': hex(0xc4602b),
}

// pixelImage returns an image coloured by a function of each pixel's column and row.
func pixelImage(width, height int, colorAt func(x, y int) rgba) *image.NRGBA {
	return shade(float64(width), float64(height), 1, func(x, y float64) rgba {
		return colorAt(int(x+float64(width)/2), int(y+float64(height)/2))
	})
}

// drawing is rows of letters from retroPalette, with dots for nothing.
type drawing []string

func parseDrawing(rows string) drawing { return strings.Fields(rows) }

// mirrored returns the drawing whose left half is rows.
func mirrored(rows string) drawing {
	d := parseDrawing(rows)
	for y, half := range d {
		for x := len(half) - 1; x >= 0; x-- {
			d[y] += half[x : x+1]
		}
	}
	return d
}

func (d drawing) at(x, y int) rgba {
	if y < 0 || y >= len(d) || x < 0 || x >= len(d[y]) {
		return rgba{}
	}
	return retroPalette[d[y][x]]
}

func (d drawing) sprite(name string) sheet.Sprite {
	return sheet.Whole(name, pixelImage(len(d[0]), len(d), d.at))
}

// pixelFrame returns a nine-slice whose top left corner is rows.
func pixelFrame(name, rows string) sheet.Sprite {
	corner := mirrored(rows)
	side := 2 * len(corner)
	margin := int32(len(corner) - 1)
	s := sheet.Whole(name, pixelImage(side, side, func(x, y int) rgba { return corner.at(x, min(y, side-1-y)) }))
	s.Border = sheet.Border{Left: margin, Top: margin, Right: margin, Bottom: margin}
	return s
}

// gem is the note of a role of lane.
type gem struct {
	role             string
	pale, main, dark byte // letters of retroPalette
	shape            drawing
}

var gems = []gem{
	{"outer", 'c', 'b', 'B', parseDrawing(`
		................
		................
		....kkkkkkkk....
		...kcwwccccbk...
		..kcwwccccbbbk..
		.kcwcccccbbbbBk.
		.kbbbccccbbBBBk.
		.kBbbbbbbbBBBBk.
		..kBbbbbbbBBBk..
		...kBbbbbBBBk...
		....kBbbbBBk....
		.....kBbBBk.....
		......kBBk......
		.......kk.......
		................
		................
	`)},
	{"inner", 'p', 'r', 'R', parseDrawing(`
		................
		................
		...kkkk..kkkk...
		..kpprrkkrrrrk..
		.kpwwprrrrrrrRk.
		.kpwprrrrrrrrRk.
		.krprrrrrrrrrRk.
		.krrrrrrrrrrRRk.
		..krrrrrrrrRRk..
		...krrrrrrRRk...
		....krrrrRRk....
		.....krrRRk.....
		......kRRk......
		.......kk.......
		................
		................
	`)},
	{"middle", 'w', 'y', 'O', parseDrawing(`
		................
		.......kk.......
		......kwyk......
		......kwyk......
		.....kwyyyk.....
		.kkkkkwyyykkkkk.
		.kwwwwyyyyyyyok.
		..kyyyyyyyyyok..
		...kyyyyyyyok...
		....kyyyyyok....
		...kyyyooyyok...
		...kyyokkoyok...
		..kyokk..kkook..
		..kkk......kkk..
		................
		................
	`)},
}

func (g gem) sprites() []sheet.Sprite {
	// key returns the gem's silhouette, for it to land in. The scene tints it.
	key := func(name string, edge, inner rgba) sheet.Sprite {
		return sheet.Whole(name+"_"+g.role, pixelImage(tile, tile, func(x, y int) rgba {
			switch g.shape.at(x, y) {
			case rgba{}:
				return rgba{}
			case retroPalette['k']:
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
		key("key", retroPalette['g'], retroPalette['k']), key("key-down", white, retroPalette['g']),
	}
}

// dithered reports whether a pixel is lit in an ordered pattern that covers a share of all.
func dithered(x, y int, share float64) bool {
	bayer := [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return (bayer[y%4][x%4]+0.5)/16 < share
}

// onlyIf returns a colour, or nothing at all.
func onlyIf(on bool, color rgba) rgba {
	if on {
		return color
	}
	return rgba{}
}

// radius returns how far a pixel is from the middle of a square.
func radius(x, y, side int) float64 {
	return math.Hypot(float64(2*x+1-side), float64(2*y+1-side)) / 2
}

func retroEffects() []sheet.Sprite {
	sprites := []sheet.Sprite{
		parseDrawing(`.w. www .w.`).sprite("spark"),
		sheet.Whole("beam", pixelImage(tile, 4*tile, func(x, y int) rgba {
			return onlyIf(x > 0 && x < tile-1, white.scaled(float64(y/8+1)/8))
		})),
	}
	for i := range 4 {
		sprites = append(sprites, sheet.Whole("burst-"+strconv.Itoa(i), pixelImage(tile, tile, func(x, y int) rgba {
			inward := 5 + float64(i) - radius(x, y, tile)
			onRing := inward > 0 && inward < 3.2-0.7*float64(i)
			fadedOut := i == 3 && (x+y)%2 == 1 // the last frame has every other pixel
			return onlyIf(onRing && !fadedOut, white)
		})))
	}
	return sprites
}

// retroKinds are other games' notes.
func retroKinds() []sheet.Sprite {
	const barWidth = 5 * tile
	rollTail := mirrored(`.....kkk ....kyyy ....kOoo`).sprite("roll-tail")
	return []sheet.Sprite{
		parseDrawing(`
			...........y.y..
			..........kkoy..
			.........kgk.y..
			......kkkgk.....
			....kkRRRRkk....
			...kRGGvvvvRk...
			..kRGwGvvvvvRk..
			..kRGGvvvvvvRk..
			..kRvvvrrvvvRk..
			..kRvvvrrvvnRk..
			..kRvvvvvvnnRk..
			...kRvvvnnnRk...
			....kkRRRRkk....
			......kkkk......
			................
			................
		`).sprite("note-mine"),
		mirrored(`.......k ......kw .....kww ....kwwl ...kwwlk ..kwwlk. .kwwlk.. .kllk... ..kk....`).sprite("note-lift"),
		mirrored(`.......k ......kW ....kkkW ...kWWWW ....kWWW ....kWkk .....k..`).sprite("note-star"),
		mirrored(`...kOoyy ....kOoy .....kOo ....kOoy`).sprite("roll-body"),
		pivotedAt(1, rollTail),
		sheet.Whole("note-open", pixelImage(barWidth, 5, func(x, y int) rgba {
			return parseDrawing(`.kk kww kll kvv .kk`).at(min(x, barWidth-1-x, 2), y)
		})),
		sheet.Whole("open-body", pixelImage(barWidth, 2, func(x, y int) rgba { return onlyIf(dithered(x, y, 0.5), retroPalette['v']) })),
		sheet.Whole("mine-burst", pixelImage(tile, tile, func(x, y int) rgba {
			return onlyIf(dithered(x, y, 1.6-radius(x, y, tile)/5), retroPalette['o'])
		})),
	}
}

// retroInterface has its colours painted in, since the default skin's scenes do not tint a pack's sprites.
func retroInterface() []sheet.Sprite {
	return []sheet.Sprite{
		pixelFrame("panel", `.kkk kvvv kvnn kvnn`),
		pixelFrame("window", `..kkk .kwww kwwll kwlnn kwlnn`),
		pixelFrame("plate", `.vv vvv vvv`),
		pixelFrame("outline", `.yyy yy.. y... y...`),
		pixelFrame("keycap", `.ll lvv lvv`),
		parseDrawing(`...l ..ll .lll llll .lll ..ll ...l`).sprite("arrow-left"),
		parseDrawing(`l... ll.. lll. llll lll. ll.. l...`).sprite("arrow-right"),
		parseDrawing(`kk.... kykk.. kywyk. kyyyyk kyyOk. kOkk.. kk....`).sprite("cursor"),
		parseDrawing(`.rr.rr. rprrrrr rrrrrrR .rrrrR. ..rrR.. ...R...`).sprite("heart"),
		parseDrawing(`.`).sprite("glow"), // pixel art has no soft light
		sheet.Whole("ring", pixelImage(3*tile, 3*tile, func(x, y int) rgba {
			return onlyIf(math.Abs(radius(x, y, 3*tile)-22) < 1, retroPalette['w'])
		})),
		sheet.Whole("logo", pixelImage(3*tile, tile, func(x, y int) rgba { return gems[x/tile].shape.at(x%tile, y) })),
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
		key("piano-white", `GGG Ggg GWW GWW Ggg Ggg Ggg kGG`),
		key("piano-white-down", `GGG Ggg GWW GWW GWW GWW GWW kGG`),
		key("piano-black", `kgg kWW kWW kWW kGG kGG kGG kkk`),
		key("piano-black-down", `kgg kWW kWW kWW kWW kWW kGG kkk`),
		pixelFrame("piano-note", `.kk kgg kgW`),
		parseDrawing(`.`).sprite("piano-glow"),
	}
}

// catFrames is a cat in headphones that nods once, and the same cat with its eyes wide open.
func catFrames() []sheet.Sprite {
	const ears = `..k..... .kok.kkk .kpokbbb .kpoookk `
	body := mirrored(`...kooww ..koowww ..kokwww ..kwwkoo ...kkkkk`)
	cat := func(name, eyes string, drop int, length time.Duration) sheet.Sprite {
		head := mirrored(ears + `.kkooyoo ` + eyes + ` kBkpowwr .kkoowwk ..kkooww ...kkkkk`)
		frame := sheet.Whole(name, pixelImage(tile, tile, func(x, y int) rgba {
			return body.at(x, y-tile+len(body)).under(head.at(x, y-drop))
		}))
		frame.Duration = length
		return frame
	}
	const shut, open, wide = `kbkooooo kbkokkoo`, `kbkookoo kbkookoo`, `kbkoWWoo kbkoWkoo`
	return []sheet.Sprite{
		cat("cat-0", shut, 2, 90*time.Millisecond),
		cat("cat-1", shut, 1, 90*time.Millisecond),
		cat("cat-2", open, 0, 270*time.Millisecond),
		cat("cat-startled", wide, 0, 0),
	}
}

// duskScene is a town under mountains. It is dark enough to write on, and wide enough for any screen.
func duskScene() *image.NRGBA {
	const width, height = 1280, 240
	const houseWidth = 20
	bands := []rgba{
		retroPalette['k'], hex(0x161031), hex(0x211543), hex(0x341a52), hex(0x4f1f5c), hex(0x722a5f), hex(0x9c3c5c),
	}
	return pixelImage(width, height, func(x, y int) rgba {
		up := float64(height - y)
		house := (x + int(8*random(x/(3*houseWidth), 0, 3))) / houseWidth
		if roof := 26 + math.Floor(34*random(house, 0, 4)); up < roof {
			window := x%5 < 2 && y%6 < 2 && up < roof-4 && up > 22 && random(x/5, y/6, 5) < 0.16
			return retroPalette['k'].under(onlyIf(window, hex(0xb07a3a)))
		}
		for i, ridge := range []rgba{hex(0x1d1238), hex(0x321a4e)} {
			if up < 34+float64(16*i)+math.Floor(76*noise(float64(x)/float64(70+30*i), 0, 3, 7+i)) {
				return ridge
			}
		}
		band, share := math.Modf(clamp(float64(y)/175) * float64(len(bands)-1))
		if dithered(x, y, 2*share-1) {
			band++
		}
		return bands[int(band)].under(onlyIf(y < 110 && random(x, y, 9) < 0.0012, hex(0x6f62a8)))
	})
}
