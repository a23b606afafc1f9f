package play

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	histogramBins  = 31 // odd, so that one lies on the note
	accuracySlices = 32
	progressPlays  = 20
)

var grades = []string{"SS", "S", "A", "B", "C", "D"}

func gradeOf(accuracy float64) int { return slices.Index(grades, judge.Grade(accuracy)) }

func init() {
	registerScreen(&results{}, func(g *Game, s Session) { g.Push(newResults(g, sampleResult(s), samplePlays(s))) })
}

// results shows how a song went.
type results struct {
	game         *Game
	result       Result
	again        Session // all that was asked for, of which a reload may have left the result only the rest
	histogram    []float64
	along        []float64
	mean, spread float64 // of the presses, in milliseconds
	offer        offer
	weak         weakest

	best     best // before this play
	progress []float64
	floor    float64
	plays    int // of this chart, with this one
}

// finish stores a play, and puts the results in the place of the state that played it.
func (g *Game) finish(played *playing) {
	var shown *results
	g.prepare(func() {
		result, past := played.result(), g.Store.Plays(played.history.Song)
		g.record(result)
		shown = newResults(g, result, past)
		shown.again = played.session
	}, func() {
		if g.Replace(played, shown); g.Finished != nil {
			g.Finished(shown.result)
		}
	})
}

func newResults(g *Game, result Result, past []profile.Play) *results {
	r := &results{game: g, result: result, again: result.Session, histogram: make([]float64, histogramBins), along: make([]float64, accuracySlices)}
	counts, widest := make([]float64, accuracySlices), float64(result.Rules.Widest())
	var presses, sum, squares float64
	for i, hit := range result.Judge.Hits() {
		at := slice(result.Judge.Chart().Notes[i].Time, result.Span, accuracySlices)
		r.along[at], counts[at] = r.along[at]+hit.Accuracy(), counts[at]+1
		if hit.Head.Judgement != judge.Miss {
			r.histogram[int(math.Round((float64(hit.Head.Off)/widest+1)/2*(histogramBins-1)))]++
			off := inMilliseconds(hit.Head.Off)
			presses, sum, squares = presses+1, sum+off, squares+off*off
		}
	}
	for i, count := range counts {
		r.along[i] /= count // NaN, a gap in the graph, where there were no notes
	}
	r.histogram, r.mean = normalised(r.histogram), sum/max(1, presses)
	r.spread = math.Sqrt(max(0, squares/max(1, presses)-r.mean*r.mean))
	if r.weak, r.offer = newWeakest(g, result), newOffer(g, result); !result.Auto && result.Whole() {
		r.compare(past)
	}
	return r
}

// compare sets the play beside the song's earlier ones on the same chart.
func (r *results) compare(past []profile.Play) {
	song := r.result.Song.ID()
	key, board := profile.KeyOf(song, r.result.Chart), profile.BoardOf(song, r.result.Chart, r.result.Judge.Rules(), r.result.Judge.Slowest())
	r.best.Play, r.best.found = profile.BestOf(past, board)
	for _, p := range past {
		if (p.Key() == key || p.Board() == board) && p.Speed == r.result.Judge.Slowest() && p.Competes() == r.result.Complete() {
			r.progress = append(r.progress, p.Accuracy)
		}
	}
	r.plays = len(r.progress) + 1
	r.progress = append(r.progress[max(0, r.plays-progressPlays):], r.result.Judge.Tally().Accuracy())
	r.floor = max(0, math.Ceil(slices.Min(r.progress)*10-1.2)/10)
	for i, accuracy := range r.progress {
		r.progress[i] = (accuracy - r.floor) / (1 - r.floor)
	}
}

var standings = []string{"none", "unranked", "first", "beaten", "behind"}

// standing says how the play compares with the personal best, as one of standings.
func (r *results) standing() string {
	switch {
	case r.result.Auto:
		return "none"
	case !r.result.Complete():
		return "unranked"
	case !r.best.found:
		return "first"
	case r.result.Judge.Tally().Score() > r.best.Score:
		return "beaten"
	}
	return "behind"
}

func (r *results) Describe(v *scene.View) {
	v.Scene = "results"
	r.result.describe(v)
	tally := func() judge.Tally { return r.result.Judge.Tally() }
	describeTally(v, tally)
	v.Choice("grade", "the letter earned", grades, func() int { return gradeOf(tally().Accuracy()) })
	v.Flag("full-combo", "whether nothing was missed", func() bool { return tally().Combo == tally().Notes+tally().Wrong })
	v.Series("histogram", "presses from the earliest that counts to the latest, from 0 to 1", func() []float64 { return r.histogram })
	v.Series("along", "accuracy along the song", func() []float64 { return r.along })
	v.Number("mean", "milliseconds that presses were late on average", func() float64 { return r.mean })
	v.Number("spread", "their standard deviation", func() float64 { return r.spread })
	describeBest(v, "best", func() *best { return &r.best })
	v.Choice("standing", "how the play compares with that best", standings, func() int { return slices.Index(standings, r.standing()) })
	v.Int("gain", "by how many points it differs", func() int { return max(tally().Score()-r.best.Score, r.best.Score-tally().Score()) })
	v.Series("progress", "accuracy in the latest plays of this chart, ending with this one, from 0 at the floor to 1", func() []float64 { return r.progress })
	v.Number("progress.floor", "a round accuracy below them all", func() float64 { return r.floor })
	v.Int("plays", "how many there have been", func() int { return r.plays })
	r.weak.describe(v)
	r.offer.describe(v)
	v.Hints(hints(hint("enter", "hint.continue"), hint("r", "hint.retry"), hint("tab", "hint.drill")))
}

func (r *results) Handle(e input.Event) {
	switch g := r.game; {
	case r.weak.handle(r, e), r.offer.handle(e):
	case e.Is("r"):
		g.playInstead(r, r.again)
	case e.Is(input.Enter, input.Escape):
		g.Sound("back")
		g.Close(r)
	}
}

func (r *results) Update(time.Duration) {}

// sampleResult is the session as played by someone good but human, the same every time.
func sampleResult(s Session) Result {
	random := rand.New(rand.NewPCG(1, 2))
	j := s.newJudge(s.Span.From)
	for _, in := range judge.Autoplay(j.Chart()) {
		nerves := 1 + 1.5*math.Pow(math.Sin(in.Time.Seconds()/7), 8)
		in.Time += time.Duration((3 + 17*nerves*random.NormFloat64()) * float64(time.Millisecond))
		j.Apply(in)
	}
	j.Finish()
	return Result{s, j}
}
