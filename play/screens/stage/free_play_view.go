package stage

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/internal/typed"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/take"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	// riseTime is how long a note of free play takes from the keys to the far end of the lanes.
	riseTime = 4 * time.Second
	// middleC divides the colours of the two hands, since nobody knows which hand plays a key.
	middleC = 60
)

func (f *freePlay) Describe(v *scene.View) {
	v.Scene = "free-play"
	v.Field("field", "the keyboard, and the notes that rise from it", &f.field)
	v.Int("notes", "how many notes the take has", func() int { return len(f.recorder.Notes()) })
	v.Number("time", "seconds since the take's first note", func() float64 {
		if notes := f.recorder.Notes(); len(notes) > 0 {
			return (f.game.Now() - notes[0].From).Seconds()
		}
		return 0
	})
	v.Flag("pedal", "whether the player's sustain pedal is down", func() bool { return f.field.Keys.Pedal })
	v.Int("shift", "how many octaves the computer's keys are shifted by", func() int { return f.shift })
	questions := []string{confirmNothing, confirmLeaving, confirmNewTake}
	describe.Choice(v, "confirming", "what would throw a long take away, and so must be asked for again", questions, func() string { return f.confirming })

	save := menu.Hint(string(saveKey), "hint.save-take")
	newTake := menu.Hint(string(newTakeKey), "hint.new-take")
	onMIDI := []scene.Hint{save, newTake, menu.BackHint}
	inTerminal := []scene.Hint{save, newTake, menu.Hint("left right", "hint.octave"), menu.BackHint}
	typing := []scene.Hint{save, newTake, menu.Hint("left right", "hint.octave"), menu.Hint("space", "piano.pedal-hint"), menu.BackHint}
	leaving := []scene.Hint{save, menu.Hint("escape", "hint.discard")}
	restarting := []scene.Hint{save, menu.Hint(string(newTakeKey), "hint.discard"), menu.Hint("escape", "hint.cancel")}
	v.Hints(func() []scene.Hint {
		switch {
		case f.confirming == confirmLeaving:
			return leaving
		case f.confirming == confirmNewTake:
			return restarting
		case f.onMIDI:
			return onMIDI
		case !f.game.HasReleases():
			return inTerminal
		}
		return typing
	})
}

func (f *freePlay) showStrike(pitch int, velocity uint8, at time.Duration) {
	key := &f.field.Lanes[pitch]
	key.Down = true
	key.Shade = shadeOfPitch(pitch)
	key.Strength = float32(velocity) / 127
	key.Hit.Fire(at)
	f.field.Keys.Lowest = min(f.field.Keys.Lowest, pitch)
	f.field.Keys.Highest = max(f.field.Keys.Highest, pitch)
}

func shadeOfPitch(pitch int) scene.Shade {
	if pitch < middleC {
		return scene.Left
	}
	return scene.Right
}

// fillField shows the notes of the last riseTime. It takes the same time however long the take is.
func (f *freePlay) fillField(now time.Duration) {
	if f.game.Devices.HasMIDIKeyboard() != f.onMIDI {
		f.fitKeyboard()
	}
	notes := f.recorder.Notes()
	for f.firstShown < len(notes) && now-notes[f.firstShown].To > riseTime {
		f.firstShown++
	}
	place := func(at time.Duration) float32 { return min(float32(max(now-at, 0))/float32(riseTime), 1) }
	f.field.Notes = f.field.Notes[:0]
	for _, n := range notes[f.firstShown:] {
		if now-n.To > riseTime {
			continue
		}
		pitch := int(n.Pitch)
		shown := scene.FieldNote{Lane: pitch, Head: place(n.To), Tail: place(n.From), Shade: shadeOfPitch(pitch), Struck: n.To == take.StillDown}
		f.field.Notes = append(f.field.Notes, shown)
	}
}

// fitKeyboard shows the keys of the player's MIDI keyboard, or else all that the computer's keys can be moved to.
// A terminal has little room, so there it shows only those that they are on.
func (f *freePlay) fitKeyboard() {
	g := f.game
	reach := session.TypedKeys.Shifted(f.shift)
	shown := chart.Keys{Lowest: session.TypedKeys.Shifted(-furthestShift).Lowest, Highest: session.TypedKeys.Shifted(furthestShift).Highest}
	for pitch := range f.field.Lanes {
		f.field.Lanes[pitch].Key = ""
	}
	f.onMIDI = g.Devices.HasMIDIKeyboard()
	if f.onMIDI {
		reach = session.AllKeys
		shown = PlayerOf(g).MIDIKeys()
	} else {
		for i, key := range typed.Piano {
			f.field.Lanes[reach.Lowest+i].Key = g.KeyName(key)
		}
		if g.InTerminal() {
			shown = reach
		}
	}
	f.field.Keys = scene.Keys{Lowest: shown.Lowest, Highest: shown.Highest, From: reach.Lowest, To: reach.Highest, Pedal: f.field.Keys.Pedal}
}
