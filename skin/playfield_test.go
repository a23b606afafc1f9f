package skin_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

var (
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
)

// quartersPNG returns a square with a colour in each quarter: top left, top right, bottom left and bottom right.
func quartersPNG(t testing.TB, colors ...color.NRGBA) string {
	const side = 64
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			img.SetNRGBA(x, y, colors[2*(2*y/side)+2*x/side])
		}
	}
	return string(must.Get(picture.PNG(img))(t))
}

// fieldFrame draws a field with a pack of the given files, which must have no faults.
func fieldFrame(t *testing.T, field *scene.Field, files ...string) *draw.Frame {
	t.Helper()
	view := &scene.View{Scene: "test"}
	view.Field("field", "", field)
	pack := must.Get(load(view, files...))(t)
	if len(pack.Problems) > 0 {
		t.Fatal(pack.Problems)
	}
	return drawn(pack, view, 0)
}

func fourLanes(notes ...scene.FieldNote) *scene.Field {
	return &scene.Field{Lanes: make([]scene.Lane, 4), Notes: notes}
}

// quartersAround names the colours 20 pixels from a point, in the order of quartersPNG.
func quartersAround(img *image.RGBA, x, y int) string {
	names := map[color.NRGBA]string{red: "r", green: "g", blue: "b", white: "w"}
	var found string
	for _, at := range []image.Point{{-20, -20}, {20, -20}, {-20, 20}, {20, 20}} {
		name, known := names[color.NRGBA(img.RGBAAt(x+at.X, y+at.Y))]
		if !known {
			name = "?"
		}
		found += name
	}
	return found
}

func TestNotesRunInFourDirections(t *testing.T) {
	// The note is in the first lane, half way along it.
	for _, c := range []struct {
		playfield, notes string
		upward           bool
		x, y             int
		want             string
	}{
		{x: 490, y: 300, want: "rgbw"},
		{upward: true, x: 490, y: 420, want: "rgbw"}, // an arrow keeps its direction
		{playfield: `direction="up"`, x: 490, y: 420, want: "rgbw"},
		{playfield: `direction="left"`, x: 700, y: 210, want: "brwg"},
		{playfield: `direction="left"`, notes: `upright="true"`, x: 700, y: 210, want: "rgbw"},
		{playfield: `direction="right"`, notes: `upright="true"`, x: 580, y: 210, want: "rgbw"},
		{playfield: `direction="left" upward-direction="right"`, upward: true, x: 580, y: 210, want: "brwg"},
	} {
		field := fourLanes(scene.FieldNote{Head: 0.5})
		field.Upward = c.upward
		xml := testScene(`<entity><playfield lane-width="100" line="120" ` + c.playfield + `/><notes ` + c.notes + `/></entity>`)
		img := raster.Image(fieldFrame(t, field, "skin.xml", xml, "note.png", quartersPNG(t, red, green, blue, white)))
		if got := quartersAround(img, c.x, c.y); got != c.want {
			t.Errorf("%+v: the note shows %s", c, got)
		}
	}
}

func TestASpriteWithItsPivotOffItsMiddleIsMirroredWhenNotesRise(t *testing.T) {
	field := fourLanes(scene.FieldNote{Head: 0.5})
	field.Upward = true
	xml := `<skin><sprite name="note" pivot="32 64"/><scene name="test"><entity><playfield lane-width="100" line="120"/><notes/></entity></scene></skin>`
	img := raster.Image(fieldFrame(t, field, "skin.xml", xml, "note.png", quartersPNG(t, red, green, blue, white)))
	if got := quartersAround(img, 490, 470); got != "bwrg" {
		t.Errorf("the note shows %s", got)
	}
}

const receding = `<playfield lane-width="100" line="120" far-width="0.25" fade="0.2"/>`

func TestASurfaceInPerspectiveIsTexturedByItsDepth(t *testing.T) {
	// The lanes are 2,400 long, and a tile is 400 square: red and green at its far end, and blue and white at its near one.
	// The vanishing point is 800 above the hit line, so a distance d along the lanes is seen d*800/(d+800) above it.
	for _, travel := range []float64{0, 0.05, 1000.05} {
		field := fourLanes()
		field.Travel = travel
		xml := testScene(`<entity>` + receding + `<surface sprite="board"/></entity>`)
		img := raster.Image(fieldFrame(t, field, "skin.xml", xml, "board.png", quartersPNG(t, red, green, blue, white)))
		for distance := 20.0; distance < 1100; distance += 40 {
			scale := 800 / (distance + 800)
			y := 600 - int(distance*scale)
			intoTile := math.Mod(distance+math.Mod(travel, 1)*2400, 400)
			left, right := blue, white
			if intoTile > 200 {
				left, right = red, green
			}
			inside, outside := int(200*scale)-3, int(200*scale)+3
			for x, want := range map[int]color.NRGBA{640 - inside: left, 640 + inside: right, 640 + outside: {A: 255}} {
				if got := color.NRGBA(img.RGBAAt(x, y)); got != want {
					t.Fatalf("after %v, at a distance of %v, %d,%d is %v, want %v", travel, distance, x, y, got, want)
				}
			}
		}
	}
}

func TestThingsFadeIntoTheDistanceAndHaveSmoothSides(t *testing.T) {
	img := raster.Image(fieldFrame(t, fourLanes(), "skin.xml", testScene(`<entity>`+receding+`<entity><on-lanes/><rect/></entity></entity>`)))
	for y, want := range map[int]float64{0: 1, 30: 65, 60: 129, 90: 192, 130: 255, 719: 255} { // the fade is 120 pixels long
		if got := float64(img.RGBAAt(640, y).R); math.Abs(got-want) > 2 {
			t.Errorf("row %d is %v, want %v", y, got, want)
		}
	}
	smoothRows := 0
	for y := 200; y < 700; y++ {
		for x := 640; x < 900; x++ {
			if shade := img.RGBAAt(x, y).R; shade > 0 && shade < 255 {
				smoothRows++
				break
			}
		}
	}
	if smoothRows < 400 {
		t.Errorf("only %d of 500 rows have a smooth edge", smoothRows)
	}
}

func TestNotesInPerspectiveLieOnTheLanesOrStandOnThem(t *testing.T) {
	note := scene.FieldNote{Lane: 3, Head: 1.0 / 3} // 800 along the lanes, where things are half their size
	for notes, want := range map[string]draw.Rect{
		`<notes/>`:                {X: 688, Y: 188, W: 55, H: 25},
		`<notes upright="true"/>`: {X: 690, Y: 175, W: 50, H: 50},
	} {
		frame := fieldFrame(t, fourLanes(note), "skin.xml", testScene(`<entity>`+receding+notes+`</entity>`), "note.png", blankPNG(t, 128, 128))
		got := frame.Quads[0].Bounds()
		if len(frame.Quads) != 1 || max(math.Abs(float64(got.X-want.X)), math.Abs(float64(got.Y-want.Y)), math.Abs(float64(got.H-want.H))) > 1.5 {
			t.Errorf("%s: %d quads, the first at %v, want %v", notes, len(frame.Quads), got, want)
		}
	}
}

func TestATerminalShowsAHighwayFlat(t *testing.T) {
	view := fieldView(scene.FieldNote{Head: 0.9})
	pack := must.Get(load(view, "skin.xml", testScene(`<entity>`+receding+`<notes glow="0"/></entity>`)))(t)
	frame := draw.Frame{Characters: true}
	frame.Reset(128, 72)
	pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
	if q := frame.Quads[0]; !q.Upright() || q.Dst.W != 10 {
		t.Errorf("the note is at %v, in %+v", q.Dst, q.Perspective)
	}
}

func TestVariantsTurnFlipAndTintOneSprite(t *testing.T) {
	const variants = `<variant for="4k_lane1" rotate="90"/><variant for="lane2" flip="horizontal"/>
		<variant for="5k_lane3 lane3_div2" flip="vertical"/><variant for="7k" rotate="180"/>
		<variant of="note" for="righthand_bass" color="#f00"/><variant of="note" for="bass_div4" color="#00f"/>`
	xml := `<skin>` + variants + `<scene name="test"><entity><playfield lane-width="100" line="120"/><notes/></entity></scene></skin>`
	for note, want := range map[scene.FieldNote]string{
		{Lane: 0}:                                   "brwg",
		{Lane: 1, Family: scene.Bass}:               "grwb",
		{Lane: 2, Division: 1}:                      "rgbw",
		{Lane: 2, Division: 2}:                      "bwrg",
		{Lane: 3, Family: scene.Bass}:               "r??r",
		{Lane: 3, Family: scene.Bass, Division: 4}:  "??bb", // the later line wins
		{Lane: 0, Family: scene.Bass, Division: 4}:  "b?b?", // and a turn and a tint combine
		{Lane: 3, Family: scene.Drums, Division: 4}: "rgbw",
	} {
		note.Head = 0.5
		img := raster.Image(fieldFrame(t, fourLanes(note), "skin.xml", xml, "note.png", quartersPNG(t, red, green, blue, white)))
		if got := quartersAround(img, 490+100*note.Lane, 300); got != want {
			t.Errorf("%+v shows %s, want %s", note, got, want)
		}
	}
}

func TestPicturesCanBeNamedForAPartAHandOrAStar(t *testing.T) {
	files := []string{"skin.xml", testScene(justNotes), "note-star.png", blankPNG(t, 1, 1)}
	for i, name := range []string{"note", "note_lefthand", "note_drums", "note_lefthand_drums", "note_star", "note_scratch"} {
		files = append(files, name+".png", blankPNG(t, 100, 10+i))
	}
	for note, want := range map[scene.FieldNote]float32{
		{Lane: 2}: 10, {Lane: 1}: 11, {Lane: 2, Family: scene.Drums}: 12, {Lane: 1, Family: scene.Drums}: 13,
		{Lane: 1, Family: scene.Drums, Starred: true}: 14, {Lane: 0}: 15,
	} {
		field := fourLanes(note)
		field.Lanes[0].Scratch = true
		if got := fieldFrame(t, field, files...).Quads[0].Dst.H; got != want {
			t.Errorf("%+v has the picture that is %v high, want %v", note, got, want)
		}
	}
}

func TestAWrongPlayfieldAttributeGetsItsLineAndAFix(t *testing.T) {
	inScene := func(xml string) string { return `<scene name="test"><entity>` + xml + `</entity></scene>` }
	lanes := inScene(`<playfield/><notes/>`)
	for xml, want := range map[string]string{
		`<variant for="4k_lame1" rotate="90"/>` + lanes:          `did you mean "lane1"`,
		`<variant of="nots" rotate="90"/>` + lanes:               `did you mean "note"`,
		`<variant for="div2" colour="#f00"/>` + lanes:            `did you mean "color"`,
		`<variant flip="horizonttal"/>` + lanes:                  `did you mean "horizontal"`,
		`<variant for="div2"/>` + lanes:                          `needs rotate=`,
		inScene(`<variant rotate="90"/>`):                        `directly inside <skin>`,
		inScene(`<playfield direction="lfet"/>`):                 `did you mean "left"`,
		inScene(`<playfield far-width="40"/>`):                   `such as 0.4`,
		inScene(`<playfield farwidth="0.4"/>`):                   `did you mean "far-width"`,
		inScene(`<playfield/><surface/>`):                        `needs sprite=`,
		inScene(`<surface sprite="glow"/>`):                      `only within an entity that has a <playfield>`,
		inScene(`<playfield far-width="0.5" fade="25"/><keys/>`): `such as 0.25`,
	} {
		pack := must.Get(load(fieldView(), "skin.xml", "<skin>\n"+xml+"</skin>"))(t)
		var all string
		for _, found := range pack.Errors() {
			all += found.Error() + "\n"
		}
		if !strings.Contains(all, "skin.xml:2") || !strings.Contains(all, want) {
			t.Errorf("%s gives %q, want %q", xml, all, want)
		}
	}
}

func TestOpenNotesAreABarAcrossTheOtherLanes(t *testing.T) {
	for _, open := range []int{0, 5} { // the first when mirrored
		field := &scene.Field{Lanes: make([]scene.Lane, 6), Notes: []scene.FieldNote{{Lane: 3, Head: 0.2}, {Lane: open, Head: 0.5, Kind: scene.OpenKind}}}
		field.Lanes[open].Open = true
		frame := fieldFrame(t, field, "skin.xml", testScene(justNotes), "note_5k.png", blankPNG(t, 100, 10), "note-open.png", blankPNG(t, 100, 2))
		bar, gem := frame.Quads[0].Dst, frame.Quads[1].Dst
		if wantX := float32(590 + 20*open); bar.X != 390 || bar.W != 500 || gem.X != wantX || gem.H != 10 {
			t.Errorf("with lane %d open, the bar is at %v and the gem at %v", open, bar, gem)
		}
	}
}

func TestThePlayerCanWidenLanesMoveTheLineAndHaveBeatColors(t *testing.T) {
	field := fourLanes(scene.FieldNote{Division: 1}, scene.FieldNote{Lane: 1, Division: 2})
	field.Options = scene.FieldOptions{Widening: 0.5, LineShift: 0.1, ByBeat: true}
	xml := `<skin><color name="beat-1" value="#f00"/><color name="beat-2" value="#00f"/>
		<scene name="test"><entity><playfield lane-width="100" line="128"/><notes/></entity></scene></skin>`
	img := raster.Image(fieldFrame(t, field, "skin.xml", xml, "note.png", quartersPNG(t, green, green, green, white)))
	if first, second := quartersAround(img, 415, 520), quartersAround(img, 565, 520); first != "rrrw" || second != "bbbw" {
		t.Errorf("the notes show %s and %s", first, second)
	}
}

func TestAVariantCanTakeTheLanesColor(t *testing.T) {
	xml := `<skin><variant color="lane"/><variant for="lane4" color="#fff"/>
		<scene name="test"><entity><playfield lane-width="100" line="120" colors="#f00 #00f"/><notes/></entity></scene></skin>`
	for lane, want := range []string{"rrrr", "bbbb", "rrrr", "wwww"} {
		field := fourLanes(scene.FieldNote{Lane: lane, Head: 0.5})
		img := raster.Image(fieldFrame(t, field, "skin.xml", xml, "note.png", quartersPNG(t, white, white, white, white)))
		if got := quartersAround(img, 490+100*lane, 300); got != want {
			t.Errorf("lane %d shows %s, want %s", lane, got, want)
		}
	}
}

func TestTheDefaultStageFollowsAPlayfieldIntoPerspective(t *testing.T) {
	view := fieldView()
	view.Scene = "play"
	xml := `<skin><scene name="play"><entity name="playfield" merge="true">` + receding + `</entity></scene></skin>`
	img := raster.Image(drawn(must.Get(load(view, "skin.xml", xml, "stage.png", redPNG(t)))(t), view, 0))
	if near, far := img.RGBAAt(790, 540), img.RGBAAt(790, 200); near.R != 255 || far.R == 255 {
		t.Errorf("150 right of the middle, the screen is %v near the keys and %v in the distance", near, far)
	}
}
