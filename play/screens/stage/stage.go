// Package stage has the screens on which music is played: play, practice and free play, with the pause menu and
// the set-up of the piano and the playfield. It leaves timing and judging to package perform,
// and knows nothing of how a song is chosen.
package stage

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	leadIn            = 2 * time.Second // real time before the first note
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

// songScreen is play or practice.
type songScreen interface {
	play.State
	shared() *stage
	pauseMenu() *pause
	// reached returns the song time that the player has come to.
	reached() time.Duration
	// resumeCorrected replaces the screen with a paused one of a corrected session.
	resumeCorrected(session.Session)
}

func (s *stage) shared() *stage { return s }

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
	s.storePass()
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

// stepSpeed changes the speed at once, by some steps of session.SpeedStep.
func (s *stage) stepSpeed(steps int) {
	s.setSpeed(session.StepSpeed(s.session.Speed, steps))
}

func (s *stage) setSpeed(speed float64) {
	s.conductor.SetSpeed(math.Round(speed*100) / 100)
	s.session.Speed = s.conductor.Speed()
}
