package skin_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func TestNumbersAreWrittenInTheirFormat(t *testing.T) {
	for _, c := range []struct {
		format string
		number float64
		want   string
	}{
		{"{n}", 2.5, "3"},
		{"{n:2}", 2.5, "2.50"},
		{"{n:percent}", 0.9999, "99%"}, // only a flawless play shows 100%
		{"{n:percent2}", 0.29, "29.00%"},
		{"{n:signed}", 3, "+3"},
		{"{n:signed}", 0.2, "0"},
		{"{n:grouped}", -123456, "-123,456"},
		{"{n:clock}", 125.9, "2:05"},
		{"{n:lane|lanes}", 1, "1 lane"},
		{"{n:lane|lanes}", 4, "4 lanes"},
	} {
		view := &scene.View{Scene: "test"}
		view.Number("n", "", func() float64 { return c.number })
		pack := must.Get(load(view, "skin.xml", testScene(`<entity><text value="`+c.format+`"/></entity>`)))(t)
		if got := lines(drawn(pack, view, 0)); got != c.want {
			t.Errorf("%s of %v is %q, want %q", c.format, c.number, got, c.want)
		}
	}
}

func TestBracesInATitleStayText(t *testing.T) {
	view := &scene.View{Scene: "test"}
	view.Text("title", "", func() string { return "{title} <b>" })
	pack := must.Get(loadText(view, "", `<text message="now"/>`, "messages/en.json", `{"now": "Now: {title}"}`))(t)
	if got := lines(drawn(pack, view, 0)); got != "Now: {title} <b>" {
		t.Errorf("got %q", got)
	}
}

// loadText returns a pack whose scene is one entity of the given components.
// It has any more files, as names and contents in turn.
func loadText(view *scene.View, language, components string, files ...string) (*skin.Pack, error) {
	files = append(files, "skin.xml", testScene(`<entity name="a">`+components+`</entity>`))
	return skin.Load("pack", memoryFS(files...), skin.Options{Language: language, Views: []*scene.View{view}})
}

func TestTogglesAndListsTakeTheirFormAndColourFromValues(t *testing.T) {
	var n int
	view := &scene.View{Scene: "test"}
	view.Int("n", "", func() int { return n })
	view.Text("title", "", func() string { return "{n} <b>" })
	view.Word("word", "", func() string { return "size" })
	pack := must.Get(loadText(view, "", `<text message="loop" of="n"/><text value="{word}!"/>`, "messages/en.json", `{
		"loop": {"type": "toggle", "msg": "{title} on", "color": "#00ff00", "msg_sub": "off", "color_sub": "#ff0000"},
		"size": {"type": "list", "of": "n", "msg_list": ["none", "{n} note", "{n} notes"], "color": "#0000ff"}}`))(t)
	red, green, blue := draw.Color{R: 1, A: 1}, draw.Color{G: 1, A: 1}, draw.Color{B: 1, A: 1}
	for _, c := range []struct {
		n           int
		want        string
		toggleColor draw.Color
	}{{0, "off|none!", red}, {1, "{n} <b> on|1 note!", green}, {7, "{n} <b> on|7 notes!", green}} {
		n = c.n
		frame := drawn(pack, view, 0)
		if lines(frame) != c.want || frame.Runs[0].Color != c.toggleColor || frame.Runs[1].Color != blue {
			t.Errorf("at %d: got %s in %+v, want %s", n, lines(frame), frame.Runs, c.want)
		}
	}
}

func TestALanguageLiesOverEnglishMessageByMessage(t *testing.T) {
	for language, want := range map[string]string{
		"": "Go on|Hard", "fr": "Go on|Hard", "ko_KR.UTF-8": "계속하기|매움", "pt": "Go on|Difícil", "PT-br": "Seguir|Difícil",
	} {
		view := &scene.View{Scene: "test"}
		pack := must.Get(loadText(view, language, `<text message="pause.resume"/><text message="level.hard"/>`,
			"messages/en.json", `{"pause.resume": "Go on"}`,
			"Messages/KO.json", "\ufeff"+`{"level.hard": "매움"}`,
			"messages/pt.json", `{"language": "Português", "level.hard": "Difícil"}`,
			"messages/pt_BR.json", `{"pause.resume": "Seguir"}`))(t)
		if got := lines(drawn(pack, view, 0)); got != want {
			t.Errorf("%q shows %q, want %q", language, got, want)
		}
		if got := fmt.Sprint(pack.Languages()); got != "[{en English} {ko 한국어} {pt Português} {pt-br pt-br}]" {
			t.Errorf("the languages are %s", got)
		}
		err := pack.CheckLanguage(language)
		refused := err != nil && strings.Contains(err.Error(), "en, ko, pt, pt-br")
		if refused != (language == "fr") {
			t.Errorf("checking %q gave %v", language, err)
		}
	}
}

func TestFaultyMessageFilesAreRefusedWithTheirLine(t *testing.T) {
	for _, c := range []struct{ json, want string }{
		{"{\n\"a\": \"x\",\n}", ":3: invalid character '}'"},
		{"{" + strings.Repeat(`"a": "",`, 10000) + `"a": ""}`, ":1: past the limit of 10000 messages"},
		{"[]", ":1: messages must be one object"},
		{"{\n\"a\": \"caf\xe9\"}", ":2: the text is not UTF-8"},
	} {
		_, err := loadText(&scene.View{Scene: "test"}, "", "", "messages/en.json", c.json)
		want := filepath.Join("pack", "messages", "en.json") + c.want
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFaultyMessageOrFontNamesItsLineAndTheTextStillShows(t *testing.T) {
	const (
		messages    = "messages/en.json"
		font        = "fonts/title.fnt"
		missingPage = "common lineHeight=9 base=7\npage id=0 file=gone.png\nchar id=82 width=2 height=2 xadvance=3"
	)
	for _, c := range []struct{ file, content, want string }{
		{messages, "{\n\"a\": 5}", `:2: message "a": it must be a string`},
		{messages, "{\"a\": \"\",\n\n\"b\": {\"mgs\": \"x\"}}", `:3: message "b": unknown field "mgs"`},
		{messages, "{\n\"a\": {\"type\": \"toggle\", \"msg\": \"x\"}}", `:2: message "a": it needs`},
		{messages, "{\n\"a\": {\"msg\": \"x\", \"color\": \"reddish\"}}", `:2: "reddish" is neither`},
		{messages, "{\"a\": \"x\",\n\"a\": \"y\"}", `:2: message "a" is also on line 1`},
		{messages, "{\n\"pause.resume\": \"{scroe}\"}", `:2: scene "test" has no value "scroe"`},
		{font, missingPage, `:2: page "gone.png": there is no such file; another font stands in`},
	} {
		components := `<text message="pause.resume"/>`
		if c.file == font {
			components = `<text font="title" message="pause.resume"/>`
		}
		view := &scene.View{Scene: "test"}
		pack := must.Get(loadText(view, "", components, c.file, c.content))(t)

		isUnusedKey := func(p skin.Problem) bool { return p.Message == `nothing asks for a message "a"` }
		problems := slices.DeleteFunc(pack.Problems, isUnusedKey)
		want := filepath.Join("pack", c.file) + c.want
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), want) {
			t.Errorf("%q gave %v, want %s", c.content, problems, want)
		}
		frame := drawn(pack, view, 0)
		if len(frame.Quads) == 0 || len(frame.Quads) != len(lines(frame)) {
			t.Errorf("%q: %d letters of %q are drawn", c.content, len(frame.Quads), lines(frame))
		}
	}
}

func TestTextWrapsInItsBoxWithoutAllocating(t *testing.T) {
	const components = `<place width="100" height="50"/>
		<text size="20" wrap="true" outline="1" shadow="0 2" value="one 둘 three 四 five six seven"/>`
	view := &scene.View{Scene: "test"}
	compiled := must.Get(loadText(view, "", components))(t).Scene(view)
	var frame draw.Frame
	got := linesShown(&frame, compiled)
	if got != "one 둘 three|四 five six…" || frame.Runs[1].Box.Y-frame.Runs[0].Box.Y != 23 {
		t.Errorf("got %q in %+v", got, frame.Runs)
	}
	canvas := &scene.Canvas{Frame: &frame}
	allocations := testing.AllocsPerRun(5, func() {
		frame.Reset(1280, 720)
		compiled.Draw(canvas)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestADisplayWithCharactersMeasuresInThem(t *testing.T) {
	const components = `<place width="7" height="9"/><text size="90" wrap="true" shadow="2" value="한글 ab cd"/>`
	view := &scene.View{Scene: "test"}
	compiled := must.Get(loadText(view, "", components))(t).Scene(view)
	frame := draw.Frame{Characters: true}
	got := linesShown(&frame, compiled)
	if got != "한글 ab|cd" || len(frame.Quads) != 0 || frame.Runs[0].Box.Size() != (draw.Vec{X: 7, Y: 2}) {
		t.Errorf("got %q in %+v, and %d quads", got, frame.Runs, len(frame.Quads))
	}
}

func FuzzMessages(f *testing.F) {
	f.Add(`{"pause.resume": {"type": "list", "of": "n", "msg_list": ["a", "{n:2}"]},
		"b": {"type": "toggle", "msg": "", "msg_sub": "{"}}`)
	f.Fuzz(func(t *testing.T, content string) {
		view := &scene.View{Scene: "test"}
		view.Int("n", "", func() int { return 1 })
		pack, err := loadText(view, "", `<text message="pause.resume"/>`, "messages/en.json", content)
		if err == nil {
			drawn(pack, view, 0)
		} else if !strings.Contains(err.Error(), "en.json:") {
			t.Errorf("%v names no file", err)
		}
	})
}
