package sng_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/sng"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const (
	oneGem = "[Song]\nResolution = 192\n[ExpertSingle]\n192 = N 2 0\n"
	mask   = "sixteen bytes..."
	// metadataAt is where the first section starts.
	metadataAt = 26
)

var le = binary.LittleEndian

// packed returns a package, given its metadata's keys and values in turn, and its files' names and contents in turn.
func packed(metadata []string, files ...string) []byte {
	section := func(body []byte) []byte { return append(le.AppendUint64(nil, uint64(len(body))), body...) }
	pairs := le.AppendUint64(nil, uint64(len(metadata)/2))
	for _, text := range metadata {
		pairs = append(le.AppendUint32(pairs, uint32(len(text))), text...)
	}
	start := metadataAt + 8 + len(pairs) + 8 + 8 + 8
	for file := range slices.Chunk(files, 2) {
		start += 1 + len(file[0]) + 16
	}
	index := le.AppendUint64(nil, uint64(len(files)/2))
	var contents []byte
	for file := range slices.Chunk(files, 2) {
		index = append(append(index, byte(len(file[0]))), file[0]...)
		index = le.AppendUint64(le.AppendUint64(index, uint64(len(file[1]))), uint64(start+len(contents)))
		for i, c := range []byte(file[1]) {
			contents = append(contents, c^mask[i%16]^byte(i))
		}
	}
	return slices.Concat([]byte("SNGPKG\x01\x00\x00\x00"+mask), section(pairs), section(index), section(contents))
}

func open(data []byte) (chart.Folder, []chart.Problem, error) {
	return sng.Open("a.sng", io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
}

func save(t testing.TB, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	must.Do(t, os.WriteFile(path, data, 0o600))
	return path
}

func Example() {
	folder, _, err := open(packed([]string{"name", "Riff"}, "notes.chart", "[Song]\n"))
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, file := range folder {
		content, _ := file.Read()
		fmt.Printf("%s: %q\n", file.Name, content)
	}
	// Output:
	// song.ini: "[song]\nname = Riff\n"
	// notes.chart: "[Song]\n"
}

func TestAPackageIsASongOnDiskAndInAZip(t *testing.T) {
	audio := strings.Repeat("sound", 200)
	data := packed([]string{"name", "Riff\nartist = x", "delay", "250"}, "notes.chart", oneGem, "song.opus", audio, "album.jpg", "art")
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	must.Get(must.Get(archive.Create("Pack/a.sng"))(t).Write(data))(t)
	must.Do(t, archive.Close())
	for _, path := range []string{save(t, "a.SNG", data), save(t, "pack.zip", zipped.Bytes())} {
		song := must.Get(library.Open(path, ""))(t)
		got := fmt.Sprintln(song.Title, song.Recording.Offset, song.Cover.Name, song.Problems, sketch.Notes(song.Charts[0].Chart))
		if got != "Riff artist = x 250ms album.jpg [] 2@500ms\n" || string(must.Get(song.Recording.Stems[0].Read())(t)) != audio {
			t.Errorf("%s: got %s", path, got)
		}
		proceed := func() bool { return true }
		entry := library.Walk([]string{filepath.Dir(path)}, proceed)[0].Read("", proceed)[0]
		if entry.Path != path || entry.ID != song.ID() || !slices.Equal(song.Origin.Watch, []string{path}) {
			t.Errorf("%s is listed as %+v, and watched as %v", path, entry, song.Origin.Watch)
		}
	}
}

func TestALargePackageIsNotReadToBeListed(t *testing.T) {
	path := save(t, "Riff.sng", packed(nil, "notes.chart", oneGem))
	must.Do(t, os.Truncate(path, 300<<20)) // past the limit for a file that is read whole
	if entry := (library.Entry{Path: path}).Read("", nil)[0]; entry.Title != "Riff" || entry.Huge {
		t.Errorf("it is listed as %+v", entry)
	}
}

func TestLiesAreNamedAndTheRestPlays(t *testing.T) {
	good := packed([]string{"a", "b"}, "notes.chart", oneGem, "song.ogg", "sound")
	with := func(at int, n uint64) []byte {
		data := slices.Clone(good)
		le.PutUint64(data[at:], n)
		return data
	}
	after := func(name string) int { return bytes.Index(good, []byte(name)) + len(name) }
	for _, test := range []struct {
		data  []byte
		plays bool
		want  string
	}{
		{with(after("song.ogg"), 1<<63), true, `"song.ogg" goes on past its end`},
		{with(after("song.ogg")+8, 1<<63), true, `"song.ogg" starts past its end`},
		{with(metadataAt+8, 1<<62), true, "its metadata is shorter than it says"},
		{with(after("notes.chart")-len("notes.chart")-9, 1<<62), true, "its index is shorter than it says"},
		{packed(nil, "notes.chart", oneGem, `..\song.ogg`, ""), true, "outside the song's folder"},
		{with(after("notes.chart")+8, 1<<40), false, `"notes.chart" starts past its end; nothing is left to play`},
		{with(metadataAt, 1<<40), false, "larger than the limit of 1 MiB"},
		{with(6, 2), false, "version 2"},
		{good[:40], false, "cut short"},
		{packed(nil, "song.ogg", ""), false, "it holds no song"},
		{[]byte("MThd" + oneGem), false, "it is a MIDI file"},
	} {
		song, err := library.Open(save(t, "a.sng", test.data), "")
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(song.Problems)
		}
		if !strings.Contains(got, test.want) || test.plays != (err == nil) {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	var notes strings.Builder
	notes.WriteString("[Song]\n{\nResolution = 192\n}\n[ExpertSingle]\n{\n")
	for i := range 10_000 {
		fmt.Fprintf(&notes, "  %d = N %d 0\r\n", 24*i, i%5)
	}
	path := save(b, "a.sng", packed(nil, "notes.chart", notes.String()+"}\n", "song.opus", strings.Repeat("x", 8<<20)))
	for b.Loop() {
		if c := must.Get(library.Read(path, ""))(b).Charts[0]; len(c.Notes) != 10_000 {
			b.Fatal(len(c.Notes), "notes")
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(packed([]string{"name", "Riff"}, "notes.chart", oneGem, "a/b.ogg", "sound"))
	f.Fuzz(func(t *testing.T, data []byte) {
		folder, _, _ := open(data)
		for _, file := range folder {
			if content := must.Get(file.Read())(t); !filepath.IsLocal(file.Name) || len(content) > 3*len(data) {
				t.Errorf("%q has %d bytes", file.Name, len(content))
			}
		}
	})
}
