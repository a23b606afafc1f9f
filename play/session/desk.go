package session

import (
	"cmp"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
)

// AsLeft returns the session with the bars, the speed and the wait mode in which its practice was left.
func (s Session) AsLeft(desk profile.Desk) Session {
	s.Span = s.WholeSong()
	if desk.Loop != (profile.Loop{}) {
		loop := s.LoopOf(s.BarsOf(desk.Loop))
		s.Span = chart.Span{From: loop.From, To: loop.To}
	}
	s.Speed = min(max(cmp.Or(desk.Speed, 1), MinSpeed), MaxSpeed)
	s.Wait = desk.Wait
	return s
}

// LoopOf returns some bars as they are stored.
func (s Session) LoopOf(bars coach.Bars) profile.Loop {
	return profile.Loop{From: s.Song.Grid.BarTime(bars.First), To: s.Song.Grid.BarTime(bars.Last + 1)}
}

// BarsOf returns the bars that are nearest to a stored loop, which may have been set on other bar lines.
// There is at least one, and a loop that reached the song's end still does.
func (s Session) BarsOf(loop profile.Loop) coach.Bars {
	count := s.BarCount()
	first := min(s.NearestBarLine(loop.From), count)
	if loop.To >= s.Song.Length {
		return coach.Bars{First: first, Last: count}
	}
	return coach.Bars{First: first, Last: min(max(s.NearestBarLine(loop.To)-1, first), count)}
}

// NearestBarLine returns the bar whose line is nearest to a time.
func (s Session) NearestBarLine(at time.Duration) int {
	grid := s.Song.Grid
	bar := s.BarAt(at)
	if at-grid.BarTime(bar) > grid.BarTime(bar+1)-at {
		return bar + 1
	}
	return bar
}
