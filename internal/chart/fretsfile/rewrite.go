package fretsfile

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

// Rewrite returns the files that frets.Read made song from, with every track, marker and key as it was. Only the
// song's own title, credits and offset are brought up to date, and a lead-in added if there is too little.
// The audio that goes with them stays as it is.
func Rewrite(song *chart.Song, encoding string) (Written, error) {
	var charts []chart.Chart
	for _, authored := range song.Charts {
		charts = append(charts, authored.Chart)
	}
	ticks := wholeBarTicks(song.Grid, missingLeadIn(charts))
	delay := song.Grid.Delayed(ticks).Time(ticks)

	settings, err := rewriteINI(song, encoding, delay)
	if err != nil {
		return Written{}, err
	}
	notes, err := delayNotes(song, encoding, ticks)
	return Written{Notes: notes, INI: settings, Delay: delay}, err
}

// rewriteINI returns the song's own song.ini with its credits, and with the "delay" that keeps
// the audio in step with notes that are later by notesDelay.
func rewriteINI(song *chart.Song, encoding string, notesDelay time.Duration) (string, error) {
	var content string
	if file, found := song.Origin.Files.Find(ININame); found {
		data, err := file.Read()
		if err != nil {
			return "", err
		}
		content = text.Decode(data, encoding)
	}
	old := ParseINI(ININame, content)
	keys := creditKeys(song)
	offset := song.Recording.Offset - notesDelay
	if _, hadDelay := old["delay"]; hadDelay || offset != 0 {
		keys["delay"] = strconv.FormatInt(offset.Round(time.Millisecond).Milliseconds(), 10)
	}
	if preview := song.Credits.Preview; preview != 0 {
		keys[PreviewKey] = strconv.FormatInt((preview + song.Recording.Offset).Milliseconds(), 10)
	}
	// A value that has not changed keeps its markup and its spacing.
	maps.DeleteFunc(keys, func(key, value string) bool { return old.Text(key) == value })
	return editINI(content, keys, nil), nil
}

// delayNotes returns the song's notes file with everything some ticks later.
func delayNotes(song *chart.Song, encoding string, ticks int64) (chart.File, error) {
	data := song.Origin.Data
	if song.Origin.Format == FormatChart {
		content := text.Decode(data, encoding)
		if ticks > 0 || song.Recording.Offset != 0 || hasOffset(content) {
			data = delayText(content, ticks)
		}
		return chart.FileOf("notes.chart", data), nil
	}
	var err error
	if song.Origin.Format == FormatEarly {
		data, err = withGuitarNamed(song, encoding)
	}
	if err == nil && ticks > 0 {
		data, err = midi.Delay(data, song.Grid, ticks)
	}
	return chart.FileOf("notes.mid", data), err
}

// withGuitarNamed returns an early Frets on Fire song's notes.mid with the track name that later games look for.
func withGuitarNamed(song *chart.Song, encoding string) ([]byte, error) {
	sequence, err := midi.ReadSequence(song.Origin.Path, song.Origin.Data, encoding)
	if err != nil {
		return nil, err
	}
	guitar := &sequence.Tracks[UnnamedGuitar(sequence.Tracks)]
	guitar.Name = Instruments[0].Tracks[0]
	EndAtFirstRelease(guitar.Keys)
	return midi.Write(song.Title, nil, song.Grid, sequence.Tracks...), nil
}

// hasOffset reports whether a .chart moves its notes against the audio.
func hasOffset(content string) bool {
	for line := range ini.Lines(content) {
		if key, value, _ := line.Pair("="); line.Section == "song" && key == "offset" {
			seconds, _ := strconv.ParseFloat(strings.TrimSpace(ini.Unquote(value)), 64)
			return seconds != 0
		}
	}
	return false
}

// delayText returns a .chart with everything some ticks later, except for the opening tempo and metre.
// Its Offset becomes zero, since song.ini takes that over.
func delayText(content string, ticks int64) []byte {
	lines := strings.Split(text.Newlines(content), "\n")
	for line := range ini.Lines(content) {
		key, value, _ := line.Pair("=")
		tick, err := strconv.ParseInt(key, 10, 64)
		opening := line.Section == "synctrack" && tick <= 0
		switch {
		case line.Section == "song" && key == "offset":
			lines[line.Number-1] = "  Offset = 0"
		case line.Section != "song" && err == nil && !opening:
			lines[line.Number-1] = fmt.Sprintf("  %d = %s", tick+ticks, value)
		}
	}
	return []byte(strings.Join(lines, "\r\n"))
}
