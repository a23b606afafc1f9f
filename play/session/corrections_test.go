package session_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

func TestASongKeepsItsCorrectionsWhenItIsSavedAgainOrReplayed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "song.mid")
	store := gametest.At(t, t.TempDir()).Store
	shift := func(name string, beats int) {
		id := must.Get(library.Read(name, ""))(t).ID()
		store.Prefer(id, func(p *profile.Preferences) { p.Corrections.Shift = beats })
	}
	shift("comet", 1)
	shift("arirang", 2)
	gametest.CopySong(t, "comet", path)
	s := must.Get(session.New(must.Get(session.OpenSong(path, "", store))(t), library.Choice{}))(t)
	if found := session.FindSong(s.Autoplay().Replay(), "", store, profile.Folders{}, ""); found.Corrections.Shift != 1 {
		t.Errorf("a replay's song has %+v", found.Corrections)
	}
	for saved, want := range map[string]int{"comet": 1, "greensleeves": 1, "arirang": 2} {
		gametest.CopySong(t, saved, path)
		if got := must.Get(s.Reopen("", store))(t).Song.Corrections; got.Shift != want {
			t.Errorf("saved with the notes of %s, it has %+v", saved, got)
		}
	}
}

func TestAPianoReplayTakesItsSpellingAndFingersFromItsSong(t *testing.T) {
	s := gametest.PianoSession(t, "", sketch.Line(time.Second/2, 65, 67, 69, 70, 72, 70, 69, 67, 65))
	replay := must.Get(judge.DecodeReplay(must.Get(s.Autoplay().Replay().Encode())(t)))(t)
	flat := session.OfReplay(replay, s.Song).Chart.Notes[3]
	if name := chart.NoteName(flat.Pitch, flat.Label.Accidental()); name != "Bb4" || flat.Label.Finger() == 0 || flat != s.Chart.Notes[3] {
		t.Errorf("the fourth note is %s: %+v", name, flat)
	}
}

func TestTheTempoOfFoundBarsIsTheirMedian(t *testing.T) {
	tempos := []chart.Tempo{{Quarter: 2 * time.Second}} // a wait for the first note
	for beat := range int64(100) {
		bpm := 80 + time.Duration(beat*37%41) // from 80 to 120, in no order
		tempos = append(tempos, chart.Tempo{Tick: 480 * (beat + 1), Quarter: time.Minute / bpm})
	}
	song := sketch.Song()
	song.Origin.Grid = new(song.Grid)
	song.Grid = chart.NewGrid(480, tempos, nil)
	song.Length = song.Grid.Time(480 * 101)
	got := session.TempoOf(song)
	if got.Usual < 96 || got.Usual > 101 || got.Slowest < 79 || got.Slowest > 83 || got.Fastest < 116 || got.Fastest > 120 {
		t.Errorf("the tempo is %+v", got)
	}
}

// unclickedWaltz returns a minute of a waltz that was played at about 86 beats a minute, in a file that says 4/4 at 120.
func unclickedWaltz() *chart.Song {
	var tune, bass []chart.Note
	at := 300 * time.Millisecond
	for beat := range 90 {
		length := time.Duration(680+beat*7%40) * time.Millisecond
		root := []uint8{48, 53, 55, 48}[beat/3%4]
		tune = append(tune, chart.Note{Time: at, Length: length * 9 / 10, Pitch: root + 24 + []uint8{0, 4, 7}[beat%3], Velocity: 80})
		if beat%3 == 0 {
			bass = append(bass, chart.Note{Time: at, Length: 2 * length, Pitch: root - 12, Velocity: 90})
		}
		at += length
	}
	return sketch.Song(tune, bass)
}

func TestAttemptsInTheFilesBarsFollowTheirMomentToFoundOnes(t *testing.T) {
	file := unclickedWaltz()
	const weakBar = 20
	weak := chart.Span{From: file.Grid.BarTime(weakBar), To: file.Grid.BarTime(weakBar + 1)}
	now := time.Now()
	for _, withSpans := range []bool{false, true} { // the first release stored only each bar's number
		s := must.Get(session.New(analyze.Song(file, chart.Corrections{}), library.Choice{Level: chart.Expert}))(t)
		if s.Song.GridSource() != chart.FoundGrid {
			t.Fatal("the file's bars were kept")
		}
		player := session.Player{Store: gametest.At(t, t.TempDir()).Store}
		for bar := 1; bar <= file.Grid.BarAt(file.Length); bar++ {
			attempt := coach.Attempt{Bar: bar, At: now, Speed: 1, Accuracy: 1}
			if bar == weakBar {
				attempt.Accuracy = 0
			}
			if withSpans {
				attempt.Span = chart.Span{From: file.Grid.BarTime(bar), To: file.Grid.BarTime(bar + 1)}
			}
			player.Store.AddAttempts(profile.KeyOf(file.ID(), s.Chart), attempt)
		}

		for _, corrections := range []chart.Corrections{{}, {Shift: 1}, {Doublings: 1}, {Grid: chart.FileGrid}, {}} {
			s = must.Get(s.Corrected(corrections))(t)
			known := player.Coach(file.ID(), s)
			for _, bar := range coach.PlayedBars(s.Song.Grid, s.Chart) {
				shared := chart.Span{From: max(weak.From, s.Song.Grid.BarTime(bar)), To: min(weak.To, s.Song.Grid.BarTime(bar+1))}
				hasMisses := s.Chart.FirstAt(shared.From) < s.Chart.FirstAt(shared.To)
				if mastery, _ := known.Mastery(bar, now); mastery == 0 || (mastery < 1) != hasMisses {
					t.Errorf("with %+v, bar %d has mastery %v, and its having misses is %v", corrections, bar, mastery, hasMisses)
				}
			}
		}
	}
}
