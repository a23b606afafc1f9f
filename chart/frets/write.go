package frets

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/text"
)

// leadIn is the least time that a published song leaves before its first note.
const leadIn = 2 * time.Second

// Written is a song's notes and song.ini.
type Written struct {
	Notes, INI chart.File
	Delay      time.Duration // how much later everything is than in the song
}

// Write returns charts of one part as the guitar, or as the five-fret part of their id. Their levels
// must be among chart.Levels. The audio that goes with them must start Delay before the song does.
func Write(song *chart.Song, charts []chart.Chart) (Written, error) {
	lanes := charts[0].Lanes
	if lanes > Lanes {
		return Written{}, fmt.Errorf("a song folder holds at most %d lanes, and the chart has %d", Lanes, lanes)
	}
	grid := midi.Writable(song.Grid)
	ticks := leadInTicks(grid, charts)
	grid = grid.Delayed(ticks)
	w := Written{Delay: grid.Time(ticks)}
	charts = slices.Clone(charts)
	for i, c := range charts {
		charts[i] = c.Delayed(w.Delay)
	}
	part := instruments[max(0, slices.IndexFunc(instruments, func(i instrument) bool { return i.id == charts[0].Part && !i.drums() }))]
	keys := described(song)
	keys["song_length"] = strconv.FormatInt((song.Length + w.Delay).Milliseconds(), 10)
	keys[part.tierKey] = strconv.Itoa(tier(charts[len(charts)-1]))
	if lanes < Lanes {
		keys[lanesKey(part.id)] = strconv.Itoa(lanes)
	}
	cutoff := midi.ShortestHold(grid)
	if hold := shortestHold(grid, charts); hold <= cutoff+1 { // games differ by a tick in where they cut
		cutoff = max(2, hold-1)
		keys[cutoffKey] = strconv.FormatInt(cutoff, 10)
	}
	events := midi.Track{Name: "EVENTS"}
	for _, s := range song.Sections {
		events.Texts = append(events.Texts, midi.Event{Tick: grid.Tick(s.Time + w.Delay), Body: []byte("[section " + s.Name + "]")})
	}
	gems := midi.Track{Name: part.tracks[0], Keys: midi.Keys(grid, charts, cutoff)}
	w.Notes, w.INI = chart.FileOf("notes.mid", midi.Write(song.Title, nil, grid, gems, events)), updateINI("", keys)
	return w, nil
}

// Rewrite returns the files that Read made song from, with every track, marker and key as it was. Only the
// song's own title, credits and offset are brought up to date, and a lead-in added if there is too little.
// The audio that goes with them stays as it is.
func Rewrite(song *chart.Song, encoding string) (Written, error) {
	var ini string
	if file, found := song.Origin.Files.Find(iniName); found {
		data, err := file.Read()
		if err != nil {
			return Written{}, err
		}
		ini = text.Decode(data, encoding)
	}
	var charts []chart.Chart
	for _, c := range song.Charts {
		charts = append(charts, c.Chart)
	}
	ticks := leadInTicks(song.Grid, charts)
	w := Written{Notes: chart.FileOf("notes.mid", song.Origin.Data), Delay: song.Grid.Delayed(ticks).Time(ticks)}
	switch {
	case song.Origin.Format == chart.FretsText && (ticks > 0 || song.Recording.Offset != 0):
		w.Notes = chart.FileOf("notes.chart", delayText(text.Decode(song.Origin.Data, encoding), ticks))
	case song.Origin.Format == chart.FretsText:
		w.Notes = chart.FileOf("notes.chart", song.Origin.Data)
	case ticks > 0:
		data, err := midi.Delay(song.Origin.Data, song.Grid, ticks)
		if err != nil {
			return w, err
		}
		w.Notes = chart.FileOf("notes.mid", data)
	}
	keys, was := described(song), parseINI(iniName, ini)
	if _, given := was["delay"]; given || song.Recording.Offset != w.Delay {
		keys["delay"] = strconv.FormatInt((song.Recording.Offset - w.Delay).Round(time.Millisecond).Milliseconds(), 10)
	}
	maps.DeleteFunc(keys, func(key, value string) bool { return was.text(key) == value })
	w.INI = updateINI(ini, keys)
	return w, nil
}

// leadInTicks returns the whole bars that must come before charts for their first note to leave time to get ready.
func leadInTicks(grid chart.Grid, charts []chart.Chart) int64 {
	lacking := time.Duration(0)
	for _, c := range charts {
		if len(c.Notes) > 0 {
			lacking = max(lacking, leadIn-c.Notes[0].Time)
		}
	}
	bar := grid.BarTicks(grid.Metres[0])
	lasts := max(1, chart.NewGrid(grid.Resolution, grid.Tempos[:1], nil).Time(bar))
	return bar * int64((lacking+lasts-1)/lasts)
}

// shortestHold returns the ticks of the shortest hold in charts.
func shortestHold(grid chart.Grid, charts []chart.Chart) int64 {
	shortest := grid.Resolution
	for _, c := range charts {
		for _, n := range c.Notes {
			if n.Length > 0 {
				shortest = min(shortest, grid.Tick(n.End())-grid.Tick(n.Time))
			}
		}
	}
	return shortest
}

// tier returns a chart's difficulty on the games' scale of 0 to 6.
func tier(c chart.Chart) int { return min(6, int(arrange.Rating(c)*0.6)) }

// described returns the keys of song.ini that say what the song is.
func described(song *chart.Song) map[string]string {
	c := song.Credits
	keys := map[string]string{"name": song.Title, "artist": song.Artist, "album": c.Album, "genre": c.Genre, "year": c.Year, "charter": c.Charter}
	maps.DeleteFunc(keys, func(_, value string) bool { return value == "" })
	return keys
}

// updateINI returns a song.ini with the given keys set, and every other line as it was.
func updateINI(content string, keys map[string]string) chart.File {
	lines := strings.Split(importing.Newlines(content), "\n")
	added, last := maps.Clone(keys), 0 // last: the line that new keys follow
	for line := range importing.Lines(content) {
		if key, _, ok := line.Pair("="); ok && inSong(line) {
			if value, set := keys[key]; set {
				lines[line.Number-1] = key + " = " + value
				delete(added, key)
			}
			last = line.Number
		}
	}
	var fresh []string
	if last == 0 {
		fresh = []string{"[song]"}
	}
	for _, key := range slices.Sorted(maps.Keys(added)) {
		fresh = append(fresh, key+" = "+added[key])
	}
	newline := "\n"
	if strings.Contains(content, "\r\n") {
		newline = "\r\n"
	}
	return chart.FileOf(iniName, []byte(strings.Join(slices.Insert(lines, last, fresh...), newline)))
}

// delayText returns a .chart with everything some ticks later, but for the opening tempo and metre.
// Its Offset becomes zero, since song.ini takes that over.
func delayText(content string, ticks int64) []byte {
	lines := strings.Split(importing.Newlines(content), "\n")
	for line := range importing.Lines(content) {
		key, value, _ := line.Pair("=")
		tick, err := strconv.ParseInt(key, 10, 64)
		switch {
		case line.Section == "song" && key == "offset":
			lines[line.Number-1] = "  Offset = 0"
		case line.Section != "song" && err == nil && (tick > 0 || line.Section != "synctrack"):
			lines[line.Number-1] = fmt.Sprintf("  %d = %s", tick+ticks, value)
		}
	}
	return []byte(strings.Join(lines, "\r\n"))
}
