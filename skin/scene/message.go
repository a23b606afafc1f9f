package scene

import (
	"slices"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Lettering is the fonts and words that a pack offers to its scenes.
type Lettering interface {
	// Font returns the named font, or nil.
	Font(name string) *bitmapfont.Face
	// Message returns the words for a key.
	Message(key string) (Message, bool)
}

// Message is words in the player's language.
type Message struct {
	Forms  []Form // one; or a toggle's off and on; or the items of a list
	Toggle bool
	Of     string // the view value that picks the form, unless the scene names one
	File   string
	Line   int
}

// Form is one way that a message reads.
type Form struct {
	Text  string // {name} and {name:format} insert values
	Color string // empty to leave the colour to the scene
}

// Unknown returns the first value that the message inserts and no view has, with its likely fix, or "".
func (m Message) Unknown(views []*View) (name, fix string) {
	for _, form := range m.Forms {
		for rest, found := form.Text, true; found; {
			if _, name, _, rest, found = cutInsertion(rest); found && !slices.ContainsFunc(views, func(v *View) bool { return v.find(name) != nil }) {
				var known []string
				for _, v := range views {
					known = append(known, v.names()...)
				}
				return name, text.Suggest(name, known)
			}
		}
	}
	return "", ""
}

// HasColor reports whether written is a colour, or the name of one.
func (l *Layout) HasColor(written string) bool {
	_, ok := l.color(written)
	return ok
}

// phrase is a compiled Message.
type phrase struct {
	forms  []*template
	toggle bool
	of     *Value
}

// phrase compiles a message. Its faults are problems with the message's file, and show on screen as {name}.
func (c *compiler) phrase(message Message, of *Value) *phrase {
	fail := func(format string, args ...any) {
		c.problems = append(c.problems, problem.AtLine(message.File, message.Line, format, args...))
	}
	if of == nil && message.Of != "" {
		if of = c.view.find(message.Of); of == nil || of.number == nil {
			fail("scene %q has no number, flag or choice %q%s", c.view.Scene, message.Of, text.Suggest(message.Of, c.view.names()))
			of = nil
		}
	}
	p := &phrase{toggle: message.Toggle, of: of}
	for _, form := range message.Forms {
		t := c.template(form.Text, fail)
		if color, ok := c.resources.Layout().color(form.Color); ok {
			t.color = &color
		}
		p.forms = append(p.forms, t)
	}
	return p
}

// form returns the form that applies now. An index past either end of a list picks that end.
func (p *phrase) form() *template {
	switch {
	case p.toggle && (p.of == nil || p.of.present()):
		return p.forms[1]
	case p.toggle || p.of == nil:
		return p.forms[0]
	}
	return p.forms[min(max(int(p.of.number()), 0), len(p.forms)-1)]
}

// writeWord appends the message that a state names. One that is missing shows as its key.
func (c *compiler) writeWord(w *writing, key string) {
	p, known := c.words[key]
	if !known {
		p = &phrase{forms: []*template{{pieces: []piece{{literal: key}}}}}
		if message, ok := c.resources.Message(key); ok {
			p = c.phrase(message, nil)
		}
		c.words[key] = p
	}
	c.write(w, p.form())
}
