package skin_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/scene"
)

// band is a view with the values that a character answers.
type band struct {
	scene.View
	beats, loudness   float64
	missed, milestone scene.Event
}

func newBand() *band {
	b := &band{View: scene.View{Scene: "test"}}
	b.Number(scene.BeatsValue, "", func() float64 { return b.beats })
	b.Number("loudness", "", func() float64 { return b.loudness })
	b.Event("missed", "", &b.missed)
	b.Event("milestone", "", &b.milestone)
	return b
}

// withCharacter adds frames that can be told by their widths: dance is 10 to 13, stumble 20 and 21, and cheer 30.
func withCharacter(t *testing.T, components string) []string {
	files := []string{"skin.xml", testScene(`<entity>` + components + `</entity>`), "cheer.png", blankPNG(t, 30, 8)}
	for i := range 4 {
		files = append(files, fmt.Sprintf("dance-%d.png", i), blankPNG(t, 10+i, 8))
	}
	return append(files, "stumble-0.png", blankPNG(t, 20, 8), "stumble-1.png", blankPNG(t, 21, 8))
}

func TestACharacterDancesOnTheBeatAndReactsToThePlayer(t *testing.T) {
	const ms = time.Millisecond
	b := newBand()
	pack := must.Get(load(&b.View, withCharacter(t, `<sprite name="dance" beats="2" react="missed:stumble milestone:cheer"/>`)...))(t)
	b.milestone.Fire(10 * time.Second)
	expect := func(now time.Duration, beats float64, want float32) {
		t.Helper()
		b.beats = beats
		if got := drawn(pack, &b.View, now).Quads[0].Src.W; got != want {
			t.Errorf("at %v and beat %v, frame %v shows, want %v", now, beats, got, want)
		}
	}
	expect(time.Minute, 0, 10)
	expect(time.Minute, 0.6, 11)
	expect(time.Hour, 7.9, 13)
	expect(time.Minute, -0.9, 12) // in the lead-in
	expect(10400*ms, 0, 30)
	expect(10600*ms, 0, 10)
	b.missed.Fire(10100 * ms)
	expect(10110*ms, 0, 20) // the earlier pair wins
	expect(10200*ms, 0, 21)
	expect(10300*ms, 0, 30)
}

func TestLoudnessPicksAFrameAndFadesAndTheBeatMovesAnEntity(t *testing.T) {
	b := newBand()
	const components = `<place anchor="top-left"/><sprite name="dance" value="loudness"/>
		<transform value="loudness" opacity="0 1"/><animate beats="4" x="0 100"/>`
	pack := must.Get(load(&b.View, withCharacter(t, components)...))(t)
	if quads := drawn(pack, &b.View, 0).Quads; len(quads) > 0 {
		t.Errorf("in silence it draws %v", quads)
	}
	b.loudness = 0.625
	b.beats = 5
	if q := drawn(pack, &b.View, 0).Quads[0]; q.Src.W != 12 || q.Color.A != 0.625 || q.Dst.X != 25 {
		t.Errorf("frame %v shows at %v, with an opacity of %v", q.Src.W, q.Dst.X, q.Color.A)
	}
}

func TestAWrongAnswerToTheMusicGetsAFix(t *testing.T) {
	for components, want := range map[string]string{
		`<sprite name="dance" react="mised:stumble"/>`:  `did you mean "missed"`,
		`<sprite name="dance" react="missed:stumbel"/>`: `did you mean "stumble"`,
		`<sprite name="dance" react="stumble"/>`:        `such as missed:stumble`,
		`<sprite name="dance" beats="0"/>`:              `above 0`,
		`<sprite name="dance" beat="2"/>`:               `did you mean "beats"`,
		`<sprite name="dance" beats="2" on="missed"/>`:  `use react`,
		`<animate beats="2" on="missed"/>`:              `use ms=`,
	} {
		errs := must.Get(load(&newBand().View, withCharacter(t, components)...))(t).Errors()
		if len(errs) != 1 || !strings.Contains(errs[0].Error(), "skin.xml:1") || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("%s gives %v, want %q", components, errs, want)
		}
	}
	errs := must.Get(load(fieldView(), withCharacter(t, `<sprite name="dance" beats="2"/>`)...))(t).Errors()
	if len(errs) != 1 || !strings.Contains(errs[0].Error(), "where a song is played") {
		t.Errorf("a screen with no song gives %v", errs)
	}
}
