package osu_test

import (
	"fmt"
	"image"
	"maps"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/internal/osu"
)

func ExampleParseINI() {
	ini := osu.ParseINI([]byte("[Mania]\nColumnWidth: 40,oops // short\nKeys: 3\n[Mania]\nKeys: 3\nColumnWidth: 1"))
	fmt.Println(ini.For(3).Numbers("ColumnWidth", 3, 30))
	// Output: [40 0 30]
}

func convert(t *testing.T, fsys fstest.MapFS) *osu.Skin {
	t.Helper()
	tree := must.Get(files.NewTree("skin", fsys))(t)
	source := &sheet.Source{Read: func(name string) ([]byte, error) { return tree.Read(name, limit.ImageFile) }}
	return must.Get(osu.Convert(tree, source, 1))(t)
}

func solidPNG(t *testing.T, width, height int) *fstest.MapFile {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range img.Pix {
		img.Pix[i] = 255
	}
	return &fstest.MapFile{Data: must.Get(picture.PNG(img))(t)}
}

func TestImagesAreShapedAsOsuDrawsThem(t *testing.T) {
	png := func(width, height int) *fstest.MapFile { return solidPNG(t, width, height) }
	const ini = "[Mania]\nKeys: 2\nColumnWidth: 40,80\nHitPosition: 400\nNoteImage0L: Art\\Long\nStageLeft: lost"
	skin := convert(t, fstest.MapFS{
		"Skin.ini":             {Data: []byte(ini)},
		"mania-note1-0@2x.png": png(100, 50),
		"mania-note1-1@2x.png": png(100, 50),
		"mania-note1.png":      png(1, 1),
		"mania-key1.png":       png(50, 256),
		"art/long.png":         png(2, 9000),
	})
	for name, want := range map[string]draw.Rect{ // in a lane 120 wide, with the line at 600
		"note_2k_lane2":      {X: -60, Y: 570, W: 120, H: 30},
		"hold-tail_2k_lane2": {X: -60, Y: 570, W: 120, H: 30},
		"key_2k_lane2":       {X: -60, Y: 480, W: 120, H: 240},
	} {
		if got := skin.Sprites[name].At(draw.Vec{Y: 600}, 120); fmt.Sprintf("%.1f", got) != fmt.Sprintf("%.1f", want) {
			t.Errorf("%s lies at %v, want %v", name, got, want)
		}
	}
	frames := len(skin.Sprites["note_7k_lane1"].Frames)
	rows := skin.Sprites["hold-body_2k_lane1"].Frames[0].Image.Rect.Dy()
	if frames != 2 || rows != 2048 {
		t.Errorf("the note has %d frames and the body %d rows", frames, rows)
	}
	if got := fmt.Sprint(skin.Problems); !strings.Contains(got, "Skin.ini:6: StageLeft names lost") {
		t.Error(got)
	}
}

func TestAKeyThatIsSetTwiceIsReportedAtItsSecondLine(t *testing.T) {
	const ini = "[General]\nName: a\n[Mania]\nKeys: 4\nHitPosition: 400\nKeys: 4\nHitposition: 420\n[General]\nName: b"
	skin := convert(t, fstest.MapFS{"skin.ini": {Data: []byte(ini)}, "mania-note1.png": solidPNG(t, 2, 2)})
	if got := fmt.Sprint(skin.Problems); len(skin.Problems) != 1 || !strings.Contains(got, "skin.ini:7: Hitposition is set on line 5 too") {
		t.Error(got)
	}
	if skin.Name != "b" {
		t.Errorf("the skin is called %q", skin.Name)
	}
}

func TestTheSoundsOfAHitAndALostComboAreFound(t *testing.T) {
	skin := convert(t, fstest.MapFS{"drum-hitnormal.wav": {}, "Soft-hitnormal.ogg": {}, "combobreak.mp3": {}, "normal-hitclap.wav": {}})
	if want := map[string]string{"hit": "Soft-hitnormal.ogg", "miss": "combobreak.mp3"}; !maps.Equal(skin.Sounds, want) {
		t.Error(skin.Sounds)
	}
}

func TestTheCorpusSkins(t *testing.T) {
	checked := 0
	for _, row := range corpus.Table(t, "skins.tsv") {
		file, fact, want := row[0], row[1], row[2]
		if !strings.HasPrefix(file, "skins/osu-") {
			continue
		}
		checked++
		if got := answer(t, file, fact); got != want {
			t.Errorf("%s, %s: got %q, want %q", file, fact, got, want)
		}
	}
	if checked == 0 {
		t.Error("the table has no osu! skins")
	}
}

// answer returns what the reader says of a fact in the corpus's table.
func answer(t *testing.T, file, fact string) string {
	words := strings.Fields(fact)
	keys, _ := strconv.Atoi(strings.TrimSuffix(words[0], "K"))
	var parts []string
	if strings.Contains(fact, "column image index") {
		for lane := range keys {
			parts = append(parts, osu.Column(lane, keys))
		}
		return strings.Join(parts, " ")
	}
	ini := osu.ParseINI(corpus.Read(t, file))
	switch {
	case fact == "mania_sections_keys":
		for _, section := range ini.Mania {
			parts = append(parts, section.Text("Keys", ""))
		}
	case strings.HasSuffix(fact, "(raw)"):
		return ini.For(keys).Text(words[1], "")
	default:
		tree := must.Get(files.NewTree(file, os.DirFS(corpus.Path(t, path.Dir(file)))))(t)
		parts = osu.Resolve(tree, ini.For(keys).Text(words[1], ""))
	}
	return strings.Join(parts, ",")
}

func FuzzAnySkinINIConverts(f *testing.F) {
	f.Add("[General]\nName: <a>\n[Fonts]\nScoreOverlap: 2\n[Mania]\nKeys: 2\nColumnWidth: 1,,9\n" +
		"ColumnLineWidth: 0,1\nHitPosition: 9\nNoteImage0L: note\nKeyImage1: Note@2x\nColour1: 1,2,3\n" +
		"NoteBodyStyle: 2\nStageHint: note\nLightingN: note\nLightingNWidth: 3")
	png := must.Get(picture.PNG(image.NewNRGBA(image.Rect(0, 0, 2, 3))))(f)
	f.Fuzz(func(t *testing.T, ini string) {
		convert(t, fstest.MapFS{"skin.ini": {Data: []byte(ini)}, "note.png": {Data: png}, "mania-key1.png": {Data: png}})
	})
}
