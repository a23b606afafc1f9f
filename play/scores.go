package play

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&scores{}, func(g *Game, s Session) { g.Push(newScores(g, s, samplePlays(s))) })
}

// scores lists every play of a song, the latest first, whichever of its charts was played.
type scores struct {
	game    *Game
	session Session
	list    scene.List
	rows    []scoreRow
}

type scoreRow struct {
	profile.Play
	when string
	mark string
	best bool // of its chart, under its rules and at its speed
}

// What sets a play apart, if anything does.
var scoreMarks = []string{"none", "slowed", "practice", "relaxed", "strict", "auto-holds", "old-chart", "faster"}

func newScores(g *Game, session Session, plays []profile.Play) *scores {
	s := &scores{game: g, session: session, list: scene.List{Count: len(plays)}, rows: make([]scoreRow, len(plays))}
	bests, charts := map[profile.Board]*scoreRow{}, map[profile.Key]chart.Hash{}
	for i, p := range plays {
		if _, known := charts[p.Key()]; !known {
			today, _ := NewSession(session.Song, library.Choice{Part: p.Part, Lanes: p.Lanes, Level: p.Level}) // one that has gone is old too
			charts[p.Key()] = g.player().fitted(today).Chart.Hash()
		}
		row := &s.rows[len(plays)-1-i]
		*row = scoreRow{p, p.Played.Local().Format("2006-01-02 15:04"), markOf(p, charts[p.Key()]), false}
		if best := bests[p.Board()]; p.Competes() && row.mark != "old-chart" && (best == nil || p.Score > best.Score) {
			bests[p.Board()] = row
		}
	}
	for _, row := range bests {
		row.best = true
	}
	return s
}

func markOf(p profile.Play, current chart.Hash) string {
	switch {
	case p.ChartHash != current:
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
	s.session.describe(v)
	row := func() *scoreRow {
		if len(s.rows) == 0 {
			return &scoreRow{mark: "none"}
		}
		return &s.rows[s.list.Row()]
	}
	v.List("plays", "the song's plays, the latest first", &s.list)
	v.Text("plays.when", "its date and time", func() string { return row().when })
	v.Text("plays.part", "the name of its part", func() string { return row().PartName })
	v.Flag("plays.piano", "whether it was in piano lanes", func() bool { return row().Lanes == chart.PianoLanes })
	v.Int("plays.lanes", "how many lanes it had", func() int { return row().Lanes })
	v.Word("plays.level", "its level's name", func() string { return levelWord(row().Level) })
	v.Number("plays.speed", "its slowest speed; 1 is as written", func() float64 { return row().Speed })
	v.Int("plays.score", "its score", func() int { return row().Score })
	v.Number("plays.accuracy", "its accuracy, from 0 to 1", func() float64 { return row().Accuracy })
	v.Choice("plays.grade", "its grade", grades, func() int { return gradeOf(row().Accuracy) })
	v.Flag("plays.best", "whether it is the best of its chart, under its rules and at its speed", func() bool { return row().best })
	v.Choice("plays.mark", "what sets it apart", scoreMarks, func() int { return slices.Index(scoreMarks, row().mark) })
	v.Hints(hints(hint("up down", "hint.choose"), hint("enter", "hint.watch-replay"), hint("s", "hint.save-replay"), hint("escape", "hint.back")))
}

func (s *scores) Handle(e input.Event) {
	g := s.game
	if g.navigate(&s.list, e) || g.back(s, e) || !e.Is(input.Enter, "s") || len(s.rows) == 0 || g.Store == nil {
		return
	}
	g.Sound("accept")
	var replay judge.Replay
	var err error
	g.prepare(func() { replay, err = g.Store.Replay(s.rows[s.list.Selected].Play) }, func() {
		switch {
		case err != nil:
			g.Fail("notice.replay", err)
		case e.Is(input.Enter):
			g.Play(ReplaySession(replay, s.session.Song))
		default:
			g.prepare(func() { g.saveReplay(replay) }, func() {})
		}
	})
}

func (s *scores) Update(time.Duration) {}

// saveReplay writes a file to share, and tells the player where it is.
func (g *Game) saveReplay(replay judge.Replay) {
	words := strings.FieldsFunc(replay.Title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
	name := fmt.Sprintf("%s %.48s", replay.Played.Local().Format("2006-01-02 15.04.05"), strings.Join(words, " "))
	path := filepath.Join(g.Folders.Replays(), strings.TrimSpace(name)+judge.ReplayExt)
	err := files.Explain(path, os.MkdirAll(filepath.Dir(path), 0o700))
	if err == nil {
		err = profile.WriteReplay(path, replay)
	}
	if err != nil {
		g.Fail("notice.replay-unsaved", err)
		return
	}
	g.Notify("notice.replay-saved", path)
}

// samplePlays returns a week of getting better at the session, the same every time.
func samplePlays(s Session) []profile.Play {
	record := sampleResult(s).Replay().Record
	var plays []profile.Play
	for day, accuracy := range []float64{0.62, 0.74, 0.71, 0.83, 0.88, 0.93, 0.91} {
		record.Played, record.Speed = time.Date(2026, time.March, 1+day, 19, 7*day, 0, 0, time.Local), min(1, 0.7+0.2*float64(day))
		record.Accuracy, record.Score, record.Ranked = accuracy, int(accuracy*judge.MaxScore), record.Speed == 1
		plays = append(plays, profile.Play{Record: record})
	}
	return plays
}
