package skin_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// lettered loads a pack whose one scene holds the components, with more files as names and contents in turn.
func lettered(view *scene.View, language, components string, files ...string) (*skin.Pack, error) {
	view.Scene = "words"
	folder := fstest.MapFS{"skin.xml": {Data: []byte(`<skin><scene name="words"><entity name="a">` + components + `</entity></scene></skin>`)}}
	for pair := range slices.Chunk(files, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return skin.Load("pack", folder, skin.Options{Language: language, Views: []*scene.View{view}})
}

func linesShown(frame *draw.Frame, s *scene.Scene) string {
	frame.Reset(1280, 720)
	s.Draw(&scene.Canvas{Frame: frame})
	var lines []string
	for _, run := range frame.Runs {
		lines = append(lines, frame.Text(run))
	}
	return strings.Join(lines, "|")
}

func TestTogglesAndListsTakeTheirFormAndColourFromValues(t *testing.T) {
	view, n := &scene.View{}, 0
	view.Int("n", "", func() int { return n })
	view.Text("title", "", func() string { return "{n} <b>" })
	view.Word("word", "", func() string { return "size" })
	pack := must.Get(lettered(view, "", `<text message="loop" of="n"/><text value="{word}!"/>`, "messages/en.json", `{
		"loop": {"type": "toggle", "msg": "{title} on", "color": "#00ff00", "msg_sub": "off", "color_sub": "#ff0000"},
		"size": {"type": "list", "of": "n", "msg_list": ["none", "{n} note", "{n} notes"], "color": "#0000ff"}}`))(t)
	var frame draw.Frame
	for number, want := range map[int]string{0: "off|none! {1 0 0 1}", 1: "{n} <b> on|1 note! {0 1 0 1}", 7: "{n} <b> on|7 notes! {0 1 0 1}"} {
		n = number
		if got := fmt.Sprint(linesShown(&frame, pack.Scene(view)), " ", frame.Runs[0].Color); got != want || frame.Runs[1].Color != (draw.Color{B: 1, A: 1}) {
			t.Errorf("at %d: got %s and %v, want %s and blue", n, got, frame.Runs[1].Color, want)
		}
	}
}

func TestALanguageLiesOverEnglishMessageByMessage(t *testing.T) {
	for language, want := range map[string]string{
		"": "Go on|Hard", "fr": "Go on|Hard", "ko_KR.UTF-8": "계속하기|매움", "pt": "Go on|Difícil", "PT-br": "Seguir|Difícil",
	} {
		view := &scene.View{}
		pack := must.Get(lettered(view, language, `<text message="pause.resume"/><text message="level.hard"/>`,
			"messages/en.json", `{"pause.resume": "Go on"}`, "Messages/KO.json", "\ufeff"+`{"level.hard": "매움"}`,
			"messages/pt.json", `{"language": "Português", "level.hard": "Difícil"}`, "messages/pt_BR.json", `{"pause.resume": "Seguir"}`))(t)
		if got := linesShown(&draw.Frame{}, pack.Scene(view)); got != want {
			t.Errorf("%q shows %q, want %q", language, got, want)
		}
		if got := fmt.Sprint(pack.Languages()); got != "[{en English} {ko 한국어} {pt Português} {pt-br pt-br}]" {
			t.Errorf("the languages are %s", got)
		}
		if err := pack.CheckLanguage(language); (err != nil) != (language == "fr") || err != nil && !strings.Contains(err.Error(), "en, ko, pt, pt-br") {
			t.Errorf("checking %q gave %v", language, err)
		}
	}
}

func TestFaultsInMessagesAndFontsNameTheirLine(t *testing.T) {
	const messages, font = "messages/en.json", "fonts/title.fnt"
	for _, c := range []struct{ file, content, want string }{
		{messages, "{\n\"a\": \"x\",\n}", ":3: invalid character '}'"},
		{messages, "{" + strings.Repeat(`"a": "",`, 10000) + `"a": ""}`, ":1: past the limit of 10000 messages"},
		{messages, "[]", ":1: messages must be one object"},
		{messages, "{\n\"a\": \"caf\xe9\"}", ":2: the text is not UTF-8"},
		{messages, "{\n\"a\": 5}", `:2: message "a": it must be a string`},
		{messages, "{\"a\": \"\",\n\n\"b\": {\"mgs\": \"x\"}}", `:3: message "b": unknown field "mgs"`},
		{messages, "{\n\"a\": {\"type\": \"toggle\", \"msg\": \"x\"}}", `:2: message "a": it needs`},
		{messages, "{\n\"a\": {\"msg\": \"x\", \"color\": \"reddish\"}}", `:2: "reddish" is neither`},
		{messages, "{\"a\": \"x\",\n\"a\": \"y\"}", `:2: message "a" is also on line 1`},
		{messages, "{\n\"pause.resume\": \"{scroe}\"}", `:2: scene "words" has no value "scroe"`},
		{font, "common lineHeight=9 base=7\npage id=0 file=gone.png\nchar id=82 width=2 height=2 xadvance=3", `:2: page "gone.png": there is no such file; another font stands in`},
	} {
		view, components := &scene.View{}, `<text message="pause.resume"/>`
		if c.file == font {
			components = `<text font="title" message="pause.resume"/>`
		}
		pack, err := lettered(view, "", components, c.file, c.content)
		if err == nil {
			pack.Problems = slices.DeleteFunc(pack.Problems, func(p skin.Problem) bool { return p.Message == `nothing asks for a message "a"` })
		}
		if err == nil && len(pack.Problems) == 1 {
			var frame draw.Frame
			if err = pack.Problems[0]; len(linesShown(&frame, pack.Scene(view))) != len(frame.Quads) || len(frame.Quads) == 0 {
				t.Errorf("%q: %d letters are drawn", c.content, len(frame.Quads))
			}
		}
		if want := filepath.Join("pack", c.file) + c.want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", c.content, err, want)
		}
	}
}

func TestTextWrapsInItsBoxWithoutAllocating(t *testing.T) {
	view := &scene.View{}
	s := must.Get(lettered(view, "", `<place width="100" height="50"/><text size="20" wrap="true" outline="1" shadow="0 2" value="one 둘 three 四 five six seven"/>`))(t).Scene(view)
	var frame draw.Frame
	if got := linesShown(&frame, s); got != "one 둘 three|四 five six…" || frame.Runs[1].Box.Y-frame.Runs[0].Box.Y != 23 {
		t.Errorf("got %q in %+v", got, frame.Runs)
	}
	canvas := &scene.Canvas{Frame: &frame}
	if n := testing.AllocsPerRun(5, func() {
		frame.Reset(1280, 720)
		s.Draw(canvas)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestADisplayWithCharactersMeasuresInThem(t *testing.T) {
	view := &scene.View{}
	s := must.Get(lettered(view, "", `<place width="7" height="9"/><text size="90" wrap="true" shadow="2" value="한글 ab cd"/>`))(t).Scene(view)
	frame := draw.Frame{Characters: true}
	if got := linesShown(&frame, s); got != "한글 ab|cd" || len(frame.Quads) != 0 || frame.Runs[0].Box.Size() != (draw.Vec{X: 7, Y: 2}) {
		t.Errorf("got %q in %+v, and %d quads", got, frame.Runs, len(frame.Quads))
	}
}

func FuzzMessages(f *testing.F) {
	f.Add(`{"pause.resume": {"type": "list", "of": "n", "msg_list": ["a", "{n:2}"]}, "b": {"type": "toggle", "msg": "", "msg_sub": "{"}}`)
	f.Fuzz(func(t *testing.T, content string) {
		view := &scene.View{}
		view.Int("n", "", func() int { return 1 })
		if pack, err := lettered(view, "", `<text message="pause.resume"/>`, "messages/en.json", content); err == nil {
			linesShown(&draw.Frame{}, pack.Scene(view))
		} else if !strings.Contains(err.Error(), "en.json:") {
			t.Errorf("%v names no file", err)
		}
	})
}
