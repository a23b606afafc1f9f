package play

import (
	"bytes"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/stems"
	"github.com/stavefall/stavefall/chart"
)

func TestASongIsHeardThroughItsStemsOrElseAMetronome(t *testing.T) {
	song := &chart.Song{Grid: chart.NewGrid(480, nil, nil), Length: time.Second}
	session := Session{Song: song}
	addStem := func(name string, data []byte, err error) {
		song.Recording.Stems = append(song.Recording.Stems, chart.Stem{File: name, Read: func() ([]byte, error) { return data, err }})
	}

	addStem("guitar.ogg", nil, fs.ErrNotExist)
	source, err := session.Source(nil, false)
	if _, ok := source.(*audio.Metronome); !ok || !errors.Is(err, errMetronome) || !strings.Contains(err.Error(), "guitar.ogg") {
		t.Fatalf("with no audio: %T, %v", source, err)
	}

	var file bytes.Buffer
	if err := audio.WriteWAV(&file, source, wholeOf(song), 1, false); err != nil {
		t.Fatal(err)
	}
	addStem("song.wav", file.Bytes(), nil)
	source, err = session.Source(nil, false)
	if _, ok := source.(*stems.Source); !ok || errors.Is(err, errMetronome) || !strings.Contains(err.Error(), "guitar.ogg") {
		t.Fatalf("with one stem of two: %T, %v", source, err)
	}
}
