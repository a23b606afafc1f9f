package terminal

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gdamore/tcell/v3"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
)

// describe writes an event as +press, =repeat, -release, 'typed' or a word.
func describe(e input.Event) string {
	switch e.Kind {
	case input.Press:
		return "+" + string(e.Key)
	case input.Repeat:
		return "=" + string(e.Key)
	case input.Release:
		return "-" + string(e.Key)
	case input.Drop:
		return "drop " + e.Text
	case input.Type:
		return "'" + e.Text + "'"
	}
	return map[input.Kind]string{input.Blur: "blur", input.Close: "close", input.Terminate: "terminate"}[e.Kind]
}

// eventsOf returns what the game is told when a terminal sends some bytes, in which ^ stands for ESC [.
func eventsOf(t *testing.T, protocol tcell.KeyProtocol, sent string) string {
	return describedEvents(t, protocol, sent, describe)
}

func describedEvents(t *testing.T, protocol tcell.KeyProtocol, sent string, describe func(input.Event) string) string {
	const lastEvent = "^I" // the terminal gains the focus
	keyboard, typist := io.Pipe()
	screen := must.Get(tcell.NewTerminfoScreenFromTty(&keyRewriter{Tty: &sink{ReadCloser: keyboard}},
		tcell.OptAdvancedKeys(true), tcell.OptNegotiation(false), tcell.OptTerm("xterm")))(t)
	must.Do(t, screen.Init())
	defer screen.Fini()
	go io.WriteString(typist, strings.ReplaceAll(sent+lastEvent, "^", "\x1b[")) //nolint:errcheck // the events would be missing

	var got []string
	l := listener{protocol: protocol, down: map[input.Key]bool{}}
	l.push = func(e input.Event) { got = append(got, describe(e)) }
	for event := range screen.EventQ() {
		if focus, ok := event.(*tcell.EventFocus); ok && focus.Focused {
			break
		}
		l.handle(event)
	}
	return strings.Join(got, " ")
}

func TestKeysAreToldApartAsFarAsTheTerminalTellsThem(t *testing.T) {
	const plain, kitty, windows = tcell.LegacyKeyboard, tcell.KittyKeyboard, tcell.Win32Keyboard
	t.Setenv("LC_ALL", "C.UTF-8")
	tests := []struct {
		name       string
		protocol   tcell.KeyProtocol
		sent, want string
	}{
		{"keys that never come up", plain, "dD^2~^O", "+d 'd' +d 'D' +insert blur"},
		{"Ctrl-C twice", plain, "\x03\x03", "close terminate"},
		{"a held key and a loss of focus", kitty, "^100u^100;1:2u^O", "+d 'd' =d 'd' blur -d"},
		{"a held arrow", kitty, "^A^1;1:2A^1;1:3A^A", "+up =up -up +up"},
		{"a function key twice", kitty, "^P^1;1:3P^P^13~^13;1:3~", "+f1 -f1 +f1 +f3 -f3"},
		{"both Shift keys", kitty, "^57441;2u^57447;2u^57441;2:3u^57447;1:3u", "+left-shift +right-shift -left-shift -right-shift"},
		{"other modifiers", kitty, "^57448;5u^57453u^57444;9u^57358;65u", "+right-control +right-alt +left-super +capslock"},
		{"the keypad", kitty, "^57413u^57413;1:3u^57400;129u^57414u^57417u", "+num+ '+' -num+ +num1 '1' +numenter +num4"},
		{"rare keys", kitty, "^57376u^57428u", "+f13 +code57428"},
		{"a key that outlasts Shift", kitty, "^59:58;2u^59;1:3u", "+; ':' -;"},
		{"a key while Control is down", kitty, "^106;5u^106;5:3u", "+j -j"},
		{"both Shift keys", windows, "^16;42;0;1;16;1_^16;54;0;1;16;1_^16;54;0;0;16;1_", "+left-shift +right-shift -right-shift"},
		{"right Alt and Caps Lock", windows, "^18;56;0;1;257;1_^20;58;0;1;128;1_", "+right-alt +capslock"},
		{"the keypad", windows, "^107;78;43;1;0;1_^107;78;43;0;0;1_^13;28;13;1;256;1_", "+num+ '+' -num+ +numenter"},
		{"the main keys", windows, "^13;28;13;1;0;1_^37;75;0;1;256;1_^38;72;0;1;0;1_^68;32;68;1;16;1_", "+enter +left +up +d 'D'"},
	}
	for _, test := range tests {
		if got := eventsOf(t, test.protocol, test.sent); got != test.want {
			t.Errorf("%s, in protocol %d: got %s, want %s", test.name, test.protocol, got, test.want)
		}
	}
}

func TestShortcutsAndRightClicksArriveFromAPlainTerminal(t *testing.T) {
	got := describedEvents(t, tcell.LegacyKeyboard, "\x1a^1;2C^1;3A^<18;5;5M^<18;5;5m", func(e input.Event) string {
		if e.Kind == input.RightClick {
			e.Key = "right-click"
		}
		if e.Key == "" {
			return ""
		}
		return string(e.Held.Shortcut(e.Key))
	})
	if want := "control+z shift+right alt+up control+right-click"; strings.Join(strings.Fields(got), " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRewritingKeepsOtherInputAndSurvivesSplitReads(t *testing.T) {
	const others = "é\x1b\x1b[<0;10;5M\x1b[?62;22c\x1b[57;2u\x1b[200~57413u\x1b[201~\x1b[é"
	sent := iotest.OneByteReader(strings.NewReader(others + "\x1b[57413;1:3u"))
	got := must.Get(io.ReadAll(&keyRewriter{Tty: &sink{ReadCloser: io.NopCloser(sent)}}))(t)
	if want := others + "\x1b[1040453;1:3u"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPastedPathIsADropAndOtherTextIsTyped(t *testing.T) {
	folder := t.TempDir()
	for pasted, want := range map[string]string{"'" + folder + "' ": "drop " + folder, "comet": "'comet'"} {
		if got := eventsOf(t, tcell.LegacyKeyboard, "^200~"+pasted+"^201~"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
