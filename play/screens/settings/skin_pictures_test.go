package settings

import (
	"image/color"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin"
)

func TestTheSkinListPicturesEachSkinAndMarksThoseWithFaults(t *testing.T) {
	options := skin.Options{Installed: t.TempDir(), Views: play.ViewsOf(stage.PlayScreen.Blank)}
	must.Do(t, os.CopyFS(options.Installed, fstest.MapFS{
		"broken/skin.xml": {Data: []byte(`<skin`)},
		"faulty/skin.xml": {Data: []byte(`<skin><scene name="play"><entity name="combo"><txet/></entity></scene></skin>`)},
		"green/skin.xml":  {Data: []byte(`<skin><scene name="play" inherit="false"><entity><rect color="#0f0"/></entity></scene></skin>`)},
	}))
	g := gametest.With(t, play.Config{Skin: must.Get(skin.Open(skin.Default, options))(t)})
	openSkins(g.Game)
	list := g.Top().(*skinList)
	if len(list.pictures.made) > 0 {
		t.Error("the screen waited for pictures before it opened")
	}
	g.Tap(input.End)
	g.AwaitFrozen(func() bool { return len(list.pictures.made) == len(list.entries) })
	g.ExpectWords("Does not load", "Has faults", "Installed", "Built in")
	if got := g.Value("skins.picture").Picture().NRGBAAt(9, 9); got != (color.NRGBA{G: 255, A: 255}) {
		t.Errorf("the green skin's picture is %v", got)
	}
	for _, entry := range list.entries {
		if pictured := list.pictures.made[entry].image != nil; pictured == (entry.Name == "broken") {
			t.Errorf("%s has a picture: %v", entry.Name, pictured)
		}
	}
}

// BenchmarkSkinPicture times the background work for one row of the skin list.
func BenchmarkSkinPicture(b *testing.B) {
	song := must.Get(sample.Session())(b)
	for _, entry := range skin.List("") {
		b.Run(entry.Name, func(b *testing.B) {
			for b.Loop() {
				must.Get(drawSkin(entry.Name, skin.Options{}, song))(b)
			}
		})
	}
}
