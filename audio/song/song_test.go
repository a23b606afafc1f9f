package song

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestASongIsHeardThroughItsStemsOrElseAMetronome(t *testing.T) {
	song := &chart.Song{Grid: chart.NewGrid(480, nil, nil), Length: time.Second}
	addStem := func(name string, data []byte, err error) {
		song.Recording.Stems = append(song.Recording.Stems, chart.Stem{File: name, Read: func() ([]byte, error) { return data, err }})
	}

	addStem("guitar.ogg", nil, fs.ErrNotExist)
	source, err := Open(song, nil, Player{})
	isMetronome := fmt.Sprintf("%T", source) == "*audio.metronome"
	if !isMetronome || !errors.Is(err, errMetronome) || !strings.Contains(err.Error(), "guitar.ogg") {
		t.Fatalf("with no audio: %T, %v", source, err)
	}

	var file bytes.Buffer
	must.Do(t, audio.WriteWAV(&file, source, chart.Span{To: song.Length}, 1, false))
	addStem("song.wav", file.Bytes(), nil)
	source, err = Open(song, nil, Player{})
	if _, ok := source.(*stems.Source); !ok || errors.Is(err, errMetronome) || !strings.Contains(err.Error(), "guitar.ogg") {
		t.Fatalf("with one stem of two: %T, %v", source, err)
	}
	_ = Close(source)
}

func TestASongWithNotesAndNoRecordingIsSynthesized(t *testing.T) {
	tune := sketch.Song([]chart.Note{{Length: time.Second, Pitch: 69, Velocity: 100}})
	source := must.Get(Open(tune, bank.Generated{}, Player{}))(t)
	out := make([][2]float64, audio.Rate/10)
	source.Render(out, 0, 1)
	if out[len(out)-1] == [2]float64{} {
		t.Error("nothing is heard")
	}
}
