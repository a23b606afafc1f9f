// Package stage has the screens on which a song is played: play, practice, the pause menu and the
// piano's set-up. It leaves timing and judging to package perform, and knows nothing of how a song is chosen.
package stage

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	leadIn            = 2 * time.Second // real time before the first note
	scrollKeySteps    = 5               // of the scroll time, for one press of Up or Down in play
	missSoundMinCombo = 10              // ending a combo this long makes a sound
)

// stage is what play and practice share: a session, its sound, its performer and its picture.
type stage struct {
	game    *play.Game
	session session.Session // all that was asked for; a pass may cover only some of it
	history profile.Key     // under which attempts are stored
	alone   chart.Hand      // the hand that plays its share of that chart alone, if one does
	layout  layout
	actions input.Bindings // the MIDI keys that stand for shortcuts

	practising bool

	conductor   *perform.Conductor
	performer   *perform.Performer
	performance view.Performance
	sheet       sheet
	lyrics      view.Lyrics
	scrolled    scene.Event
	retry       retryHold
	background  background

	noteLoudness noteLoudness

	source   audio.Source  // nil if nobody can hear it
	soundErr error         // what is missing from the source
	soundLag time.Duration // the song's own offset: how late its sound is against its notes
	started  bool          // the stage has been on screen
	watcher  songWatcher

	timePlayed time.Duration // in the passes that have been stored
}

// PlayerOf returns the game's player, with their settings and devices as they are now.
func PlayerOf(g *play.Game) session.Player {
	return session.Player{
		Store:        g.Store,
		Settings:     g.Settings,
		Date:         g.Date(),
		NoReleases:   !g.HasReleases(),
		Drumming:     g.Devices.Drumming,
		MIDIKeyboard: g.Devices.HasMIDIKeyboard(),
	}
}

// builder is a copy of what building a stage needs from the game, so that it can be done on another goroutine.
type builder struct {
	game       *play.Game // is only handed on to the stage
	player     session.Player
	bank       bank.Bank
	conductor  *perform.Conductor
	inTerminal bool
	offline    bool // the game has no real clock, so nothing is late however long it takes
}

func newBuilder(g *play.Game) builder {
	_, offline := g.Clock.(*audio.Offline)
	return builder{
		game:       g,
		player:     PlayerOf(g),
		bank:       g.Bank,
		conductor:  perform.NewConductor(g.Transport, g.Clock),
		inTerminal: g.InTerminal(),
		offline:    offline,
	}
}

// stage does the slow work of getting a session ready, up to the moment before its lead-in.
func (b builder) stage(asked session.Session) *stage {
	s := b.silentStage(asked)
	b.openSound(s)
	return s
}

// silentStage is stage without the song's sound.
func (b builder) silentStage(asked session.Session) *stage {
	s := &stage{game: b.game, conductor: b.conductor}
	s.background.load(asked.Song.Background)
	if b.player.Store != nil {
		s.history.Song = b.player.Store.Identify(asked.Song)
	}
	s.session = b.player.Fit(asked)
	s.history = s.session.HistoryKey(s.history.Song)
	s.soundLag = b.player.Store.Preferences(s.history.Song).Offset

	if s.session.Chart.Piano() {
		s.layout = &pianoLayout{stage: s}
		s.performance.Field = keyboardField(s.session, b.inTerminal)
		s.performance.Pedalling = s.session.Song.Pedalling(s.session.Chart)
	} else {
		s.layout = &lanesLayout{stage: s}
		s.performance.Tune = view.TuneOf(s.session.Song)
	}
	s.performance.Motion = s.layout.motion(&b.player.Settings)
	s.lyrics = view.LyricsOf(s.session.Song)
	s.conductor.Seek(s.opening())
	s.performer = perform.NewPerformer(s.conductor, s.session)
	b.writeSheet(s)
	s.background.await(b.offline)
	return s
}

// openSound gives a stage its sound, which can be cued to change to the notes of some other sessions.
func (b builder) openSound(s *stage, others ...session.Session) {
	if b.bank != nil || s.session.Song.Recorded() {
		s.source, s.soundErr = s.session.Sound(b.bank, others...)
	}
}

// opening returns the song time that the session starts from: early enough for its first note to fall the whole way.
func (s *stage) opening() time.Duration {
	span := s.session.Span
	notes := s.session.Chart
	from := span.From - s.session.SongTime(leadIn)/4
	if first := notes.FirstAt(span.From); first < notes.FirstAt(span.To) {
		from = min(from, notes.Notes[first].Time-s.session.SongTime(max(leadIn, s.performance.Motion.Scroll)))
	}
	return from
}

// load gives the song to the conductor, and takes up the settings, which another screen may have changed.
func (s *stage) load() {
	g := s.game
	if !s.started {
		s.started = true
		s.watcher.start(g, &s.session)
		if s.soundErr != nil {
			g.Fail("notice.unheard", s.soundErr)
		}
	}
	g.Store.PauseAnalysis(true)
	s.layout.connect()
	s.conductor.SoundOffset = time.Duration(g.Settings.SoundOffsetMS) * time.Millisecond
	s.conductor.SetSpeed(s.session.Speed)
	s.conductor.Load(s.source, s.soundLag)
	s.connectInstrument()
	s.cueWhoPlays()
}

// cueWhoPlays tells the sound whether the player's notes wait to be pressed in the current pass, or play by themselves.
func (s *stage) cueWhoPlays() {
	if pass := s.performer.Session(); !pass.Auto && (pass.Wait || s.layout.soundsLive()) {
		s.conductor.Cue(audio.Cue{Kind: audio.GoLive})
	} else {
		s.conductor.Cue(audio.Cue{Kind: audio.GoFollow})
	}
}

// updateView brings the picture up to date with the performer and the settings.
func (s *stage) updateView() {
	s.performance.Motion = s.layout.motion(&s.game.Settings)
	s.performance.Marks = s.marks()
	s.performance.Field.Options = fieldOptionsOf(&s.game.Settings)
	s.performance.FrameLag = s.game.FrameLag()
	lostCombo := s.performance.Update(s.performer, s.game.Now())
	if lostCombo >= missSoundMinCombo {
		s.game.Sound("miss")
	}
	if s.performance.JustHit() && s.takesHitSound() {
		s.game.Sound("hit")
	}
	s.layout.labelKeys()
	s.lightNextKeys()
	s.updateSheet()
	s.background.update(s.game)
}

// takesHitSound reports whether the skin's sound plays for a hit. A piano's keys, and notes with key sounds, have their own.
func (s *stage) takesHitSound() bool {
	return !s.session.Chart.Piano() && s.session.Chart.KeySounds == nil
}

// Hidden pauses the song, whichever screen has covered it.
func (s *stage) Hidden() {
	s.conductor.Pause(s.game.Now())
	s.game.Store.PauseAnalysis(false)
	s.retry = retryHold{} // its key will come up on the other screen
	s.updateView()
}

// Left implements play.Leaver.
func (s *stage) Left() {
	s.storeAttempts()
	s.release()
}

// release gives up all that a stage on screen has taken.
func (s *stage) release() {
	s.game.Store.PauseAnalysis(false)
	s.watcher.stop()
	s.conductor.Stop()
	s.game.LightKeys()
	if damage := s.Close(); damage != nil && s.soundErr == nil {
		s.game.Fail("notice.unheard", damage)
	}
}

// Close releases the song's sound. The game calls it on a stage that was built and never shown.
func (s *stage) Close() error { return song.Close(s.source) }

// storeAttempts adds the pass to the practice history, once, and returns what it added.
func (s *stage) storeAttempts() []coach.Attempt {
	now := s.game.Date()
	attempts := s.performer.TakeAttempts(now)
	for i := range attempts {
		attempts[i].Hand = s.alone
	}
	if len(attempts) > 0 {
		s.storePass(attempts, now)
		s.session.RememberSong(s.game.Store, s.history.Song)
	}
	for _, a := range attempts {
		s.timePlayed += a.Spent
	}
	return attempts
}

// storePass stores a pass's attempts with its hits. Those of shuffled lanes are left out, because the coach would take them for the chart's own.
func (s *stage) storePass(attempts []coach.Attempt, now time.Time) {
	if s.session.Modifiers().Shuffle != 0 {
		s.game.Store.AddAttempts(s.history, attempts...)
		return
	}
	s.game.Store.AddPass(s.history, coach.PassOf(s.performer.Judge(), s.performer.Session().Wait, now), attempts...)
}

// handleControls reports whether an event is for the lanes, and plays it if so.
// They are asked first, so a key that is bound to a lane never does anything else.
func (s *stage) handleControls(e input.Event) bool {
	if s.session.Auto || e.Action {
		return false
	}
	if s.layout.Handle(s.performer, e) {
		s.updateView()
		return true
	}
	// A thumb that slips on a gamepad must not pause, seek or change the scroll speed.
	return e.Key.Family() == input.Gamepad && e.Key != input.GamepadStart && !e.Is(input.Enter, drillKey)
}

// handleScroll reports whether an event changes how fast the notes fall, and changes that if so.
func (s *stage) handleScroll(e input.Event) bool {
	steps := menu.Steps(e, input.Up, input.Down)
	if steps == 0 {
		return false
	}
	s.game.Settings.Scroll().Nudge(steps * scrollKeySteps)
	s.performance.Motion = s.layout.motion(&s.game.Settings)
	s.scrolled.Fire(s.game.Now())
	return true
}

// pauses reports whether an event opens the pause menu. Autoplay carries on in a window that has lost the focus,
// and with no sound at all, but not out of a device that the player did not expect.
func (s *stage) pauses(e input.Event) bool {
	return e.Is(input.Escape) || e.Kind == input.Drop || e.Kind == input.Reroute || e.Kind == input.Blur && !s.session.Auto
}

// stepSpeed changes the speed at once, by some steps of session.SpeedStep.
func (s *stage) stepSpeed(steps int) {
	s.setSpeed(session.StepSpeed(s.session.Speed, steps))
}

func (s *stage) setSpeed(speed float64) {
	s.conductor.SetSpeed(math.Round(speed*100) / 100)
	s.session.Speed = s.conductor.Speed()
}
