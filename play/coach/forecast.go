package coach

import (
	"math"
	"time"
)

// The coach's picture of a player. Each bar has a limit: the speed at which half of its notes are hit.
// Limits are kept as logarithms, so these widths are shares of a speed.
const (
	slope       = 0.17 // one slope below its limit, 84% of a bar's notes are hit
	cleanMargin = 1.3  // so many slopes below its limit, a bar is Clean
	slips       = 0.03 // the share of notes that are missed at any speed

	firstDoubt   = 0.4  // the standard deviation of the limit of a bar that has never been played
	attemptDoubt = 0.01 // how much is added to that by each attempt
	sittingDoubt = 0.05 // and by each break between sittings

	// mostNotes is how many notes an attempt counts for at most, since the misses in one bar tend to have one cause.
	mostNotes = 6
	// mostAttempts is how many of a chart's latest attempts a forecast starts from.
	mostAttempts = 4000
	// slowPracticeBias is the evidence that the coach starts with for misses teaching nothing: odds of about four to one.
	slowPracticeBias = 1.4
	// fading is the share of the evidence for each kind of learner that outlasts an attempt.
	fading = 0.998
)

// learnerKind is one guess at how a player improves.
type learnerKind struct {
	pace       float64 // how much one attempt adds to a limit that is at full speed
	fromMisses float64 // what a missed note teaches, as a share of what a hit does
}

// learnerKinds are the guesses that the coach weighs against each other.
var learnerKinds = [...]learnerKind{
	{0.006, 0}, {0.012, 0}, {0.018, 0}, {0.027, 0}, {0.04, 0}, {0.07, 0},
	{0.006, 1}, {0.012, 1}, {0.018, 1}, {0.027, 1}, {0.04, 1}, {0.07, 1},
}

// forecast is what the coach expects of a player: how each bar will go at any speed, and what it will teach.
// It follows every kind of learner, and trusts each as far as it has foretold the player's attempts.
type forecast struct {
	bars     []barForecast              // as in Coach.bars
	evidence [len(learnerKinds)]float64 // the log-likelihood of each kind
}

type barForecast struct {
	limits [len(learnerKinds)]belief
	latest time.Time
}

// belief is a bell curve over the logarithm of a bar's limit.
type belief struct{ mean, variance float64 }

// played is an attempt that a forecast has yet to take in.
type played struct {
	bar             int // an index in Coach.bars
	at              time.Time
	speed, accuracy float64
}

func newForecast(bars int) *forecast {
	f := &forecast{bars: make([]barForecast, bars)}
	for i, kind := range learnerKinds {
		f.evidence[i] = -slowPracticeBias * kind.fromMisses
	}
	for i := range f.bars {
		for kind := range learnerKinds {
			f.bars[i].limits[kind].variance = firstDoubt * firstDoubt
		}
	}
	return f
}

// record takes in an attempt at a bar of so many notes.
func (f *forecast) record(p played, notes int) {
	b := &f.bars[p.bar]
	notes = min(notes, mostNotes)
	hits := int(math.Round(p.accuracy * float64(notes)))
	doubt := attemptDoubt
	if p.at.Sub(b.latest) >= sitting {
		doubt = sittingDoubt
	}
	b.latest = p.at
	logSpeed := math.Log(p.speed)
	for i, kind := range learnerKinds {
		limit := &b.limits[i]
		limit.variance += doubt * doubt
		likelihood := 1.0
		for note := range notes {
			hit := (note+1)*hits/notes > note*hits/notes // the hits are spread evenly among the misses
			likelihood *= limit.observe(logSpeed, hit)
		}
		f.evidence[i] = fading*f.evidence[i] + math.Log(likelihood)
		limit.learn(kind.pace * lesson(kind.fromMisses, limit.hitRate(logSpeed)))
	}
}

// lesson returns how much an attempt teaches, as a share of what a perfect one does.
func lesson(fromMisses, hitRate float64) float64 { return hitRate + fromMisses*(1-hitRate) }

// outlook is a forecast with its kinds of learner blended into one.
type outlook struct {
	limits     []belief // as in Coach.bars
	fromMisses float64
}

func (f *forecast) outlook() outlook {
	var weights [len(learnerKinds)]float64
	best := math.Inf(-1)
	for _, evidence := range f.evidence {
		best = max(best, evidence)
	}
	total := 0.0
	for kind, evidence := range f.evidence {
		weights[kind] = math.Exp(evidence - best)
		total += weights[kind]
	}
	o := outlook{limits: make([]belief, len(f.bars))}
	for kind, weight := range weights {
		weight /= total
		o.fromMisses += weight * learnerKinds[kind].fromMisses
		for i := range f.bars {
			o.limits[i].mean += weight * f.bars[i].limits[kind].mean
			o.limits[i].variance += weight * f.bars[i].limits[kind].variance
		}
	}
	return o
}

// hitRate returns the share of the bar's notes that should be hit at a speed, given as its logarithm.
func (b belief) hitRate(logSpeed float64) float64 {
	return (1 - slips) * normalBelow((b.mean-logSpeed)/math.Sqrt(b.variance+slope*slope))
}

// need returns the chance that the bar is not yet Clean at full speed, on average.
func (b belief) need() float64 {
	return normalBelow((cleanMargin*slope - b.mean) / math.Sqrt(b.variance))
}

// observe moves the belief to the bell curve that best fits it after one note, and returns how likely that note was.
func (b *belief) observe(logSpeed float64, hit bool) (likelihood float64) {
	spread := math.Sqrt(b.variance + slope*slope)
	z := (b.mean - logSpeed) / spread
	likelihood = b.hitRate(logSpeed)
	density := (1 - slips) * math.Exp(-z*z/2) / math.Sqrt(2*math.Pi)
	if !hit {
		likelihood = 1 - likelihood
		density = -density
	}
	surprise := density / max(likelihood, math.SmallestNonzeroFloat32)
	gain := b.variance / spread
	b.mean += gain * surprise
	b.variance -= gain * gain * surprise * (surprise + z)
	return max(likelihood, math.SmallestNonzeroFloat32)
}

// learn raises the limit. Practice has diminishing returns: it adds a fixed amount to the limit's square.
// So a low limit gains more than a high one, and the doubt between them shrinks.
func (b *belief) learn(pace float64) {
	square := math.Exp(2 * b.mean)
	raised := square + 2*pace
	b.mean = math.Log(raised) / 2
	b.variance *= (square / raised) * (square / raised)
}

// normalBelow returns the share of a standard bell curve that lies below z.
func normalBelow(z float64) float64 { return math.Erfc(-z/math.Sqrt2) / 2 }
