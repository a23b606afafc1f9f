package songs

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

func setUp(t *testing.T, g *gametest.Game, song *chart.Song) *setup {
	t.Helper()
	player := stage.PlayerOf(g.Game)
	s := newSetup(g.Game, must.Get(detailsOf(t.Context(), song, player, library.Choice{}))(t), player)
	s.push()
	return s
}

func TestTheMouseGoesFromTheSongListToPauseAndBack(t *testing.T) {
	g := gametest.New(t)
	OpenList(g.Game)
	for _, step := range []struct{ click, scene string }{
		{"Comet", "setup"}, {"Play", "play"}, {"Pause", "pause"}, {"Restart", "play"}, {"Pause", "pause"}, {"Quit", "setup"},
	} {
		g.Click(step.click)
		g.ExpectScene(step.scene)
	}
}

func TestTheLastChoicesFollowASongThatIsMoved(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	OpenSetup(g.Game, "comet")
	g.Tap(input.Down, input.Down, input.Right) // the part
	g.Tap(input.Down, input.Right, input.Right, input.Down, input.Left)
	part := g.Top().(*setup).chosen.session.Part.ID
	must.Do(t, g.Store.Flush())

	moved := filepath.Join(t.TempDir(), "renamed.mid")
	gametest.CopySong(t, "comet", moved)
	g = gametest.At(t, home)
	OpenSetup(g.Game, moved)
	got := g.Top().(*setup).chosen.session.Chart
	if got.Part != part || got.Part != "lead" || got.Lanes != 6 || got.Level != chart.Easy {
		t.Errorf("set-up starts on %s, %d lanes, %s", got.Part, got.Lanes, got.Level)
	}
}

func TestSetUpShowsTheBestOfAPlayThatHasJustEnded(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	setUp(t, g, gametest.EveryBeat(1).Song)
	g.Tap(input.Enter)
	g.RunFor(10 * time.Second)
	g.Tap(input.Enter)
	if !g.Value("best").Present() {
		t.Errorf("set-up says %q", g.Words())
	}
}

func TestLevelsWithTheSameNotesAreOneAndShareABest(t *testing.T) {
	song := sketch.Song(sketch.Line(gametest.BarLength, 60, 62, 64, 65))
	for lanes, want := range map[int]chart.Level{4: chart.Easy, chart.PianoLanes: chart.Expert} {
		g := gametest.At(t, t.TempDir())
		player := stage.PlayerOf(g.Game)
		player.Fit(must.Get(session.New(song, library.Choice{Lanes: lanes, Level: chart.Hard}))(t)).Autoplay().Save(g.Store)
		g.Store.Prefer(song.ID(), func(p *profile.Preferences) { p.Lanes = lanes })
		levels := must.Get(detailsOf(t.Context(), song, player, library.Choice{}))(t).byLevel
		if len(levels) != 1 || levels[0].level != want || levels[0].best == nil {
			t.Errorf("on %d lanes the levels are %+v", lanes, levels)
		}
	}
}

func TestTracksAreGivenToTheHandsFromSetUpAndRemembered(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.PlugInPiano()
	song := gametest.Duet(t, "").Song
	setUp(t, g, song)
	g.TapTimes(input.Down, 3)
	g.TapTimes(input.Left, 4) // from four lanes, round to the piano
	g.ExpectWords("Both hands  ·  Piano  ·  Expert")
	g.Click("Keys and hands")
	g.TapTimes(input.Down, 4)
	g.Tap(input.Right, input.Down, input.Left, input.Escape) // swaps the hands
	g.Quit()

	s := setUp(t, g, song)
	g.ExpectWords("Both hands  ·  Piano  ·  Expert")
	if notes := stage.PlayerOf(g.Game).Fit(gametest.Duet(t, "right")).Chart.Notes; len(notes) != 2 || notes[0].Pitch != 36 {
		t.Errorf("the right hand plays %+v", notes)
	}
	g.TapTimes(input.Down, 3)
	g.Tap(input.Right)
	if chosen := s.chosen.session; chosen.Chart.Lanes != 1 || chosen.Part.ID != "band" {
		t.Errorf("after piano lanes come %d of %s", chosen.Chart.Lanes, chosen.Part.ID)
	}
}

func TestSetUpShowsASongsCoverAndDoesWithoutADamagedOne(t *testing.T) {
	green := color.RGBA{G: 255, A: 255}
	wide := &image.NRGBA{Pix: bytes.Repeat([]byte{0, 255, 0, 255}, 600*300), Stride: 4 * 600, Rect: image.Rect(0, 0, 600, 300)}
	for file, want := range map[string]int{string(must.Get(picture.PNG(wide))(t)): 184, "junk": 0} {
		g := gametest.New(t)
		song := gametest.EveryBeat(1).Song
		song.Cover.Read = func() ([]byte, error) { return []byte(file), nil }
		setUp(t, g, song)
		g.RunFor(time.Second)
		shown := raster.Image(g.Picture())
		width := 0
		for x := range shown.Rect.Dx() {
			if shown.RGBAAt(x, 200) == green {
				width++
			}
		}
		if width != want {
			t.Errorf("the cover is %d pixels wide, want %d", width, want)
		}
	}
}

func TestAReplayIsWatchedAndSavedButNeverScored(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := gametest.Session(chart.LaneNote{Time: time.Second, Pitch: 60})
	s.Autoplay().Save(g.Store)
	openScores(g.Game, s.Song.ID(), s)
	g.ExpectWords("1,000,000", "Earlier chart") // the arranger makes another chart of this song

	g.Tap("s", input.Enter)
	g.RunFor(6 * time.Second)
	g.ExpectScene("results")
	g.ExpectWords("1,000,000")
	saved := must.Get(filepath.Glob(filepath.Join(g.Folders.Replays(), "* Sketch.replay")))(t)
	if plays := g.Store.AllPlays(); len(plays) != 1 || len(saved) != 1 {
		t.Errorf("there are %d plays, and the replay files %q", len(plays), saved)
	}
}

func TestTheScoresMarkTheBestUnderEachSetOfRulesAndAtEachSpeed(t *testing.T) {
	s := must.Get(sample.Session())(t)
	plays := sample.Plays(s)
	plays[2].Rules.AutoHolds = true
	plays[3].Speed = 1.5
	var marked []string
	for _, row := range newScores(nil, s, session.Player{}, plays).rows {
		if row.best {
			marked = append(marked, fmt.Sprint(row.Accuracy, " ", row.mark))
		}
	}
	if want := []string{"0.93 none", "0.83 faster", "0.71 auto-holds", "0.74 slowed", "0.62 slowed"}; !slices.Equal(marked, want) {
		t.Errorf("the bests are %q", marked)
	}
}

func TestEachScreenFindsWhatTheFirstReleaseStoredForASongWithANewID(t *testing.T) {
	openHome := func(t *testing.T) (g *gametest.Game, song string) {
		home := released.Home(t)
		return gametest.At(t, home), filepath.Join(home, "suite.mid")
	}
	t.Run("list", func(t *testing.T) {
		g, song := openHome(t)
		g.Settings.SongFolders = []string{filepath.Dir(song)}
		g.Settings.SongView = word.FavouritesView
		OpenList(g.Game)
		l := g.Top().(*list)
		isTheSong := func(r row) bool { return l.listing.Entries[r.entry].Path == song }
		g.AwaitFrozen(func() bool { return slices.ContainsFunc(l.rows, isTheSong) }) // with no time passing, no song is opened
	})
	t.Run("set-up", func(t *testing.T) {
		g, song := openHome(t)
		OpenSetup(g.Game, song)
		if lanes := g.Value("lanes").Number(); lanes != 5 {
			t.Errorf("set-up starts on %v lanes", lanes)
		}
	})
	t.Run("practice", func(t *testing.T) {
		g, song := openHome(t)
		stage.Practise(g.Game, must.Get(session.Open(song, library.Choice{Part: "lead", Level: chart.Expert}))(t))
		if mastery := g.Value("mastery").Series(); !slices.ContainsFunc(mastery, func(m float64) bool { return m > 0 }) {
			t.Errorf("the timeline shows %v", mastery)
		}
	})
}

func ExampleOpenList() {
	game := play.New(play.Config{})
	defer game.Quit()
	OpenList(game)
	for range 2 {
		game.Handle(input.Event{Kind: input.Press, Key: input.Enter})
		fmt.Println(game.Scene())
	}
	// Output:
	// setup
	// play
}

func TestSetUpAndScoresKnowBothChartsOfADrumPart(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	song := must.Get(library.Open("comet", ""))(t)
	var hashes []chart.Hash
	for _, kit := range []bool{false, true} {
		played := must.Get(session.New(song, library.Choice{Part: "t6c10", Kit: kit}))(t)
		played.Autoplay().Save(g.Store)
		hashes = append(hashes, played.Chart.Hash())
	}
	g.Store.Prefer(song.ID(), func(p *profile.Preferences) { p.Part = "t6c10" })
	s := setUp(t, g, song)
	for i, kit := range []bool{false, true} {
		g.Devices.Drumming = kit // as a play leaves it
		s.Hidden()
		s.Shown()
		if best := s.chosen.stats.best; s.chosen.session.Chart.Hash() != hashes[i] || best == nil || best.ChartHash != hashes[i] {
			t.Errorf("with a kit: %v, set-up has another chart, or the best %+v", kit, best)
		}
	}
	for _, row := range newScores(g.Game, s.chosen.session, stage.PlayerOf(g.Game), g.Store.Plays(s.song)).rows {
		if !row.best || row.mark != "none" {
			t.Errorf("the scores list %+v", row)
		}
	}
}

func TestATransposedPianoPlayIsNotOfAnEarlierChart(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	s := must.Get(session.Open("ode-to-joy", library.Choice{Lanes: chart.PianoLanes}))(t)
	stage.PlayerOf(g.Game).Fit(must.Get(s.Transposed(2))(t)).Autoplay().Save(g.Store)
	must.Do(t, g.Store.Flush())

	player := stage.PlayerOf(gametest.At(t, home).Game)
	if row := newScores(nil, s, player, player.Store.Plays(s.Song.ID())).rows[0]; row.mark != "none" || !row.best {
		t.Errorf("the play is marked %q", row.mark)
	}
	if earlier := player.EarlierBest(s.Song.ID(), player.Fit(s)); earlier != nil {
		t.Errorf("the song's own key has the earlier best %+v", earlier)
	}
}

func TestSetUpOffersNoChangeOfAPartOrALevelThatIsTheOnlyOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "one.qua")
	must.Do(t, os.WriteFile(path, []byte("Mode: Keys7\nHitObjects:\n- StartTime: 900\n  Lane: 1\n"), 0o600))
	for song, want := range map[string]bool{path: false, "arirang": true} {
		g := gametest.New(t)
		OpenSetup(g.Game, song)
		s := g.Top().(*setup)
		if part, level := s.partItem().Adjust != nil, s.levelItem().Adjust != nil; part != want || level != want {
			t.Errorf("in %s the part can be changed: %v, and the level: %v", song, part, level)
		}
	}
}
