package diary

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

const (
	samePass = 10 * time.Second // a play and its attempts are stored within this of each other

	// The chart that stands in for a missing one has so many notes in each bar, and at most so many bars.
	standInNotes = 8
	standInBars  = 100_000
)

// Summarise returns the summary of some attempts at a session's chart, oldest first.
func (b Book) Summarise(s session.Session, attempts []coach.Attempt) *Chart {
	id := b.Store.Identify(s.Song)
	c := &Chart{
		Key:      s.HistoryKey(id),
		Title:    s.Song.Title,
		PartName: s.Part.Name,
		Source:   sourceOf(s.Song, b.Store.Preferences(id)),
		Bars:     max(s.BarCount(), s.BarAt(s.Chart.End()-1)),
	}
	for bar := 1; bar <= c.Bars && s.Song.HasPrintedBars(); bar++ {
		c.Printed = append(c.Printed, s.Song.BarNumber(bar))
	}
	b.retrace(c, s.Song, s.Chart, attempts)
	return c
}

// summariseMissing returns the summary of a chart that cannot be had. The song is nil if that is missing too.
// The coach is given a stand-in, with the same notes in each bar, in 4/4 at 120.
func (b Book) summariseMissing(key profile.Key, song *chart.Song) *Chart {
	preferences := b.Store.Preferences(key.Song)
	c := &Chart{Key: key, Title: preferences.Title, PartName: key.Part, Missing: true, Bars: preferences.Bars}
	for _, p := range b.Store.Plays(key.Song) {
		c.Title = p.Title
		if p.Part == key.Part {
			c.PartName = p.PartName
		}
	}
	switch {
	case song != nil:
		c.Title = song.Title
	case c.Title == "" && preferences.Path != "":
		c.Title = filepath.Base(preferences.Path)
	case c.Title == "":
		c.Title = key.Song.String()
	}

	attempts := b.Store.Attempts(key)
	for i := range attempts {
		a := &attempts[i]
		a.Spent = a.Duration()
		a.Span = chart.Span{} // so that it goes by its bar's number
		c.Bars = max(c.Bars, a.Bar)
	}
	c.Bars = min(c.Bars, standInBars)
	standIn := &chart.Song{Grid: chart.NewGrid(standInNotes, nil, nil)}
	var notes chart.Chart
	for i := range time.Duration(c.Bars * standInNotes) {
		notes.Notes = append(notes.Notes, chart.LaneNote{Time: i * standIn.Grid.BarTime(2) / standInNotes})
	}
	b.retrace(c, standIn, notes, attempts)
	return c
}

// retrace tells a new coach of a chart's attempts day by day, and notes how each day ended.
func (b Book) retrace(c *Chart, song *chart.Song, notes chart.Chart, attempts []coach.Attempt) {
	c.Coach = coach.New(song, notes, nil)
	c.Attempts = len(attempts)
	learnt := map[int]bool{} // by bar
	for rest := attempts; len(rest) > 0; {
		date := DateOf(rest[0].At.In(b.Zone))
		count := 1
		for count < len(rest) && (rest[count].At.Equal(rest[count-1].At) || DateOf(rest[count].At.In(b.Zone)) == date) {
			count++
		}
		ofDay := rest[:count]
		rest = rest[count:]

		ended := ofDay[count-1].At
		c.Coach.Recall(song, notes, ofDay)
		day := c.dayOf(ended.In(b.Zone))
		for _, a := range ofDay {
			day.Spent += durationOf(a, song)
		}
		for bar := 1; bar <= c.Bars; bar++ {
			if mastery, _ := c.Coach.Mastery(bar, ended); mastery >= 1 && !learnt[bar] {
				learnt[bar] = true
				day.Learnt++
			}
		}
		day.Mastery = c.Coach.Overall(ended)
		day.Map = c.MapAt(ended)
	}
	c.Coach = c.Coach.Conclusions()
	b.addWaitingPlays(c, attempts)
}

// durationOf returns the real time that an attempt took. The first release stored only its bar and its speed.
func durationOf(a coach.Attempt, song *chart.Song) time.Duration {
	if a.Span == (chart.Span{}) {
		grid := cmp.Or(song.Former.Grid, &song.Grid)
		a.Span = chart.Span{From: grid.BarTime(a.Bar), To: grid.BarTime(a.Bar + 1)}
	}
	return a.Duration()
}

// addWaitingPlays adds the time of the plays that have no attempts, as those in wait mode had none in earlier releases.
// How long they waited is not known, so they count for as long as their music lasts.
func (b Book) addWaitingPlays(c *Chart, attempts []coach.Attempt) {
	for _, p := range b.Store.Plays(c.Song) {
		isOfPlay := func(a coach.Attempt) bool { return a.At.Sub(p.Played).Abs() < samePass }
		if p.Key() != c.Key || p.Ranked || p.Complete || p.Speed <= 0 || slices.ContainsFunc(attempts, isOfPlay) {
			continue
		}
		if replay, err := b.Store.Replay(p); err == nil {
			c.dayOf(p.Played.In(b.Zone)).Spent += time.Duration(float64(replay.Span.Length()) / p.Speed)
		}
	}
}

// dayOf returns the day on which the chart was practised at a time. A new day starts as the one before it ended.
func (c *Chart) dayOf(at time.Time) *ChartDay {
	if at.After(c.Latest) {
		c.Latest = at
	}
	date := DateOf(at)
	i, found := slices.BinarySearchFunc(c.Days, date, func(day ChartDay, date Date) int { return int(day.Date - date) })
	if !found {
		day := ChartDay{Date: date}
		if i > 0 {
			day.Mastery = c.Days[i-1].Mastery
			day.Map = c.Days[i-1].Map
		}
		c.Days = slices.Insert(c.Days, i, day)
	}
	return &c.Days[i]
}
