package input

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func press(key Key, device string) Event { return Event{Kind: Press, Key: key, Device: device} }

// lanesOf returns the lane of each key, or -1.
func lanesOf(b Bindings, device string, keys ...Key) (lanes []int) {
	for _, key := range keys {
		lane, ok := b.Lane(key, device)
		if !ok {
			lane = -1
		}
		lanes = append(lanes, lane)
	}
	return lanes
}

func wantLanes(t *testing.T, got []int, want ...int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("the keys play lanes %v, not %v", got, want)
	}
}

func TestEveryFamilyCanPlayEveryLaneByDefault(t *testing.T) {
	for lanes := 1; lanes <= MostLanes; lanes++ {
		b := must.Get(ParseBindings(lanes, nil))(t)
		for lane, laneDefaults := range defaults(lanes) {
			for _, bound := range laneDefaults {
				got, _ := b.Lane(bound.key, "any")
				if got != lane || !bound.key.exists() || slices.Contains(reserved, bound.key) {
					t.Errorf("of %d lanes, %s cannot play lane %d", lanes, bound.key, lane)
				}
			}
			for family := range Families {
				if len(b.Keys(lane, Source{Family: family})) == 0 {
					t.Errorf("of %d lanes, family %d has no key for lane %d", lanes, family, lane)
				}
			}
		}
	}
}

func TestTypedBindingsIgnoreCaseAndLeaveOtherDevicesAlone(t *testing.T) {
	b := must.Get(ParseBindings(4, []string{" A, Q ", "S|Drum36 @ my kit 20:0", "", "SPACE ,"}))(t)
	wantLanes(t, lanesOf(b, "", "a", "q", "s", "j", Space, ",", "d"), 0, 0, 1, 2, 3, 3, -1)
	wantLanes(t, lanesOf(b, "My Kit", "drum36", "drum38", "drum35"), 1, -1, 0)
	wantLanes(t, lanesOf(b, "Other", "drum36", "drum38", "note64", "gamepad-b"), 0, 1, 2, 3)
}

func TestEveryPhysicalKeyCanBeBoundByItself(t *testing.T) {
	keys := []Key{"left-shift", "right-shift", "right-alt", "left-super", "capslock", "num+", "num.", "numenter", "f24", "code94"}
	learnt := must.Get(ParseBindings(len(keys), nil))(t)
	for lane, key := range keys {
		learnt = must.Get(learnt.Bind(lane, press(key, ""), false))(t)
	}
	stored := must.Get(ParseBindings(len(keys), learnt.Texts()))(t)
	wantLanes(t, lanesOf(stored, "", keys...), 0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	wantLanes(t, lanesOf(stored, "", "left-alt", "right-super", "=", ".", Enter), -1, -1, -1, -1, -1)
}

func TestAModifierWithNoSideMeansBothKeys(t *testing.T) {
	b := must.Get(ParseBindings(3, []string{"Shift", "control", ""}))(t)
	wantLanes(t, lanesOf(b, "", "left-shift", "right-shift", "left-control", "right-control"), 0, 0, 1, 1)
	split := must.Get(b.Bind(2, press("right-shift", ""), false))(t)
	wantLanes(t, lanesOf(split, "", "left-shift", "right-shift"), 0, 2)
}

func TestShortcutsTakeEitherModifierAndEitherEnter(t *testing.T) {
	for key, meaning := range map[Key]Key{"left-shift": Shift, "right-shift": Shift, "right-control": Control, "numenter": Enter} {
		if !press(key, "").Is(meaning) {
			t.Errorf("%s is not taken for %s", key, meaning)
		}
	}
	if Key("left-shift").Is("right-shift", Control) {
		t.Error("the left Shift key is taken for another")
	}
}

func TestABadBindingIsNamed(t *testing.T) {
	for texts, want := range map[string]string{
		"f/spcae":         `"spcae" in lane 2, which is no key`,
		"note128/j":       `"note128" in lane 1, which is no key`,
		"f/Escape":        `"escape" in lane 2, which is one of the game's own keys`,
		"f/F":             `"f" in lane 2, which already plays lane 1`,
		"f drum3 @ Kit/j": `"f" in lane 1, which is not on "Kit"`,
		"f/@ Kit":         "in lane 2, where a key's name is missing",
		"f/j/k":           "needs 2 texts",
	} {
		if _, err := ParseBindings(2, strings.Split(texts, "/")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", texts, err)
		}
	}
}

func TestAClashSwapsOrIsRefused(t *testing.T) {
	b := must.Get(ParseBindings(4, nil))(t)
	wantLanes(t, lanesOf(must.Get(b.Bind(0, press("k", ""), false))(t), "", "k", "d"), 0, 3)
	wantLanes(t, lanesOf(must.Get(b.Bind(0, press("drum40", "Kit"), true))(t), "Kit", "drum36", "drum40", "drum38"), 0, 0, 1)
	wantLanes(t, lanesOf(b, "", "k", "d"), 3, 0)
	for key, want := range map[Key]error{"k": ErrOnlyKey, Enter: ErrReserved, GamepadStart: ErrReserved} {
		if _, err := b.Bind(0, press(key, ""), true); !errors.Is(err, want) {
			t.Errorf("adding %s gives %v", key, err)
		}
	}
}

func TestLearningNeverStrandsALaneAndSurvivesBeingWritten(t *testing.T) {
	presses := []Event{
		press("d", ""), press("j", ""), press(",", ""), press("é", ""), press("@", ""), press(Space, ""),
		press("drum38", "Kit"), press("drum36", "Kit"), press("drum36", keyname.StableName("A|B @ home")),
		press("note60", "Kit"), press(Pedal, "Piano"), press("gamepad-b", "Pad"),
	}
	rapid.Check(t, func(t *rapid.T) {
		lanes := rapid.IntRange(1, MostLanes).Draw(t, "lanes")
		b, _ := ParseBindings(lanes, nil)
		for _, e := range rapid.SliceOfN(rapid.SampledFrom(presses), 0, 12).Draw(t, "presses") {
			b, _ = b.Bind(rapid.IntRange(0, lanes-1).Draw(t, "lane"), e, rapid.Bool().Draw(t, "add"))
		}
		read, err := ParseBindings(lanes, b.Texts())
		for _, e := range presses {
			for lane := range lanes {
				keys := b.Keys(lane, e.Source())
				if err != nil || len(keys) == 0 || !slices.Equal(keys, read.Keys(lane, e.Source())) {
					t.Fatalf("%q: lane %d has %v, and reads back as %v, %v", b.Texts(), lane, keys, read.Keys(lane, e.Source()), err)
				}
			}
		}
	})
}

func TestALaneIsDownWhileAnyOfItsKeysIs(t *testing.T) {
	lanes := Lanes{Bindings: must.Get(ParseBindings(1, []string{"f j"}))(t)}
	var kinds []Kind
	events := []Event{press("f", ""), press("j", ""), {Kind: Repeat, Key: "j"}, {Kind: Release, Key: "f"}, {Kind: Release, Key: "j"}}
	for _, e := range events {
		_, kind, _ := lanes.Follow(e)
		kinds = append(kinds, kind)
	}
	if want := []Kind{Press, Press, 0, 0, Release}; !slices.Equal(kinds, want) {
		t.Errorf("the lane did %v, not %v", kinds, want)
	}
}

func FuzzParseBindings(f *testing.F) {
	f.Add("d, E | drum38 @ Kit 20:0", "gamepad-a ,")
	f.Fuzz(func(t *testing.T, left, right string) {
		b, _ := ParseBindings(2, []string{left, right})
		if again, err := ParseBindings(2, b.Texts()); err != nil || !slices.Equal(again.Texts(), b.Texts()) {
			t.Errorf("%q reads back as %q, %v", b.Texts(), again.Texts(), err)
		}
	})
}

func TestActionsAreReadAsTheyAreTypedAndMistakesAreNamed(t *testing.T) {
	actions := []string{"slower", "pause"}
	bindings, err := ParseActions(actions, []string{" Pause : Note21, soft-pedal @ Hub:Port 2", "slower:drum49"})
	if want := []string{"slower: drum49", "pause: note21 soft-pedal @ Hub:Port 2"}; err != nil || !slices.Equal(bindings.Texts(), want) {
		t.Errorf("they are %q: %v", bindings.Texts(), err)
	}
	for text, want := range map[string]string{
		"puase: note22": `has "puase", which is no action`,
		"note22":        "needs an action, a colon and its keys",
		"pause: w":      `has "w" in pause, which is not on a MIDI instrument`,
		"pause: note21": "already plays slower",
	} {
		bindings, err := ParseActions(actions, []string{"slower: note21", text})
		if _, kept := bindings.Lane("note21", "Piano"); !kept || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q; the valid key is kept: %v", text, err, want, kept)
		}
	}
}
