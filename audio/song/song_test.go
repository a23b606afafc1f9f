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
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestASongIsHeardThroughItsStemsOrElseAMetronome(t *testing.T) {
	song := &chart.Song{Grid: chart.NewGrid(480, nil, nil), Length: time.Second}
	addStem := func(name string, data []byte, err error) {
		song.Recording.Stems = append(song.Recording.Stems, chart.Stem{File: name, Read: func() ([]byte, error) { return data, err }})
	}

	addStem("guitar.ogg", nil, fs.ErrNotExist)
	source, err := Open(song, nil, Player{})
	if _, ok := source.(*audio.Metronome); !ok || !errors.Is(err, errMetronome) || !strings.Contains(err.Error(), "guitar.ogg") {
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

// While a part is solo, the others are muted.
func ExampleMix() {
	mix := NewMix(&chart.Song{Parts: []chart.Part{{Name: "Flute"}, {Name: "Bass"}}})
	mix[1].State = Solo
	for _, cue := range mix.Cues() {
		fmt.Println(mix[cue.Part].Name, "is muted:", cue.Kind == audio.Mute)
	}
	// Output:
	// Flute is muted: true
	// Bass is muted: false
}
