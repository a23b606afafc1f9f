package songs

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
)

// filter narrows the song list. The zero filter lets every song through.
type filter struct {
	songindex.Filter
	played, cleared wanted
}

// wanted is the answer that a filter asks for to a question about a song.
type wanted string

const (
	either wanted = ""
	yes    wanted = "yes"
	no     wanted = "no"
)

var wantedWords = map[wanted]string{either: "filter.any", yes: "filter.yes", no: "filter.no"}

func (w wanted) allows(answer bool) bool { return w == either || answer == (w == yes) }

func filterOf(stored profile.ListFilter) filter {
	return filter{
		Filter: songindex.Filter{
			Rating:  songindex.Bounds{Least: stored.RatingFrom, Most: stored.RatingTo},
			Minutes: songindex.Bounds{Least: stored.MinutesFrom, Most: stored.MinutesTo},
			Lanes:   stored.Lanes,
			Source:  stored.Source,
		},
		played:  wanted(stored.Played),
		cleared: wanted(stored.Cleared),
	}
}

func (f filter) stored() profile.ListFilter {
	return profile.ListFilter{
		RatingFrom: f.Rating.Least, RatingTo: f.Rating.Most,
		MinutesFrom: f.Minutes.Least, MinutesTo: f.Minutes.Most,
		Lanes: f.Lanes, Source: f.Source,
		Played: string(f.played), Cleared: string(f.cleared),
	}
}

// conditions returns how many of the things that the filter can ask about are set.
func (f filter) conditions() (count int) {
	var open songindex.Bounds
	for _, set := range [...]bool{f.Rating != open, f.Minutes != open, f.Lanes != 0, f.Source != "", f.played != either, f.cleared != either} {
		if set {
			count++
		}
	}
	return count
}

// scale is the numbers that a pair of the filter's rows steps through.
type scale struct {
	step     float64
	highest  float64
	firstTop float64 // where the upper bound starts, unless the lower is near or above it
	value    func(float64) menu.Value
}

var (
	ratingScale = scale{step: 0.5, highest: 30, firstTop: 5, value: func(n float64) menu.Value {
		return menu.Value{Word: "filter.rating", Number: n}
	}}
	minutesScale = scale{step: 0.5, highest: 60, firstTop: 3, value: func(n float64) menu.Value {
		return menu.Text(text.Clock(60 * n))
	}}
)

// stepLeast moves the lower bound, and pushes the upper ahead of it.
func (s scale) stepLeast(b *songindex.Bounds, steps int) {
	b.Least = min(max(b.Least+float64(steps)*s.step, 0), s.highest-s.step)
	if b.Most != 0 {
		b.Most = max(b.Most, b.Least+s.step)
	}
}

// stepMost moves the upper bound. It goes off where it meets the lower, or leaves the scale.
func (s scale) stepMost(b *songindex.Bounds, steps int) {
	if b.Most == 0 {
		b.Most = min(max(s.firstTop, b.Least+2*s.step), s.highest)
		return
	}
	b.Most += float64(steps) * s.step
	if b.Most <= b.Least || b.Most > s.highest {
		b.Most = 0
	}
}

func (s scale) valueOrAny(n float64) menu.Value {
	if n == 0 {
		return anyValue
	}
	return s.value(n)
}

var anyValue = menu.Value{Word: "filter.any"}

// filterItems returns the rows that change the list's filter. The list follows each step.
func (l *list) filterItems() []menu.Item {
	f := &l.filter
	row := func(label string, value func() menu.Value, step func(steps int)) menu.Item {
		return menu.Item{Label: label, Value: value, Adjust: func(steps int) {
			step(steps)
			l.refilter()
		}}
	}
	least := func(label string, s scale, b *songindex.Bounds) menu.Item {
		return row(label, func() menu.Value { return s.valueOrAny(b.Least) }, func(steps int) { s.stepLeast(b, steps) })
	}
	most := func(label string, s scale, b *songindex.Bounds) menu.Item {
		return row(label, func() menu.Value { return s.valueOrAny(b.Most) }, func(steps int) { s.stepMost(b, steps) })
	}
	question := func(label string, w *wanted) menu.Item {
		value := func() menu.Value { return menu.Value{Word: wantedWords[*w]} }
		return row(label, value, func(steps int) { *w = stepOrZero([]wanted{yes, no}, *w, steps) })
	}
	return []menu.Item{
		least("filter.rating-from", ratingScale, &f.Rating),
		most("filter.rating-to", ratingScale, &f.Rating),
		least("filter.length-from", minutesScale, &f.Minutes),
		most("filter.length-to", minutesScale, &f.Minutes),
		row("setup.lanes", f.lanesValue, func(steps int) { f.Lanes = stepOrZero(library.LaneCounts(), f.Lanes, steps) }),
		row("filter.source", f.sourceValue, func(steps int) { f.Source = stepOrZero(l.listing.Sources, f.Source, steps) }),
		question("filter.played", &f.played),
		question("filter.cleared", &f.cleared),
		{Label: "filter.clear", Act: l.clearFilter},
	}
}

func (f *filter) lanesValue() menu.Value {
	switch f.Lanes {
	case 0:
		return anyValue
	case chart.PianoLanes:
		return menu.Value{Word: "piano.lanes"}
	}
	return menu.Number(f.Lanes)
}

func (f *filter) sourceValue() menu.Value {
	if f.Source == "" {
		return anyValue
	}
	return menu.Text(f.Source)
}

// stepOrZero steps round some choices, which have the zero value before the first.
func stepOrZero[T comparable](choices []T, from T, steps int) T {
	ring := append(make([]T, 1), choices...)
	return ring[menu.Wrap(slices.Index(ring, from)+steps, len(ring))]
}

func (l *list) clearFilter() {
	l.filter = filter{}
	l.refilter()
}

// refilter stores the filter, and shows what it lets through at once. The order, which may depend on it, follows.
func (l *list) refilter() {
	l.game.Store.SetListFilter(l.filter.stored())
	l.fillRows(l.selected().Path)
	l.sort()
}

// escapeClearsFilter reports whether the filter has left nothing to list. At any other time Escape quits, and the filter is kept.
func (l *list) escapeClearsFilter() bool { return l.filter != filter{} && len(l.rows) == 0 }
