package midi_test

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// padded returns the file with over a megabyte of text in its last track, so that it is read as large files are.
func padded(tracks ...string) []string {
	tracks[len(tracks)-1] += strings.Repeat(metaText(1, strings.Repeat("x", 100)), 11_000)
	return tracks
}

func TestASummaryOfALargeFileSaysWhatItsSongDoes(t *testing.T) {
	lanes := trackName("01 LANES 4 lead") + notesOn(16, 96)
	builders := map[string][]string{
		"plain":           {trackName("Song") + tempo60, trackName("Tune") + notesOn(1, 60, 62) + notesOn(10, 36)},
		"new drums":       {notesOn(16, rockBeat...)},
		"unpaired notes":  {strokes("++.-..+.-.-.."), strokes("+.+")},
		"never released":  {strokes("+.-.+....")},
		"a lane track":    {middleC + middleC, lanes},
		"only lanes":      {lanes},
		"merged with one": {trackName("LANES 4") + notesOn(1, 40) + notesOn(16, 96)},
	}
	for name, tracks := range builders {
		for _, build := range []func(...string) []byte{file, format2} {
			small := build(tracks...)
			large := build(padded(append([]string(nil), tracks...)...)...)
			want := must.Get(midi.Summarize("a.mid", small, ""))(t)
			if got := must.Get(midi.Summarize("a.mid", large, ""))(t); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
			song := read(t, large)
			if !reflect.DeepEqual(song.Parts, read(t, small).Parts) || song.ID() != want.ID || song.Former.ID != want.FormerID {
				t.Errorf("%s: the large song %v differs from the small one, %+v", name, song.ID(), want)
			}
		}
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestASummaryStoresNoNotesOrControllers(t *testing.T) {
	data := file(strings.Repeat("\x00\x90\x3c\x40\x00\xb0\x0b\x40\x01\x80\x3c\x00", 300_000))
	var summary midi.Summary
	allocated := allocatedBy(func() { summary = must.Get(midi.Summarize("a.mid", data, ""))(t) })
	if summary.Notes != 300_000 || allocated > 2<<20 {
		t.Errorf("a summary of %d notes took %d bytes", summary.Notes, allocated)
	}
}

func TestAFilePastALimitIsRefusedBeforeItIsStored(t *testing.T) {
	tests := []struct {
		want        error
		first, rest string
		count       int
		mostMiB     uint64
	}{
		{limit.ErrNotes, "\x00\x90\x3c\x40", "\x00\x3c\x40", limit.Notes, 2},
		{limit.ErrControls, "\x00\xd0\x40", "\x00\x40", limit.Controls, 2},
		{limit.ErrSetupEvents, "\x00\xff\x06\x00", "\x00\xff\x06\x00", limit.SetupEvents, 400}, // markers are stored even for a summary
	}
	for _, test := range tests {
		data := file(test.first + strings.Repeat(test.rest, test.count))
		var err error
		allocated := allocatedBy(func() { _, err = midi.Read("a.mid", data, "") })
		if err == nil || !strings.Contains(err.Error(), test.want.Error()) || allocated > test.mostMiB<<20 {
			t.Errorf("want %q: got %v, after allocating %d MiB", test.want, err, allocated>>20)
		}
	}
}
