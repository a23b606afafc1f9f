package fretsfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

// Phrase is a stretch of ticks that includes Tick and stops short of End.
type Phrase struct{ Tick, End int64 }

// Phrases is the marked stretches of one level of an instrument.
type Phrases struct {
	StarPower []Phrase
	Fills     []Phrase // of the drums. Hitting the gem at the end of one sets off star power
}

// How the files mark them.
const (
	StarPowerPitch = 116
	firstFillPitch = 120 // and the next four, one for each lane
	StarPowerType  = 2
	fillType       = 64
)

// Where phrases are put, in quarter notes.
const (
	firstPhraseAfter = 8  // the first note
	phraseSpacing    = 40 // from the start of one to the start of the next
	shortestPhrase   = 3
	longestPhrase    = 16
	lastPhraseBefore = 24 // the last note, or there would be no time to use it
	fillAfter        = 12 // the end of a phrase
	fillLength       = 2

	rowsInPhrase = 2 // on every level
)

// placePhrases returns the phrases that all levels of an instrument share, as a notes.mid needs them to.
// Levels holds the ticks of each level's rows. Star power is whole bars, in which every level has something to hit.
func placePhrases(grid chart.Grid, levels [][]int64, drums bool) (placed Phrases) {
	levels = slices.DeleteFunc(slices.Clone(levels), func(rows []int64) bool { return len(rows) == 0 })
	if len(levels) == 0 {
		return placed
	}
	quarter := grid.Resolution
	easiest := levels[0]
	last := easiest[len(easiest)-1]
	due := easiest[0] + firstPhraseAfter*quarter
	for _, tick := range easiest {
		if tick < due {
			continue
		}
		phrase, ok := phraseAround(grid, levels, tick)
		if !ok {
			continue
		}
		if len(placed.StarPower) > 0 && phrase.End > last-lastPhraseBefore*quarter {
			break
		}
		placed.StarPower = append(placed.StarPower, phrase)
		next, _ := grid.Bar(max(phrase.Tick+phraseSpacing*quarter, phrase.End) - 1)
		due = grid.BarTick(next + 1)
	}
	if drums {
		placed.Fills = placeFills(grid, easiest, placed.StarPower)
	}
	return placed
}

// phraseAround returns the fewest bars, from the one that a tick is in, that make a phrase on every level.
func phraseAround(grid chart.Grid, levels [][]int64, tick int64) (_ Phrase, ok bool) {
	bar, _ := grid.Bar(tick)
	start := grid.BarTick(bar)
	last := start + shortestPhrase*grid.Resolution - 1
	for _, rows := range levels {
		first, _ := slices.BinarySearch(rows, start)
		if first+rowsInPhrase > len(rows) {
			return Phrase{}, false
		}
		last = max(last, rows[first+rowsInPhrase-1])
	}
	bar, _ = grid.Bar(last)
	return Phrase{start, grid.BarTick(bar + 1)}, last-start < longestPhrase*grid.Resolution
}

// placeFills returns a fill after each phrase. It ends on a row of the easiest level, and on a bar line if it can.
func placeFills(grid chart.Grid, rows []int64, starPower []Phrase) (fills []Phrase) {
	quarter := grid.Resolution
	for i, phrase := range starPower {
		until := rows[len(rows)-1] + 1
		if i+1 < len(starPower) {
			until = starPower[i+1].Tick
		}
		from, _ := slices.BinarySearch(rows, min(phrase.End+fillAfter*quarter, until-1))
		to, _ := slices.BinarySearch(rows, until)
		if from >= to {
			continue
		}
		onBarLine := slices.IndexFunc(rows[from:to], func(tick int64) bool {
			_, sinceBarLine := grid.Bar(tick)
			return sinceBarLine == 0
		})
		if end := rows[from+max(0, onBarLine)]; end > phrase.End {
			fills = append(fills, Phrase{max(phrase.End, end-fillLength*quarter), end})
		}
	}
	return fills
}

// Track names one level of one instrument.
type Track struct {
	Instrument string // its id
	Level      chart.Level
}

// TracksWithFills returns the levels that have fills, in a song that frets.Read returned. It leaves fills out.
func TracksWithFills(song *chart.Song) map[Track]bool {
	if song.Origin.Format == FormatChart {
		return sectionsWithFills(text.DecodeUTF8(song.Origin.Data))
	}
	sequence, _ := midi.ReadSequence(song.Origin.Path, song.Origin.Data, "") // it has been read once already
	filled := map[Track]bool{}
	for _, track := range sequence.Tracks {
		i := InstrumentOfTrack(track.Name)
		if i < 0 || !slices.ContainsFunc(track.Keys, func(key midi.Key) bool { return key.Pitch == firstFillPitch }) {
			continue
		}
		for _, level := range chart.Levels {
			filled[Track{Instruments[i].ID, level}] = true
		}
	}
	return filled
}

func sectionsWithFills(content string) map[Track]bool {
	tracks := map[string]Track{} // by the name of the section
	for _, instrument := range Instruments {
		for rank, level := range chart.Levels {
			tracks[strings.ToLower(instrument.SectionAt(rank))] = Track{instrument.ID, level}
		}
	}
	filled := map[Track]bool{}
	for line := range ini.Lines(content) {
		_, value, _ := line.Pair("=")
		track, isPlayed := tracks[line.Section]
		if fields := strings.Fields(value); isPlayed && len(fields) >= 3 && fields[0] == "S" && fields[1] == strconv.Itoa(fillType) {
			filled[track] = true
		}
	}
	return filled
}
