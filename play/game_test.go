package play_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

const ms = time.Millisecond

// diarist is a state that writes each change of its place on the stack into a story.
type diarist struct {
	gametest.Recorder
	name  string
	story *[]string
}

func (d *diarist) Shown()  { *d.story = append(*d.story, d.name+" shown") }
func (d *diarist) Hidden() { *d.story = append(*d.story, d.name+" hidden") }
func (d *diarist) Left()   { *d.story = append(*d.story, d.name+" left") }

func TestStatesAreToldOfEachChangeOnce(t *testing.T) {
	g := gametest.New(t)
	var story []string
	named := func(name string) *diarist { return &diarist{name: name, story: &story} }
	list := named("list")
	song := named("song")
	g.Push(list)
	g.Push(song)
	g.Push(named("pause"))
	g.Replace(song, named("results"))
	g.Pop()
	g.Quit()
	want := []string{
		"list shown", "list hidden", "song shown", "song hidden", "pause shown",
		"pause left", "song left", "results shown", "results left", "list shown", "list left",
	}
	if !slices.Equal(story, want) {
		t.Errorf("the story is %q", story)
	}
}

// guard is a state that always refuses to close.
type guard struct{ gametest.Recorder }

func (*guard) MayClose() bool { return false }

func TestAStateCanRefuseToCloseButNotToTerminate(t *testing.T) {
	g := gametest.New(t)
	g.Push(&guard{})
	g.Send(input.Close, "")
	if g.Done() {
		t.Fatal("the game closed")
	}
	g.Send(input.Terminate, "")
	if !g.Done() {
		t.Error("the game is still running")
	}
}

func TestAGameWithAnOutputAndNoSettingsHasVolumeAndInstruments(t *testing.T) {
	transport := audio.NewTransport()
	g := gametest.With(t, play.Config{Transport: transport, Clock: &audio.Offline{Streamer: transport}})
	peak := g.ListenForPeak()
	g.Update(0)
	g.Sound("accept")
	g.RunFor(200 * ms)
	if heard := peak(); heard < 0.01 || g.Bank == nil || !g.Settings.Equal(profile.Defaults()) {
		t.Errorf("the sound peaks at %v, with the bank %v and the settings %+v", heard, g.Bank, g.Settings)
	}
}

func TestSettingsAreSavedBetweenScreensAndOnlyIfChanged(t *testing.T) {
	g := gametest.New(t)
	var saved []int
	g.SaveSettings = func(s profile.Settings) error {
		saved = append(saved, s.ScrollMS)
		return nil
	}
	g.Push(&gametest.Recorder{})
	g.Settings.ScrollMS = 700
	g.RunFor(time.Second)
	g.Settings.ScrollMS = 800
	g.Push(&gametest.Recorder{})
	g.Quit()
	if !slices.Equal(saved, []int{800}) {
		t.Errorf("saved %v", saved)
	}
}

func TestALostSoundDeviceIsReportedOnce(t *testing.T) {
	g := gametest.New(t)
	g.Push(&gametest.Recorder{})
	g.SoundErr = func() error { return errors.New("unplugged") }
	g.ExpectWords("unplugged")
	if len(g.Logged) != 1 {
		t.Errorf("logged %q", g.Logged)
	}
}

func TestANoticeGoesAwayAtEnterOrAfterAWhile(t *testing.T) {
	g := gametest.New(t)
	g.Push(&gametest.Recorder{})
	for name, dismiss := range map[string]func(){
		"Enter":   func() { g.Tap(input.Enter) },
		"waiting": func() { g.RunFor(6 * time.Second) },
	} {
		g.Notify("notice.replay-saved", "a detail")
		g.ExpectWords("a detail")
		dismiss()
		if _, showing := g.Notice(); showing || g.Shows("a detail") {
			t.Errorf("the notice is still there after %s", name)
		}
	}
}

func TestAPortIsTakenForAKeyboardUntilItPlaysOnlyDrums(t *testing.T) {
	g := gametest.New(t)
	g.Push(&gametest.Recorder{})
	for _, step := range []struct {
		event    input.Event
		keyboard bool
	}{
		{input.Event{Kind: input.Plug, Device: "Pad"}, false},
		{input.Event{Kind: input.Plug, Device: "Kit", Port: true}, true},
		{input.Event{Kind: input.Press, Device: "Kit", Key: "drum38", Velocity: 90}, false},
		{input.Event{Kind: input.Press, Device: "Kit", Key: "note60"}, true},
		{input.Event{Kind: input.Unplug, Device: "Kit"}, false},
	} {
		g.Handle(step.event)
		if g.Devices.HasMIDIKeyboard() != step.keyboard {
			t.Errorf("after %+v, want a keyboard: %v", step.event, step.keyboard)
		}
	}
}

// page is a state that == cannot compare.
type page []string

func (page) Describe(v *scene.View) { v.Scene = "footer" }
func (page) Handle(input.Event)     {}
func (page) Update(time.Duration)   {}

func TestPopRemovesOnlyTheTopState(t *testing.T) {
	twice := &gametest.Recorder{}
	states := []play.State{page{}, twice, page{}, twice, page{}}
	g := gametest.New(t)
	for _, state := range states {
		g.Push(state)
	}
	pops := 0
	for !g.Done() {
		g.Pop()
		pops++
	}
	if pops != len(states) {
		t.Errorf("%d pops removed %d states", pops, len(states))
	}
}

func TestSettingsThatCouldNotBeSavedAreSavedOnQuitting(t *testing.T) {
	g := gametest.New(t)
	var saved profile.Settings
	g.SaveSettings = func(profile.Settings) error { return errors.New("the disk is full") }
	g.Settings.Mirror = true
	g.Push(&gametest.Recorder{})
	g.Push(&gametest.Recorder{})
	g.SaveSettings = func(s profile.Settings) error {
		saved = s
		return nil
	}
	g.Quit()
	if !saved.Mirror || len(g.Logged) != 1 {
		t.Errorf("saved %+v, after the errors %q", saved, g.Logged)
	}
}
