package stage

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
)

// watchedSong returns a game that watches the songs it plays, and a session of a song on disk.
func watchedSong(t *testing.T) (g *gametest.Game, s session.Session, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "song.mid")
	gametest.CopySong(t, "comet", path)
	must.Do(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	g = gametest.At(t, t.TempDir())
	g.Display = gametest.Terminal{}
	return g, must.Get(session.Open(path, library.Choice{}))(t), path
}

func TestASongThatIsSavedIsReadAgainAtTheSameBar(t *testing.T) {
	g, s, path := watchedSong(t)
	s.Auto = true
	playFrom(g.Game, s, s.Song.Grid.BarTime(5)+ms)
	after := func(notice string) *playing {
		g.AwaitFrozen(func() bool { return g.LatestNotice().Key == notice })
		return g.Top().(*playing)
	}

	must.Do(t, os.WriteFile(path, []byte("junk"), 0o600))
	if p := after("notice.unreloaded"); p.session.Song != s.Song {
		t.Errorf("now playing %q", p.session.Song.Title)
	}

	gametest.CopySong(t, "arirang", path)
	p := after("notice.reloaded")
	if p.session.Song.Title == s.Song.Title || p.conductor.Time() != p.session.Song.Grid.BarTime(5) || !p.session.Auto {
		t.Errorf("%q is at %v", p.session.Song.Title, p.conductor.Time())
	}

	whole := must.Get(os.ReadFile(path))(t)
	must.Do(t, os.WriteFile(path, whole[:len(whole)-40], 0o600))
	after("notice.reloaded-faulty")
	if detail := g.LatestNotice().Detail; !strings.HasPrefix(detail, "song.mid") || !strings.Contains(detail, "cut short") {
		t.Errorf("of a file that was cut short, the player is told %q", detail)
	}
}

func TestPlayAgainAfterAReloadIsTheWholeSong(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(4)
	p := start(g, s)
	g.RunTo(2*barLength + ms)
	p.watcher.fresh = &s
	g.RunFor(5 * barLength)
	if missed := g.Value("count.miss").Number(); missed != 8 || g.Value("standing").Text() != "unranked" {
		t.Errorf("%v notes were left, and the play is %s", missed, g.Value("standing").Text())
	}
	g.Tap("r")
	if notes := g.Top().(*playing).tally().Notes; notes != 16 {
		t.Errorf("%d notes are played again", notes)
	}
}

func TestSavesDuringAPauseAndItsLeadInKeepThePlayersBar(t *testing.T) {
	g, s, path := watchedSong(t)
	p := start(g, s)
	g.RunTo(s.Song.Grid.BarTime(9) + 200*ms)
	for save := range 2 {
		g.Send(input.Blur, "")
		gametest.CopySong(t, "comet", path)
		g.AwaitFrozen(func() bool { return p.watcher.fresh != nil })
		g.Tap(input.Enter)
		g.RunFor(10 * ms)
		p = g.Top().(*playing)
		if bar := s.BarAt(p.performer.Session().Span.From); bar != 9 {
			t.Errorf("save %d goes on from bar %d", save+1, bar)
		}
	}
}

func TestASongThatWasSavedOnAnotherScreenIsReadAgain(t *testing.T) {
	g, s, path := watchedSong(t)
	gametest.CopySong(t, "arirang", path)
	start(g, s)
	g.AwaitFrozen(func() bool { return g.LatestNotice().Key == "notice.reloaded" })
	if song := g.Top().(*playing).session.Song; song.Title == s.Song.Title || library.Stale(song) {
		t.Errorf("%q is playing, and is stale: %v", song.Title, library.Stale(song))
	}
}

func TestASaveAfterTheLastNoteKeepsTheScore(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.EveryBeat(2)
	p := start(g, s)
	g.Hit(s.Chart.Notes)
	p.watcher.fresh = &s
	g.RunFor(10 * time.Second)
	if plays := g.Store.Plays(p.history.Song); len(plays) != 1 || !plays[0].Complete || plays[0].Score != 1_000_000 {
		t.Errorf("stored %+v", plays)
	}
}
