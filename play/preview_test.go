package play

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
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
	*Game
	t      *testing.T
	file   string
	logged []string
}

// newStudio previews a folder with the given skin.xml, or with none.
func newStudio(t *testing.T, xml string) *studio {
	s := &studio{Game: newGame(t), t: t, file: filepath.Join(t.TempDir(), "skin.xml")}
	if xml != "" {
		s.write(xml)
	}
	s.Log = func(err error) { s.logged = append(s.logged, err.Error()) }
	s.OpenPreview(must.Get(skin.Open(filepath.Dir(s.file), skin.Options{Views: Views()}))(t))
	t.Cleanup(s.Quit)
	s.RunFor(100 * ms)
	s.tap(input.Space)
	return s
}

func (s *studio) write(xml string) { must.Do(s.t, os.WriteFile(s.file, []byte(xml), 0o600)) }
func (s *studio) read() string     { return string(must.Get(os.ReadFile(s.file))(s.t)) }

// where returns the middle of some words on screen.
func (s *studio) where(words string) draw.Vec {
	s.t.Helper()
	s.RunFor(ms)
	i := slices.Index(s.words(), words)
	if i < 0 {
		s.t.Fatalf("%q is not among %q", words, s.words())
	}
	return s.picture().Runs[i].Box.At(draw.Vec{X: 0.5, Y: 0.5})
}

func (s *studio) drag(words string, x, y float32) {
	at := s.where(words)
	s.Handle(input.Event{At: s.now, Kind: input.Click, X: at.X, Y: at.Y})
	s.Handle(input.Event{At: s.now, Kind: input.Point, X: at.X + x, Y: at.Y + y})
	s.Handle(input.Event{At: s.now, Kind: input.Unclick, X: at.X + x, Y: at.Y + y})
}

// await waits for words that a reload brings.
func (s *studio) await(words string) {
	s.t.Helper()
	for start := time.Now(); !slices.Contains(s.words(), words); s.RunFor(5 * ms) {
		if time.Sleep(5 * ms); time.Since(start) > 10*time.Second {
			s.t.Fatalf("%q never came among %q", words, s.words())
		}
	}
}

func TestThePreviewsToolsHaveNoProblems(t *testing.T) {
	for _, language := range []string{"en", "ko"} {
		for _, p := range must.Get(skin.Open(skin.Default, skin.Options{Language: language, Views: ViewsOf(&preview{})}))(t).Problems {
			t.Error(p)
		}
	}
}

func TestAClickPicksTheFrontEntityAndAnotherTheOneBehind(t *testing.T) {
	s := newStudio(t, badgeSkin)
	for _, want := range [][2]string{{"play / badge", "skin.xml:5"}, {"play / card", "skin.xml:4"}} {
		s.drag("Badge", 0, 0)
		s.where(want[0])
		s.where(want[1])
	}
}

func TestDragsAndNudgesAreUndoneAndSaved(t *testing.T) {
	s := newStudio(t, badgeSkin)
	s.drag("Badge", 30, -10)
	s.tap(input.Left, input.Down, input.Down, "z", "z", "y")
	s.send(input.Press, input.RightShift)
	s.tap(input.Right)
	s.send(input.Release, input.RightShift)
	if s.read() != badgeSkin {
		t.Error("the file changed before it was saved")
	}
	shown := s.where("Badge")
	s.tap("s")
	if want := strings.Replace(badgeSkin, `x="120" y="220"`, `x="159" y="211"`, 1); s.read() != want || s.where("Badge") != shown {
		t.Errorf("the badge went from %v to %v, in\n%s", shown, s.where("Badge"), s.read())
	}
}

func TestAnInheritedEntityIsCopiedAndStaysWhereItWasDropped(t *testing.T) {
	for _, xml := range []string{"", `<skin height="360"/>`} {
		s := newStudio(t, xml)
		s.drag("Comet", 40, 100) // which has no place of its own
		shown := s.where("Comet")
		s.tap("s")
		if !strings.Contains(s.read(), `<entity name="title">`) || s.where("Comet") != shown || len(s.logged) > 0 {
			t.Errorf("the title went from %v to %v, with %q, in\n%s", shown, s.where("Comet"), s.logged, s.read())
		}
		s.where("skin.xml:3")
	}
}

func TestWhatIsSavedIsWhatWasShownForEveryEntity(t *testing.T) {
	for _, screen := range []string{"play", "practice", "piano-setup", "results", "songs"} {
		s := newStudio(t, "")
		p, _ := s.top().State.(*preview)
		p.show(slices.Index(Screens(), screen))
		s.tap("h")
		frame := s.picture()
		for _, run := range frame.Runs {
			for _, seen := range p.inspector.At(run.Box.At(draw.Vec{X: 0.5, Y: 0.5})) {
				if _, moved := p.inspector.Shifts[seen.ID]; !moved && !seen.Bound {
					p.picked = &seen
					p.nudge(draw.Vec{X: 2, Y: -1}, false)
				}
			}
		}
		places := func() (boxes []string) {
			var frame draw.Frame
			frame.Reset(1280, 720)
			p.draw(&frame, draw.Rect{})
			for _, run := range frame.Runs {
				boxes = append(boxes, fmt.Sprintf("%s %.0f", frame.Text(run), run.Box.Scaled(1.001))) // off the halves, which round either way
			}
			return boxes
		}
		shown := places()
		s.tap("s")
		if p.sample.SetSkin(p.pack); len(p.done) > 0 || len(p.pack.Problems) > 0 || !slices.Equal(places(), shown) {
			t.Errorf("%s: %q %v\nshown %q\nsaved %q", screen, s.logged, p.pack.Problems, shown, places())
		}
	}
}

func TestMovesOutliveChangesOnDisk(t *testing.T) {
	s := newStudio(t, badgeSkin)
	s.drag("Badge", 30, 0)
	s.write("<skin")
	if s.tap("s"); s.read() != "<skin" || s.notice.word != "preview.not-saved" {
		t.Errorf("a broken file became %q, with the notice %q", s.read(), s.notice.word)
	}
	edited := strings.NewReplacer("mine", "a new\nline", "Badge", "Medal").Replace(badgeSkin)
	s.write(edited)
	s.await("Medal")
	s.where("skin.xml:6")
	edited += "<!-- not yet reloaded -->"
	s.write(edited)
	if s.tap("s"); s.read() != strings.Replace(edited, `x="120"`, `x="150"`, 1) {
		t.Errorf("the file is\n%s", s.read())
	}
}

func TestNoMoveIsLostWithoutAWord(t *testing.T) {
	s := newStudio(t, badgeSkin)
	s.drag("Badge", 30, 0)
	s.write(strings.NewReplacer("badge", "medal", "Badge", "Medal").Replace(badgeSkin))
	if s.await("Medal"); s.notice.word != "preview.lost" {
		t.Errorf("the notice is %q", s.notice.word)
	}
	s.drag("Medal", 0, 12)
	if s.send(input.Close, ""); s.Done() || s.notice.word != "preview.unsaved" {
		t.Fatal("it closed with no warning")
	}
	s.send(input.Close, "")
	if log := strings.Join(s.logged, "\n"); !s.Done() || !strings.Contains(log, `"badge" was moved by x=30 y=0`) || !strings.Contains(log, `"medal" was moved by x=0 y=12`) {
		t.Errorf("the log is %s", log)
	}
}

func TestAnEmbeddedSkinCannotBeEdited(t *testing.T) {
	s := &studio{Game: newGame(t), t: t}
	s.OpenPreview(s.Skin)
	defer s.Quit()
	at := s.where("Comet")
	if s.drag("Comet", 50, 50); s.where("Comet") != at || !strings.Contains(s.notice.detail, "skin new") {
		t.Errorf("the title is at %v, and the notice says %q", s.where("Comet"), s.notice.detail)
	}
}

func TestThePreviewStepsThroughEveryScreen(t *testing.T) {
	s := newStudio(t, "")
	p, _ := s.top().State.(*preview)
	var shown []string
	for range Screens() {
		s.tap(input.Tab)
		s.RunFor(10 * ms)
		shown = append(shown, p.sample.scene())
	}
	if slices.Sort(shown); !slices.Equal(shown, Screens()) {
		t.Errorf("it showed %v", shown)
	}
}
