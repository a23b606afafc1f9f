package play

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/draw"
)

// resultOf has a player play a session, and returns its result.
func resultOf(g *Game, s Session, player func()) (result Result) {
	g.Finished = func(r Result) { result = r }
	g.Play(s)
	for player(); g.scene() == s.sceneOf("play", "piano"); {
		g.RunFor(100 * ms)
	}
	return result
}

// keyless is a display whose keys report no release.
type keyless struct{}

func (keyless) Size() (width, height int) { return 1280, 720 }
func (keyless) Show(*draw.Frame) error    { return nil }
func (keyless) HasColors() bool           { return true }
func (keyless) HasReleases() bool         { return false }

func TestWaitModeNeedsAPressForEachOfFourMiddleCs(t *testing.T) {
	var notes []chart.LaneNote
	for i := range 4 {
		notes = append(notes, chart.LaneNote{Time: time.Duration(i) * 500 * ms, Pitch: 60})
	}
	g, s := newGame(t), sessionWith(notes...)
	s.Song.Controls, s.Wait = []chart.Control{{Message: [3]byte{0xB0, 64, 127}}}, true
	result := resultOf(g, s, func() {
		for _, n := range notes {
			g.RunFor(5 * time.Second) // with the key still down from the note before
			g.tap("f")
			g.send(input.Repeat, "d")
			if at := g.heard(g.now); !at.Held || at.Time < n.Time || at.Time > n.Time+waitGrace {
				t.Fatalf("waiting for %v at %+v", n.Time, at)
			}
			g.send(input.Release, "d")
			g.send(input.Press, "d")
		}
	})
	// The first three presses of the wrong lane are forgiven.
	if tally := result.Judge.Tally(); tally.Counts[judge.Perfect] != 4 || tally.Wrong != 1 || result.FullSpeed() {
		t.Errorf("judged %+v", result.Judge.Hits())
	}
}

func TestWaitModeWaitsForAWholeChordAndNeverStopsAPlayerWhoIsOnTime(t *testing.T) {
	g, s := newGame(t), sessionWith(chart.LaneNote{}, chart.LaneNote{Time: time.Second}, chart.LaneNote{Time: time.Second, Lane: 1}, chart.LaneNote{Time: 1100 * ms, Lane: 2})
	s.Wait = true
	j := judgeOf(g, s)
	g.RunFor(leadIn + 50*ms)
	g.tap("d")
	if g.RunFor(950 * ms); g.heard(g.now).Time != time.Second {
		t.Errorf("the song is at %v", g.heard(g.now).Time)
	}
	g.tap("d", "j")
	if g.RunFor(time.Second); !g.heard(g.now).Held || j.Tally().Combo != 2 {
		t.Errorf("with half the chord: %+v", j.Hits())
	}
}

func TestWaitModeCountsBackInToTheRowAfterAPause(t *testing.T) {
	g, s := newGame(t), everyBeat(1)
	s.Wait, s.Speed = true, 0.7
	p := newPlaying(g, s)
	g.Push(p)
	g.RunFor(4 * time.Second)
	g.tap(input.Escape, input.Escape)
	if g.RunFor(4 * time.Second); p.countdown() != 0 || !g.heard(g.now).Held || p.field.Notes[0].Head != 0 {
		t.Errorf("counting %d at %+v", p.countdown(), g.heard(g.now))
	}
}

func TestOnlyAPlainPlayCanBeABest(t *testing.T) {
	for name, change := range map[string]func(*Game, *Session){
		"plain":    func(*Game, *Session) {},
		"slowed":   func(_ *Game, s *Session) { s.Speed = 0.95 },
		"autoplay": func(_ *Game, s *Session) { s.Auto = true },
		"partial":  func(_ *Game, s *Session) { s.Span.From = time.Second },
	} {
		g, s := newGame(t), everyBeat(1)
		if change(g, &s); resultOf(g, s, func() {}).FullSpeed() != (name == "plain") {
			t.Errorf("wrong for %s", name)
		}
	}
}

func TestThePaceIsAgainstTheBestUnderTheSameRules(t *testing.T) {
	g, s := newGame(t), everyBeat(1)
	keepHistory(t, g, filepath.Join(t.TempDir(), "profile.db"))
	resultOf(g, s, func() { g.hit(s.Chart.Notes[1:]) })
	g.tap("r")
	if g.hit(s.Chart.Notes[:2]); !slices.Contains(g.words(), "+250000 on your best") {
		t.Errorf("the screen says %q", g.words())
	}
	g.Settings.Timing = profile.Relaxed
	if p := newPlaying(g, s); p.rival != nil || p.judge.Rules() != judge.Relaxed {
		t.Errorf("relaxed, it races %v under %v", p.rival, p.judge.Rules())
	}
}

func TestWithoutReleasesAHoldCompletesByItself(t *testing.T) {
	g := newGame(t)
	g.Display = keyless{}
	result := resultOf(g, sessionWith(chart.LaneNote{Length: time.Second}), func() {
		g.runTo(0)
		g.send(input.Press, "d")
	})
	if result.Judge.Tally().Accuracy() != 1 || !result.Rules.AutoHolds {
		t.Errorf("judged %+v", result.Judge.Hits())
	}
}

func TestOptionsFromThePauseApplyToThePlay(t *testing.T) {
	g := newGame(t)
	p := newPlaying(g, sessionWith(chart.LaneNote{}))
	g.Push(p)
	g.tap(input.Escape)
	g.click(t, "Options")
	g.click(t, "Upward scroll")
	g.click(t, "Mirror")
	g.tap(input.Down)
	g.tap(slices.Repeat([]input.Key{input.Right}, 10)...)
	g.tap(input.Escape, input.Escape)
	if g.runTo(-600 * ms); len(p.field.Notes) != 0 {
		t.Errorf("under the cover: %+v", p.field.Notes)
	}
	if g.runTo(0); !p.field.Upward || p.field.Notes[0].Lane != 3 {
		t.Errorf("shown as %+v", p.field.Field)
	}
	if g.tap("k"); p.judge.Tally().Combo != 1 || p.judge.Inputs()[len(p.judge.Inputs())-1].Lane != 0 {
		t.Errorf("judged %+v", p.judge.Inputs())
	}
}

func TestAReplayGivesItsResultThroughAnySeeksAndSpeeds(t *testing.T) {
	s := everyBeat(6)
	s.Speed = 0.75
	played := sampleResult(s).Judge
	g := newGame(t)
	s.Auto, s.Script = true, played.Inputs()
	watched := resultOf(g, s, func() {
		for _, keys := range [][]input.Key{{input.Left, input.Left}, {"=", "=", input.Right}, slices.Repeat([]input.Key{input.Right}, 20), {input.Left, input.Left, "-"}} {
			g.tap(keys...)
			g.RunFor(500 * ms)
		}
	})
	if !slices.Equal(watched.Judge.Hits(), played.Hits()) || played.Tally().Counts[judge.Great] == 0 {
		t.Errorf("watched %+v, played %+v", watched.Judge.Tally(), played.Tally())
	}
}

func TestASongThatIsSavedIsReadAgainAtTheSameBar(t *testing.T) {
	path := filepath.Join(t.TempDir(), "song.mid")
	save := func(name string) {
		must.Do(t, os.WriteFile(path, must.Get(fs.ReadFile(assets.Songs, name))(t), 0o600))
	}
	save("comet.mid")
	g, s := newGame(t), must.Get(NewSession(must.Get(library.Open(path, ""))(t), library.Choice{}))(t)
	defer g.Quit()
	g.Display, s.Auto = keyless{}, true
	g.PlayFrom(s, s.Song.Grid.BarTime(5)+ms)
	await := func(word string) *playing {
		for give := time.Now().Add(time.Minute); g.notice.word != word; g.Update(g.now) {
			if time.Sleep(5 * ms); time.Now().After(give) {
				t.Fatalf("told %q, not %q", g.notice.word, word)
			}
		}
		return g.top().State.(*playing)
	}
	must.Do(t, os.WriteFile(path, []byte("junk"), 0o600))
	if p := await("notice.unreloaded"); p.session.Song != s.Song {
		t.Errorf("now playing %q", p.session.Song.Title)
	}
	save("arirang.mid")
	if p := await("notice.reloaded"); p.session.Song.Title == s.Song.Title || p.time != p.session.Song.Grid.BarTime(5) || !p.session.Auto {
		t.Errorf("%q is at %v", p.session.Song.Title, p.time)
	}
}

func TestPlayAgainAfterAReloadIsTheWholeSong(t *testing.T) {
	g, s := newGame(t), everyBeat(4)
	p := newPlaying(g, s)
	g.Push(p)
	g.runTo(2*barLength + ms)
	p.watch.fresh = &s
	g.RunFor(5 * barLength)
	rest := g.top().State.(*results).result.Judge.Tally().Notes
	g.tap("r")
	if again := g.top().State.(*playing).judge.Tally().Notes; rest != 8 || again != 16 {
		t.Errorf("%d notes were left, and %d are played again", rest, again)
	}
}

// recording is a source that knows whether it has been closed.
type recording struct {
	listener
	closed bool
}

func (r *recording) Close() error {
	r.closed = true
	return nil
}

func TestLeavingASongClosesItsRecording(t *testing.T) {
	g, source := newGame(t), &recording{}
	p := newPlaying(g, everyBeat(1))
	p.source = source
	g.Push(p)
	if g.tap(input.Escape); source.closed {
		t.Error("a pause closed it")
	}
	if g.tap(input.End, input.Enter); !source.closed {
		t.Error("it is still open")
	}
}

func TestLevelsThatComeOutTheSameAreOneAndShareABest(t *testing.T) {
	song := sketch.Song(sketch.Line(barLength, 60, 62, 64, 65))
	for lanes, want := range map[int]chart.Level{4: chart.Easy, chart.PianoLanes: chart.Expert} {
		g := gameAt(t, t.TempDir())
		hard := must.Get(NewSession(song, library.Choice{Lanes: lanes, Level: chart.Hard}))(t)
		resultOf(g, hard, func() {})
		g.Store.Prefer(song.ID(), func(p *profile.Preferences) { p.Lanes = lanes })
		if d, _ := detailsOf(song, g.player()); len(d.byLevel) != 1 || d.byLevel[0].level != want || !d.byLevel[0].best.found {
			t.Errorf("in %d lanes the levels are %+v", lanes, d.byLevel)
		}
	}
}
