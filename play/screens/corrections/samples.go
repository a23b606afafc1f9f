package corrections

import (
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
)

// Screen is this package's row in the table of screens.
var Screen = sample.Screen{Blank: &screen{}, Show: showSample}

// showSample shows the bars of a busy moment of the session.
func showSample(g *play.Game, s session.Session) {
	g.Push(newScreen(g, s, s.Span.To*2/5, nil))
}
