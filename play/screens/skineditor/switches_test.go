package skineditor

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func (s *studio) preview() *preview { return s.Top().(*preview) }

// sampleValue returns a value of the previewed screen.
func (s *studio) sampleValue(name string) *scene.Value {
	values := s.preview().sample.View().Values
	return values[slices.IndexFunc(values, func(v *scene.Value) bool { return v.Name == name })]
}

func (s *studio) pointAt(at draw.Vec) {
	s.Handle(input.Event{At: s.Now(), Kind: input.Point, X: at.X, Y: at.Y})
}

func TestTheSwitchesChangeTheLanesAndTheirDirection(t *testing.T) {
	s := newStudio(t, "")
	for _, step := range []struct {
		key    input.Key
		scene  string
		lanes  int
		upward bool
	}{
		{"l", "play", 5, false},
		{"p", "piano", chart.PianoLanes, false},
		{"l", "play", 5, false},
		{"u", "play", 5, true},
		{input.Tab, "practice", 5, true},
		{"u", "practice", 5, false},
		{"p", "piano-practice", chart.PianoLanes, false},
		{"p", "practice", 5, false},
	} {
		s.Tap(step.key)
		s.RunFor(time.Millisecond)
		field := s.sampleValue("field").Field()
		columns := int(s.sampleValue("columns").Number())
		if shown := s.preview().sample.Scene(); shown != step.scene || columns != step.lanes || field.Upward != step.upward {
			t.Fatalf("%s has %d lanes and upward is %v; want %+v", shown, columns, field.Upward, step)
		}
	}
	s.Send(input.Press, "left-shift")
	s.TapTimes("l", 5)
	s.ExpectWords("10 lanes")
}

func TestMistakesEarnEveryJudgement(t *testing.T) {
	s := newStudio(t, "")
	s.Tap(input.Space, "m")
	seen := map[string]bool{}
	for range 400 {
		s.RunFor(20 * time.Millisecond)
		if s.sampleValue("judged").Present() {
			seen[s.sampleValue("judgement").Text()] = true
		}
	}
	for _, judgement := range []string{"perfect", "great", "good", "ok", "miss"} {
		if !seen[judgement] {
			t.Errorf("%s is not among %v", judgement, seen)
		}
	}
}

func TestAnotherLanguageKeepsUnsavedMovesAndTheToolsWords(t *testing.T) {
	s := newStudio(t, `<skin><scene name="play"><entity name="word"><place x="-400"/><text message="hint.back"/></entity></scene></skin>`)
	s.dragBy("Back", 30, 0)
	s.Tap("g")
	s.ExpectWords("뒤로", "한국어", "1 unsaved")
	s.Tap("g")
	s.ExpectWords("Back", "English")
}

func TestAnotherShapeLaysTheScreenOutAfreshAndStillDrags(t *testing.T) {
	s := newStudio(t, badgeSkin)
	wide := s.where("Badge")
	s.TapTimes("w", 4)
	s.ExpectWords("4:3")
	if narrow := s.where("Badge"); narrow != wide.Plus(draw.Vec{X: 160}) {
		t.Errorf("the badge went from %v to %v", wide, narrow)
	}
	s.Send(input.Press, "left-shift")
	s.Tap("w") // to 32:9, where a unit is half a pixel
	s.Send(input.Release, "left-shift")
	s.dragBy("Badge", 10, 0)
	s.ExpectWords("play / badge    x +20  y 0")
}

func TestEveryEventOfTheScreenIsListedAndFiresAlone(t *testing.T) {
	s := newStudio(t, `<skin><scene name="play">
		<entity name="flash"><animate on="wrong" ms="300" opacity="1 0"/><text value="Oops"/></entity>
	</scene></skin>`)
	s.Tap("e")
	for _, event := range valuesOfType(s.preview().sample.View(), scene.EventType) {
		s.RunFor(10 * time.Millisecond)
		s.Tap(input.Enter)
		if !s.Shows(event.Name) || event.Event().At() != s.preview().sample.Now() {
			t.Errorf("%s was last fired at %v, and the screen says %q", event.Name, event.Event().At(), s.Words())
		}
		s.Tap(input.Down)
	}

	lastHit := s.sampleValue("hit").Event().At()
	if lane, _ := nearestNote(s.preview().sample.View()); lane.Hit.At() != lastHit || lane.Exploded.At() != s.sampleValue("exploded").Event().At() {
		t.Errorf("the nearest note's lane did not burst: %+v", lane)
	}
	s.ExpectWords("wrong")
	if s.Shows("Oops") || s.sampleValue("hit").Event().At() != lastHit {
		t.Error("the song has played on, or the animation has not")
	}
	s.Click("wrong")
	s.RunFor(100 * time.Millisecond)
	if !s.Shows("Oops") {
		t.Errorf("after a click on the event, the screen says %q", s.Words())
	}
	s.Tap(input.Escape)
	if s.Done() || s.Shows("wrong") {
		t.Error("Escape did not just close the list")
	}
}

func TestPointingShowsTheLineOfTheComponentThatCanBeSeen(t *testing.T) {
	s := newStudio(t, `<skin><scene name="play">
		<entity name="card">
			<place anchor="top-left" x="100" y="200" width="200" height="80"/>
			<rect color="#333"/>
			<text value="Badge"/>
			<sprite name="outline"/>
		</entity>
	</scene></skin>`)
	for at, want := range map[draw.Vec]string{
		s.where("Badge"): "skin.xml:5    <text> in card",
		{X: 250, Y: 260}: "skin.xml:4    <rect> in card", // through the clear middle of the outline
		{X: 250, Y: 278}: "skin.xml:6    <sprite> in card",
	} {
		s.pointAt(at)
		s.ExpectWords(want)
	}
	s.pointAt(s.where("Comet"))
	s.Picture()
	if p := s.preview(); !p.isInherited(*p.pointed.Component) || p.pointed.Entity.ID.Name != "title" || p.picked != nil {
		t.Errorf("on the title, the screen says %q", s.Words())
	}
}
