package session_test

import (
	"math"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

func TestOnlyAPlainPlayIsAtFullSpeed(t *testing.T) {
	for name, change := range map[string]func(*session.Session){
		"plain":    func(*session.Session) {},
		"slowed":   func(s *session.Session) { s.Speed = 0.95 },
		"autoplay": func(s *session.Session) { s.Auto = true },
		"waited":   func(s *session.Session) { s.Wait = true },
		"partial":  func(s *session.Session) { s.Span.From = time.Second },
	} {
		s := gametest.EveryBeat(1)
		change(&s)
		if got := s.Autoplay().FullSpeed(); got != (name == "plain") {
			t.Errorf("a %s play is at full speed: %v", name, got)
		}
	}
}

func TestAReplayFindsItsSongWhereItWasLastPlayed(t *testing.T) {
	path := filepath.Join(released.Home(t), "plain.mid")
	store := gametest.At(t, t.TempDir()).Store
	result := must.Get(session.Open(path, library.Choice{}))(t).Autoplay()
	find := func() *chart.Song {
		return session.FindSong(result.Replay(), "elsewhere.replay", store, profile.Folders{}, "")
	}
	if find() != nil {
		t.Fatal("the song was found before it had been played")
	}
	result.Save(store)
	if find() == nil {
		t.Error("the song was not found")
	}
}

func TestAPlayersSettingsAndKeysChooseTheRules(t *testing.T) {
	s := gametest.Session(chart.LaneNote{Length: time.Second})
	if rules := (session.Player{}).Rules(s); rules != judge.Standard {
		t.Errorf("the zero player has %+v", rules)
	}
	if rules := (session.Player{Settings: profile.Settings{Timing: word.Strict}}).Rules(s); rules != judge.Strict {
		t.Errorf("a strict player has %+v", rules)
	}
	for _, player := range []session.Player{{NoReleases: true}, {Drumming: true}} {
		if !player.Rules(s).AutoHolds {
			t.Errorf("%+v has to hold", player)
		}
	}
}

func TestTheComputersKeysArePlacedWhereTheyReachTheMostNotes(t *testing.T) {
	typed := session.Player{}.Fit(gametest.Duet(t, ""))
	if !typed.Piano.Typed() || typed.OutOfReach() != 2 || !typed.Piano.Reach().Has(77) {
		t.Errorf("the computer's keys reach %+v, and leave %d notes", typed.Piano.Reach(), typed.OutOfReach())
	}
	withKeyboard := session.Player{MIDIKeyboard: true}
	if withKeyboard.StillFits(0, typed) || withKeyboard.Fit(typed).OutOfReach() != 0 {
		t.Error("a MIDI keyboard does not get every note back")
	}
}

func TestLiveNotesOutOfReachSoundByThemselvesAndThePlayersDoNot(t *testing.T) {
	const length = 200 * time.Millisecond
	whole := gametest.PianoSession(t, "t1c1", []chart.Note{{Length: length, Pitch: 72, Velocity: 100}, {Length: length, Pitch: 36, Velocity: 100}})
	peakWith := func(keys chart.Keys) float64 {
		s := whole
		s.Chart = whole.Chart.Reaching(keys)
		source := must.Get(s.Sound(bank.Generated{}))(t)
		source.Cue(audio.Cue{Kind: audio.GoLive})
		source.Seek(0)
		out := make([][2]float64, audio.Rate/10)
		source.Render(out, 0, 1)
		peak := 0.0
		for _, frame := range out {
			peak = max(peak, math.Abs(frame[0]))
		}
		return peak
	}
	if peak := peakWith(session.AllKeys); peak != 0 {
		t.Errorf("with every note the player's, the song peaks at %v", peak)
	}
	if peak := peakWith(chart.Keys{Lowest: 60, Highest: 84}); peak < 0.01 {
		t.Errorf("with a note out of reach, the song peaks at %v", peak)
	}
}

// The first release took drums on channel 16 for music, and so found a lead, or a piano's two hands.
func TestPracticeHistoryFollowsAPartThatTheSongHasLost(t *testing.T) {
	tune := midi.Track{Name: "Tune"}
	kit := midi.Track{Name: "Drums", Channel: 15}
	for i := range int64(8) {
		tune.Keys = append(tune.Keys, midi.Key{Tick: i * 480, End: i*480 + 60, Pitch: 72})
		kit.Keys = append(kit.Keys, midi.Key{Tick: i * 480, End: i*480 + 60, Pitch: []uint8{36, 42, 38, 42}[i%4]})
	}
	for _, c := range []struct {
		tracks         []midi.Track
		stored, played string
		follows        bool
	}{
		{[]midi.Track{kit}, "lead", "t2c16", true},
		{[]midi.Track{tune, kit}, "right", "lead", true},
		{[]midi.Track{tune, kit}, "right", "t3c16", false},
		{[]midi.Track{tune, kit}, "left", "lead", false},
		{[]midi.Track{tune, kit}, "t3c16", "lead", false},
	} {
		song := must.Get(midi.Read("a.mid", midi.Write("A", nil, chart.NewGrid(480, nil, nil), c.tracks...), ""))(t)
		database := filepath.Join(t.TempDir(), "profile.db")
		old := profile.Open(database)
		key := profile.Key{Song: song.Former.ID, Part: c.stored, Lanes: 4, Level: chart.Expert}
		old.AddAttempts(key, coach.Attempt{Bar: 1, At: time.Now(), Speed: 1, Accuracy: 1}) // with no span, as that release wrote it
		must.Do(t, old.Close())

		player := session.Player{Store: profile.Open(database)}
		part, played, err := library.Choose(song, library.Choice{Part: c.played, Level: chart.Expert})
		must.Do(t, err)
		mastery := player.Mastery(player.Store.Identify(song), session.OfChart(song, part, played))
		if (mastery > 0) != c.follows {
			t.Errorf("practice of %s gives %s a mastery of %v", c.stored, c.played, mastery)
		}
		must.Do(t, player.Store.Close())
	}
}

func TestTheReplayOfABandKeepsItsDrumsWithoutItsSong(t *testing.T) {
	s := must.Get(session.Open("comet", library.Choice{Level: chart.Expert}))(t)
	alone := session.OfReplay(s.Autoplay().Replay(), nil)
	drums := 0
	for i, key := range alone.Chart.Notes {
		n, ok := alone.Song.NoteOf(key)
		isDrum := s.Song.Parts[s.Chart.Notes[i].Part].Drums
		if !ok || alone.Song.Parts[n.Part].Drums != isDrum {
			t.Fatalf("key %d stands for %+v", i, n)
		}
		if isDrum {
			drums++
		}
	}
	if drums == 0 {
		t.Error("the chart has no drums")
	}
}
