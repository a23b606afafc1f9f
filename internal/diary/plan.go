package diary

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
)

// How a day's plan is chosen. A passage's turn is how many days ago its song was practised, and the earliest turns are taken.
const (
	planItems     = 5
	turnsPerItem  = 7  // each further passage of one song comes so much later, which gives other songs a place
	latestReview  = 10 // a review comes no later than this, so that old pieces are kept up
	longestUnused = 60 // days; the weak bars of a song that has been left for longer are not planned

	// ItemTime is how long a passage is practised before the plan moves on, unless it is mastered sooner.
	ItemTime   = 3 * time.Minute
	reviewTime = time.Minute // what a review usually takes
)

// Item is one passage of a day's plan.
type Item struct {
	Chart *Chart
	coach.Task
	Done bool
	turn int
}

// Plan is what to practise on one day, with what has been done first.
type Plan []Item

// Plan returns the plan for the day that now is in. The store says which items have been done.
func (d *Diary) Plan(store *profile.Store, now time.Time) Plan {
	var done, due Plan
	for _, charts := range d.chartsBySong() {
		doneOfSong := doneToday(charts, store.Preferences(charts[0].Song).Planned, now)
		done = append(done, doneOfSong...)
		due = append(due, dueOf(charts, doneOfSong, now)...)
	}
	slices.Reverse(done) // so that the song that was practised first comes first
	slices.SortStableFunc(due, func(a, b Item) int { return cmp.Compare(a.turn, b.turn) })
	due = due[:min(len(due), max(0, planItems-len(done)))]

	// The passages of one song stand together, in the order of their bars.
	order := slices.Clone(due)
	first := func(item Item) int {
		return slices.IndexFunc(order, func(o Item) bool { return o.Chart == item.Chart })
	}
	slices.SortStableFunc(due, func(a, b Item) int { return cmp.Or(first(a)-first(b), a.First-b.First) })
	return append(done, due...)
}

// chartsBySong groups the charts by song, in their order.
func (d *Diary) chartsBySong() (songs [][]*Chart) {
	places := map[chart.Hash]int{}
	for _, c := range d.Charts {
		if _, found := places[c.Song]; !found {
			places[c.Song] = len(songs)
			songs = append(songs, nil)
		}
		songs[places[c.Song]] = append(songs[places[c.Song]], c)
	}
	return songs
}

// doneToday returns the items of one song that have been done on the day that now is in, the latest first.
func doneToday(charts []*Chart, planned []profile.PlanItem, now time.Time) (done Plan) {
	for _, p := range slices.Backward(planned) {
		i := slices.IndexFunc(charts, func(c *Chart) bool {
			return c.Part == p.Part && c.Lanes == p.Lanes && c.Level == p.Level && c.Transposition == p.Transposition
		})
		if i >= 0 && DateOf(p.At.In(now.Location())) == DateOf(now) {
			task := coach.Task{Bars: coach.Bars{First: p.FirstBar, Last: p.LastBar}, Review: p.Review}
			done = append(done, Item{Chart: charts[i], Task: task, Done: true})
		}
	}
	return done
}

// dueOf returns the passages of one song that are due. They are of the chart that was practised last, since a player
// who has moved on to another level or key is done with the old one. After one hand has been practised, both may have some.
func dueOf(charts []*Chart, done Plan, now time.Time) Plan {
	latest := charts[0]
	for _, c := range charts {
		isOtherHands := c.Lanes == chart.PianoLanes && latest.Lanes == chart.PianoLanes &&
			c.Level == latest.Level && c.Transposition == latest.Transposition
		if c.Missing || c != latest && !isOtherHands {
			continue
		}
		if due := c.due(done, now); len(due) > 0 {
			return due
		}
	}
	return nil
}

// due returns the chart's passages that are due, besides those that have been done in its song.
func (c *Chart) due(done Plan, now time.Time) (due Plan) {
	var skipped []coach.Bars
	for _, item := range done {
		skipped = append(skipped, item.Bars)
	}
	unused := int(DateOf(now) - DateOf(c.Latest.In(now.Location())))
	for _, task := range c.Coach.Due(planItems, skipped, now) {
		item := Item{Chart: c, Task: task, turn: unused}
		if task.Review {
			item.turn = min(unused, latestReview)
		} else if unused > longestUnused {
			continue
		}
		item.turn += turnsPerItem * (len(done) + len(due))
		due = append(due, item)
	}
	return due
}

// Left returns the items that have not been done.
func (p Plan) Left() Plan {
	return slices.DeleteFunc(slices.Clone(p), func(item Item) bool { return item.Done })
}

// Length returns about how long the items take.
func (p Plan) Length() (length time.Duration) {
	for _, item := range p {
		if item.Review {
			length += reviewTime
		} else {
			length += ItemTime
		}
	}
	return length
}

// MarkDone stores that the item has been done, so that it stays in the plan of that day and is not asked for again.
func (item Item) MarkDone(store *profile.Store, now time.Time) {
	c := item.Chart
	done := profile.PlanItem{
		At: now, Part: c.Part, Lanes: c.Lanes, Level: c.Level, Transposition: c.Transposition,
		FirstBar: item.First, LastBar: item.Last, Review: item.Review,
	}
	isPast := func(p profile.PlanItem) bool { return DateOf(p.At.In(now.Location())) != DateOf(now) }
	store.Prefer(c.Song, func(p *profile.Preferences) {
		p.Planned = append(slices.DeleteFunc(slices.Clone(p.Planned), isPast), done)
	})
}
