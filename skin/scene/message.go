package scene

import "github.com/stavefall/stavefall/bitmapfont"

// Lettering is the fonts and words that a pack offers to its scenes.
type Lettering interface {
	// Font returns the named font, or nil.
	Font(name string) *bitmapfont.Face
	// Message returns the words for a key.
	Message(key string) (string, bool)
}
