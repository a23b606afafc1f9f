package stage

import (
	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
)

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
