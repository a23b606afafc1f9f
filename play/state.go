package play

import (
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// State is one screen of the game. Only the state on top of the stack handles events and updates.
type State interface {
	// Describe names the state's scene and offers its values as functions. It is called once, when the
	// state is pushed. It is also called on a zero state to check skins, so it must not read the values itself.
	Describe(view *scene.View)
	// Handle is called for each event as it arrives, in the order of their stamps.
	Handle(event input.Event)
	// Update is called after each batch of events and before each frame, at no steady rate.
	Update(now time.Duration)
}

// Shower is a State that is told each time it comes to the top of the stack.
type Shower interface{ Shown() }

// Hider is a State that is told each time another state covers it.
type Hider interface{ Hidden() }

// Leaver is a State that is told when it is removed from the stack.
type Leaver interface{ Left() }

// TextField is a State that takes typed text. Only there may an input method, such as one for Hangul or kana, take the keys.
type TextField interface {
	// Typing reports whether it takes text now.
	Typing() bool
}

// ButtonNamer is a State in which a gamepad's buttons do not simply stand for the keys of a menu.
type ButtonNamer interface {
	// ButtonFor returns the button that does what a key does, or the key if none does.
	// Hints name that button while the player uses a gamepad. It is asked once for each key.
	ButtonFor(key input.Key) input.Key
}

// CloseGuard is a State that may hold unsaved work.
type CloseGuard interface {
	// MayClose is asked when the player closes the window.
	// A state that refuses must tell the player why, and agree the next time.
	MayClose() bool
}
