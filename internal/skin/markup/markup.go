// Package markup reads a skin's XML, and lays the scenes and colours of one skin over another's.
// It does not know what any component does, and draws nothing.
package markup

// The XML files of a pack.
const (
	MainFile         = "skin.xml"
	SceneFiles       = "scenes/*.xml"
	DeclarationsFile = "sprites.xml" // holds only <sprite> elements, as unpacking writes it
)

// These bound the time and memory that loading a pack can take.
const (
	MaxElements  = 10000 // in a pack, and in a screen with all that it uses
	maxAttrs     = 64
	maxAttrBytes = 4096
	maxUnmatched = 500 // entities in a pack that are laid over a scene and replace none of its own
	maxVariants  = 200
	MaxProblems  = 100 // in a screen; compiling stops there
)
