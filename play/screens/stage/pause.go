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
	drill   func()                 // is called on drillKey
	resumes func(input.Event) bool // reports whether an event ends the pause, from any page
	handled func()                 // is called after each event, unless it is nil

	page   page
	behind []page // those that Escape goes back to, starting with the first page
}

type page struct {
	heading string // the key of a message
	menu    menu.Menu
	answer  *menu.Answer // nil unless the page asks for text
}

// openFirst gives a new menu its first page.
func (p *pause) openFirst(items []menu.Item) {
	p.page = page{heading: "pause.heading", menu: menu.New(items...)}
}

// link returns a row that opens another page.
func (p *pause) link(label, heading string, items []menu.Item) menu.Item {
	return menu.Item{Label: label, Act: func() { p.open(heading, items...) }}
}

// open opens a page over the current one.
func (p *pause) open(heading string, items ...menu.Item) {
	p.behind = append(p.behind, p.page)
	p.page = page{heading: heading, menu: menu.New(items...)}
}

// back closes a page that open has opened.
func (p *pause) back() {
	last := len(p.behind) - 1
	p.page = p.behind[last]
	p.behind = p.behind[:last]
}

// ask opens a page on which some text is edited. On Enter it closes the page, and gives the text to accept.
func (p *pause) ask(heading, text string, longest int, accept func(string)) {
	typed := &menu.Answer{Text: text, Longest: longest}
	p.open(heading, typed.Item(func(answer string) {
		p.back()
		accept(answer)
	}))
	p.page.answer = typed
}

// Typing implements play.TextField.
func (p *pause) Typing() bool { return p.page.answer != nil }

func (p *pause) Describe(v *scene.View) {
	v.Scene = "pause"
	view.DescribeSession(v, p.session)
	p.page.menu.Describe(v)
	v.Word("heading", "which page is open", func() string { return p.page.heading })
	onFirstPage := p.page.menu.Hints(menu.Hint(string(drillKey), "hint.drill"), menu.Hint("escape", "hint.resume"))
	onOtherPages := p.page.menu.Hints(menu.BackHint)
	whileTyping := []scene.Hint{menu.Hint("enter", "hint.done"), menu.Hint("escape", "hint.cancel")}
	v.Hints(func() []scene.Hint {
		switch {
		case p.Typing():
			return whileTyping
		case len(p.behind) > 0:
			return onOtherPages()
		}
		return onFirstPage()
	})
}

func (p *pause) Handle(e input.Event) {
	switch {
	case p.resumes(e):
		p.game.Close(p)
	case p.page.menu.Handle(p.game, e), menu.DismissesNotice(p.game, e):
	case e.Is(input.Escape) && len(p.behind) > 0:
		p.game.Sound("back")
		p.back()
	case p.Typing():
		p.page.answer.Edit(e)
	case e.Is(drillKey):
		p.drill()
	default:
		menu.Back(p.game, p, e)
	}
	if p.handled != nil {
		p.handled()
	}
}

func (p *pause) Update(time.Duration) {}
