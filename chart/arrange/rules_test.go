package arrange_test

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
)

const (
	ms        = time.Millisecond
	tolerance = ms
	release   = 80 * ms
)

// rules is what a level may ask of a player. It is stated apart from the arranger's own limits,
// which may be stricter.
type rules struct {
	rowsIn2s              int
	rowGap, laneGap, hold time.Duration
	chord, wideChord      int
}

var levelRules = map[chart.Level]rules{
	chart.Easy:   {6, 240 * ms, 330 * ms, 500 * ms, 1, 1},
	chart.Normal: {10, 140 * ms, 200 * ms, 333 * ms, 2, 2},
	chart.Hard:   {18, 80 * ms, 150 * ms, 250 * ms, 2, 3},
	chart.Expert: {28, 45 * ms, 90 * ms, 167 * ms, 3, 4},
}

// playable returns the first rule of its level that c breaks.
func playable(grid chart.Grid, c chart.Chart) error { return levelRules[c.Level].check(grid, c) }

// playableLayers is playable for a layered chart, which may have more keys down.
func playableLayers(grid chart.Grid, c chart.Chart) error {
	r := levelRules[c.Level]
	r.chord = map[chart.Level]int{chart.Easy: 2, chart.Normal: 2, chart.Hard: 3, chart.Expert: 4}[c.Level]
	r.wideChord = r.chord
	return r.check(grid, c)
}

func (r rules) check(grid chart.Grid, c chart.Chart) error {
	rows := slices.Collect(c.Rows())
	latest := map[int]chart.LaneNote{} // by lane
	if c.Lanes >= 6 {
		r.chord = r.wideChord
	}
	if len(rows) == 0 {
		return fmt.Errorf("%s is empty", c.Level)
	}
	for i, row := range rows {
		t := row[0].Time
		down := len(row)
		for _, n := range latest {
			if n.End() > t {
				down++
			}
		}
		broken := map[string]bool{
			"rows too close":     i > 0 && t-rows[i-1][0].Time < r.rowGap-tolerance,
			"too dense":          i >= r.rowsIn2s && t-rows[i-r.rowsIn2s][0].Time < 2*time.Second-tolerance,
			"too many keys down": down > r.chord,
			"lanes out of order": !slices.IsSortedFunc(row, func(a, b chart.LaneNote) int { return a.Lane - b.Lane }),
		}
		for _, n := range row {
			before, used := latest[n.Lane]
			ticks := grid.Tick(n.End()) - grid.Tick(t)
			broken[fmt.Sprint("no lane ", n.Lane)] = n.Lane < 0 || n.Lane >= c.Lanes
			tooSoon := t-before.Time < r.laneGap-tolerance || before.Length > 0 && t-before.End() < release
			broken[fmt.Sprint("too soon in lane ", n.Lane)] = used && tooSoon
			broken[fmt.Sprint("hold too short in lane ", n.Lane)] = n.Length != 0 && (n.Length < r.hold || 3*ticks < grid.Resolution)
			broken[fmt.Sprint("hold off the ticks in lane ", n.Lane)] = n.Length != 0 && grid.Time(grid.Tick(n.End())) != n.End()
			latest[n.Lane] = n
		}
		for rule, is := range broken {
			if is {
				return fmt.Errorf("%s at %v: %s", c.Level, t, rule)
			}
		}
	}
	return nil
}

// faithful returns the first place where c says something that the part does not.
func faithful(part chart.Part, c chart.Chart) error {
	for row := range c.Rows() {
		t := row[0].Time
		chord := part.Notes[chart.FirstAt(part.Notes, t):chart.FirstAt(part.Notes, t+chart.ChordSpread+1)]
		if len(chord) == 0 || chord[0].Time != t {
			return fmt.Errorf("%s at %v: nothing starts", c.Level, t)
		}
		for i, key := range row {
			if i > 0 && key.Pitch <= row[i-1].Pitch {
				return fmt.Errorf("%s at %v: the chord does not rise", c.Level, t)
			}
			soundsLikeKey := func(n chart.Note) bool { return n.Pitch == key.Pitch && key.End() <= n.End()+chart.ChordSpread }
			if !slices.ContainsFunc(chord, soundsLikeKey) {
				return fmt.Errorf("%s at %v: nothing sounds like %v", c.Level, t, key)
			}
		}
	}
	return nil
}

// nested returns the first row of easier that harder lacks.
func nested(easier, harder chart.Chart) error {
	for _, n := range easier.Notes {
		if i := harder.FirstAt(n.Time); i == len(harder.Notes) || harder.Notes[i].Time != n.Time {
			return fmt.Errorf("%s lacks %s's row at %v", harder.Level, easier.Level, n.Time)
		}
	}
	return nil
}

// anySong draws a song in any metre and at changing tempos. Its parts are made of a few bars that
// recur, on the grid or off it, with chords, doubled notes and notes of no length.
var anySong = rapid.Custom(func(t *rapid.T) *chart.Song {
	resolution := rapid.SampledFrom([]int64{24, 96, 480, 1000}).Draw(t, "resolution")
	metres := []chart.Metre{{Beats: 4, Unit: 4}, {Beats: 3, Unit: 4}, {Beats: 6, Unit: 8}, {Beats: 7, Unit: 8}, {Beats: 1, Unit: 8}}
	metre := rapid.SampledFrom(metres).Draw(t, "metre")
	tempos := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) chart.Tempo {
		tick := rapid.Int64Range(0, 40*resolution).Draw(t, "tick")
		bpm := rapid.IntRange(15, 400).Draw(t, "bpm")
		return chart.Tempo{Tick: tick, Quarter: time.Minute / time.Duration(bpm)}
	}), 0, 4).Draw(t, "tempos")
	song := &chart.Song{Grid: chart.NewGrid(resolution, tempos, []chart.Metre{metre})}
	barTicks := song.Grid.BarTicks(metre)
	for index := range int32(rapid.IntRange(1, 3).Draw(t, "parts")) {
		step := max(1, resolution/rapid.SampledFrom([]int64{1, 2, 3, 4, 8, 1000}).Draw(t, "division"))
		bars := rapid.SliceOfN(rapid.SliceOfN(rapid.Uint32(), 1, 24), 1, 4).Draw(t, "bars")
		part := chart.Part{
			ID:      fmt.Sprint(index),
			Drums:   rapid.IntRange(0, 3).Draw(t, "kind") == 3,
			Program: rapid.SampledFrom([]uint8{0, 0, 33, 73}).Draw(t, "program"),
		}
		for bar, which := range rapid.SliceOfN(rapid.IntRange(0, len(bars)-1), 1, 14).Draw(t, "form") {
			for i, seed := range bars[which] {
				r := int64((uint64(seed) + uint64(i) + 1) * 0x9E3779B97F4A7C15 >> 8) // scrambled, because rapid favours small numbers
				tick := int64(bar)*barTicks + r%barTicks/step*step
				start := song.Grid.Time(tick)
				length := song.Grid.Time(tick+r>>16%12*resolution/4) - start
				part.Notes = append(part.Notes, chart.Note{
					Time: start, Length: length, Tick: tick, Part: index, Pitch: uint8(30 + r>>24%60), Velocity: uint8(1 + r>>36%127),
				})
			}
		}
		slices.SortStableFunc(part.Notes, func(a, b chart.Note) int { return cmp.Compare(a.Tick, b.Tick) })
		song.Parts = append(song.Parts, part)
	}
	return song
})
