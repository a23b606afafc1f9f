package frets

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

// Rewrite returns the files that Read made song from, with every track, marker and key as it was. Only the
// song's own title, credits and offset are brought up to date, and a lead-in added if there is too little.
// The audio that goes with them stays as it is.
func Rewrite(song *chart.Song, encoding string) (w Written, err error) {
	var settings string
	if file, found := song.Origin.Files.Find(iniName); found {
		data, err := file.Read()
		if err != nil {
			return w, err
		}
		settings = text.Decode(data, encoding)
	}
	var charts []chart.Chart
	for _, c := range song.Charts {
		charts = append(charts, c.Chart)
	}
	ticks := wholeBarTicks(song.Grid, missingLeadIn(charts))
	w.Delay = song.Grid.Delayed(ticks).Time(ticks)
	keys, was := creditKeys(song), parseINI(iniName, settings)
	if _, given := was["delay"]; given || song.Recording.Offset != w.Delay {
		keys["delay"] = strconv.FormatInt((song.Recording.Offset - w.Delay).Round(time.Millisecond).Milliseconds(), 10)
	}
	maps.DeleteFunc(keys, func(key, value string) bool { return was.text(key) == value })
	w.INI = editINI(settings, keys, nil)
	w.Notes, err = delayedNotes(song, encoding, ticks)
	return w, err
}

// delayedNotes returns the song's notes file with everything some ticks later.
func delayedNotes(song *chart.Song, encoding string, ticks int64) (chart.File, error) {
	data := song.Origin.Data
	if song.Origin.Format == chart.FretsText {
		if ticks > 0 || song.Recording.Offset != 0 {
			data = delayText(text.Decode(data, encoding), ticks)
		}
		return chart.FileOf("notes.chart", data), nil
	}
	if song.Origin.Format == chart.FretsEarly { // today's games find the guitar by its track's name
		sequence, err := midi.ReadSequence(song.Origin.Path, data, encoding)
		if err != nil {
			return chart.File{}, err
		}
		guitar := &sequence.Tracks[unnamedGuitar(sequence.Tracks)]
		guitar.Name = instruments[0].tracks[0]
		endAtFirstRelease(guitar.Keys)
		data = midi.Write(song.Title, nil, song.Grid, sequence.Tracks...)
	}
	var err error
	if ticks > 0 {
		data, err = midi.Delay(data, song.Grid, ticks)
	}
	return chart.FileOf("notes.mid", data), err
}

// delayText returns a .chart with everything some ticks later, but for the opening tempo and metre.
// Its Offset becomes zero, since song.ini takes that over.
func delayText(content string, ticks int64) []byte {
	lines := strings.Split(text.Newlines(content), "\n")
	for line := range ini.Lines(content) {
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
