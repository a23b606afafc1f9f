package stems_test

import (
	"bytes"
	"math"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
)

// songOf returns a song with a part and a stem for each file, named a, b and so on.
func songOf(files ...[]byte) *chart.Song {
	song := &chart.Song{}
	for i, file := range files {
		name := string(rune('a' + i))
		song.Imported = append(song.Imported, chart.Part{ID: name})
		song.Recording.Stems = append(song.Recording.Stems, chart.Stem{
			File: name + ".snd", Parts: []string{name}, Read: func() ([]byte, error) { return bytes.Clone(file), nil },
		})
	}
	return song
}

func open(t testing.TB, song *chart.Song) *stems.Source {
	t.Helper()
	source, err := stems.Open(song, stems.Player{Part: "a"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = source.Close() })
	return source
}

// listener plays a source as the sound callback does, and keeps what it heard.
type listener struct {
	source audio.Source
	at     float64 // seconds into the song
	heard  [][2]float64
}

func listen(source audio.Source, from float64) *listener {
	source.Seek(seconds(from))
	return &listener{source: audio.Blocking(source), at: from}
}

// play listens for some seconds of real time, and returns what was heard in them.
func (l *listener) play(length, speed float64) [][2]float64 {
	const callback = 441
	start := len(l.heard)
	l.heard = append(l.heard, make([][2]float64, int(math.Round(length*audio.Rate)))...)
	for i := start; i < len(l.heard); i += callback {
		out := l.heard[i:min(i+callback, len(l.heard))]
		l.source.Render(out, seconds(l.at), speed)
		l.at += float64(len(out)) * speed / audio.Rate
	}
	return l.heard[start:]
}

func seconds(s float64) time.Duration { return time.Duration(math.Round(s * float64(time.Second))) }
