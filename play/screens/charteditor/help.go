package charteditor

import (
	"strings"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

// help lists the commands with their keys, a page for each group. It runs the one that is chosen,
// so that a gamepad or a mouse can reach them all.
type help struct {
	editor *editor
	groups []commandGroup
	pages  scene.List
	rows   scene.List
	hint   [1]scene.Hint // holds the keys of the row that is being drawn
}

func (s *editor) openHelp() {
	h := &help{editor: s, groups: commandGroups()}
	h.pages.Count = len(h.groups)
	h.Update(0)
	s.game.Push(h)
}

// MayClose implements play.CloseGuard.
func (h *help) MayClose() bool { return h.editor.MayClose() }

func (h *help) Describe(v *scene.View) {
	v.Scene = "editor-help"
	var names []string
	for _, group := range commandGroups() {
		names = append(names, group.name)
	}
	v.List("pages", "the groups of commands", &h.pages)
	v.Choice("pages.name", "what the page's commands are for", names, h.pages.Row)
	v.List("commands", "the commands of the open page", &h.rows)
	v.Word("commands.name", "what the row's command does", func() string { return h.command(h.rows.Row()).word })
	v.Keys("commands.keys", "the keys of the row's command", func() []scene.Hint {
		h.hint[0].Key = h.command(h.rows.Row()).keys
		if h.editor.game.InTerminal() && h.hint[0].Key == "control+c" { // there it interrupts
			h.hint[0].Key = "c"
		}
		return h.hint[:]
	})
	menu.DescribeHints(v, menu.Hint("left right", "hint.page"), menu.ChooseHint, menu.Hint("enter", "hint.run"), menu.BackHint)
}

// command returns a row of the open page. After a click on a tab, that may have fewer rows until the next update.
func (h *help) command(row int) command {
	commands := h.groups[h.pages.Selected].commands
	return commands[min(row, len(commands)-1)]
}

func (h *help) Handle(e input.Event) {
	g := h.editor.game
	switch {
	case e.Is(helpKeys...):
		g.Close(h)
	case e.Steps(input.Left):
		g.Select(&h.pages, menu.Wrap(h.pages.Selected-1, h.pages.Count))
	case e.Steps(input.Right, input.Tab):
		g.Select(&h.pages, menu.Wrap(h.pages.Selected+1, h.pages.Count))
	case e.Is(input.Enter):
		h.run(len(strings.Fields(h.command(h.rows.Selected).keys)) - 1)
	case e.Is("gamepad-x"):
		h.run(0)
	case menu.Navigate(g, &h.rows, e):
	default:
		menu.Back(g, h, e)
	}
	h.Update(e.At)
}

// run closes the help, and does what one of the selected command's keys does.
func (h *help) run(key int) {
	if c := h.command(h.rows.Selected); c.run != nil {
		h.editor.game.Close(h)
		c.run(h.editor, key)
	}
}

func (h *help) Update(time.Duration) {
	h.rows.Count = len(h.groups[h.pages.Selected].commands)
	h.rows.Selected = min(h.rows.Selected, h.rows.Count-1)
}
