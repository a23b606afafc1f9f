package chart

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Level names a difficulty. An imported chart keeps the name that its author gave it.
type Level string

// The levels that a part is arranged at.
const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// Levels lists the arranged levels, easiest first.
var Levels = [4]Level{Easy, Normal, Hard, Expert}

// ranks places the names that games give their levels on the scale of Levels.
var ranks = map[Level]int{
	"beginner": -1, "easy": 0, "normal": 1, "hard": 2, "expert": 3, "challenge": 3, "insane": 3,
}

// Rank returns the index in Levels of the level that a name stands for, or -1 for a level below easy.
func (l Level) Rank() (rank int, known bool) {
	rank, known = ranks[l.Plain()]
	return rank, known
}

// Plain returns the name in lower case, with normal for what other games call medium.
func (l Level) Plain() Level {
	lower := Level(strings.ToLower(string(l)))
	if lower == "medium" {
		return Normal
	}
	return lower
}

// RatedLevel returns the level of a chart that is arranged to a rating. It is the rating to one decimal place, such as "6.5".
func RatedLevel(rating float64) Level { return Level(strconv.FormatFloat(rating, 'f', 1, 64)) }

var ratedLevelPattern = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)$`)

// Rating returns the rating that a level asks for, to one decimal place, if the level is a number.
func (l Level) Rating() (rating float64, isNumber bool) {
	if !ratedLevelPattern.MatchString(string(l)) {
		return 0, false
	}
	rating, err := strconv.ParseFloat(string(l), 64)
	return math.Round(rating*10) / 10, err == nil
}
