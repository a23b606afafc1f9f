package charteditor

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

// command is something that keys do, and a row of the help.
type command struct {
	word string // the key of a message
	// keys is the shortcuts that the help shows, separated by spaces. Run is given the index of the one that was pressed.
	keys    string
	also    string // other shortcuts, which go round those in turn
	run     func(s *editor, key int)
	repeats bool // while its key is held
}

// shortcut returns all of the command's keys, with those that the help shows first.
func (c command) shortcut() menu.Shortcut {
	var keys menu.Shortcut
	for key := range strings.FieldsSeq(c.keys + " " + c.also) {
		keys = append(keys, input.Key(key))
	}
	return keys
}

// commandGroup is a page of the help.
type commandGroup struct {
	name     string
	commands []command
}

// once makes a command of a method that has one key.
func once(do func(*editor)) func(*editor, int) {
	return func(s *editor, _ int) { do(s) }
}

// bothWays makes a command of a method that has two keys: it is given -1 for the first, and 1 for the second.
func bothWays(step func(*editor, int)) func(*editor, int) {
	return func(s *editor, key int) { step(s, 2*key-1) }
}

// commandGroups returns all that the keys do. Most shortcuts with Control have a plain letter too, because terminals
// keep some of them for themselves.
func commandGroups() []commandGroup {
	return []commandGroup{
		{"move", []command{
			{word: "editor.do.listen", keys: "space", also: "gamepad-x", run: once((*editor).toggleListening)},
			{word: "editor.do.step", keys: "left right", run: bothWays((*editor).stepSnap), repeats: true},
			{word: "editor.do.lane", keys: "down up", run: bothWays((*editor).stepLane), repeats: true},
			{word: "editor.do.bar", keys: "pageup pagedown", run: bothWays((*editor).stepBar), repeats: true},
			{word: "editor.do.section", keys: "control+pageup control+pagedown", run: bothWays((*editor).stepSection), repeats: true},
			{word: "editor.do.ends", keys: "home end", run: bothWays((*editor).goToEnd)},
			{word: "editor.do.zoom", keys: "- =", also: "num- num+", run: bothWays((*editor).zoom), repeats: true},
			{word: "editor.do.speed", keys: "l", run: once((*editor).stepSpeed)},
			{word: "editor.do.ticks", keys: "t", run: once((*editor).toggleTicks)},
		}},
		{"notes", []command{
			{word: "editor.do.note", keys: "enter", run: once((*editor).toggleNote)},
			{word: "editor.do.lanes", keys: "1 2 3 4 5 6 7 8 9 0", run: (*editor).toggleNoteIn},
			{word: "editor.do.lengthen", keys: "[ ]", run: bothWays((*editor).lengthen), repeats: true},
			{word: "editor.do.move", keys: "control+left control+right", also: "alt+left alt+right", run: bothWays((*editor).moveInTime), repeats: true},
			{word: "editor.do.move-lane", keys: "control+down control+up", also: "alt+down alt+up", run: bothWays((*editor).moveInLanes)},
			{word: "editor.do.delete", keys: "delete", also: "backspace", run: once((*editor).deleteNotes)},
			{word: "editor.do.mirror", keys: "m", also: "control+h", run: once((*editor).mirror)},
			{word: "editor.do.snap", keys: "q w", run: bothWays((*editor).changeSnap)},
			{word: "editor.do.repeats", keys: "r", run: once((*editor).toggleRepeats)},
		}},
		{"select", []command{
			{word: "editor.do.select", keys: "s", run: once((*editor).selectAtCursor)},
			{word: "editor.do.stretch", keys: "shift+left shift+right", run: bothWays((*editor).stretchBySnap), repeats: true},
			{word: "editor.do.stretch-bar", keys: "shift+pageup shift+pagedown", run: bothWays((*editor).stretchByBar), repeats: true},
			{word: "editor.do.all", keys: "control+a", run: once((*editor).selectAll)},
			{word: "editor.do.copy", keys: "control+c", also: "c", run: once((*editor).copyNotes)},
			{word: "editor.do.cut", keys: "control+x", also: "x", run: once((*editor).cutNotes)},
			{word: "editor.do.paste", keys: "control+v", also: "v", run: once((*editor).paste)},
			{word: "editor.do.undo", keys: "control+z", also: "z", run: once((*editor).undo), repeats: true},
			{word: "editor.do.redo", keys: "control+y", also: "y control+shift+z", run: once((*editor).redo), repeats: true},
		}},
		{"song", []command{
			{word: "editor.do.save", keys: "control+s", run: once((*editor).save)},
			{word: "editor.do.try", keys: "f5", also: "p", run: once((*editor).playFromHere)},
			{word: "editor.do.level", keys: "shift+tab tab", run: bothWays((*editor).stepLevel)},
			{word: "editor.do.arrange", keys: "a", run: once((*editor).openArrangement)},
			{word: "editor.do.name", keys: "n", run: once((*editor).askSectionName)},
			{word: "editor.do.finding", keys: "shift+f f", run: bothWays((*editor).stepFinding)},
			{word: "editor.do.findings", keys: "g", run: once((*editor).listFindings)},
		}},
		{"bars", []command{
			{word: "editor.do.doubtful", keys: "shift+d d", run: bothWays((*editor).stepDoubtful)},
			{word: "editor.do.nudge", keys: ", .", run: bothWays((*editor).nudgeBarLine), repeats: true},
			{word: "editor.do.place", keys: "b", run: once((*editor).placeBarLine)},
			{word: "editor.do.settle", keys: "k", run: once((*editor).settleBar)},
		}},
		{"mouse", []command{
			{word: "editor.do.click", keys: "click"},
			{word: "editor.do.right-click", keys: "right-click"},
			{word: "editor.do.drag", keys: "drag"},
			{word: "editor.do.shift-drag", keys: "shift+drag"},
			{word: "editor.do.control-click", keys: "control+click"},
			{word: "editor.do.drag-wave", keys: "drag"},
			{word: "editor.do.wheel", keys: "wheel shift+wheel"},
			{word: "editor.do.control-wheel", keys: "control+wheel alt+wheel"},
		}},
	}
}

// helpKeys open the help. They are not in it.
var helpKeys = menu.Shortcut{"f1", "h", "gamepad-y", input.GamepadStart}

// ButtonFor implements play.ButtonNamer.
func (*editor) ButtonFor(key input.Key) input.Key {
	shortcuts := []menu.Shortcut{helpKeys}
	for _, group := range commandGroups() {
		for _, c := range group.commands {
			shortcuts = append(shortcuts, c.shortcut())
		}
	}
	return menu.ButtonAmong(shortcuts, key)
}

func (s *editor) handleKey(e input.Event) {
	switch {
	case e.Is(helpKeys...) && e.Held == 0:
		s.openHelp()
	case menu.DismissesNotice(s.game, e):
	case e.Is(input.Escape) && s.playback.Playing:
		s.toggleListening()
	case e.Is(input.Escape) && len(s.selection.notes) > 0:
		s.selection = selection{}
	case e.Is(input.Escape):
		s.leave()
	default:
		s.runShortcut(e.Held.Shortcut(s.asPrinted(e)), e.Kind == input.Repeat)
	}
}

// asPrinted returns an event's key or, if it is a letter, the letter on it in the author's layout. So Ctrl+Z is where they expect it.
func (s *editor) asPrinted(e input.Event) input.Key {
	printed := strings.ToLower(s.game.KeyName(e.Key))
	if e.Key.Family() == input.Keyboard && len(printed) == 1 && printed >= "a" && printed <= "z" {
		return input.Key(printed)
	}
	return e.Key
}

func (s *editor) runShortcut(shortcut input.Key, repeated bool) {
	isPressed := func(key input.Key) bool { return shortcut.Is(key) }
	for _, group := range commandGroups() {
		for _, c := range group.commands {
			pressed := slices.IndexFunc(c.shortcut(), isPressed)
			if pressed >= 0 && c.run != nil && (c.repeats || !repeated) {
				c.run(s, pressed%len(strings.Fields(c.keys)))
				return
			}
		}
	}
}

func (s *editor) stepLevel(step int) {
	s.game.Select(&s.levels, menu.Wrap(s.levels.Selected+step, len(chart.Levels)))
}
