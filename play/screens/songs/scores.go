package songs

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// scoreMarks say what sets a play apart, if anything does.
var scoreMarks = []string{"none", "slowed", "practice", "relaxed", "strict", "auto-holds", "old-chart", "faster"}

// scores is the screen that lists every play of a song, on any of its charts, the latest first.
type scores struct {
	game    *play.Game
	session session.Session
	list    scene.List
	rows    []scoreRow
}

type scoreRow struct {
	profile.Play
	when string
	mark string // one of scoreMarks
	best bool   // of its chart, under its rules and at its speed
}

func openScores(g *play.Game, song chart.Hash, s session.Session) {
	player := stage.PlayerOf(g)
	play.Open(g, nil, func() (play.State, error) { return newScores(g, s, player, player.Store.Plays(song)), nil })
}

// newScores takes the plays oldest first. It may be called on any goroutine.
func newScores(g *play.Game, of session.Session, player session.Player, plays []profile.Play) *scores {
	s := &scores{game: g, session: of, list: scene.List{Count: len(plays)}, rows: make([]scoreRow, len(plays))}
	type variant struct {
		profile.Key
		noHolds bool
	}
	todaysCharts := map[variant][]chart.Hash{}
	bests := map[profile.Board]*scoreRow{}
	for i, p := range plays {
		played := variant{p.Key(), p.NoHolds}
		if _, known := todaysCharts[played]; !known {
			todaysCharts[played] = todaysHashes(of.Song.Untransposed(), p, player)
		}
		row := &s.rows[len(plays)-1-i]
		*row = scoreRow{Play: p, when: p.Played.Local().Format("2006-01-02 15:04"), mark: markOf(p, todaysCharts[played])}
		best := bests[p.Board()]
		if p.Competes() && row.mark != "old-chart" && (best == nil || p.Score > best.Score) {
			bests[p.Board()] = row
		}
	}
	for _, row := range bests {
		row.best = true
	}
	return s
}

// todaysHashes returns the hashes of a play's chart as the song has it today.
// A chart that the song no longer has comes back empty, and so counts as changed.
func todaysHashes(song *chart.Song, p profile.Play, player session.Player) []chart.Hash {
	today, _ := session.New(song, library.Choice{Part: p.Part, Lanes: p.Lanes, Level: p.Level, Kit: player.Drumming})
	if today.Chart.Piano() {
		today, _ = today.Transposed(p.Transposition) // if it no longer can be, the chart has changed
	}
	return player.Fit(today.Modified(session.Modifiers{NoHolds: p.NoHolds})).ChartHashes()
}

func markOf(p profile.Play, todaysCharts []chart.Hash) string {
	switch {
	case !slices.Contains(todaysCharts, p.ChartHash):
		return "old-chart"
	case p.Speed < 1:
		return "slowed"
	case p.Speed > 1:
		return "faster"
	case p.Rules.Widest() > judge.Standard.Widest():
		return "relaxed"
	case p.Rules.Widest() < judge.Standard.Widest():
		return "strict"
	case p.Rules.AutoHolds:
		return "auto-holds"
	case !p.Ranked:
		return "practice"
	}
	return "none"
}

func (s *scores) Describe(v *scene.View) {
	v.Scene = "scores"
	view.DescribeSession(v, &s.session)
	row := func() *scoreRow {
		if len(s.rows) == 0 {
			return &scoreRow{}
		}
		return &s.rows[s.list.Row()]
	}
	v.List("plays", "the song's plays, the latest first", &s.list)
	v.Text("plays.when", "the play's date and time", func() string { return row().when })
	v.Text("plays.part", "the name of the play's part", func() string { return row().PartName })
	v.Flag("plays.piano", "whether the play was on piano lanes", func() bool { return row().Lanes == chart.PianoLanes })
	v.Int("plays.lanes", "how many lanes the play had", func() int { return row().Lanes })
	v.Word("plays.level", "the name of the play's level", func() string { return describe.LevelWord(row().Level) })
	v.Number("plays.speed", "the play's slowest speed; 1 is as written", func() float64 { return row().Speed })
	v.Number("plays.rating", "the rating of the play's notes at that speed, or 0 if it is not known yet",
		func() float64 { return row().Rating() })
	v.Int("plays.shuffle", "the seed by which the play's lanes were shuffled, or 0", func() int { return int(row().Shuffle) })
	v.Word("plays.modifiers", "whether the lanes were shuffled and the holds were off, to follow the level's name", func() string {
		return view.ModifiersWord(session.Modifiers{Shuffle: row().Shuffle, NoHolds: row().NoHolds})
	})
	v.Int("plays.score", "the play's score", func() int { return row().Score })
	v.Number("plays.accuracy", "the play's accuracy, from 0 to 1", func() float64 { return row().Accuracy })
	describe.Grade(v, "plays.grade", "the play's grade", func() float64 { return row().Accuracy })
	v.Flag("plays.best", "whether the play is the best on its chart, with its rules and at its speed",
		func() bool { return row().best })
	describe.Choice(v, "plays.mark", "what sets the play apart from a normal one", scoreMarks, func() string { return row().mark })
	menu.DescribeHints(v, menu.ChooseHint, menu.Hint("enter", "hint.watch-replay"), menu.Hint("s", "hint.save-replay"), menu.BackHint)
}

func (s *scores) Handle(e input.Event) {
	switch {
	case menu.Navigate(s.game, &s.list, e), menu.Back(s.game, s, e):
	case len(s.rows) == 0 || s.game.Store == nil:
	case e.Is(input.Enter):
		s.withReplay(s.watch)
	case e.Is("s"):
		s.withReplay(s.save)
	}
}

func (s *scores) Update(time.Duration) {}

// withReplay reads the selected play's replay from the profile, and gives it to use.
func (s *scores) withReplay(use func(judge.Replay)) {
	g := s.game
	g.Sound("accept")
	store := g.Store
	selected := s.rows[s.list.Selected].Play
	read := func() (judge.Replay, error) { return store.Replay(selected) }
	play.Prepare(g, read, func(replay judge.Replay, err error) {
		if err != nil {
			g.Fail("notice.replay", err)
			return
		}
		use(replay)
	})
}

func (s *scores) watch(replay judge.Replay) {
	stage.Play(s.game, session.OfReplay(replay, s.session.Song), nil)
}

// save writes a replay as a file to share, and tells the player where it is.
func (s *scores) save(replay judge.Replay) {
	g := s.game
	path := filepath.Join(g.Folders.Replays(), profile.FileName(replay.Played, replay.Title)+judge.ReplayExt)
	write := func() (string, error) {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return "", files.Explain(path, err)
		}
		return path, profile.WriteReplay(path, replay)
	}
	play.PrepareUncancellable(g, write, func(path string, err error) {
		if err != nil {
			g.Fail("notice.replay-unsaved", err)
			return
		}
		g.Notify("notice.replay-saved", path)
	})
}
