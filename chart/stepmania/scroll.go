package stepmania

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// StepMania spaces notes by their beats, so a faster tempo scrolls faster, a stop stands still and a warp jumps.
// On top of that, #SCROLLS stretch some beats, and #SPEEDS stretch all that is on screen.

// spacings is a chart's #SCROLLS, in order. The first is at beat 0.
type spacings []spacing

type spacing struct {
	beat, ratio float64
	shown       float64 // the beats before it, each counted by its own ratio
}

// speed is one of #SPEEDS.
type speed struct {
	beat, factor float64
	over         float64 // the beats, or the seconds, that it takes to get there
	inSeconds    bool
}

// effects is the tags that change how a chart looks, and never when its notes fall.
type effects struct {
	spacings spacings
	speeds   []speed
}

// effectsOf returns a chart's own effects, if it has any or has timing of its own, and otherwise the song's.
func (r *reader) effectsOf(c tags) effects {
	if hasOwnTiming(c) || c.text("SCROLLS") != "" || c.text("SPEEDS") != "" {
		return effects{r.readSpacings(c), r.readSpeeds(c)}
	}
	if r.songEffects.spacings == nil {
		r.songEffects = effects{r.readSpacings(r.song), r.readSpeeds(r.song)}
	}
	return r.songEffects
}

func (r *reader) readSpacings(t tags) spacings {
	all := spacings{{ratio: 1}}
	for beat, ratio := range r.entries(t, "SCROLLS") {
		all = append(all, spacing{beat: onRow(max(0, beat)), ratio: ratio})
	}
	slices.SortStableFunc(all, func(a, b spacing) int { return cmp.Compare(a.beat, b.beat) })
	for i := 1; i < len(all); i++ {
		all[i].shown = all[i-1].shownAt(all[i].beat)
	}
	return all
}

// at returns the spacing in force at a beat. Of two on one beat, the later wins.
func (all spacings) at(beat float64) spacing {
	next := sort.Search(len(all), func(i int) bool { return all[i].beat > beat })
	return all[max(0, next-1)]
}

func (s spacing) shownAt(beat float64) float64 { return s.shown + (beat-s.beat)*s.ratio }

func (r *reader) readSpeeds(t tags) (speeds []speed) {
	for entry := range strings.SplitSeq(t.list("SPEEDS"), ",") {
		if strings.TrimSpace(entry) == "" || !r.AllowEvents(1) {
			continue
		}
		if s, ok := parseSpeed(entry); ok {
			speeds = append(speeds, s)
		} else {
			r.Skip(r.file.Path, t["SPEEDS"].line, "an entry of #SPEEDS is not like 16.000=2.000=4.000=0")
		}
	}
	slices.SortStableFunc(speeds, func(a, b speed) int { return cmp.Compare(a.beat, b.beat) })
	return speeds
}

// parseSpeed reads "beat=factor=length=unit". Early files leave out the last one or two.
func parseSpeed(entry string) (speed, bool) {
	var numbers [4]float64
	fields := strings.SplitN(entry, "=", len(numbers))
	for i, field := range fields {
		number, ok := importing.Number(field)
		if !ok || math.Abs(number) > largest {
			return speed{}, false
		}
		numbers[i] = number
	}
	s := speed{beat: onRow(numbers[0]), factor: numbers[1], over: numbers[2], inSeconds: numbers[3] != 0}
	return s, len(fields) >= 2 && s.beat >= 0 && s.over >= 0
}

// addScroll gives a chart its scroll, and places the hazards that its warps jump over.
// The notes move at the player's own speed in the main tempo.
func (r *reader) addScroll(c *chart.Chart, t timing, e effects, skipped []skippedHazard) {
	r.scrollSize += len(t) + len(e.spacings) + len(e.speeds)
	if r.scrollSize > limit.SetupEvents { // charts that share the song's timing each need a copy
		r.Report(problem.In(r.file.Path, "its charts have too many scroll changes in all").Repaired("left some charts steady"))
		return
	}
	moves := movesOf(t, e.spacings)
	c.Scroll.Zooms = zoomsOf(t, e.speeds)
	mainBPM := importing.MainTempo(shownTempos(moves, c.Scroll.Zooms), c.End())
	lengthOf := func(beats float64) time.Duration { return importing.Duration(beats/mainBPM, time.Minute) }

	start := moves[0].time
	if opening := t[0].bpm; opening > 0 && opening <= fastestBPM {
		c.Scroll.Changes = []chart.ScrollChange{{Time: start + importing.BeforeStart, Rate: e.spacings.at(0).ratio * opening / mainBPM}}
	}
	for _, m := range moves {
		c.Scroll.Changes = append(c.Scroll.Changes, chart.ScrollChange{Time: m.time, Rate: m.ratio * m.bpm / mainBPM, Jump: lengthOf(m.jump)})
	}

	for _, s := range skipped {
		h := &c.Hazards[s.index]
		latest := moves[max(0, sort.Search(len(moves), func(i int) bool { return moves[i].time > h.Time })-1)]
		h.Skipped = lengthOf(latest.shownAt(h.Time) - e.spacings.at(s.beat).shownAt(s.beat))
	}
}

// shownTempos returns the tempos as they look, with their spacing and zoom. The main one is chosen among these,
// because some charts halve their tempo and double their spacing from start to end.
func shownTempos(moves []move, zooms []chart.ScrollZoom) (tempos []importing.Tempo) {
	var bpm float64
	factor := 1.0
	for len(moves)+len(zooms) > 0 {
		var at time.Duration
		if len(zooms) == 0 || len(moves) > 0 && moves[0].time <= zooms[0].Time {
			at = moves[0].time
			bpm = moves[0].bpm * moves[0].ratio
			moves = moves[1:]
		} else {
			at = zooms[0].Time
			factor = zooms[0].Factor
			zooms = zooms[1:]
		}
		tempos = append(tempos, importing.Tempo{Time: at, BPM: math.Abs(bpm * factor)})
	}
	return tempos
}

// move is how the beats go by from some time on.
type move struct {
	time       time.Duration
	bpm, ratio float64 // bpm is 0 in a pause
	jump       float64 // the beats, as shown, that are jumped over at its start
	shown      float64 // the beats, as shown, that have gone by after that
}

func (m move) shownAt(t time.Duration) float64 {
	return m.shown + (t-m.time).Minutes()*m.bpm*m.ratio
}

// movesOf walks through the beats, and returns a move for each stretch in which they go by evenly.
func movesOf(t timing, spaced spacings) []move {
	clock := t[0].reached // seconds: the latest moment that has passed
	moves := []move{{time: importing.Duration(clock, time.Second)}}
	begin := func(bpm, ratio, jump, shown float64) {
		next := move{time: importing.Duration(clock, time.Second), bpm: bpm, ratio: ratio, jump: jump, shown: shown}
		if last := moves[len(moves)-1]; last.time == next.time {
			next.jump += last.jump
			moves = moves[:len(moves)-1]
		}
		moves = append(moves, next)
	}
	beats := changeBeats(t, spaced)
	for i, beat := range beats[:len(beats)-1] {
		m := t.markAt(beat)
		s := spaced.at(beat)
		next := beats[i+1]
		leaves := m.secondsAt(beat)
		arrives := m.secondsAt(next)
		if pauseEnd := max(leaves, m.time); pauseEnd > clock {
			begin(0, 0, 0, s.shownAt(beat))
			clock = pauseEnd
		}
		if arrives <= clock {
			begin(0, 0, (next-beat)*s.ratio, s.shownAt(next))
			continue
		}
		jumped := (clock - leaves) * m.bpm / 60 // while time catches up after running backwards
		begin(m.bpm, s.ratio, jumped*s.ratio, s.shownAt(beat+jumped))
		clock = arrives
	}
	return moves
}

// changeBeats returns each beat at which the timing or the spacing changes, in order, and then one that is far beyond.
func changeBeats(t timing, spaced spacings) []float64 {
	var beats []float64
	for _, m := range t {
		beats = append(beats, m.beat, max(m.beat, m.warpEnd))
	}
	for _, s := range spaced {
		beats = append(beats, s.beat)
	}
	slices.Sort(beats)
	return append(slices.Compact(beats), 3*largest)
}

// zoomsOf times #SPEEDS. Each starts as its beat is reached, before any delay on that beat.
func zoomsOf(t timing, speeds []speed) []chart.ScrollZoom {
	var zooms []chart.ScrollZoom
	for i, s := range speeds {
		zoom := chart.ScrollZoom{Time: t.arrivalAt(s.beat), Factor: s.factor, Over: importing.Duration(s.over, time.Second)}
		if !s.inSeconds {
			zoom.Over = max(0, t.arrivalAt(s.beat+s.over)-zoom.Time)
		}
		if i == 0 && s.beat == 0 && s.over == 0 {
			zoom.Time += importing.BeforeStart
		}
		zooms = append(zooms, zoom)
	}
	return zooms
}
