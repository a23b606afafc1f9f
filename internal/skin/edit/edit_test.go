package edit

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/draw"
)

func moveOf(name string, x, y float32) inspect.Move {
	entity := &markup.Element{ID: markup.ID{Scene: "play", Name: name}}
	return inspect.Move{Seen: inspect.Seen{Element: entity}, By: draw.Vec{X: x, Y: y}}
}

func inPlay(entities string) string {
	return `<skin><scene name="play">` + entities + `</scene></skin>`
}

func TestAMoveChangesOnlyItsNumbers(t *testing.T) {
	for _, c := range []struct{ before, after string }{
		{`<place x="10" y="-4"/>`, `<place x="15" y="-12"/>`},
		{`<PLACE  Y = '8'   X='0.1' ></PLACE>`, `<PLACE  Y = '0'   X='5.1' ></PLACE>`},
		{`<place x="50%" y="30% + 8"/>`, `<place x="50%+5" y="30%"/>`},
		{`<place x="-16.67%-2" y="100% + 3"/>`, `<place x="-16.67%+3" y="100% - 5"/>`},
		{`<place anchor='top' width='40'/>`, `<place anchor='top' x='5' y='-8' width='40'/>`},
		{`<place/>`, `<place x="5" y="-8"/>`},
		{`<place note="x='1'" x="1"/>`, `<place note="x='1'" x="6" y="-8"/>`},
		{
			`<!-- <place x="1"/> --><entity><place x="1"/></entity><place x="1" y="9"/>`,
			`<!-- <place x="1"/> --><entity><place x="1"/></entity><place x="6" y="1"/>`,
		},
		{"\n\t\t<rect/>\n\t", "\n\t\t<place x=\"5\" y=\"-8\"/>\n\t\t<rect/>\n\t"},
	} {
		file := func(content string) string {
			return inPlay(`<entity name="b"/><entity name="a">` + content + `</entity>`)
		}
		got := string(must.Get(Shift("skin.xml", []byte(file(c.before)), moveOf("a", 5, -8), 1))(t))
		if got != file(c.after) {
			t.Errorf("%s became\n%s", c.before, got)
		}
	}
}

func TestANewPlaceKeepsWhatTheEntityInherited(t *testing.T) {
	move := moveOf("", 3, 0)
	move.ID.Nth = 1
	move.Anchor = "top-left"
	move.Sized = [2]bool{true, false}
	got := string(must.Get(Shift("skin.xml", []byte(inPlay(`<entity/><entity/>`)), move, 1))(t))
	if want := inPlay(`<entity/><entity><place anchor="top-left" x="3" width="100%"/></entity>`); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAFileKeepsItsEncodingAndLineEndings(t *testing.T) {
	const before = "<?xml version=\"1.0\" encoding=\"any\"?>\n<!-- 🎵 e\u0301 -->\n" +
		"<skin>\n\t<scene name=\"play\">\n\t\t<entity name=\"콤보\">\n\t\t\t<rect/>\n\t\t</entity>\n\t</scene>\n</skin>"
	after := strings.Replace(before, "<rect/>", "<place x=\"7\"/>\n\t\t\t<rect/>", 1)
	wide := func(order unicode.Endianness) func(string) string {
		return func(s string) string { return must.Get(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s))(t) }
	}
	for name, saved := range map[string]func(string) string{
		"CRLF":      strings.NewReplacer("\n", "\r\n").Replace,
		"CR":        strings.NewReplacer("\n", "\r").Replace,
		"Latin-1":   strings.NewReplacer("🎵", "caf\xe9").Replace,
		"BOM":       func(s string) string { return "\uFEFF" + s },
		"UTF-16 LE": wide(unicode.LittleEndian),
		"UTF-16 BE": wide(unicode.BigEndian),
	} {
		got := string(must.Get(Shift("skin.xml", []byte(saved(before)), moveOf("콤보", 7, 0), 1))(t))
		if got != saved(after) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestWhatCannotBeMovedIsExplained(t *testing.T) {
	for file, want := range map[string]string{
		inPlay(`<entity name="b"/>`):                          `no longer has the entity "a"`,
		inPlay(`<entity name="a"><place x="left"/></entity>`): `skin.xml:1: x="left" is not a length`,
		"<skin>\n<scene":                                      "skin.xml:2:",
	} {
		if _, err := Shift("skin.xml", []byte(file), moveOf("a", 1, 0), 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func TestAnOverrideCopiesOnlyThePlaceInThePacksOwnUnits(t *testing.T) {
	below := inPlay(`<entity name="a"><place x="10" width="100%-44"/><sprite name="panel" color="ink"/>
		<text size="24" value="&lt;"/><entity name="b"/></entity>`)
	move := moveOf("a", 1, 0)
	move.Element = must.Get(markup.Parse("default", []byte(below), 0))(t).Children[0].Children[0]
	const entity = `
    <entity name="a" merge="true"><place x="6" width="100%-22"/></entity>`
	const commented = "<skin>\n  <scene name=\"play\"> <!-- mine -->"
	for before, after := range map[string]string{
		Blank:                               "<skin format=\"1\">\n  <scene name=\"play\">" + entity + "\n  </scene>\n</skin>\n",
		"<skin />":                          "<skin >\n  <scene name=\"play\">" + entity + "\n  </scene>\n</skin>",
		commented + "\n  </scene>\n</skin>": commented + entity + "\n  </scene>\n</skin>",
	} {
		got := must.Get(Override("skin.xml", []byte(before), move, 0.5))(t)
		if string(got) != after {
			t.Errorf("%q became\n%s", before, got)
		}
	}
}

func FuzzAMovedFileStillParses(f *testing.F) {
	f.Add([]byte(inPlay(`<entity name="a"><place x='1%-2'/></entity>`)))
	f.Add([]byte(inPlay(`<entity name="a"/><![CDATA[ ]]><x:é/>`)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if moved, err := Shift("skin.xml", data, moveOf("a", 1, 2), 1); err == nil {
			must.Get(markup.Parse("skin.xml", moved, 0))(t)
		}
	})
}
