package skin_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/scene"
)

func TestAMistakeIsReportedWithItsLineAndLikelyFix(t *testing.T) {
	for entity, want := range map[string]string{
		`<place widht="3"/>`:     `did you mean "width"`,
		`<sprit name="sky"/>`:    `did you mean "sprite"`,
		`<text value="{comb}"/>`: `did you mean "combo"`,
		`<place x="1,5"/>`:       `must be a number`,
		`<use scene="test"/>`:    `uses itself`,
	} {
		view := &scene.View{Scene: "test"}
		view.Int("combo", "", nil)
		pack := must.Get(load(view, "skin.xml", testScene("\n"+`<entity name="a">`+entity+`</entity>`)))(t)
		if got := fmt.Sprint(pack.Problems); !strings.Contains(got, "skin.xml:2: ") || !strings.Contains(got, want) {
			t.Errorf("%s: %s", entity, got)
		}
	}
}

func TestWhatWillNotShowIsExplained(t *testing.T) {
	red := redPNG(t)
	sceneFile := func(xml string) []string { return []string{"scenes/a.xml", xml} }
	inBackdrop := func(entity string) []string {
		return sceneFile(`<skin><scene name="backdrop">` + entity + `</scene></skin>`)
	}
	french := func(json string) []string { return []string{"messages/fr.json", json} }
	for _, c := range []struct {
		files []string
		want  string
	}{
		{[]string{"ntoe.png", red}, `ntoe.png: nothing asks for a sprite "ntoe" (did you mean "note"?)`},
		{[]string{"art/note.png", red}, `move it to the top of the pack`},
		{[]string{"note.png", red, "note@2x.png", red}, `is overridden by "note@2x"`},
		{[]string{"note-1.png", red}, `frames count from note-0 with no gap`},
		{[]string{"note.gif", ""}, `pictures are read as PNG`},
		{[]string{"fonts/Inter.ttf", ""}, `font bake Inter.ttf`},
		{[]string{"fonts/Inter.png", blankPNG(t, 80, 120)}, `nothing asks for a font "inter"`},
		{[]string{"sounds/mis.wav", ""}, `(did you mean "miss"?)`},

		{french(`{"pause.resum": "Allez"}`), `fr.json:1: nothing asks for a message "pause.resum" (did you mean "pause.resume"?)`},
		{french(`{"pause.resume": "{conbo}"}`), `no screen has a value "conbo" to write (did you mean "combo"?)`},
		{french(`{"pause.resume": "Allez",}`), `that language cannot be chosen`},

		{inBackdrop(`<entity name="skye"/>`), `no entity "skye" to replace (did you mean "sky"?)`},
		{inBackdrop(`<entity name="combo" remove="true"/>`), `no entity "combo" to remove (there is one in scene "play")`},
		{inBackdrop(`<entity name="sky" befor="twinkle"/>`), `<entity> has no attribute "befor" (did you mean "before"?)`},
		{inBackdrop(`<entity name="sky" remove="yes"/>`), `remove="yes" must be true or false`},

		{sceneFile(`<skin><scene name="tset"/></skin>`), `a.xml:1: no screen is called "tset"`},
		{sceneFile(`<skin><scene name="test" inherits="false"/></skin>`), `has no attribute "inherits" (did you mean "inherit"?)`},
		{sceneFile(testScene(`<entity><sprite name="pannel"/></entity>`)), `no sprite "pannel" (did you mean "panel"?)`},
		{sceneFile(testScene(`<entity><keys/></entity>`)), `<keys> shows only within`},
		{sceneFile(testScene(`<entity><place><rect/></place></entity>`)), `<place> cannot hold <rect>`},
		{sceneFile(testScene("\n" + `<rect color="#fff" Color="#000"/>`)), `a.xml:2: <rect> has "color" twice: remove one`},
		{sceneFile(testScene(strings.Repeat("<entity>", 70))), `past the limit of 64`},
		{sceneFile(testScene(strings.Repeat("<entity/>", 10000))), `past the limit of 10000 elements`},
	} {
		pack, err := load(fieldView(), append(c.files, "skin.xml", testScene(justNotes))...)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(pack.Problems)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestEachDigitOfAShortColourIsDoubled(t *testing.T) {
	layout := must.Get(load(fieldView(), "skin.xml", testScene("")))(t).Layout()
	for short, long := range map[string]string{"#f80": "#ff8800", "#fff3": "#ffffff33"} {
		got, ok := layout.Color(short)
		if want, _ := layout.Color(long); !ok || got != want {
			t.Errorf("%s is %v, want %v", short, got, want)
		}
	}
}
