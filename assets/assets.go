// Package assets embeds the skins and songs that come with the game. The program in generate/
// makes the songs, pictures, fonts and sounds; scenes and messages are edited directly.
package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run ./generate

//go:embed songs skins
var embedded embed.FS

// Icon is the game's icon, a PNG.
//
//go:embed icon.png
var Icon []byte

// Songs holds a MIDI file for each embedded song.
var Songs = folder("songs")

// Skins holds a folder for each embedded skin.
var Skins = folder("skins")

func folder(name string) fs.FS {
	sub, _ := fs.Sub(embedded, name) // fails only on a malformed name
	return sub
}
