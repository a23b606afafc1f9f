package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// pause is the menu that lies over a paused song. Its first page leads to others, such as the options.
type pause struct {
	game    *play.Game
	session *session.Session
	drill   func() // is called on drillKey

	page      page
	firstPage *page // is kept while another page is open
}

type page struct {
	heading string // the key of a message
	menu    menu.Menu
}

// link returns a row that opens another page.
func (p *pause) link(label, heading string, items []menu.Item) menu.Item {
	return menu.Item{Label: label, Act: func() {
		p.firstPage = new(p.page)
		p.page = page{heading: heading, menu: menu.New(items...)}
	}}
}

func (p *pause) Describe(v *scene.View) {
	v.Scene = "pause"
	view.DescribeSession(v, p.session)
	p.page.menu.Describe(v)
	v.Word("heading", "which page is open", func() string { return p.page.heading })
	onFirstPage := []scene.Hint{menu.ChooseHint, menu.SelectHint, menu.Hint(string(drillKey), "hint.drill"), menu.Hint("escape", "hint.resume")}
	onOtherPages := []scene.Hint{menu.ChooseHint, menu.ChangeHint, menu.BackHint}
	v.Hints(func() []scene.Hint {
		if p.firstPage != nil {
			return onOtherPages
		}
		return onFirstPage
	})
}

func (p *pause) Handle(e input.Event) {
	switch {
	case p.page.menu.Handle(p.game, e), menu.DismissesNotice(p.game, e):
	case e.Is(drillKey):
		p.drill()
	case e.Is(input.Escape) && p.firstPage != nil:
		p.game.Sound("back")
		p.page = *p.firstPage
		p.firstPage = nil
	default:
		menu.Back(p.game, p, e)
	}
}

func (p *pause) Update(time.Duration) {}
