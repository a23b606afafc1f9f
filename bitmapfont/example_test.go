package bitmapfont_test

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"os"

	"github.com/stavefall/stavefall/bitmapfont"
)

func Example() {
	face := bitmapfont.NewFace() // with no fonts of its own, the built-in one
	var layout bitmapfont.Layout
	face.Lay(&layout, []byte("Hi 한"), bitmapfont.Style{Size: 14})

	img := image.NewGray(image.Rect(0, 0, 30, 13))
	layout.Draw(img, image.Point{}, bitmapfont.Colors{bitmapfont.Fill: color.White})
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			fmt.Printf("%c", ".#"[img.GrayAt(x, y).Y/128])
		}
		fmt.Println()
	}
	// Output:
	// ..............................
	// .....................#.....#..
	// #...#.............########.#..
	// #...#...#...........####...#..
	// #...#..............#....#..##.
	// #...#..##..........#....#..#..
	// #####...#...........####...#..
	// #...#...#..................#..
	// #...#...#..........#.......#..
	// #...#...#..........#..........
	// #...#..###.........#..........
	// ...................#########..
	// ..............................
}

func ExampleFace_Lay() {
	var layout bitmapfont.Layout
	style := bitmapfont.Style{Size: 14, Width: 80, Height: 28, Wrap: true}
	bitmapfont.NewFace().Lay(&layout, []byte("아리랑 아리랑 아라리요 아리랑 고개로 넘어간다"), style)
	fmt.Println(string(layout.Text))
	// Output:
	// 아리랑 아리랑
	// 아라리요 아…
}

func ExampleOpen() {
	var fonts []bitmapfont.Source
	for _, name := range []string{"body.fnt", "body.8x4x4.png"} {
		font, err := bitmapfont.Open("../assets/skins/retro/fonts/"+name, os.ReadFile)
		if err != nil {
			log.Fatal(err)
		}
		fonts = append(fonts, font)
	}
	fmt.Println(bitmapfont.NewFace(fonts...).Measure("Go 한글 かな", bitmapfont.Style{Size: 16}))
	// Output: 73 16
}
