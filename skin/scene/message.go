package scene

import (
	"slices"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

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

// UnknownValue returns the first value that the message inserts and that no view has, and its likely fix.
// The name is empty if there is none.
func (m Message) UnknownValue(views []*View) (name, fix string) {
	for _, name := range m.valueNames() {
		if slices.ContainsFunc(views, func(v *View) bool { return v.find(name) != nil }) {
			continue
		}
		var known []string
		for _, v := range views {
			known = append(known, v.names()...)
		}
		return name, text.Suggest(name, known)
	}
	return "", ""
}

// valueNames returns the names of the values that the message inserts.
func (m Message) valueNames() []string {
	var names []string
	for _, form := range m.Forms {
		_, name, _, rest, found := cutPlaceholder(form.Text)
		for found {
			names = append(names, name)
			_, name, _, rest, found = cutPlaceholder(rest)
		}
	}
	return names
}

// compiledMessage is a Message that is tied to a view's values.
type compiledMessage struct {
	forms  []*template
	toggle bool
	of     *Value // picks the form
}

// message compiles a message. A fault in it is a problem with the message's file, and does not fail the component.
func (c *compiler) message(message Message, of *Value) *compiledMessage {
	fail := func(format string, args ...any) {
		c.problems = append(c.problems, problem.AtLine(message.File, message.Line, format, args...))
	}
	if of == nil && message.Of != "" {
		of = c.view.find(message.Of)
		if of == nil || !of.HasNumber() {
			fix := text.Suggest(message.Of, c.view.names())
			fail("scene %q has no number, flag or choice %q%s", c.view.Scene, message.Of, fix)
			of = nil
		}
	}
	compiled := &compiledMessage{toggle: message.Toggle, of: of}
	for _, form := range message.Forms {
		t := c.template(form.Text, fail)
		if color, ok := c.resources.Layout().Color(form.Color); ok {
			t.color = &color
		}
		compiled.forms = append(compiled.forms, t)
	}
	return compiled
}

// messageFor returns the message that a word value names, and compiles it on first use.
// A missing message shows as its key.
func (c *compiler) messageFor(key string) *compiledMessage {
	if compiled, ok := c.messages[key]; ok {
		return compiled
	}
	if message, ok := c.resources.Message(key); ok {
		c.messages[key] = c.message(message, nil)
	} else {
		justTheKey := &template{pieces: []piece{{literal: key}}}
		c.messages[key] = &compiledMessage{forms: []*template{justTheKey}}
	}
	return c.messages[key]
}

// currentForm returns the form that applies now. An index past either end of a list picks that end.
func (m *compiledMessage) currentForm() *template {
	const off, on = 0, 1
	switch {
	case m.toggle && (m.of == nil || m.of.Present()):
		return m.forms[on]
	case m.toggle:
		return m.forms[off]
	case m.of == nil:
		return m.forms[0]
	}
	return m.forms[min(max(int(m.of.Number()), 0), len(m.forms)-1)]
}
