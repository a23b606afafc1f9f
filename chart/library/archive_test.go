package library_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// member is a file to put in a zip.
type member struct {
	zip.FileHeader
	content string
}

func named(name, content string) member { return member{zip.FileHeader{Name: name}, content} }

func zipped(t *testing.T, members ...member) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, m := range members {
		m.CRC32 = crc32.ChecksumIEEE([]byte(m.content))
		m.CompressedSize64 = uint64(len(m.content))
		m.UncompressedSize64 = max(m.UncompressedSize64, m.CompressedSize64)
		must.Get(must.Get(archive.CreateRaw(&m.FileHeader))(t).Write([]byte(m.content)))(t)
	}
	must.Do(t, archive.Close())
	return data.String()
}

// steps returns a StepMania song of one row.
func steps(title, row string) string {
	return "#TITLE:" + title + ";#BPMS:0=60;#NOTES:dance-single::Hard:1::" + row + ";"
}

func TestEverySongOfAPackIsListedAndOpensByItsPath(t *testing.T) {
	pack := zipped(t,
		named(`Pack\One\a.sm`, steps("One", "1000")), named(`Pack\One\a.ogg`, "first"),
		named("Pack/...Two/a.sm", steps("Two", "0100")), named("Pack/...Two/b.ogg", "second"),
		named("__MACOSX/Pack/One/._a.sm", "junk"),
		named("../Loose/c.sm", steps("Three", "0010")), named("Loose/d.sm", steps("Four", "0001")),
	)
	dir := filepath.Join(save(t, "s/pack.smzip", pack), "s")
	index := filepath.Join(t.TempDir(), "index")
	const want = "s/pack.smzip/Loose: Four, s/pack.smzip/Pack: One, s/pack.smzip/Loose: Three, s/pack.smzip/Pack: Two"
	for _, wantRead := range []int{1, 0} {
		catalog, read := scan(t, index, dir)
		if got := describe(catalog); got != want || read != wantRead {
			t.Fatalf("read %d for %s, want %d for %s", read, got, wantRead, want)
		}
		for _, e := range catalog.Entries {
			song := must.Get(library.Open(e.Path, ""))(t)
			if song.ID() != e.ID || song.Origin.Watch[0] != filepath.Join(dir, "pack.smzip") {
				t.Errorf("%s opens %q, which watches %v", e.Path, song.Title, song.Origin.Watch)
			}
			if songindex.Find(e.ID, nil, index, "") == nil {
				t.Errorf("%s is not found by its id", e.Path)
			}
		}
	}
	for _, inner := range []string{"Pack/One", "Pack/One/", "Pack/One/a.sm"} {
		song := must.Get(library.Open(dir+"/pack.smzip/"+inner, ""))(t)
		if audio := string(must.Get(song.Recording.Stems[0].Read())(t)); audio != "first" || len(song.Problems) > 0 {
			t.Errorf("%s plays %q, with problems %v", inner, audio, song.Problems)
		}
	}

	must.Do(t, os.WriteFile(filepath.Join(dir, "pack.smzip"), []byte(zipped(t, named("a.sm", steps("Last", "1000")))), 0o600))
	if catalog, _ := scan(t, index, dir); describe(catalog) != "s: Last" {
		t.Errorf("after the pack became one song: %s", describe(catalog))
	}
}

func TestEachSongArchiveInAPackIsListedAndOpensByItsPath(t *testing.T) {
	quaver := "Title: One\nAudioFile: a.ogg\nMode: Keys4\nHitObjects:\n- StartTime: 500\n  Lane: 2\n"
	osu := "[General]\nMode:3\nAudioFilename:a.ogg\n[Metadata]\nTitle:Two\n[Difficulty]\nCircleSize:4\n[HitObjects]\n64,192,1000,1,0\n"
	dir := filepath.Join(save(t, "s/pack.zip", zipped(t,
		named("one.QP", zipped(t, named("a.qua", quaver), named("a.ogg", "One"))),
		named("two.osz", zipped(t, named("Set/a.osu", osu), named("Set/a.ogg", "Two"))),
	)), "s")
	catalog, _ := scan(t, "", dir)
	if got := describe(catalog); got != "s/pack.zip: One, s/pack.zip: Two" {
		t.Fatalf("the pack has %s", got)
	}
	for _, e := range catalog.Entries {
		song := must.Get(library.Open(e.Path, ""))(t)
		audio := string(must.Get(song.Recording.Stems[0].Read())(t))
		if audio != e.Title || len(song.Problems) > 0 || song.Origin.Watch[0] != filepath.Join(dir, "pack.zip") {
			t.Errorf("%s plays %q and watches %v, with problems %v", e.Path, audio, song.Origin.Watch, song.Problems)
		}
	}
}

func TestAZipThatGivesNoSongSaysWhy(t *testing.T) {
	song := named("One/a.sm", steps("One", "1000"))
	whole := zipped(t, song)
	locked := song
	locked.Flags = 1
	lockedToo := locked
	lockedToo.Name = "Two/a.sm"
	lzma := song
	lzma.Method = 14
	for cause, content := range map[string]string{
		"cut short":               whole[:len(whole)/2],
		"damaged":                 strings.Replace(whole, "TITLE", "TITEL", 1),
		"protected by a password": zipped(t, locked),
		"none of its 2 songs":     zipped(t, locked, lockedToo),
		"other than Deflate":      zipped(t, lzma),
		"archive inside another":  zipped(t, named("pack.zip", whole)),
		"a.qp: it holds no song":  zipped(t, named("a.qp", zipped(t, named("b.qp", whole)))),
		"a.osz: the zip is cut":   zipped(t, named("a.osz", whole[:len(whole)/2])),
		"a.ojn is an O2Jam chart": zipped(t, named("a.ojn", ""), named("0.wav", "")),
		"holds no song":           zipped(t, named("photo.jpg", "")),
		"it is a RAR archive":     "Rar!\x1a\x07",
		"not a zip":               "",
	} {
		catalog, _ := scan(t, "", save(t, "a.zip", content))
		if len(catalog.Entries) != 1 || !strings.Contains(catalog.Entries[0].Fault, cause) {
			t.Errorf("want %q, got %+v", cause, catalog.Entries)
		}
	}
}

func TestAZipIsRefusedByTheSizesThatItStates(t *testing.T) {
	for want, huge := range map[string]zip.FileHeader{
		"limit of 256 MiB for a song file": {Name: "a.ssc", UncompressedSize64: 300 << 20},
		"limit of 32 MiB for a BMS":        {Name: "a.bms", UncompressedSize64: 33 << 20},
		"limit of 2048 MiB":                {Name: "video.mp4", UncompressedSize64: 3 << 30},
	} {
		dir := save(t, "a.zip", zipped(t, member{huge, ""}, named("a.sm", "")))
		if _, err := library.Open(filepath.Join(dir, "a.zip"), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAChartFindsItsAudioHoweverTheZipSpellsIt(t *testing.T) {
	const shiftJIS = "\x83\x5c\x82\xbd.ogg" // its second byte is a backslash
	field := binary.LittleEndian.AppendUint32([]byte{1}, crc32.ChecksumIEEE([]byte("__.ogg")))
	field = append(field, "ソた.ogg"...)
	for _, test := range []struct {
		wanted   string
		audio    zip.FileHeader
		encoding string
	}{
		{"ソた.ogg", zip.FileHeader{Name: shiftJIS}, "shift_jis"},
		{"ソた.ogg", zip.FileHeader{Name: "ソた.ogg"}, "euc-kr"},
		{"ソた.ogg", zip.FileHeader{Name: "__.ogg", Extra: append([]byte{0x75, 0x70, byte(len(field)), 0}, field...)}, ""},
		{"Café.ogg", zip.FileHeader{Name: "Caf\x82.ogg"}, ""},
		{"Café.ogg", zip.FileHeader{Name: "Cafe\u0301.ogg"}, ""},
		{".mp3", zip.FileHeader{Name: ".mp3"}, ""},
	} {
		chart := named("a.sm", "#MUSIC:"+test.wanted+";"+steps("A", "1000"))
		dir := save(t, "a.zip", zipped(t, chart, member{test.audio, "sound"}, named("other.ogg", "")))
		song := must.Get(library.Open(filepath.Join(dir, "a.zip"), test.encoding))(t)
		if len(song.Problems) > 0 || string(must.Get(song.Recording.Stems[0].Read())(t)) != "sound" {
			t.Errorf("%q as %q: %v", test.wanted, test.audio.Name, song.Problems)
		}
	}
}
