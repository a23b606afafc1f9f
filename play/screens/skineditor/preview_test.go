package skineditor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

const badgeSkin = `<skin>
  <!-- mine -->
  <scene name="play">
    <entity name="card"><place anchor="top-left" x="100" y="200" width="200" height="80"/><rect color="#333"/></entity>
    <entity name="badge"><place anchor="top-left" x="120" y="220"/><text value="Badge"/></entity>
  </scene>
</skin>
`

// studio is a designer at the preview of a folder.
type studio struct {
	*gametest.Game
	t    *testing.T
	file string // the folder's skin.xml
}

// newStudio previews a folder with the given skin.xml, or with none, and freezes the screen.
func newStudio(t *testing.T, xml string) *studio {
	s := &studio{Game: gametest.New(t), t: t, file: filepath.Join(t.TempDir(), "skin.xml")}
	if xml != "" {
		s.write(xml)
	}
	Open(s.Game.Game, must.Get(skin.Open(filepath.Dir(s.file), skin.Options{Views: screens.Views()}))(t), screens.Sample{})
	s.RunFor(100 * time.Millisecond)
	s.Tap(input.Space)
	return s
}

func (s *studio) write(xml string) { must.Do(s.t, os.WriteFile(s.file, []byte(xml), 0o600)) }

func (s *studio) read() string { return string(must.Get(os.ReadFile(s.file))(s.t)) }

// where returns the middle of some words, once the screen has caught up with the last event.
func (s *studio) where(words string) draw.Vec {
	s.t.Helper()
	s.RunFor(time.Millisecond)
	return s.Where(words)
}

func (s *studio) dragBy(words string, x, y float32) {
	s.t.Helper()
	from := s.where(words)
	s.Drag(from, from.Plus(draw.Vec{X: x, Y: y}))
}

func (s *studio) expectNotice(word string) {
	s.t.Helper()
	if notice := s.LatestNotice(); notice.Key != word {
		s.t.Errorf("the notice is %+v, want %q", notice, word)
	}
}

func (s *studio) expectLogged(words string) {
	s.t.Helper()
	if log := strings.Join(s.Logged, "\n"); !strings.Contains(log, words) {
		s.t.Errorf("%q is not in the log %q", words, log)
	}
}

func TestThePreviewsToolsHaveNoProblems(t *testing.T) {
	for _, language := range []string{"en", "ko"} {
		pack := must.Get(skin.Open(skin.Default, skin.Options{Language: language, Views: play.ViewsOf(&preview{})}))(t)
		for _, p := range pack.Problems {
			t.Error(p)
		}
	}
}

func TestAClickPicksTheFrontEntityAndAnotherTheOneBehind(t *testing.T) {
	s := newStudio(t, badgeSkin)
	s.dragBy("Badge", 0, 0)
	s.ExpectWords("play / badge", "skin.xml:5")
	s.dragBy("Badge", 0, 0)
	s.ExpectWords("play / card", "skin.xml:4")
}

func TestDragsAndNudgesAreUndoneAndSaved(t *testing.T) {
	s := newStudio(t, badgeSkin)
	s.dragBy("Badge", 30, -10)
	s.Tap(input.Left, input.Down, input.Down, "z", "z", "y")
	s.Send(input.Press, "right-shift")
	s.Tap(input.Right)
	s.Send(input.Release, "right-shift")
	if s.read() != badgeSkin {
		t.Error("the file changed before it was saved")
	}
	shown := s.where("Badge")
	s.Tap("s")
	want := strings.Replace(badgeSkin, `x="120" y="220"`, `x="159" y="211"`, 1)
	if s.read() != want || s.where("Badge") != shown {
		t.Errorf("the badge went from %v to %v, in\n%s", shown, s.where("Badge"), s.read())
	}
}

func TestAnInheritedEntityIsCopiedAndStaysWhereItWasDropped(t *testing.T) {
	for _, xml := range []string{"", `<skin height="360"/>`} {
		s := newStudio(t, xml)
		s.dragBy("Comet", 40, 100) // which has no place of its own
		shown := s.where("Comet")
		s.Tap("s")
		if !strings.Contains(s.read(), `<entity name="title" merge="true">`) || s.where("Comet") != shown || len(s.Logged) > 0 {
			t.Errorf("the title went from %v to %v, with %q, in\n%s", shown, s.where("Comet"), s.Logged, s.read())
		}
		s.ExpectWords("skin.xml:3")
	}
}

func TestAMergedEntityKeepsThePlaceThatItInheritedWhenItIsMoved(t *testing.T) {
	s := newStudio(t, `<skin height="360"><scene name="play">
		<entity name="clock" merge="true"><text size="10" value="Clock"/></entity></scene></skin>`)
	s.dragBy("Clock", 40, 100)
	shown := s.where("Clock")
	s.Tap("s")
	if !strings.Contains(s.read(), `<place anchor="top-left" x="40" y="132"/>`) || s.where("Clock") != shown {
		t.Errorf("the clock went from %v to %v, in\n%s", shown, s.where("Clock"), s.read())
	}
}

// placesOfWords returns each line of the previewed screen, and where it is.
func placesOfWords(p *preview) []string {
	var frame draw.Frame
	frame.Reset(1280, 720)
	p.draw(&frame, draw.Rect{})
	var places []string
	for _, run := range frame.Runs {
		box := run.Box.Scaled(1.001) // away from the halves, which could round either way
		places = append(places, fmt.Sprintf("%s %.0f", frame.Text(run), box))
	}
	return places
}

func TestWhatIsSavedIsWhatWasShownForEveryEntity(t *testing.T) {
	for _, screen := range []string{"play", "practice", "piano-setup", "results", "songs"} {
		s := newStudio(t, "")
		p := s.Top().(*preview)
		p.show(slices.Index(p.screens, screen))
		s.Tap("h")
		for _, run := range s.Picture().Runs {
			for _, seen := range p.inspector.At(run.Box.At(draw.Vec{X: 0.5, Y: 0.5})) {
				if _, moved := p.inspector.Shifts[seen.ID]; !moved && !seen.Pinned {
					p.picked = &seen
					p.nudge(draw.Vec{X: 2, Y: -1}, false)
				}
			}
		}
		shown := placesOfWords(p)
		s.Tap("s")
		p.sample.SetSkin(p.pack)
		if len(p.done) > 0 || len(p.pack.Problems) > 0 || !slices.Equal(placesOfWords(p), shown) {
			t.Errorf("%s: %q %v\nshown %q\nsaved %q", screen, s.Logged, p.pack.Problems, shown, placesOfWords(p))
		}
	}
}

func TestMovesOutliveChangesOnDisk(t *testing.T) {
	s := newStudio(t, badgeSkin)
	s.dragBy("Badge", 30, 0)
	s.write("<skin")
	s.Tap("s")
	s.expectNotice("preview.not-saved")
	if s.read() != "<skin" {
		t.Errorf("a broken file became %q", s.read())
	}

	edited := strings.NewReplacer("mine", "a new\nline", "Badge", "Medal").Replace(badgeSkin)
	s.write(edited)
	s.AwaitWords("Medal")
	s.ExpectWords("skin.xml:6")

	edited += "<!-- not yet reloaded -->"
	s.write(edited)
	s.Tap("s")
	if s.read() != strings.Replace(edited, `x="120"`, `x="150"`, 1) {
		t.Errorf("the file is\n%s", s.read())
	}
}

func TestAMoveOfAnEntityThatIsRenamedIsReported(t *testing.T) {
	s := newStudio(t, badgeSkin)
	s.dragBy("Badge", 30, 0)
	s.write(strings.NewReplacer("badge", "medal", "Badge", "Medal").Replace(badgeSkin))
	s.AwaitWords("Medal")
	s.expectNotice("preview.lost")
	s.expectLogged(`"badge" was moved by x=30 y=0`)
}

func TestUnsavedMovesArePrintedHoweverThePreviewEnds(t *testing.T) {
	for _, events := range [][]input.Kind{{input.Close, input.Close}, {input.Close, input.Terminate}, {input.Terminate}} {
		s := newStudio(t, badgeSkin)
		s.dragBy("Badge", 0, 12)
		for _, kind := range events {
			if s.Done() {
				t.Fatalf("with %v, it closed with no warning", events)
			}
			s.Send(kind, "")
		}
		if !s.Done() {
			t.Errorf("with %v, it is still open", events)
		}
		s.expectLogged(`"badge" was moved by x=0 y=12`)
	}
}

func TestAnEmbeddedSkinCannotBeEdited(t *testing.T) {
	s := &studio{Game: gametest.New(t), t: t}
	Open(s.Game.Game, s.Skin, screens.Sample{})
	before := s.where("Comet")
	s.dragBy("Comet", 50, 50)
	s.expectNotice("preview.read-only")
	if s.where("Comet") != before {
		t.Errorf("the title has moved to %v", s.where("Comet"))
	}
}

func TestThePreviewStepsThroughEveryScreen(t *testing.T) {
	s := newStudio(t, "")
	p := s.Top().(*preview)
	var shown []string
	for range screens.Names() {
		s.Tap(input.Tab)
		s.RunFor(10 * time.Millisecond)
		shown = append(shown, p.sample.Scene())
	}
	slices.Sort(shown)
	if !slices.Equal(shown, screens.Names()) {
		t.Errorf("it showed %v", shown)
	}
}

func ExampleOpen() {
	game := play.New(play.Config{})
	defer game.Quit()
	Open(game, game.Skin, screens.Sample{Lanes: 7})
	fmt.Println(game.Scene())
	// Output: preview
}
