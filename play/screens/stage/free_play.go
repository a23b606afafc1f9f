package stage

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/typed"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/take"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	saveKey    = input.Enter
	newTakeKey = input.Tab

	// longTake is the fewest notes that are not thrown away without asking.
	longTake = 12
	// typedNoteLength is how long a note lasts on keys that report no release.
	typedNoteLength = 400 * time.Millisecond
	// furthestShift is how many octaves the computer's keys can be moved either way.
	furthestShift = 2
)

// What the player has been asked to confirm, because it would throw a long take away.
const (
	confirmNothing = "nothing"
	confirmLeaving = "leaving"
	confirmNewTake = "new-take"
)

// freePlay is the screen with a piano and no song. It sounds what is played, shows it rising from the keys,
// and records it. A long take is never lost unless the player says so.
type freePlay struct {
	game      *play.Game
	conductor *perform.Conductor // its song is never played: it only sounds the keys
	source    audio.Source       // nil if nobody can hear it
	soundErr  error              // what is missing from the source, until the player has been told

	recorder   take.Recorder
	held       map[input.Key]heldNote
	shift      int // octaves from the computer's keys to their pitches
	confirming string
	madeUp     bool // it is a sample of the screen, whose take nobody played

	field      scene.Field
	onMIDI     bool // the field shows a MIDI keyboard, and not the computer's keys
	firstShown int  // the index of the earliest note that may still be on screen
}

// heldNote is a key that is down.
type heldNote struct {
	pitch int
	until time.Duration // take.StillDown if the key will report its release
}

// FreePlay opens the screen on which the player plays what they like, and can save it as a song.
func FreePlay(g *play.Game) {
	f := newFreePlay(g)
	instruments := g.Bank
	play.Open(g, nil, func() (play.State, error) {
		if instruments != nil {
			f.source, f.soundErr = song.Keyboard(instruments)
		}
		return f, nil
	})
}

func newFreePlay(g *play.Game) *freePlay {
	return &freePlay{
		game:       g,
		conductor:  perform.NewConductor(g.Transport, g.Clock),
		held:       map[input.Key]heldNote{},
		confirming: confirmNothing,
		field:      scene.Field{Lanes: make([]scene.Lane, chart.PianoLanes)},
	}
}

// Shown implements play.Shower.
func (f *freePlay) Shown() {
	if f.soundErr != nil {
		f.game.Fail("notice.unheard", f.soundErr)
		f.soundErr = nil
	}
	f.conductor.Load(f.source, 0)
	f.fitKeyboard()
}

// Hidden lets go of every key, since their releases will go to another screen.
func (f *freePlay) Hidden() {
	now := f.game.Now()
	for key := range f.held {
		f.release(key, now)
	}
	f.movePedal(input.Pedal, false, now)
	f.recorder.LiftAll(now)
}

// Left saves a long take that the player has not been asked about, as when the window is closed.
func (f *freePlay) Left() {
	f.conductor.Stop()
	if len(f.recorder.Notes()) >= longTake && !f.madeUp {
		f.save()
	}
}

func (f *freePlay) Handle(e input.Event) {
	octaves := menu.Steps(e, input.Left, input.Right)
	switch {
	case f.handlePiano(e):
	case e.Is(saveKey):
		f.handleSave()
	case e.Is(newTakeKey):
		f.discard(confirmNewTake)
	case e.Is(input.Escape) && f.confirming == confirmNewTake:
		f.confirming = confirmNothing
	case e.Is(input.Escape):
		if f.discard(confirmLeaving) {
			f.game.Sound("back")
			f.game.Close(f)
		}
	case octaves != 0:
		f.shift = min(max(f.shift+octaves, -furthestShift), furthestShift)
		f.fitKeyboard()
	}
}

// handlePiano reports whether an event comes from a key or a pedal of the piano, and plays it if so.
func (f *freePlay) handlePiano(e input.Event) bool {
	played := typed.AsPiano(e)
	if played.Key.Family() != input.Piano {
		return false
	}
	isTyped := e.Key.Family() == input.Keyboard
	releases := !isTyped || f.game.HasReleases()
	switch {
	case e.Kind != input.Press && e.Kind != input.Release:
	case played.Key.IsPedal():
		f.movePedal(played.Key, e.Kind == input.Press && releases, e.At)
	case e.Kind == input.Release:
		f.release(e.Key, e.At)
	default:
		note := heldNote{pitch: int(played.Pitch), until: take.StillDown}
		if isTyped {
			note.pitch += 12 * f.shift
		}
		if !releases {
			note.until = e.At + typedNoteLength
		}
		f.release(e.Key, e.At)
		f.held[e.Key] = note
		f.strike(note.pitch, played.Velocity, e.At, isTyped || f.game.Settings.PianoEcho)
	}
	return true
}

func (f *freePlay) strike(pitch int, velocity uint8, at time.Duration, sounded bool) {
	f.confirming = confirmNothing // playing on is an answer too
	f.recorder.Press(pitch, at, take.Note{Pitch: uint8(pitch), Velocity: velocity})
	if sounded {
		f.conductor.Cue(audio.Cue{Kind: audio.KeyDown, Pitch: uint8(pitch), Velocity: velocity})
	}
	f.showStrike(pitch, velocity, at)
}

func (f *freePlay) release(key input.Key, at time.Duration) {
	note, down := f.held[key]
	if !down {
		return
	}
	delete(f.held, key)
	f.recorder.Release(note.pitch, at)
	f.conductor.Cue(audio.Cue{Kind: audio.KeyUp, Pitch: uint8(note.pitch)})
	f.field.Lanes[note.pitch].Down = false
	f.field.Lanes[note.pitch].Released.Fire(at)
}

func (f *freePlay) movePedal(pedal input.Key, down bool, at time.Duration) {
	f.recorder.MovePedal(pedal, down, at)
	if pedal != input.Pedal {
		return
	}
	f.field.Keys.Pedal = down
	if down {
		f.conductor.Cue(audio.Cue{Kind: audio.PedalDown})
	} else {
		f.conductor.Cue(audio.Cue{Kind: audio.PedalUp})
	}
}

func (f *freePlay) Update(now time.Duration) {
	for key, note := range f.held {
		if note.until <= now {
			f.release(key, note.until)
		}
	}
	f.fillField(now)
}

// handleSave saves the take and starts a new one. If the player was on their way out, they then leave.
func (f *freePlay) handleSave() {
	leaving := f.confirming == confirmLeaving
	if len(f.recorder.Notes()) == 0 || !f.save() {
		return
	}
	f.game.Sound("accept")
	f.startTake()
	if leaving {
		f.game.Close(f)
	}
}

func (f *freePlay) save() bool {
	title, _ := f.game.Skin.Message("free-play.heading") // the default skin has it, and lies under every other
	return saveTake(f.game, title.Forms[0].Text, f.recorder.Take(f.game.Now()))
}

// discard throws the take away and reports true, unless it is long and the player has yet to be asked this question.
func (f *freePlay) discard(question string) bool {
	if len(f.recorder.Notes()) >= longTake && f.confirming != question {
		f.confirming = question
		return false
	}
	f.startTake()
	return true
}

func (f *freePlay) startTake() {
	f.confirming = confirmNothing
	f.recorder.Restart(f.game.Now())
	f.firstShown = 0
}
