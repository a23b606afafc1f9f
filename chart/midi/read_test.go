package midi_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	gomidi "gitlab.com/gomidi/midi/v2"
	"gitlab.com/gomidi/midi/v2/smf"
	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func Example() {
	song, err := midi.Read("scale.mid", file(middleC+middleC), "")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(song.Title, song.Parts[0].Name, song.Parts[0].Notes[1].Time, song.Length)
	// Output: scale Grand Piano 500ms 1s
}

func TestDamagedFilesKeepTheirNotesAndListTheRepair(t *testing.T) {
	const noteOn, runningStatus = "\x00\x90\x3c\x40", "\x64\x3c\x00\x00\x3e\x40\x64\x3e\x00"
	two := file(middleC + middleC)
	cutEvent := append(slices.Clone(two[:len(two)-4]), noteOn[:3]...)
	cutEvent[21]-- // the length of the track
	overlong := file(middleC, middleC)
	overlong[21] += 9
	for name, c := range map[string]struct {
		data    []byte
		problem string
	}{
		"running status after a meta event": {file(noteOn + metaText(1, "x") + runningStatus), "track 1, bar 1: running status"},
		"running status after SysEx":        {file(noteOn + gsReset + runningStatus), "track 1, bar 1: running status"},
		"an event cut short":                {cutEvent, "middle of an event"},
		"a cable message":                   {file(middleC + "\x00\xf2\x01\x02" + middleC), "does not belong"},
		"cut short":                         {two[:len(two)-2], "ends in the middle"},
		"padding":                           {append(slices.Clone(two), 0, 0, 0), "stray bytes"},
		"a wrapper":                         {append(make([]byte, 128), two...), "128 bytes come before"},
		"a second file":                     {slices.Concat(two, two), "second MIDI file"},
		"a wrong track length":              {overlong, "runs into the next"},
		"no note-off":                       {file(middleC + "\x00\x90\x3e\x40"), "never released"},
		"a zero tempo":                      {file("\x00\xff\x51\x03\x00\x00\x00" + middleC + middleC), "tempo"},
	} {
		song := read(t, c.data)
		if song.NoteCount() != 2 || len(song.Problems) != 1 || !strings.Contains(song.Problems[0].Error(), c.problem) {
			t.Errorf("%s: %d notes, problems %v", name, song.NoteCount(), song.Problems)
		}
	}
}

func TestErrorsNameTheFileAndTheCause(t *testing.T) {
	for cause, data := range map[string][]byte{
		"it is empty":            nil,
		"has no MIDI header":     []byte("<html>"),
		"header is cut short":    []byte("MThd\x00\x00"),
		"before its first track": file(middleC)[:14],
		"limit of 24 hours":      file("\xff\xff\xff\x7f\x90\x3c\x40"),
	} {
		_, err := midi.Read("a.mid", data, "")
		if err == nil || !strings.HasPrefix(err.Error(), "a.mid: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func TestAnRMIDFileIsReadFromItsDataChunk(t *testing.T) {
	chunk := func(id, body string) string {
		return id + string(binary.LittleEndian.AppendUint32(nil, uint32(len(body)))) + body
	}
	rmid := chunk("RIFF", "RMID"+chunk("DISP", "about MThd")+chunk("data", string(file(middleC)))+chunk("LIST", "INFO"))
	if song := read(t, []byte(rmid)); song.NoteCount() != 1 || len(song.Problems) > 0 {
		t.Errorf("%d notes, problems %v", song.NoteCount(), song.Problems)
	}
}

func TestSMPTETimingIgnoresTempo(t *testing.T) {
	data := file("\x00\xff\x51\x03\x01\x00\x00" + middleC)
	data[12], data[13] = 0xE7, 40 // 25 frames of 40 ticks
	if song := read(t, data); song.Length != 100*time.Millisecond {
		t.Errorf("100 ticks last %v", song.Length)
	}
	data[12], data[13] = 0xE3, 10 // 29.97 frames of 10 ticks
	if song := read(t, data); song.Length != 10_010*time.Millisecond/30 {
		t.Errorf("10 frames at 29.97 a second last %v", song.Length)
	}
}

func TestPartsAreSplitByChannelAndNamed(t *testing.T) {
	const gsDrumsOnChannel3 = "\x00\xf0\x0a\x41\x10\x42\x12\x40\x13\x15\x02\x16\xf7"
	song := must.Get(midi.Read("a.mid", file(
		"\x00\xff\x03\x06\xbe\xc6\xb8\xae\xb6\xfb\x64\xff\x06\x05Verse"+gsDrumsOnChannel3,
		"\x00\xff\x03\x04Tune\x00\xff\x21\x01\x01"+middleC,
		"\x00\xc1\x49\x00\x91\x3c\x40\x00\x99\x24\x40\x64\x92\x24\x40\x01\xb1\x7b\x00",
	), "euc-kr"))(t)
	var parts []string
	for _, p := range song.Parts {
		parts = append(parts, fmt.Sprint(p.ID, " ", p.Name, " ", p.Port, p.Drums))
	}
	want := []string{"t2c1 Tune 1 false", "t3c2 Flute 0 false", "t3c3 Drums 0 true", "t3c10 Drums 0 true"}
	if !slices.Equal(parts, want) {
		t.Errorf("parts %q, want %q", parts, want)
	}
	if song.Title != "아리랑" || !slices.Equal(song.Sections, []chart.Section{{Time: 500 * time.Millisecond, Name: "Verse"}}) {
		t.Errorf("title %q, sections %v", song.Title, song.Sections)
	}
}

func TestKaraokeHeadersGiveTitleAndArtist(t *testing.T) {
	song := must.Get(midi.Read("a.kar", file("\x00\xff\x03\x04Soft\x00\xff\x01\x06@TSong\x00\xff\x01\x06@TBand"), ""))(t)
	if song.Title != "Song" || song.Artist != "Band" {
		t.Errorf("%q by %q", song.Title, song.Artist)
	}
}

func TestTitlesTellPiecesApart(t *testing.T) {
	tests := map[string][]string{
		"Suite: Menuet":  {trackName("Suite") + trackName("Menuet") + trackName("Suite"), middleC},
		"Menuet":         {trackName("Tempo Track") + trackName("Menuet"), middleC},
		"Piano Sonata 3": {trackName("Piano Sonata 3") + trackName("Right hand") + middleC},
	}
	for want, tracks := range tests {
		if got := read(t, file(tracks...)).Title; got != want {
			t.Errorf("the title is %q, want %q", got, want)
		}
	}
	for _, name := range []string{"Piano right\x00", "Acoustic Grand Piano", "Inst 1", "Master Track", "midi_export", "Piano (R.H.)"} {
		if got := read(t, file(trackName(name)+middleC)).Title; got != "a" {
			t.Errorf("%q gives the title %q, not the file's name", name, got)
		}
	}
}

func TestAgreesWithGomidi(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var track smf.Track
		for range rapid.IntRange(1, 40).Draw(t, "notes") {
			pitch := rapid.Uint8Range(0, 127).Draw(t, "pitch")
			bpm := rapid.IntRange(40, 300).Draw(t, "bpm")
			track.Add(rapid.Uint32Range(1, 20000).Draw(t, "rest"), smf.MetaTempo(float64(bpm)))
			track.Add(0, gomidi.NoteOn(3, pitch, 100))
			track.Add(rapid.Uint32Range(1, 500).Draw(t, "length"), gomidi.NoteOff(3, pitch))
		}
		track.Close(0)
		var data bytes.Buffer
		written := smf.New()
		if err := written.Add(track); err != nil {
			t.Fatal(err)
		}
		if _, err := written.WriteTo(&data); err != nil {
			t.Fatal(err)
		}
		song, err := midi.Read("a.mid", data.Bytes(), "")
		if err != nil {
			t.Fatal(err)
		}
		notes := song.Notes()
		smf.ReadTracksFrom(&data).Only(gomidi.NoteOnMsg).Do(func(e smf.TrackEvent) {
			drift := notes[0].Time - time.Duration(e.AbsMicroSeconds)*time.Microsecond // gomidi rounds at each tempo
			if notes[0].Tick != e.AbsTicks || notes[0].Pitch != e.Message[1] || drift.Abs() > 100*time.Microsecond {
				t.Fatalf("%+v differs from gomidi's %+v", notes[0], e)
			}
			notes = notes[1:]
		})
		if len(notes) > 0 {
			t.Fatalf("gomidi lacks %v", notes)
		}
	})
}

func TestCorpusNoteCountsAndTimes(t *testing.T) {
	for _, row := range corpus.Table(t, "notes.tsv") {
		song, err := midi.Read(row[0], corpus.Read(t, row[0]), "")
		if (err != nil) != (row[1] == "ERROR") {
			t.Errorf("%s: error %v, want %s notes", row[0], err, row[1])
		}
		if err != nil {
			continue
		}
		notes := song.Notes()
		got := [4]float64{float64(len(notes))}
		for _, n := range notes {
			got[1] = notes[0].Time.Seconds()
			got[2] = n.Time.Seconds()
			got[3] += n.Time.Seconds()
		}
		for i, value := range got {
			if want := must.Get(strconv.ParseFloat(row[i+1], 64))(t); math.Abs(value-want) > 5e-5 {
				t.Errorf("%s: count, first, last and sum are %f, want %v", row[0], got, row[1:5])
				break
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(file(middleC, "\x00\xff\x51\x03\x07\xa1\x20\x00\xff\x58\x04\x03\x02\x18\x08\x00\xf0\x01\xf7"))
	f.Add(format2(strokes("-++.-+!+"), program(1, 3)+trackName("Drums")+notesOn(1, rockBeat...), trackName("01 LANES 4")+middleC))
	f.Fuzz(func(t *testing.T, data []byte) {
		song, err := midi.Read("a.mid", data, "")
		if err != nil {
			return
		}
		for _, n := range song.Notes() {
			if n.Time < 0 || n.Length < 0 || n.End() > song.Length {
				t.Fatalf("%+v in a song of %v", n, song.Length)
			}
		}
	})
}

// BenchmarkRead turns every corpus song's bytes into timed notes, beside gomidi's reader.
func BenchmarkRead(b *testing.B) {
	var files [][]byte
	for _, row := range corpus.Table(b, "notes.tsv") {
		if strings.HasPrefix(row[0], "songs/") {
			files = append(files, corpus.Read(b, row[0]))
		}
	}
	b.Run("stavefall", func(b *testing.B) {
		for b.Loop() {
			for _, data := range files {
				must.Get(midi.Read("a.mid", data, ""))(b)
			}
		}
	})
	b.Run("gomidi", func(b *testing.B) {
		for b.Loop() {
			for _, data := range files {
				must.Get(smf.ReadFrom(bytes.NewReader(data)))(b)
			}
		}
	})
}
