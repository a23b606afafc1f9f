package midi_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAWrittenTrackReadsBackTheSame(t *testing.T) {
	grid := chart.NewGrid(480,
		[]chart.Tempo{{Quarter: 333_333 * time.Microsecond}, {Tick: 960, Quarter: 16_777_215 * time.Microsecond}},
		[]chart.Metre{{Beats: 7, Unit: 8}})
	track := midi.Track{
		Name:  "PART GUITAR",
		Texts: []midi.Event{{Tick: 5, Body: []byte("[solo]")}, {Tick: 1 << 20, Body: []byte("[end]")}},
		SysEx: []midi.Event{{Tick: 7, Body: []byte("PS\x00\x00\xff\x01\x01\xf7")}},
	}
	for i := range int64(5000) { // enough for several of the encoder's batches
		track.Keys = append(track.Keys, midi.Key{Tick: 130 * i, End: 130 * (i + 1), Pitch: uint8(96 + i/2%5)})
	}
	data := midi.Write("Song", nil, grid, track)
	got := must.Get(midi.ReadSequence("a.mid", data, ""))(t)
	if !reflect.DeepEqual(got.Grid, grid) || !reflect.DeepEqual(got.Tracks[1], track) || len(got.Problems) > 0 {
		t.Errorf("the grid is %v and the track has %d keys; problems %v", got.Grid, len(got.Tracks[1].Keys), got.Problems)
	}
	if file := must.Get(smf.ReadFrom(bytes.NewReader(data)))(t); len(file.Tracks[1]) != 10_005 {
		t.Errorf("gomidi reads %d events", len(file.Tracks[1]))
	}
}

func TestARestTooLongForOneEventIsBridged(t *testing.T) {
	keys := []midi.Key{{Tick: 1 << 30, End: 1<<30 + 1, Pitch: 60}}
	data := midi.Write("Song", nil, chart.NewGrid(480, nil, nil), midi.Track{Keys: keys})
	if got := must.Get(midi.ReadSequence("a.mid", data, ""))(t).Tracks[1].Keys; !slices.Equal(got, keys) {
		t.Errorf("got %v", got)
	}
}

func TestAppendCopiesTheFilesOwnChunksByteForByte(t *testing.T) {
	const runningStatus = "\x00\x90\x3c\x40\x64\x3c\x00"
	const unknownChunk = "XFIH\x00\x00\x00\x02ab"
	data := file(runningStatus)
	got := must.Get(midi.Append(append(slices.Clone(data), unknownChunk...), midi.Track{Name: "New"}))(t)
	if want := append(file(runningStatus, trackName("New")), unknownChunk...); !bytes.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDelayMovesTheMusicAndLeavesTheName(t *testing.T) {
	data := file(trackName("Song") + tempo60 + metaText(6, "Verse") + middleC)
	song := read(t, must.Get(midi.Delay(data, read(t, data).Grid, 400))(t))
	if song.Title != "Song" || song.Sections[0].Time != 4*time.Second || song.Notes()[0].Time != 4*time.Second {
		t.Errorf("%q has the sections %v and the notes %v", song.Title, song.Sections, song.Notes())
	}
}
