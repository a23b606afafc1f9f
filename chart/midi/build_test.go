package midi_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// The tests build files from raw events, each of which starts with its delay in ticks. At the default tempo a tick is 5 ms.

const (
	middleC = "\x00\x90\x3c\x40\x64\x80\x3c\x00" // a quarter note
	gsReset = "\x00\xf0\x0a\x41\x10\x42\x12\x40\x00\x7f\x00\x41\xf7"
	xgOn    = "\x00\xf0\x08\x43\x10\x4c\x00\x00\x7e\x00\xf7"
)

// file returns a format 1 file with 100 ticks to the quarter note.
func file(tracks ...string) []byte {
	data := append([]byte("MThd\x00\x00\x00\x06\x00\x01\x00"), byte(len(tracks)), 0, 100)
	for _, events := range tracks {
		events += "\x00\xff\x2f\x00"
		data = binary.BigEndian.AppendUint32(append(data, "MTrk"...), uint32(len(events)))
		data = append(data, events...)
	}
	return data
}

func format2(tracks ...string) []byte {
	data := file(tracks...)
	data[9] = 2
	return data
}

func read(t testing.TB, data []byte) *chart.Song {
	t.Helper()
	return must.Get(midi.Read("a.mid", data, ""))(t)
}

func event(bytes ...byte) string { return string(bytes) }

func metaText(kind byte, text string) string { return event(0, 0xFF, kind, byte(len(text))) + text }

func trackName(name string) string { return metaText(3, name) }

// program, bank and notesOn count channels from 1.
func program(channel, number byte) string { return event(0, 0xC0+channel-1, number) }

func bank(channel, number byte) string { return event(0, 0xB0+channel-1, 0, number) }

// notesOn returns a quarter note for each pitch, one after another.
func notesOn(channel byte, pitches ...byte) string {
	var events strings.Builder
	for _, pitch := range pitches {
		events.WriteString(event(0, 0x90+channel-1, pitch, 64, 100, 0x80+channel-1, pitch, 0))
	}
	return events.String()
}

// describeParts spells out a song's parts: "t1c1 Flute, t2c10 Kit (drums)".
func describeParts(song *chart.Song) string {
	var parts []string
	for _, p := range song.Parts {
		description := fmt.Sprint(p.ID, " ", p.Name)
		if p.Drums {
			description += " (drums)"
		}
		parts = append(parts, description)
	}
	return strings.Join(parts, ", ")
}
