package notation

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/notation/internal/transcribe"
)

// mostStaves is how many staves of a score are shown together. An organ has three.
const mostStaves = 4

// manuscript is what is to be written in each bar, with no places yet.
type manuscript struct {
	grid       chart.Grid
	resolution int64 // the ticks of a quarter note in its bars
	staves     int
	bars       []manuscriptBar
}

// manuscriptBar is one played bar on all staves.
type manuscriptBar struct {
	chart.Measure
	printed chart.PrintedBar
	sharps  [mostStaves]int
	origin  int64  // the tick of the grid that offsets count from
	length  int64  // from there to the next bar line, in the manuscript's resolution
	notes   []Note // of each head, in the order of the chords
}

func (m *manuscript) timeAt(b *manuscriptBar, offset int64) time.Duration {
	return m.grid.Time(b.origin + offset*m.grid.Resolution/m.resolution)
}

// fromScore returns the printed music of some notes, if they are whole parts of a score whose bars are in use.
func fromScore(song *chart.Song, notes []chart.Note) (_ *manuscript, ok bool) {
	if !song.HasPrintedBars() {
		return nil, false
	}
	counts := make([]int, len(song.Parts))
	for _, n := range notes {
		counts[n.Part]++
	}
	m := &manuscript{grid: song.Grid, resolution: song.Grid.Resolution, bars: make([]manuscriptBar, len(song.Score.Bars))}
	for i, printed := range song.Score.Bars {
		origin := song.Grid.BarTick(i + 1)
		m.bars[i] = manuscriptBar{printed: printed, origin: origin, length: song.Grid.BarTick(i+2) - origin}
	}
	for i, part := range song.Score.Parts {
		if counts[i] == 0 {
			continue
		}
		if counts[i] < len(song.Parts[i].Notes) || m.staves+part.Staves > mostStaves {
			return nil, false
		}
		m.addPart(part)
	}
	return m, true
}

// addPart puts a part of a score below the staves that the manuscript has.
func (m *manuscript) addPart(part chart.PrintedPart) {
	const voicesOfPart = 1000 // keeps the voices of different parts apart
	hasBeams := slices.ContainsFunc(part.Measures, func(measure chart.Measure) bool {
		return slices.ContainsFunc(measure.Chords, func(c chart.Chord) bool { return c.Beam != 0 })
	})
	isSung := slices.ContainsFunc(part.Markings, func(marks chart.Markings) bool { return marks.Sung })
	for i := range m.bars {
		b := &m.bars[i]
		if b.printed.Measure >= len(part.Measures) {
			continue
		}
		measure := part.Measures[b.printed.Measure]
		for staff := range part.Staves {
			b.sharps[m.staves+staff] = measure.Sharps
		}
		for _, change := range measure.Clefs {
			change.Staff += m.staves
			b.Clefs = append(b.Clefs, change)
		}
		first := len(b.Chords)
		for _, c := range measure.Chords {
			c.Staff += m.staves
			c.Voice += voicesOfPart * m.staves
			c.Heads = slices.Clone(c.Heads)
			b.Chords = append(b.Chords, c)
		}
		if !hasBeams && !isSung && len(b.Chords) <= mostChordsInBar {
			transcribe.Beam(b.Chords[first:], b.printed.Signature, m.resolution, m.pickup(i))
		}
		b.addDirections(measure.Directions, m.staves)
	}
	m.staves += part.Staves
}

// pickup returns the ticks that the first bar lacks at its start.
func (m *manuscript) pickup(bar int) int64 {
	if bar > 0 {
		return 0
	}
	signature := m.bars[0].printed.Signature
	return max(0, m.grid.BarTicks(chart.Metre{Beats: signature.Beats, Unit: max(1, signature.Unit)})-m.bars[0].length)
}

// addDirections adds a measure's directions. Of its lyrics, it takes the verse that is sung this time, or else the first.
func (b *manuscriptBar) addDirections(directions []chart.Direction, firstStaff int) {
	verse := b.printed.Verse
	if !slices.ContainsFunc(directions, func(d chart.Direction) bool { return d.Kind == chart.Syllable && d.Verse == verse }) {
		verse = 0
	}
	for _, d := range directions {
		if d.Kind != chart.Syllable || d.Verse == verse {
			d.Staff += firstStaff
			b.Directions = append(b.Directions, d)
		}
	}
}

// transcribed writes a manuscript from notes alone, with a staff for each list.
func transcribed(song *chart.Song, staves ...[]chart.Note) *manuscript {
	accidentals := analyze.Accidentals(song)
	spelled := make([][]transcribe.Note, len(staves))
	for staff, notes := range staves {
		for place, n := range analyze.Places(song, notes) {
			head := chart.HeadOf(n.Pitch, accidentals[place.Part][place.Index])
			spelled[staff] = append(spelled[staff], transcribe.Note{Time: n.Time, End: n.End(), Head: head})
		}
	}
	grid := song.Grid
	m := &manuscript{grid: grid, resolution: transcribe.Resolution, staves: len(staves)}
	keys := analyze.Keys(song)
	for i, measure := range transcribe.Measures(grid, barCount(song), spelled) {
		tick := grid.BarTick(i + 1)
		_, intoBar := grid.Bar(tick)
		metre := grid.MetreAt(tick)
		b := manuscriptBar{Measure: measure, origin: tick - intoBar}
		b.length = grid.Steps(grid.BarTick(i+2)-b.origin, m.resolution)
		b.printed = chart.PrintedBar{Number: song.BarNumber(i + 1), Measure: i, Signature: chart.TimeSignature{Beats: metre.Beats, Unit: metre.Unit}}
		if song.HasPrintedBars() {
			b.printed = song.Score.Bars[i]
		}
		for len(keys) > 1 && keys[1].Time <= m.timeAt(&b, b.length/2) {
			keys = keys[1:]
		}
		for staff := range staves {
			if len(keys) > 0 {
				b.sharps[staff] = keys[0].Sharps
			}
		}
		m.bars = append(m.bars, b)
	}
	m.addSections(song)
	m.addLyrics(song.Lyrics)
	return m
}

// addSections writes the sections that a song's file names as rehearsal marks.
func (m *manuscript) addSections(song *chart.Song) {
	for _, section := range song.Sections {
		if bar := song.Grid.BarAt(section.Time + chart.ChordSpread); !section.Found && bar >= 1 && bar <= len(m.bars) {
			m.bars[bar-1].printed.Rehearsal = section.Name
		}
	}
}

// addLyrics writes each syllable under the chord of the top staff that starts with it, if there is one.
func (m *manuscript) addLyrics(lyrics []chart.Lyric) {
	const reach = 2 * chart.ChordSpread
	for i := range m.bars {
		b := &m.bars[i]
		for _, c := range b.Chords {
			if c.Staff > 0 || c.Grace || len(c.Heads) == 0 || c.Heads[0].Tie&chart.FromPrevious != 0 {
				continue
			}
			for len(lyrics) > 0 && lyrics[0].Time < c.Heads[0].Played-reach {
				lyrics = lyrics[1:]
			}
			if len(lyrics) > 0 && lyrics[0].Time <= c.Heads[0].Played+reach {
				text, endsWord := strings.CutSuffix(lyrics[0].Text, " ")
				if !endsWord {
					text += "-"
				}
				b.Directions = append(b.Directions, chart.Direction{Offset: c.Offset, Kind: chart.Syllable, Text: text})
				lyrics = lyrics[1:]
			}
		}
	}
}

// stavesOf returns a part's notes on one staff or, if many of its chords are too wide for one, shared between two.
func stavesOf(song *chart.Song, notes []chart.Note) [][]chart.Note {
	const widest, mostWidePercent = 19, 10 // semitones: a twelfth
	chords, wide := 0, 0
	var sounding []chart.Note
	for rest := notes; len(rest) > 0; chords++ {
		chord := chart.Together(rest)
		rest = rest[len(chord):]
		sounding = slices.DeleteFunc(sounding, func(n chart.Note) bool { return n.End() < chord[0].Time+4*chart.ChordSpread })
		sounding = append(sounding[max(0, len(sounding)-mostHeads):], chord...)
		byPitch := func(a, b chart.Note) int { return cmp.Compare(a.Pitch, b.Pitch) }
		if slices.MaxFunc(sounding, byPitch).Pitch-slices.MinFunc(sounding, byPitch).Pitch > widest {
			wide++
		}
	}
	if 100*wide <= mostWidePercent*chords {
		return [][]chart.Note{notes}
	}
	var ids []string
	for _, n := range notes {
		if id := song.Parts[n.Part].ID; !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	hands := analyze.HandsOf(song, analyze.Assignment{Right: ids, Left: ids})
	staves := make([][]chart.Note, 2)
	for place, n := range analyze.Places(song, notes) {
		if hands.Of(place) == chart.LeftHand {
			staves[1] = append(staves[1], n)
		} else {
			staves[0] = append(staves[0], n)
		}
	}
	return staves
}
