package library_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestGemsOnTwoChannelsAreAChart(t *testing.T) {
	const events = "\x00\xff\x03\x09PART KEYS\x00\x90\x60\x40\x01\x80\x60\x00\x5f\x92\x61\x40\x01\x82\x61\x00\x00\xff\x2f\x00"
	data := bytes.NewBufferString("MThd\x00\x00\x00\x06\x00\x01\x00\x01\x00\x60MTrk\x00\x00\x00")
	data.WriteByte(byte(len(events)))
	data.WriteString(events)
	path := filepath.Join(t.TempDir(), "song.mid")
	must.Do(t, os.WriteFile(path, data.Bytes(), 0o600))

	song := must.Get(library.Open(path, ""))(t)
	if got := sketch.Charts(song); got != "keys 5 expert: 0@0s 1@500ms\n" || !fretsfile.IsSong(song) {
		t.Errorf("a %s song with the charts %q", song.Origin.Format, got)
	}
	if asMusic := must.Get(midi.Read(path, data.Bytes(), ""))(t); song.Former.ID != asMusic.ID() {
		t.Errorf("the former id is %v, want %v", song.Former.ID, asMusic.ID())
	}
}
