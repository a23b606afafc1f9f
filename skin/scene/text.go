package scene

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
)

// Text is words with view values in them, which a component expands each time that it draws.
type Text struct {
	compiler *compiler
	messages []*compiledMessage // one, or one for each option of a choice
	pick     func() int         // the index in messages

	// What Expand last made.
	expanded []byte
	color    *draw.Color // of the last message in it that has a colour of its own
}

// Text reads text in which {name} or {name:format} inserts a view value.
func (a *Attrs) Text(name, fallback, doc string) *Text {
	return a.plainText(a.compiler.template(a.String(name, fallback, doc), a.Fail))
}

// Message returns the text of a message, whose key may contain a {choice}. If the message has
// several forms, of picks one; when of is nil the message must name that value itself.
func (a *Attrs) Message(key string, of *Value) *Text {
	keys, pick := a.alternatives(key)
	t := &Text{compiler: a.compiler, pick: pick}
	for _, key := range keys {
		message, ok := a.Resources().Message(key)
		if !ok {
			a.Fail("there is no message %q", key)
		} else if len(message.Forms) > 1 && of == nil && message.Of == "" {
			a.compiler.report(a.element, "message %q has several forms, so it needs of=\"…\" to pick one", key)
		}
		t.messages = append(t.messages, a.compiler.message(message, of))
	}
	return t
}

// Word returns the text of whichever message key names at the time of drawing.
func (a *Attrs) Word(key func() string) *Text {
	word := &Value{Type: WordType, text: key}
	return a.plainText(&template{pieces: []piece{{value: word}}})
}

func (a *Attrs) plainText(t *template) *Text {
	return &Text{compiler: a.compiler, messages: []*compiledMessage{{forms: []*template{t}}}, pick: pickFirst}
}

// Expand returns the text with its values as they are now. The bytes are good until the next call.
func (t *Text) Expand() []byte {
	t.expanded = t.expanded[:0]
	t.color = nil
	t.write(t.messages[t.pick()].currentForm())
	return t.expanded
}

// Color returns the colour for the text as it was last expanded: a message's own, or else the paint's.
func (t *Text) Color(paint Paint) draw.Color {
	if t.color != nil {
		return t.color.Times(paint.untinted)
	}
	return paint.Color()
}

func (t *Text) write(form *template) {
	if form.writing {
		return
	}
	form.writing = true
	t.color = cmp.Or(form.color, t.color)
	for _, p := range form.pieces {
		t.expanded = append(t.expanded, p.literal...)
		switch {
		case p.value == nil:
		case p.value.Type == WordType:
			t.write(t.compiler.messageFor(p.value.text()).currentForm())
		case p.value.text != nil:
			t.expanded = append(t.expanded, p.value.text()...)
		default:
			t.expanded = p.format(t.expanded, p.value.number())
		}
	}
	form.writing = false
}

// template is compiled text with {name} or {name:format} in it. What a value inserts is never expanded again.
type template struct {
	pieces  []piece
	color   *draw.Color // of a message that has its own
	writing bool        // set while it is written, so that a message which names itself stops there
}

// piece is literal text, and the value that follows it, if any.
type piece struct {
	literal string
	value   *Value
	format  numberFormat
}

// template compiles written. It reports an unknown value or format through fail.
func (c *compiler) template(written string, fail func(format string, args ...any)) *template {
	t := &template{}
	for written != "" {
		literal, name, format, rest, found := cutPlaceholder(written)
		if !found {
			t.pieces = append(t.pieces, piece{literal: written})
			break
		}
		p := piece{literal: literal, value: c.view.find(name), format: findFormat(format)}
		switch {
		case p.value == nil || (p.value.number == nil && p.value.text == nil):
			fail("scene %q has no value %q to write%s", c.view.Scene, name, text.Suggest(name, c.view.names()))
			p = piece{literal: strings.TrimSuffix(written, rest)} // it is shown as it is written
		case p.format == nil:
			fail("unknown format %q: the formats are%s", format, strings.Join(slices.Sorted(maps.Keys(numberFormats)), " "))
			p.format = appendWhole
		}
		t.pieces = append(t.pieces, p)
		written = rest
	}
	return t
}

// cutPlaceholder splits text around its first {name} or {name:format}.
func cutPlaceholder(written string) (before, name, format, after string, found bool) {
	before, rest, _ := strings.Cut(written, "{")
	inner, after, found := strings.Cut(rest, "}")
	name, format, _ = strings.Cut(inner, ":")
	return before, name, format, after, found
}
