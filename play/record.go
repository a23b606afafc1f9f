package play

import (
	"path/filepath"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

// Replay returns the result as a replay of a play that has just ended.
func (r Result) Replay() judge.Replay {
	return judge.Replay{
		Record: judge.Record{
			Song: r.Song.ID(), Title: r.Song.Title, Artist: r.Song.Artist, PartName: r.Part.Name,
			Part: r.Chart.Part, Lanes: r.Chart.Lanes, Level: r.Chart.Level, ChartHash: r.Chart.Hash(), Rules: r.Judge.Rules(),
			Speed: r.Judge.Slowest(), Ranked: r.FullSpeed(), Complete: r.Complete(),
			Played: time.Now().UTC(), Totals: r.Judge.Tally().Totals(),
		},
		File: filepath.Base(r.Song.Origin.Path), Span: r.Span, Chart: r.Judge.Chart(), Inputs: r.Judge.Inputs(),
	}
}

// record stores a play of the player's own, and notes where its song is.
func (g *Game) record(result Result) {
	if result.Auto || g.Store == nil {
		return
	}
	replay := result.Replay()
	g.Store.AddPlay(replay)
	if origin := result.Song.Origin; len(origin.Watch) > 0 {
		g.Store.Prefer(replay.Song, func(p *profile.Preferences) { p.Path = library.FullPath(origin.Path) })
	}
}

// best is the personal best on a chart, if there is one.
type best struct {
	profile.Play
	found bool
}

// bestHits returns what became of each note in the personal best, or nil if there is none.
func (g *Game) bestHits(s Session) []judge.Hit {
	b := g.player().bestOf(s.Song.ID(), s)
	if !b.found {
		return nil
	}
	replay, err := g.Store.Replay(b.Play)
	if err != nil {
		g.Fail("notice.replay", err)
		return nil
	}
	return replay.Judge().Hits()
}

func describeBest(v *scene.View, name string, get func() *best) {
	v.Flag(name, "whether there is a personal best", func() bool { return get().found })
	v.Int(name+".score", "its score", func() int { return get().Score })
	v.Number(name+".accuracy", "its accuracy, from 0 to 1", func() float64 { return get().Accuracy })
	v.Choice(name+".grade", "its grade", grades, func() int { return gradeOf(get().Accuracy) })
}
