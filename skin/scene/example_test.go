package scene_test

import (
	"fmt"

	"github.com/stavefall/stavefall/skin/scene"
)

func ExampleLayout_Add() {
	layout := scene.NewLayout()
	for layer, file := range []string{
		`<skin><scene name="play"><entity name="score"/><entity name="combo"/></scene></skin>`,
		`<skin><scene name="play"><entity name="score" remove="true"/></scene></skin>`,
	} {
		root, err := scene.Parse("skin.xml", []byte(file), layer)
		if err == nil {
			_, err = layout.Add(root)
		}
		fmt.Println(len(layout.Scenes["play"].Children), err)
	}
	// Output:
	// 2 <nil>
	// 1 <nil>
}
