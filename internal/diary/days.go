package diary

import (
	"slices"
	"time"
)

const secondsInDay = 24 * 60 * 60

// Date is a day of the calendar, counted from 1 January 1970.
type Date int32

// DateOf returns the day that a time is in, in its own location.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// Time returns the date's midnight in UTC, from which to read its year, month and weekday.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// Weekday counts from 0 for Monday.
func (d Date) Weekday() int { return (int(d.Time().Weekday()) + 6) % 7 }

// Days is the days that had any practice, oldest first.
type Days []Day

// Between returns the days from first to last, both included.
func (days Days) Between(first, last Date) Days { return days[days.index(first):days.index(last+1)] }

// Spent returns the time that was spent on all the days.
func (days Days) Spent() (spent time.Duration) {
	for _, day := range days {
		spent += day.Spent
	}
	return spent
}

// Learnt returns how many bars were mastered for the first time on all the days.
func (days Days) Learnt() (bars int) {
	for _, day := range days {
		bars += day.Learnt
	}
	return bars
}

// Streak returns how many days in a row have had practice, up to today. A streak stands until a whole day has been missed.
func (days Days) Streak(today Date) (streak int) {
	next := today
	if len(days.Between(today, today)) == 0 {
		next--
	}
	for i := days.index(next+1) - 1; i >= 0 && days[i].Date == next; i-- {
		streak++
		next--
	}
	return streak
}

// LongestStreak returns the most days in a row that have ever had practice.
func (days Days) LongestStreak() (longest int) {
	streak := 0
	for i, day := range days {
		if i > 0 && day.Date != days[i-1].Date+1 {
			streak = 0
		}
		streak++
		longest = max(longest, streak)
	}
	return longest
}

// index returns where a date is, or would be.
func (days Days) index(date Date) int {
	i, _ := slices.BinarySearchFunc(days, date, func(day Day, date Date) int { return int(day.Date - date) })
	return i
}
