package charteditor

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

// longestName is how many characters can be typed as a section's name.
const longestName = 60

// dialog is a question or a small menu that lies over the editor. Escape closes it, and changes nothing.
type dialog struct {
	editor  *editor
	heading string // the key of a message
	help    string // the key of a message, which may insert the detail; may be empty
	detail  string // such as a file's name
	menu    menu.Menu

	findings []edit.Finding // one for each row, if the dialog lists those

	typing bool
	typed  string
	// echoes is set until the first event. If the key N opened the dialog, that event is its letter being typed.
	echoes bool
}

func (d *dialog) open(rows ...menu.Item) {
	d.menu = menu.New(rows...)
	d.editor.game.Push(d)
}

// choice returns a row that closes the dialog, and then calls act unless that is nil.
func (d *dialog) choice(label string, act func()) menu.Item {
	return menu.Item{Label: label, Act: func() {
		d.editor.game.Close(d)
		if act != nil {
			act()
		}
	}}
}

// askText opens a dialog in which some text is edited. On Enter it gives the text to accept.
func askText(s *editor, heading, text string, accept func(string)) {
	d := &dialog{editor: s, heading: heading, help: "editor.name-help", typing: true, typed: text, echoes: true}
	row := d.choice("pause.typed", func() { accept(d.typed) })
	row.Value = func() menu.Value { return menu.Value{Text: d.typed} }
	d.open(row)
}

// Typing implements play.TextField.
func (d *dialog) Typing() bool { return d.typing }

// MayClose implements play.CloseGuard.
func (d *dialog) MayClose() bool { return d.editor.MayClose() }

func (d *dialog) Describe(v *scene.View) {
	v.Scene = "editor-dialog"
	d.menu.Describe(v)
	v.Word("heading", "what the dialog is about", func() string { return d.heading })
	v.Word("help", "what the author should know before choosing, if anything", func() string { return d.help })
	v.Text("detail", "what that concerns, such as a file", func() string { return d.detail })
	describeFinding(v, "what the check finds, in a row of the list of findings", d.rowFinding, func(at time.Duration) int { return d.editor.barAt(at) })
	choosing := []scene.Hint{menu.ChooseHint, menu.SelectHint, menu.Hint("escape", "hint.cancel")}
	typing := []scene.Hint{menu.Hint("enter", "hint.done"), menu.Hint("escape", "hint.cancel")}
	v.Hints(func() []scene.Hint {
		if d.typing {
			return typing
		}
		return choosing
	})
}

func (d *dialog) rowFinding() edit.Finding {
	if row := d.menu.Row(); row < len(d.findings) {
		return d.findings[row]
	}
	return edit.Finding{}
}

func (d *dialog) Handle(e input.Event) {
	g := d.editor.game
	isEcho := d.echoes && e.Kind == input.Type && strings.EqualFold(e.Text, "n")
	d.echoes = false
	switch {
	case menu.Back(g, d, e), d.menu.Handle(g, e), isEcho:
	case d.typing:
		if edited := menu.Edit(d.typed, e); len(edited) < len(d.typed) || utf8.RuneCountInString(edited) <= longestName {
			d.typed = edited
		}
	}
}

func (d *dialog) Update(time.Duration) {}
